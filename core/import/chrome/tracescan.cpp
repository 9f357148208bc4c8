#include "core/import/chrome/tracescan.h"

#include "core/base/log.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/import/chrome/batchmerge.h"
#include "core/import/chrome/eventframing.h"
#include "core/import/chrome/eventparser.h"

#include <span>

namespace opscope {
namespace {

constexpr int damagedEventLimit = 10'000;

/// A stretch of a file between two guessed event starts. It only counts if the reading before it ends at `begin`.
struct Piece {
    std::uint16_t file = 0;
    qint64 cut = 0;
    qint64 nextCut = 0;
    bool isFirst = false;
    qint64 begin = -1; ///< -1 unless it parsed whole
    qint64 end = -1;
    EventBatch batch;
};

struct Worker {
    Worker(SharedNames &names, TickScale scale) : recorder(names, scale) {}

    EventFraming &framingOf(const ByteSource &source)
    {
        if (std::exchange(framed, &source) != &source)
            framing = std::make_unique<EventFraming>(source);
        return *framing;
    }
    bool parse(const ByteSource &source, qint64 begin, qint64 end)
    {
        framingOf(source).copy(begin, end - begin, parser.prepare(end - begin));
        return recorder.tentatively([&] { return parser.parse(begin, recorder); });
    }

    EventParser parser;
    EventRecorder recorder;
    const ByteSource *framed = nullptr;
    std::unique_ptr<EventFraming> framing;
};

QString causeOf(EventFraming::Outcome outcome)
{
    switch (outcome) {
    case EventFraming::Outcome::CutShort: return Tr::tr("the file ends in the middle of an event");
    case EventFraming::Outcome::TooLarge:
        return Tr::tr("an event is larger than the limit of %1 MiB").arg(eventSizeLimit >> 20);
    case EventFraming::Outcome::TooDeep:
        return Tr::tr("an event is nested deeper than the limit of %1 levels").arg(eventNestingLimit);
    default: return Tr::tr("an event is not valid JSON in UTF-8");
    }
}

QString causeOf(EventFault fault)
{
    switch (fault) {
    case EventFault::NoPhase: return Tr::tr("an event has no valid \"ph\"");
    case EventFault::NoTime: return Tr::tr("an event has no valid \"ts\"");
    case EventFault::BadDuration: return Tr::tr("an event's \"dur\" is missing, negative or not a number");
    default: return Tr::tr("an event's time is out of range");
    }
}

/// The first timestamp near the head of the file, which makes a good origin.
std::int64_t firstTimestamp(const ByteSource &source)
{
    for (const qint64 length : {qint64(1) << 15, qint64(1) << 22}) {
        const QByteArray head = source.read(0, length);
        if (const qsizetype key = head.indexOf(R"("ts")"); key >= 0) {
            const std::string_view rest = viewOf(head).substr(static_cast<std::size_t>(key) + 4, 64);
            const std::size_t colon = rest.find(':');
            const std::string_view token = rest.substr(colon + 1, rest.find_first_of(",}") - colon - 1);
            return DecimalTime::parse(trimmed(token)).value_or(DecimalTime()).whole;
        }
    }
    return 0;
}

/// One attempt to read all files at one resolution.
class Scan
{
public:
    Scan(const std::vector<ByteSource> &files, TickScale scale, const ImportContext &context)
        : m_files(files), m_scale(scale), m_context(context), m_workers(workerCount())
    {
    }

    void run(const std::vector<qint64> &arrayStarts, qint64 pieceSize)
    {
        std::vector<std::size_t> firstPiece;
        for (std::size_t file = 0; file < m_files.size(); ++file) {
            firstPiece.push_back(m_pieces.size());
            cutIntoPieces(static_cast<std::uint16_t>(file), arrayStarts[file], pieceSize);
        }
        firstPiece.push_back(m_pieces.size());
        parallelFor(m_pieces.size(),
                    [&](std::size_t index, std::size_t worker) { parsePiece(m_pieces[index], workerAt(worker)); });
        for (std::size_t file = 0; file < m_files.size(); ++file) {
            const std::span pieces(m_pieces.data() + firstPiece[file], m_pieces.data() + firstPiece[file + 1]);
            joinPieces(static_cast<std::uint16_t>(file), arrayStarts[file], pieces);
        }
        m_workers.clear();
    }

