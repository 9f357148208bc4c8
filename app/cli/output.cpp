#include "app/cli/output.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/report/write/markdownwriter.h"
#include "core/report/write/textwriter.h"
#include "widgets/export/pdfwriter.h"

#include <QFileInfo>

#include <cstdio>

namespace opscope {

void printError(const QString &message)
{
    std::fputs((u"opscope: "_s + withoutControlCharacters(message) + u'\n').toUtf8().constData(), stderr);
}

void writeOutput(const Arguments &arguments, const std::function<void(QIODevice &)> &write)
{
    if (!arguments.output.isEmpty() && arguments.output != u"-")
        return writeAtomically(arguments.output, write);
    writeToStandardOutput(write);
}

void writeOutput(const Arguments &arguments, const QByteArray &bytes)
{
    writeOutput(arguments, [&](QIODevice &device) { device.write(bytes); });
}

void writeOutput(const Arguments &arguments, const Document &document)
{
    writeOutput(arguments,
                arguments.format == Format::Pdf
                    ? writePdf(document)
                    : (arguments.format == Format::Markdown ? writeMarkdown(document) : writeText(document)).toUtf8());
}

ReportStyle styleOf(Format format)
{
    return format == Format::Pdf        ? ReportStyle::pages()
           : format == Format::Markdown ? ReportStyle::markdown()
                                        : ReportStyle::text();
}

Discovery findInputs(const Arguments &arguments, const QString &path)
{
    Discovery found = findRuns(path);
    const QFileInfo output(arguments.output);
    const auto isOutput = [&](const QString &file) { return QFileInfo(file) == output; };
    const auto holdsOutput = [&](const RunRef &run) {
        return std::ranges::any_of(run.files, isOutput, &FileRef::path);
    };
    if (output.exists() && (isOutput(path) || std::ranges::any_of(found.runs, holdsOutput)))
        throw Failure(arguments.output, Tr::tr("is one of the inputs, and was left as it is"));
    return found;
}

Notes loadNotes()
{
    try {
        return Notes::load();
    } catch (const Failure &failure) {
        printError(failure.text());
        return {};
    }
}

void DamageLog::add(const std::vector<Problem> &problems)
{
    for (const Problem &problem : problems) {
        if (const QString text = Failure(problem.file, problem.message).text();
            problem.isDamage && !m_seen.contains(text))
            printError(*m_seen.insert(text));
    }
}

} // namespace opscope
