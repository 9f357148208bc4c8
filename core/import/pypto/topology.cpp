#include "core/import/pypto/topology.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/log.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/import/pypto/roles.h"

namespace opscope {
namespace {

std::string_view takeCell(std::string_view &line)
{
    const auto length = static_cast<std::size_t>(
        std::ranges::find_if(line, [](char c) { return c == ',' || c == ';' || c == '\t'; }) - line.begin());
    std::string_view cell = trimmed(line.substr(0, length));
    if (cell.size() >= 2 && cell.front() == '"' && cell.back() == '"')
        cell = cell.substr(1, cell.size() - 2);
    line.remove_prefix(std::min(line.size(), length + 1));
    return cell;
}

bool readCell(std::string_view cell, auto &number)
{
    return consumeNumber(cell, number) && cell.empty();
}

QStringList headingsOf(std::string_view line)
{
    QStringList headings;
    while (!line.empty())
        headings.append(toQString(takeCell(line)).toLower());
    return headings;
}

// The rows are ragged and hold only digits, and there may be millions, so this is no job for a CSV library.
void readDynamicTopology(Topology &topology)
{
    QByteArray bytes = readFile(topology.path);
    if (!bytes.contains('\n'))
        bytes.replace('\r', '\n');
    std::string_view text = withoutByteOrderMark(viewOf(bytes));
    if (trimmed(text).empty())
        return;
    QStringList header;
    std::size_t number = 0;
    for (; !text.empty() && !header.contains(u"successors"); ++number)
        header = headingsOf(trimmed(consumeLine(text)));
    const qsizetype fixedCount = header.indexOf(u"successors");
    const qsizetype stitchColumn = header.indexOf(u"seqno");
    const qsizetype taskColumn = header.indexOf(u"taskid");
    const qsizetype rootIndexColumn = header.indexOf(u"rootindex");
    const qsizetype rootColumn = header.indexOf(u"roothash");
    const qsizetype leafColumn = header.indexOf(u"leafhash");
    const qsizetype subgraphColumn = header.indexOf(u"psgid");
    if (fixedCount < 0 || stitchColumn < 0 || taskColumn < 0)
        throw Failure(topology.path, Tr::tr("has no header row with the column \"%1\"").arg(u"successors"));

    while (!text.empty()) {
        std::string_view line = trimmed(consumeLine(text));
        ++number;
        if (line.find_first_not_of(",;\t\"") == std::string_view::npos)
            continue;
        Topology::Node node{.firstSuccessor = static_cast<std::uint32_t>(topology.successors.size())};
        bool valid = true;
        for (qsizetype column = 0; column < fixedCount; ++column) {
            const std::string_view cell = takeCell(line);
            valid = valid && !cell.empty() && (column != stitchColumn || readCell(cell, node.stitch)) &&
                    (column != taskColumn || readCell(cell, node.task));
            if (column == subgraphColumn || column == rootIndexColumn)
                readCell(cell, column == subgraphColumn ? node.subgraph : node.rootIndex);
            // A spreadsheet rounds a hash to 1.17078E+18, whose first digit would make all kernels look alike.
            if (valid && (column == rootColumn || column == leafColumn) && isDigit(cell.front()) &&
                !readCell(cell, column == rootColumn ? node.rootHash : node.leafHash))
                throw Failure(topology.path,
                              Tr::tr("line %1, column %2: \"%3\" is not a number")
                                  .arg(QString::number(number), header[column], toQString(cell.substr(0, 40))));
        }
        while (valid && !line.empty()) {
            if (const std::string_view cell = takeCell(line); !cell.empty())
                valid = readCell(cell, topology.successors.emplace_back());
        }
        if (!valid)
            throw Failure(topology.path,
                          Tr::tr("line %1 is cut short or holds something other than numbers").arg(number));
        node.lastSuccessor = static_cast<std::uint32_t>(topology.successors.size());
        topology.nodes.push_back(std::move(node));
    }
}

void readStaticTopology(Topology &topology)
{
    const JsonDocument document = JsonDocument::read(topology.path);
    for (const JsonValue entry : document.root().items()) {
        Topology::Node node{.task = entry["taskId"].integer().value_or(-1), .label = entry["semanticLabel"].text()};
        node.firstSuccessor = static_cast<std::uint32_t>(topology.successors.size());
        for (const JsonValue successor : entry["successors"].items())
            topology.successors.push_back(successor.integer().value_or(-1));
        node.lastSuccessor = static_cast<std::uint32_t>(topology.successors.size());
        topology.nodes.push_back(std::move(node));
    }
}

} // namespace

std::optional<Topology> readTopology(const RunRef &run, ImportContext &context)
{
    const StepTimer timer("read topology");
    const FileRef *dynamic = run.fileOf(pypto::dynamicTopologyRole);
    const FileRef *file = dynamic != nullptr ? dynamic : run.fileOf(pypto::staticTopologyRole);
    if (file == nullptr)
        return std::nullopt;
    Topology topology{.path = file->path};
    if (!context.attempt(file->path,
                         [&] { (dynamic != nullptr ? readDynamicTopology : readStaticTopology)(topology); }))
        return std::nullopt;
    if (!topology.nodes.empty())
        return topology;
    context.note(file->path, Tr::tr("lists no tasks, and was not used"));
    return std::nullopt;
}

std::optional<std::vector<Link<TaskId>>> TaskLookup::edgesOf(const Topology &topology) const
{
    std::vector<Link<TaskId>> edges;
    edges.reserve(topology.successors.size());
    for (const Topology::Node &node : topology.nodes) {
        const TaskId from = find(node.stitch, node.task);
        if (!from)
            return std::nullopt;
        for (std::uint32_t index = node.firstSuccessor; index < node.lastSuccessor; ++index) {
            edges.push_back({from, find(node.stitch, topology.successors[index])});
            if (!edges.back().to)
                return std::nullopt;
        }
    }
    return edges;
}

} // namespace opscope