    struct Damage {
        std::uint16_t file;
        qint64 offset;
        QString cause;
    };

    SharedNames names;
    std::vector<EventBatch> batches;
    std::vector<Damage> damage;
    QHash<std::size_t, std::size_t> unknownEvents; ///< by file
    QHash<std::size_t, std::size_t> emptySamples;
    bool needsWiderRange = false;

private:
    Worker &workerAt(std::size_t index)
    {
        if (!m_workers[index])
            m_workers[index] = std::make_unique<Worker>(names, m_scale);
        return *m_workers[index];
    }

    // The last few events, with whatever closes the file, are left to readCarefully.
    void cutIntoPieces(std::uint16_t file, qint64 start, qint64 pieceSize)
    {
        const qint64 last = m_files[file].size() - std::min<qint64>(pieceSize, 8192);
        for (qint64 cut = start; cut < last; cut += pieceSize)
            m_pieces.push_back(
                {.file = file, .cut = cut, .nextCut = std::min(cut + pieceSize, last), .isFirst = cut == start});
    }

    void parsePiece(Piece &piece, Worker &worker)
    {
        m_context.advance(piece.nextCut - piece.cut);
        const ByteSource &source = m_files[piece.file];
        EventFraming &framing = worker.framingOf(source);
        const std::optional<qint64> begin =
            piece.isFirst ? piece.cut : framing.guessEventStart(piece.cut, piece.nextCut);
        const qint64 searchEnd = std::min(source.size(), 2 * piece.nextCut - piece.cut + 8192);
        const std::optional<qint64> end = begin ? framing.guessEventStart(piece.nextCut, searchEnd) : std::nullopt;
        worker.recorder.startBatch(piece.file);
        if (begin && end && *begin < *end && *end - *begin <= eventSizeLimit && worker.parse(source, *begin, *end)) {
            piece.begin = *begin;
            piece.end = *end;
            piece.batch = worker.recorder.finishBatch();
        }
    }

    void keep(std::uint16_t file, EventBatch batch)
    {
        for (const auto &[offset, fault] : batch.faults) {
            needsWiderRange = needsWiderRange || fault == EventFault::OutOfRange;
            if (fault == EventFault::UnknownPhase)
                ++unknownEvents[file];
            else if (fault == EventFault::NoValue)
                ++emptySamples[file];
            else
                damage.push_back({file, offset, causeOf(fault)});
        }
        batches.push_back(std::move(batch));
    }

    void joinPieces(std::uint16_t file, qint64 start, std::span<Piece> pieces)
    {
        if (start < 0)
            return;
        EventFraming framing(m_files[file]);
        framing.findEventArray();
        std::optional<qint64> position = start;
        for (Piece &piece : pieces) {
            if (position && *position < piece.begin)
                position = readCarefully(file, framing, *position, piece.begin);
            if (position == piece.begin) {
                keep(file, std::move(piece.batch));
                position = piece.end;
            }
        }
        if (position)
            readCarefully(file, framing, *position, m_files[file].size() + 1);
    }

    /// Reads event by event from a known boundary up to `until`. Gives the next boundary, or nothing at the end.
    std::optional<qint64> readCarefully(std::uint16_t file, EventFraming &framing, qint64 position, qint64 until)
    {
        Worker &worker = workerAt(0);
        worker.recorder.startBatch(file);
        std::optional<qint64> next = framing.skipSpace(position);
        while (next && *next < until) {
            m_context.advance();
            next = readOneEvent(file, framing, *next, worker);
        }
        keep(file, worker.recorder.finishBatch());
        return next;
    }

