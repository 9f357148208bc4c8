#include "core/import/pypto/bubblelog.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace opscope {
namespace {

constexpr qint64 logSizeLimit = qint64(64) << 20;

struct LogBlock {
    qsizetype line = 0;
    QString name;
    std::size_t tasks = 0;
    std::array<std::optional<double>, 4> figures;
};

std::optional<double> microsecondsIn(QStringView text)
{
    text = text.trimmed();
    if (text.endsWith(u"us", Qt::CaseInsensitive))
        text.chop(2);
    const std::optional<double> value = parseReal(viewOf(text.trimmed().toLatin1()));
    return value && std::abs(*value) < 1e15 ? value : std::nullopt;
}

} // namespace

BubbleFigures readBubbleLog(const QString &path, ImportContext &context)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression heading(uR"(^\[([^\]]+)\]\s*Execute task num:\s*(\d{1,12}))"_s, anyCase);
    static const QRegularExpression waiting(uR"(^Task:\s*\d+,\s*label:(.*),\s*wait:\s*(\S+)$)"_s, anyCase);
    static constexpr std::array<QStringView, 4> names{u"Core Total Work Time", u"Total Wait Time",
                                                      u"Wait Schedule Time", u"Wait Predecessor Time"};
    BubbleFigures log;
    std::vector<LogBlock> blocks;
    std::vector<WaitingTask> topTen;
    qsizetype number = 0;
    QString text = decodeText(readFile(path, logSizeLimit));
    text.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
    for (const QStringView untrimmed : QStringView(text).tokenize(u'\n')) {
        ++number;
        const QString line = untrimmed.toString().simplified();
        const auto *const name =
            std::ranges::find_if(names, [&](QStringView start) { return line.startsWith(start, Qt::CaseInsensitive); });
        if (name != names.end() && !blocks.empty()) {
            std::optional<double> &figure = blocks.back().figures[static_cast<std::size_t>(name - names.begin())];
            if (figure)
                context.damage(path, Tr::tr("line %1: this figure belongs to no core and was skipped").arg(number));
            else
                figure = microsecondsIn(line.section(u':', 1));
        } else if (const QRegularExpressionMatch start = heading.match(line); start.hasMatch()) {
            blocks.push_back({number, start.captured(1).toUpper(), start.captured(2).toULongLong(), {}});
        } else if (const QRegularExpressionMatch task = waiting.match(line); task.hasMatch()) {
            const double wait = microsecondsIn(task.captured(2)).value_or(0);
            (blocks.empty() ? topTen : log.longestWaits)
                .push_back({task.captured(1), blocks.empty() ? QString() : blocks.back().name, wait, {}});
        }
    }

    for (const LogBlock &block : blocks) {
        const std::optional<CoreType> type = coreTypeOf(block.name);
        if (!type || type == CoreType::Host)
            continue;
        const auto &[work, wait, schedule, predecessor] = block.figures;
        if (work && wait && schedule && predecessor)
            log.cores.push_back({block.name, *type, block.tasks, *work, *wait, *schedule, *predecessor});
        else
            context.damage(path, Tr::tr("line %1: a figure of %2 is missing or not a number; the core was skipped")
                                     .arg(QString::number(block.line), block.name));
    }
    if (log.cores.empty())
        throw Failure(path, text.trimmed().isEmpty() ? Tr::tr("is empty") : Tr::tr("lists no AIC or AIV core"));

    // The overall list names no cores, and each core's own list stops at three.
    for (const WaitingTask &task : topTen) {
        if (std::ranges::find(log.longestWaits, task.name, &WaitingTask::name) == log.longestWaits.end())
            log.longestWaits.push_back(task);
    }
    std::ranges::stable_sort(log.longestWaits, std::greater(), &WaitingTask::scheduleWait);
    return log;
}

} // namespace opscope
