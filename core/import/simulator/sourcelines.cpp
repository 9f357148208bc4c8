#include "core/import/simulator/sourcelines.h"

#include "core/base/files.h"
#include "core/import/simulator/roles.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

#include <elfutils/libdwfl.h>

namespace opscope {
namespace {

constexpr qint64 sourceSizeLimit = 16 << 20;

std::uint64_t addressOf(const SliceKind &kind)
{
    return kind.hash.toULongLong(nullptr, 0);
}

/// Where the code was loaded: as stated, or else the lowest of the sub-cores' first addresses, since the vector half of
/// a mixed kernel does not start at offset 0.
std::uint64_t loadAddress(const Trace &trace, const RunRef &run)
{
    if (const FileRef *file = run.fileOf(simulator::loadAddressRole)) {
        bool isNumber = false;
        if (const auto stated = readFile(file->path, 4096).trimmed().toULongLong(&isNumber, 16); isNumber)
            return stated;
    }
    static const QRegularExpression firstWrite(uR"(name = PC, val = 0x(\w+)|spr_pc, (?:\d+, )?value: (?:0x)?(\w+))"_s,
                                               QRegularExpression::CaseInsensitiveOption);
    std::uint64_t lowest = std::numeric_limits<std::uint64_t>::max();
    for (const FileRef &log : run.filesOf(simulator::registerLogRole)) {
        if (const QRegularExpressionMatch write =
                firstWrite.match(QString::fromLatin1(ByteSource::open(log.path, false).read(0, 1 << 16)));
            write.hasMatch())
            lowest =
                std::min<std::uint64_t>(lowest, write.captured(write.lastCapturedIndex()).toULongLong(nullptr, 16));
    }
    IdVector<GroupId, std::pair<Ticks, std::uint64_t>> firsts(trace.groups.size(), {tickLimit, lowest});
    for (const Lane &lane : trace.lanes) {
        for (const SliceRow row : lane.name != cacheMissLane ? lane.rows : std::vector<SliceRow>())
            firsts[lane.group] = std::min(firsts[lane.group], {trace.slices[SliceId(row.first)].start,
                                                               addressOf(trace.kindOf(SliceId(row.first)))});
    }
    for (const auto &[time, address] : firsts)
        lowest = std::min(lowest, address);
    return lowest;
}

std::optional<Dwarf_Addr> firstCodeAddress(Dwfl_Module *module)
{
    Dwarf_Addr bias = 0;
    Elf *elf = dwfl_module_getelf(module, &bias);
    for (Elf_Scn *section = elf_nextscn(elf, nullptr); section != nullptr; section = elf_nextscn(elf, section)) {
        if (GElf_Shdr header;
            gelf_getshdr(section, &header) != nullptr && (header.sh_flags & SHF_EXECINSTR) != 0 && header.sh_size != 0)
            return header.sh_addr + bias;
    }
    return std::nullopt;
}

/// Asks each unit in turn: dwfl_module_getsrc needs .debug_aranges, which compilers built on Clang do not write.
QString sourceLineAt(Dwfl_Module *module, Dwarf_Addr address)
{
    Dwarf_Addr bias = 0;
    for (Dwarf_Die *unit = nullptr; (unit = dwfl_module_nextcu(module, unit, &bias)) != nullptr;) {
        Dwarf_Line *line = dwarf_getsrc_die(unit, address - bias);
        const char *file = line != nullptr ? dwarf_linesrc(line, nullptr, nullptr) : nullptr;
        if (int number = 0; file != nullptr && dwarf_lineno(line, &number) == 0)
            return QString::fromUtf8(file) + u':' + QString::number(number);
    }
    return {};
}

} // namespace

void mapLinesFromObject(Trace &trace, const QString &objectPath, const RunRef &run)
{
    // The default search for separate debug information may ask a server.
    static constexpr Dwfl_Callbacks callbacks{nullptr,
                                              [](Dwfl_Module *, void **, const char *, Dwarf_Addr, const char *,
                                                 const char *, GElf_Word, char **) { return -1; },
                                              dwfl_offline_section_address, nullptr};
    const std::unique_ptr<Dwfl, decltype(&dwfl_end)> session(dwfl_begin(&callbacks), dwfl_end);
    Dwfl_Module *module = dwfl_report_offline(session.get(), "kernel", QFile::encodeName(objectPath).constData(), -1);
    dwfl_report_end(session.get(), nullptr, nullptr);
    Dwarf_Addr bias = 0;
    const std::optional<Dwarf_Addr> code =
        module != nullptr && dwfl_module_getdwarf(module, &bias) != nullptr ? firstCodeAddress(module) : std::nullopt;
    if (!code)
        throw Failure(objectPath, Tr::tr("has no line table that can be read (%1); build the kernel with -g")
                                      .arg(QString::fromUtf8(dwfl_errmsg(-1))));
    const std::uint64_t base = loadAddress(trace, run);
    for (SliceKind &kind : trace.kinds) {
        if (kind.activity != Activity::Overhead)
            kind.code = sourceLineAt(module, *code + (addressOf(kind) - base));
    }
}

void mapLinesFromObjectBeside(Trace &trace, const RunRef &run)
{
    if (const FileRef *object = run.fileOf(simulator::objectRole)) {
        // Most kernels are built without -g, which is no damage.
        ImportContext aside;
        aside.attempt(object->path, [&] { mapLinesFromObject(trace, object->path, run); });
    }
}

bool hasSourceLines(const Trace &trace)
{
    return !std::ranges::all_of(trace.kinds, &QString::isEmpty, &SliceKind::code);
}

void takeSourcesFromContainer(const Container &container, Trace *trace, Pipeline &pipeline)
{
    for (const Container::Block &block : container.blocks()) {
        if (block.type == Container::Type::Source)
            pipeline.sources.insert(block.sourcePath, decodeText(block.bytes.read(0, sourceSizeLimit)));
    }
    if (trace == nullptr || pipeline.sources.isEmpty() || hasSourceLines(*trace))
        return;
    QHash<std::uint64_t, QString> lines;
    if (const std::optional<JsonDocument> table = container.json(Container::Type::Instructions)) {
        for (const JsonValue instruction : (*table)["Instructions"].items())
            lines.insert(instruction["Address"].text().toULongLong(nullptr, 0),
                         instruction["AscendC Inner Code"].text());
    }
    for (SliceKind &kind : trace->kinds)
        kind.code = kind.activity == Activity::Overhead ? QString() : lines.value(addressOf(kind));
}

void findSources(const QString &folder, const Trace *trace, Pipeline &pipeline, ImportContext &context)
{
    QSet<QString> paths;
    for (const SliceKind &kind : trace != nullptr ? std::span(trace->kinds) : std::span<const SliceKind>()) {
        for (const QString &line : kind.code.split(u'\n', Qt::SkipEmptyParts))
            paths.insert(line.section(u':', 0, -2));
    }
    for (const Pipeline::SubCore &core : pipeline.cores) {
        for (const CostRow &line : core.lines)
            paths.insert(line.key.section(u':', 0, -2));
    }
    for (const QString &path : std::as_const(paths)) {
        // The path is the compiling machine's; its longest tail that exists here is taken.
        QStringList parts = QDir::cleanPath(path).split(u'/', Qt::SkipEmptyParts);
        parts.removeAll(u".."_s);
        while (!parts.isEmpty() && !QFileInfo(folder + u'/' + parts.join(u'/')).isFile())
            parts.removeFirst();
        if (const QString found = folder + u'/' + parts.join(u'/'); !parts.isEmpty())
            context.attempt(found,
                            [&] { pipeline.sources.insert(path, decodeText(readFile(found, sourceSizeLimit))); });
    }
}

} // namespace opscope