    std::optional<qint64> readOneEvent(std::uint16_t file, EventFraming &framing, qint64 start, Worker &worker)
    {
        const ByteSource &source = m_files[file];
        // The format lets a bare list go unclosed, but not an object.
        if (start >= source.size() && !framing.isBareArray())
            damage.push_back({file, source.size(), Tr::tr("the file ends before its list of events does")});
        if (start >= source.size() || (framing.at(start) == ']' && framing.closesEventArray(start)))
            return std::nullopt;
        const EventFraming::Extent extent = framing.measureValue(start);
        const bool isObject = framing.at(start) == '{' && extent.outcome == EventFraming::Outcome::Whole;
        if (isObject && worker.parse(source, start, extent.end)) {
            const qint64 after = framing.skipSpace(extent.end);
            return framing.at(after) == ',' ? framing.skipSpace(after + 1) : after;
        }
        const std::optional<qint64> next = framing.resumeAfterDamage(start, extent);
        const bool isCut = extent.outcome == EventFraming::Outcome::CutShort;
        damage.push_back({file, start, causeOf(next && isCut ? EventFraming::Outcome::Broken : extent.outcome)});
        if (!next && !isCut && extent.outcome != EventFraming::Outcome::Whole)
            damage.push_back({file, start, Tr::tr("no further event was found; the rest of the file was not read")});
        if (++m_unreadable < damagedEventLimit)
            return next;
        damage.insert(damage.begin(),
                      {file, start, Tr::tr("too many events are damaged; the rest of the file was not read")});
        return std::nullopt;
    }

    const std::vector<ByteSource> &m_files;
    TickScale m_scale;
    const ImportContext &m_context;
    std::vector<std::unique_ptr<Worker>> m_workers;
    std::vector<Piece> m_pieces;
    int m_unreadable = 0;
};

void reportDamage(const Scan &scan, const std::vector<ByteSource> &files, ImportContext &context)
{
    // Counting lines costs a pass over the file, and only the first few problems are listed.
    constexpr int located = 10;
    std::vector<int> seen(files.size());
    std::unique_ptr<EventFraming> framing;
    for (const auto &[file, offset, cause] : scan.damage) {
        if (seen[file]++ == 0 || !framing)
            framing = std::make_unique<EventFraming>(files[file]);
        const qint64 line = seen[file] <= located ? framing->lineOf(offset) : 0;
        context.damage(files[file].path(),
                       Tr::tr("line %1, byte %2: %3").arg(QString::number(line), QString::number(offset), cause));
    }
    for (std::size_t file = 0; file < files.size(); ++file) {
        if (const std::size_t count = scan.unknownEvents.value(file); count != 0)
            context.note(
                files[file].path(),
                Tr::tr("events that are not slices, arrows or counters were skipped: %1").arg(formatCount(count)));
        if (const std::size_t count = scan.emptySamples.value(file); count != 0)
            context.note(files[file].path(),
                         Tr::tr("counter events without a number were skipped: %1").arg(formatCount(count)));
    }
}

} // namespace

RawTrace scanChromeTraces(std::vector<ByteSource> files, ImportContext &context, ScanOptions options)
{
    const StepTimer timer("scan trace");
    if (files.size() >= SliceOrigin::noFile)
        throw Failure({}, Tr::tr("has more than the limit of %1 threads").arg(formatCount(trackLimit)));
    std::vector<qint64> arrayStarts(files.size(), -1);
    std::optional<std::int64_t> origin;
    for (std::size_t file = 0; file < files.size(); ++file) {
        const auto findEvents = [&] { arrayStarts[file] = EventFraming(files[file]).findEventArray(); };
        if (files.size() == 1)
            findEvents();
        else if (!context.attempt(files[file].path(), findEvents))
            files[file] = ByteSource::fromBytes(files[file].path(), {});
        if (!origin && arrayStarts[file] >= 0)
            origin = firstTimestamp(files[file]);
    }
    if (!origin)
        throw Failure({}, Tr::tr("holds no events"));

    for (Ticks resolution = options.timesAreCycles ? 1 : 1'000'000;; resolution = 1'000) {
        Scan scan(files, TickScale(*origin, resolution), context);
        scan.run(arrayStarts, options.pieceSize);
        if (scan.needsWiderRange && resolution > 1'000)
            continue;
        for (const ByteSource &file : files)
            file.checkUnchanged();
        reportDamage(scan, files, context);
        RawTrace raw;
        raw.time = {static_cast<double>(resolution), options.timesAreCycles, *origin};
        raw.files = std::move(files);
        mergeBatches(raw, scan.names, std::move(scan.batches), context);
        return raw;
    }
}

QByteArray readEventText(const ByteSource &file, qint64 offset)
{
    file.checkUnchanged();
    return file.read(offset, EventFraming(file).measureValue(offset).end - offset);
}

} // namespace opscope
