#include "core/analysis/kernel/traffic.h"

#include "core/base/tr.h"

namespace opscope {
namespace {

// The files' KB and GB/s are binary.
constexpr double kibibyte = 1024;
constexpr double gibibyte = 1 << 30;
constexpr double readRequestBytes = 128;
constexpr double writeRequestBytes = 512;
constexpr double bytesPerCubeStep = 512;

std::optional<double> add(std::optional<double> a, std::optional<double> b)
{
    return a || b ? std::optional(a.value_or(0) + b.value_or(0)) : std::nullopt;
}

std::optional<double> times(std::optional<double> value, double factor)
{
    return value ? std::optional(*value * factor) : std::nullopt;
}

std::optional<double> sumOfBothSides(const Kernel &kernel, std::initializer_list<QStringView> columns)
{
    std::optional<double> total;
    for (const Side side : bothSides) {
        for (const QStringView column : columns)
            total = add(total, kernel.sum(prefixOf(side).append(u'_').append(column)));
    }
    return total;
}

/// Each row's bytes from a mean bandwidth, which mixed kernels take over the whole task and others over the row.
Tally bytesFromBandwidth(const Kernel &kernel, const QString &columnName)
{
    Tally bytes;
    const MetricColumn *column = kernel.column(columnName + u"(gb/s)"_s);
    for (std::size_t row = 0; column != nullptr && row < kernel.rows.size(); ++row) {
        const std::optional<double> time =
            kernel.type == u"mix" && kernel.durationUs ? kernel.durationUs : kernel.sideValue(u"time(us)", row);
        if (const std::optional<double> bandwidth = column->values[row]; bandwidth && time)
            bytes.add(*bandwidth * gibibyte * *time / 1e6);
    }
    return bytes;
}

void measurePaths(Traffic &traffic, const Kernel &kernel, const Chip &chip)
{
    struct Source {
        QStringView key;
        Side side;
        QStringView bandwidthColumn;
        double bytesPerCycle;
    };
    // L1 to GM is left out: the producer only estimates it, and reports bytes for kernels that never use it.
    static constexpr std::array<Source, 11> sources{{
        {u"gm_to_l1", Side::Cube, u"aic_l1_write_bw", 0},
        {u"l1_to_l0a", Side::Cube, u"aic_l0a_write_bw", 256},
        {u"l1_to_l0b", Side::Cube, u"aic_l0b_write_bw", 128},
        {u"l0a_to_cube", Side::Cube, u"aic_l0a_read_bw", 0},
        {u"l0b_to_cube", Side::Cube, u"aic_l0b_read_bw", 0},
        {u"cube_to_l0c", Side::Cube, u"aic_l0c_write_bw_cube", 0},
        {u"l0c_to_gm", Side::Cube, {}, 0},
        {u"gm_to_ub", Side::Vector, u"aic_gm_to_ub_bw", 0},
        {u"ub_to_gm", Side::Vector, u"aic_ub_to_gm_bw", 0},
        {u"ub_to_vector", Side::Vector, u"aiv_ub_read_bw_vector", 512},
        {u"vector_to_ub", Side::Vector, u"aiv_ub_write_bw_vector", 512},
    }};
    for (const Source &source : sources) {
        const QString key = source.key.toString();
        const Tally counted = kernel.tally(key + u"_datas(kb)"_s);
        const Tally derived = bytesFromBandwidth(kernel, source.bandwidthColumn.toString());
        if (counted.count == 0 && derived.count == 0)
            continue;
        PathTraffic &path = traffic.paths.emplace_back(
            counted.count != 0 ? PathTraffic{key, source.side, counted.sum * kibibyte, counted.max * kibibyte}
                               : PathTraffic{key, source.side, derived.sum, derived.max});
        if (chip.pathBytesPerSecond.contains(key))
            path.corePeak = chip.pathBytesPerSecond.value(key);
        else if (source.bytesPerCycle > 0 && chip.family == u"A2")
            path.corePeak = source.bytesPerCycle * chip.mhz * 1e6;
    }
}

void measureCache(Traffic &traffic, const Kernel &kernel)
{
    const auto sum = [&](std::initializer_list<QStringView> columns) { return sumOfBothSides(kernel, columns); };
    const auto readHits = sum({u"r0_read_cache_hit", u"r1_read_cache_hit", u"read_close_hit", u"read_far_hit"});
    const auto writeHits = sum({u"write_cache_hit", u"write_close_hit", u"write_far_hit"});
    const auto readMisses =
        sum({u"r0_read_cache_miss_allocate", u"r1_read_cache_miss_allocate", u"read_close_miss", u"read_far_miss"});
    const auto writeMisses = sum({u"write_cache_miss_allocate"});
    const auto readVictims = sum({u"read_close_victim", u"read_far_victim"});
    const auto writeVictims = sum({u"write_close_victim", u"write_far_victim"});
    if (!readHits) {
        traffic.hitPercent = kernel.sum(u"aic_l2_cache_hit_rate(%)");
        return;
    }
    traffic.memoryReadBytes = times(add(readMisses, times(readVictims, 2)), readRequestBytes);
    traffic.memoryWriteBytes = add(times(writeMisses, writeRequestBytes), times(writeVictims, readRequestBytes));
    // A write request is 512 bytes at most; small ones move no more than the bus carried.
    if (traffic.memoryWriteBytes && traffic.busWriteBytes)
        traffic.memoryWriteBytes = std::min(*traffic.memoryWriteBytes, *traffic.busWriteBytes);
    const double reads = *readHits + readMisses.value_or(0) + readVictims.value_or(0);
    const double writes =
        add(add(writeHits, writeMisses), add(writeVictims, sum({u"write_close_miss", u"write_far_miss"}))).value_or(0);
    if (reads > 0) {
        traffic.readHitPercent = percentOf(*readHits, reads);
        traffic.hitPercent = percentOf(*readHits + writeHits.value_or(0), reads + writes);
    }
}

void measureWork(Traffic &traffic, const Kernel &kernel)
{
    // aic_cube_fops counts instructions whatever their size, so steps come from what the cube read.
    if (const PathTraffic *operands = traffic.path(u"l0b_to_cube")) {
        traffic.cubeSteps = operands->bytes / bytesPerCubeStep;
    } else if (const MetricColumn *busy = kernel.column(u"aic_cube_time(us)");
               busy != nullptr && !kernel.hasOnlyTotals()) {
        const double time = kernel.sideTally(Side::Cube, u"time(us)").sum;
        if (time > 0)
            traffic.cubeSteps = kernel.tally(busy->name).sum * kernel.sideTally(Side::Cube, u"total_cycles").sum / time;
    }
    if (kernel.sum(u"aic_cube_int_instr_number") > 0)
        traffic.operationsPerCubeStep *= 2;
    traffic.vectorOperations = sumOfBothSides(kernel, {u"vec_fops"});
    const double narrow = sumOfBothSides(kernel, {u"vec_fp16_ratio", u"vec_int16_ratio"}).value_or(0);
    const double wide = sumOfBothSides(kernel, {u"vec_fp32_ratio", u"vec_int32_ratio", u"vec_misc_ratio"}).value_or(0);
    if (narrow > 0 && wide >= 0)
        traffic.vectorLanes *= 1 + narrow / (narrow + wide);
}

} // namespace

std::optional<double> Traffic::busBytes() const
{
    return add(busReadBytes, busWriteBytes);
}

std::optional<double> Traffic::memoryBytes() const
{
    return add(memoryReadBytes, memoryWriteBytes);
}

const PathTraffic *Traffic::path(QStringView key) const
{
    const auto found = std::ranges::find(paths, key, &PathTraffic::key);
    return found == paths.end() ? nullptr : &*found;
}

Traffic measureTraffic(const Kernel &kernel, const Chip &chip)
{
    Traffic traffic;
    traffic.busReadBytes = times(kernel.sum(u"read_main_memory_datas(kb)"), kibibyte);
    traffic.busWriteBytes = times(kernel.sum(u"write_main_memory_datas(kb)"), kibibyte);
    if (const Tally read = bytesFromBandwidth(kernel, u"aic_main_mem_read_bw"_s);
        kernel.hasOnlyTotals() && read.count != 0) {
        traffic.busReadBytes = read.sum;
        traffic.busWriteBytes = bytesFromBandwidth(kernel, u"aic_main_mem_write_bw"_s).sum;
    }
    measurePaths(traffic, kernel, chip);
    measureCache(traffic, kernel);
    measureWork(traffic, kernel);
    return traffic;
}

std::vector<FloorTerm> floorTerms(const Kernel &kernel, const Traffic &traffic, const Chip &chip)
{
    std::vector<FloorTerm> terms;
    const std::optional<double> bus = traffic.busBytes();
    if (!bus)
        return terms;
    // Without L2Cache.csv all bytes count as coming from memory, unless they fit into L2 and the kernel beat that.
    const bool beatsMemory =
        *bus <= chip.cacheBytes && kernel.durationUs && *bus / chip.memoryBytesPerSecond * 1e6 > *kernel.durationUs;
    if (const std::optional<double> missed = traffic.memoryBytes())
        terms.push_back(
            {u"memory"_s, Tr::tr("Main memory (L2 misses)"), *missed, Unit::Bytes, chip.memoryBytesPerSecond});
    else if (!beatsMemory)
        terms.push_back({u"memory"_s, Tr::tr("Main memory (all bytes: no L2Cache.csv)"), *bus, Unit::Bytes,
                         chip.memoryBytesPerSecond});
    if (chip.cacheBytesPerSecond)
        terms.push_back({u"l2"_s, Tr::tr("L2 cache"), *bus, Unit::Bytes, *chip.cacheBytesPerSecond});
    for (const PathTraffic &path : traffic.paths) {
        if (path.corePeak && chip.pathBytesPerSecond.contains(path.key) && path.bytes > 0)
            terms.push_back({path.key, Tr::tr("%1 on one core").arg(pathName(path.key)), path.mostInOneRow, Unit::Bytes,
                             *path.corePeak});
    }
    const double hertz = chip.mhz * 1e6;
    if (traffic.cubeSteps > 0) {
        terms.push_back({u"cube"_s, Tr::tr("Cube arithmetic"),
                         traffic.cubeSteps.value_or(0) * traffic.operationsPerCubeStep, Unit::Operations,
                         traffic.operationsPerCubeStep * chip.cubeCores * hertz});
    }
    if (traffic.vectorOperations > 0)
        terms.push_back({u"vector"_s, Tr::tr("Vector arithmetic"), traffic.vectorOperations.value_or(0),
                         Unit::Operations, traffic.vectorLanes * chip.vectorCores * hertz});
    std::ranges::stable_sort(terms, std::greater(), &FloorTerm::microseconds);
    return terms;
}

QString pathName(const QString &key)
{
    return key.toUpper().replace(u"_TO_"_s, u" → "_s).replace(u"CUBE"_s, u"Cube"_s).replace(u"VECTOR"_s, u"Vector"_s);
}

} // namespace opscope
