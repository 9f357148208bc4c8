// Takes each input through discovery, loading, analysis, description and the writers, as `opscope report` does.
//
// An input is a folder: a line `--- NAME` starts a file. A file named by one digit becomes a block of that type in
// `visualize_data.bin`, so that its JSON can change length without breaking the chain.

#include "core/base/text.h"
#include "core/import/archive.h"
#include "core/import/discovery.h"
#include "core/report/comparison.h"
#include "core/report/runreport.h"
#include "core/report/write/chromewriter.h"
#include "core/report/write/jsonwriter.h"
#include "core/report/write/textwriter.h"
#include "tests/support/scratch.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QtEndian>

#include <random>

using namespace opscope;

namespace {

QByteArray containerBlock(char type, const QByteArray &payload)
{
    QByteArray header(8, 0);
    qToLittleEndian<qint64>(payload.size(), header.data());
    header.append(type).append('\0').append("ZZ");
    return header + (type == 1 ? QByteArray("kernel.cpp").leftJustified(4096, 0) : QByteArray()) + payload;
}

/// Gives the path of the first file.
QString writeInput(std::string_view input, const test::Scratch &folder)
{
    static const QRegularExpression plainName(uR"(\A(\w[\w.]{0,120}/){0,3}\w[\w.]{0,120}\z)"_s);
    QString first;
    const auto write = [&](const QString &name, const QByteArray &bytes) {
        // A name may be taken by a folder, or its folder's by a file; the input then has one file fewer.
        QFile file(folder.filePath(name));
        if (QDir().mkpath(folderOf(file.fileName())) && file.open(QIODevice::WriteOnly) && file.write(bytes) >= 0 &&
            first.isEmpty())
            first = file.fileName();
    };
    QByteArray container;
    while (!input.empty()) {
        const QString name = consume(input, "--- ") ? toQString(consumeLine(input)) : QString();
        const std::size_t length = contains(input, "\n--- ") ? input.find("\n--- ") + 1 : input.size();
        const QByteArray bytes(input.data(), static_cast<qsizetype>(length));
        input.remove_prefix(length);
        if (name.size() == 1 && name.front().isDigit())
            container += containerBlock(static_cast<char>(name.toInt()), bytes);
        else
            write(name.contains(plainName) ? name : u"input"_s, bytes);
    }
    if (!container.isEmpty())
        write(u"visualize_data.bin"_s, container);
    return first;
}

void reportOn(const RunRef &ref)
{
    const RunPtr run = analyseRun(std::make_shared<const Run>(loadRun(ref)), {});
    JsonObject json;
    json.setDescription(run->description);
    json.toBytes();
    writeText(reportOnRun(run, ReportStyle::text()));
    if (QBuffer sink; run->trace() != nullptr && sink.open(QIODevice::WriteOnly))
        writeChromeTrace(sink, *run->run, *run->trace());
    compareRuns({run}, {run});
}

} // namespace

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t *data, std::size_t size, std::size_t capacity);

/// Changing bytes seldom makes a number extreme and leaves the syntax whole, so half of all changes do just that.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t *data, std::size_t size, std::size_t capacity,
                                               unsigned seed)
{
    static const QByteArrayList extremes =
        QByteArray("0 1 2 -1 0.5 1e-9 1e-320 65536 2147483647 -2147483648 4294967295 9999999999 -9999999999 1e15 "
                   "1900000000000000 -1900000000000000 1900000000000000000 9223372036854775807 "
                   "-9223372036854775808 1e308 -1e308 null [] \"\"")
            .split(' ');
    std::mt19937 random(seed);
    std::string text(reinterpret_cast<const char *>(data), size);
    const std::size_t start = text.find_first_of("0123456789", random() % (size + 1));
    if (random() % 2 == 0 || start == std::string::npos)
        return LLVMFuzzerMutate(data, size, capacity);
    const std::size_t end = std::min(text.find_first_not_of("0123456789.", start), size);
    text.replace(start, end - start, viewOf(extremes[static_cast<qsizetype>(random() % extremes.size())]));
    return text.copy(reinterpret_cast<char *>(data), capacity);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const test::Scratch folder;
    if (!folder.isValid())
        qFatal("cannot make a scratch folder");
    const QString first = writeInput({reinterpret_cast<const char *>(data), size}, folder);
    try {
        const bool opensFile = !first.isEmpty() && (size % 4 == 1 || isArchive(first));
        for (const RunRef &ref : findRuns(opensFile ? first : folder.path()).runs)
            reportOn(ref);
    } catch (const Failure &) {
        // Refusing an input with a message is a correct outcome.
        return 0;
    }
    return 0;
}
