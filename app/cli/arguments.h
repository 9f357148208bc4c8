#pragma once

#include "core/model/run.h"

#include <QSize>

namespace opscope {

enum class ExitStatus : std::uint8_t { Done, Failed, Usage, Slower, Partial };
enum class Command : std::uint8_t { Window, Report, Compare, Archive, Render, Export, Help, Version };
enum class Format : std::uint8_t { Text, Json, Markdown, Pdf };

struct Arguments {
    Command command = Command::Window;
    QStringList paths;
    Options options;
    QString language;
    Format format = Format::Text;
    QString output;
    std::optional<double> failIfSlower;
    QString shape;
    std::optional<int> round;
    QString view;
    QSize size{1366, 768};
    bool isDark = false;
    QString table;

    bool needsGraphics() const
    {
        return command == Command::Window || command == Command::Render || format == Format::Pdf;
    }
};

struct UsageError {
    QString message;
};

/// Throws a UsageError. It works before there is an application, whose class depends on the answer.
Arguments parseArguments(const QStringList &words);

/// The value of --lang, even if the other arguments are wrong.
QString languageIn(const QStringList &words);

QString usageText();

} // namespace opscope
