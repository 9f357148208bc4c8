#include "core/report/describe/kerneldescription.h"

#include "core/analysis/kernel/kernelfindings.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/report/describe/kernelcharts.h"
#include "core/report/describe/kernelcolumns.h"

namespace opscope {
namespace {

Value textOrAbsent(const QString &text)
{
    return text.isEmpty() ? Value() : text;
}

QString whyNoBand(const KernelAnalysis &analysis)
{
    if (analysis.floor.empty())
        return Tr::tr("No rating: the theoretical time needs the byte counts of Memory.csv.");
    if (!analysis.timeUs)
        return Tr::tr("Needs %1.csv.").arg(u"OpBasicInfo");
    return Tr::tr("No rating: under %1, fixed costs swamp the theoretical time.")
        .arg(formatMicros(threshold("shortest_rated_kernel_us")));
}

QString kernelVerdict(const KernelAnalysis &analysis)
{
    QString text;
    if (analysis.limit)
        text = Tr::tr("Limited by %1, busy %2 of the time.")
                   .arg(analysis.limit->name(), formatPercent(analysis.limit->percent.mean()));
    text += gapAfter(text);
    const std::optional<double> gap = analysis.gapPercent();
    if (!gap)
        return text + whyNoBand(analysis);
    if (analysis.floorUs() > analysis.timeUs)
        return text +
               Tr::tr("It beats the theoretical time, so its data is served from L2 or the chip is a faster one.");
    switch (grade("gap_pct", *gap)) {
    case Grade::Pass: return text + Tr::tr("Close to the hardware's limit.");
    case Grade::Warn: return text + Tr::tr("There is room to improve.");
    case Grade::Severe: break;
    }
    return text + Tr::tr("Far from the hardware's limit: a severe bottleneck.");
}

void describeVerdict(Section &section, const Kernel &kernel, const KernelAnalysis &analysis)
{
    const std::optional<double> gap = analysis.gapPercent();
    const QString needsBasics = Tr::tr("Needs %1.csv.").arg(u"OpBasicInfo");
    section
        .add({u"kernel.duration_us"_s, u"Task Duration"_s, Unit::Microseconds, Better::Lower,
              Tr::tr("Dispatch, execution and completion of the launch.")},
             kernel.durationUs)
        .headline()
        .needs(needsBasics);
    if (const SideFigures *side = analysis.mainSide()) {
        section
            .add({u"kernel.longest_core_us"_s, Tr::tr("Slowest block"), Unit::Microseconds, Better::Lower,
                  Tr::tr("The longest time of any block on the limiting side.")},
                 side->timeUs.max)
            .at({.lane = kernel.rows[side->slowestRow].name()})
            .isHeadline = !kernel.durationUs;
    }
    section
        .add({u"kernel.stars"_s, Tr::tr("Overall"), Unit::Stars, Better::Higher,
              labelled(Tr::tr("Gap"), starRule("gap_stars"))},
             gap ? Value(starsFor("gap_stars", *gap)) : Value())
        .headline()
        .needs(whyNoBand(analysis));
    if (analysis.limit) {
        section.add({u"kernel.limit"_s, {}}, analysis.limit->stem());
        section
            .add({u"kernel.limit_name"_s, Tr::tr("Limiting pipe"), Unit::Plain, Better::Neither,
                  Tr::tr("The pipe with the most busy time on a core, on average.")},
                 analysis.limit->name())
            .headline();
    }
    section
        .add(
            {u"kernel.floor_us"_s, Tr::tr("Theoretical time"), Unit::Microseconds, Better::Neither,
             Tr::tr(
                 "The largest of the times that this kernel's own bytes and operations need at the chip's peak rates.")},
            analysis.floorUs())
        .headline()
        .needs(whyNoBand(analysis));
    const bool hasMultiple = analysis.timeUs && analysis.floorUs() > 0;
    section
        .add({u"kernel.floor_multiple"_s, Tr::tr("Times the theoretical"), Unit::Multiple, Better::Lower,
              Tr::tr("Measured time / theoretical time. It still moves when a kernel is far off.")},
             hasMultiple ? Value(analysis.timeUs.value_or(0) / analysis.floorUs().value_or(1)) : Value())
        .needs(whyNoBand(analysis))
        .isHeadline = gap.has_value();
    section
        .add(
            {u"kernel.gap_pct"_s, Tr::tr("Gap"), Unit::Percent, Better::Lower,
             Tr::tr("(Measured − theoretical) / measured. Under %1 % passes, %1 to %2 % has room, over %2 % is severe.")
                 .arg(thresholds("gap_pct").front())
                 .arg(thresholds("gap_pct").back())},
            gap)
        .needs(whyNoBand(analysis));

    const ChipChoice &chip = analysis.chip;
    section.add({u"kernel.chip"_s, {}}, chip.chip.name);
    section.add({u"kernel.chip_source"_s, {}}, chip.source == ChipSource::Assumed ? u"assumed"_s
                                               : chip.source == ChipSource::Named ? u"file"_s
                                                                                  : u"option"_s);
    section
        .add(
            {{},
             Tr::tr("Chip"),
             Unit::Plain,
             Better::Neither,
             Tr::tr(
                 "The CSV files tell only the family and the clock. Choose the model with --chip, or under Run > Hardware.")},
            chip.source == ChipSource::Assumed ? Tr::tr("%1 (assumed)").arg(chip.chip.name) : chip.chip.name)
        .headline();
    section.add({u"kernel.name"_s, Tr::tr("Kernel")}, textOrAbsent(kernel.name)).needs(needsBasics);
    section.add({u"kernel.type"_s, Tr::tr("Type")}, textOrAbsent(kernel.type)).needs(needsBasics);
    section
        .add({u"kernel.block_dim"_s, u"Block Dim"_s, Unit::Count, Better::Neither,
              Tr::tr("Logical blocks; cube blocks for a mixed kernel. Beyond the chip's cores they run in waves.")},
             kernel.blockDim)
        .needs(needsBasics);
    for (const auto &[measure, value] :
         {std::pair<Measure, std::optional<double>>{{u"kernel.mix_block_dim"_s, u"Mix Block Dim"_s, Unit::Count},
                                                    kernel.mixBlockDim},
          {{u"kernel.device"_s, Tr::tr("Device"), Unit::Identifier}, kernel.device},
          {{u"kernel.pid"_s, u"PID"_s, Unit::Identifier}, kernel.processId},
          {{u"kernel.clock_mhz"_s, Tr::tr("Clock"), Unit::Megahertz, Better::Neither,
            Tr::tr("As reported, or else cycles / time.")},
           analysis.clockMhz},
          {{u"kernel.rated_mhz"_s, Tr::tr("Rated clock"), Unit::Megahertz}, kernel.ratedMhz}}) {
        if (value)
            section.add(measure, value);
    }
    if (analysis.floor.empty())
        return;
    Table &table = section.addTable(u"kernel.floor"_s, Tr::tr("How the theoretical time is reached"),
                                    {{u"code"_s, {}},
                                     {{}, Tr::tr("Resource")},
                                     {u"amount"_s, {}},
                                     {{}, Tr::tr("Amount")},
                                     {{}, Tr::tr("Peak rate")},
                                     {u"time_us"_s, Tr::tr("Least time"), Unit::Microseconds}});
    table.slot = Slot::Checklist;
    for (const FloorTerm &term : analysis.floor) {
        table.rows.push_back(
            {term.key,
             {term.key, term.label, term.amount, formatValue(term.amount, term.amountUnit),
              formatValue(term.rate, term.amountUnit == Unit::Bytes ? Unit::BytesPerSecond : Unit::OperationsPerSecond),
              term.microseconds()}});
    }
}

void describeChecklist(Section &section, const Checklist &checklist)
{
    Table &table = section.addTable(u"kernel.checklist"_s, Tr::tr("Checklist"),
                                    {{u"code"_s, {}},
                                     {u"value"_s, {}},
                                     {u"grade"_s, {}},
                                     {{}, Tr::tr("Check")},
                                     {{}, Tr::tr("Value")},
                                     {{}, Tr::tr("Result")},
                                     {{}, Tr::tr("Rule")}});
    table.slot = Slot::Checklist;
    std::vector<Check> checks = checklist.checks;
    std::ranges::stable_sort(checks, std::greater(), &Check::grade);
    for (const Check &check : checks) {
        const auto level = static_cast<std::size_t>(check.grade.value_or(Grade::Pass));
        const Tone tone = check.grade ? std::array{Tone::Good, Tone::Warn, Tone::Bad}[level] : Tone::Muted;
        table.rows.push_back({check.key,
                              {check.key, check.value,
                               check.grade ? Value(std::array{u"pass"_s, u"warn"_s, u"severe"_s}[level]) : Value(),
                               check.label, Value(check.value).format(check.unit),
                               check.grade ? Value(gradeName(*check.grade)) : Value(), check.remark},
                              {},
                              {Tone::Plain, Tone::Plain, Tone::Plain, Tone::Plain, Tone::Plain, tone, Tone::Muted}});
    }
}

void describePipes(Section &section, const Kernel &kernel, const KernelAnalysis &analysis)
{
    if (const MetricTable *table = kernel.table(u"PipeUtilization"))
        section.add({u"kernel.rows"_s, Tr::tr("Rows"), Unit::Count, Better::Neither,
                     Tr::tr("Rows of PipeUtilization.csv: one for each block and side.")},
                    table->rowCount);
    if (const SideFigures *side = analysis.mainSide(); side->timeUs.count > 1) {
        section
            .add({u"kernel.imbalance_pct"_s, Tr::tr("Imbalance"), Unit::Percent, Better::Lower,
                  Tr::tr("(Slowest − fastest) / slowest core time, on the limiting side.")},
                 side->imbalance())
            .headline()
            .at({.lane = kernel.rows[side->slowestRow].name()});
    }
    if (analysis.headOverheadUs)
        section.add({u"kernel.head_overhead_us"_s, Tr::tr("Head overhead"), Unit::Microseconds, Better::Lower,
                     Tr::tr("Task Duration less the longest core time.")},
                    analysis.headOverheadUs);
    addPipeCharts(section, kernel, analysis);
    if (!analysis.limit)
        return;
    Table &table = section.addTable(
        u"kernel.pipes"_s, Tr::tr("Pipes"),
        {{{}, Tr::tr("Pipe")},
         {u"mean_us"_s, Tr::tr("Mean busy time"), Unit::Microseconds, Better::Lower},
         {u"mean_pct"_s, Tr::tr("Ratio"), Unit::Percent, Better::Neither,
          Tr::tr("Pipe time / that row's core time, averaged. Pipes overlap, so ratios do not add up to 100 %.")},
         {u"min_us"_s, Tr::tr("Minimum"), Unit::Microseconds, Better::Lower},
         {u"max_us"_s, Tr::tr("Maximum"), Unit::Microseconds, Better::Lower}});
    table.json = Table::Json::ByRowKey;
    for (const SideFigures &side : analysis.sides) {
        for (const PipeFigures &pipe : side.pipes)
            table.rows.push_back(
                {pipe.stem(),
                 {pipe.name(), pipe.timeUs.mean(), pipe.percent.mean(), pipe.timeUs.min, pipe.timeUs.max}});
    }
}

void describeMemory(Section &section, const KernelAnalysis &analysis)
{
    const Traffic &traffic = analysis.traffic;
    const QString needsCache = Tr::tr("Needs %1.csv.").arg(u"L2Cache");
    section.add({u"kernel.bus_bytes"_s, Tr::tr("Bytes moved"), Unit::Bytes, Better::Lower,
                 Tr::tr("All that cores read and wrote on the bus, L2 hits included.")},
                traffic.busBytes());
    section.add({u"kernel.read_bytes"_s, Tr::tr("Bytes read"), Unit::Bytes, Better::Lower}, traffic.busReadBytes);
    section.add({u"kernel.written_bytes"_s, Tr::tr("Bytes written"), Unit::Bytes, Better::Lower},
                traffic.busWriteBytes);
    section
        .add({u"kernel.memory_bytes"_s, Tr::tr("Bytes from main memory"), Unit::Bytes, Better::Lower,
              Tr::tr("128 × read misses + 512 × write misses of L2; an upper estimate.")},
             traffic.memoryBytes())
        .needs(needsCache);
    section
        .add({u"kernel.l2_hit_pct"_s, Tr::tr("L2 hit rate"), Unit::Percent, Better::Higher,
              Tr::tr("Hits / requests over all cores.")},
             traffic.hitPercent)
        .needs(needsCache);
    addMemoryCharts(section, analysis);
}

} // namespace

void describeKernel(Description &description, const Kernel &kernel, const KernelAnalysis &analysis,
                    const Options &options)
{
    const Checklist checklist = runChecklist(kernel, analysis, options);
    if (!kernel.name.isEmpty())
        description.title = kernel.name;
    description.verdict = kernelVerdict(analysis);
    description.findings = findKernelFaults(kernel, analysis, checklist);
    Section &verdict = description.addSection(Tr::tr("Verdict"));
    describeChecklist(verdict, checklist);
    describeVerdict(verdict, kernel, analysis);
    if (analysis.mainSide() != nullptr)
        describePipes(description.addSection(Tr::tr("Pipes")), kernel, analysis);
    if (analysis.traffic.busBytes())
        describeMemory(description.addSection(Tr::tr("Memory")), analysis);
    for (const MetricTable &table : kernel.tables)
        description.sections.back().tables.push_back(describeMetricTable(kernel, table));
}

} // namespace opscope
