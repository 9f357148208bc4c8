#include "tests/support/kernelgenerator.h"

#include "tests/support/scratch.h"

namespace opscope::test {

void writeKernelRun(const QString &folder, const KernelSpec &spec)
{
    const auto writeTable = [&](const QString &name, const QByteArray &columns,
                                const std::function<std::vector<double>(double)> &cellsOf) {
        QByteArray text =
            "block_id,sub_block_id,aic_time(us),aic_total_cycles,aiv_time(us),aiv_total_cycles," + columns + ",\n";
        for (int block = 0; block < spec.blocks; ++block) {
            const double time = block == 0 && spec.slowestUs > 0 ? spec.slowestUs : spec.coreUs;
            text += QByteArray::number(block) + ",vector0,NA,NA," + QByteArray::number(time, 'f', 6) + ',' +
                    QByteArray::number(time * 1800, 'f', 0) + ',';
            for (const double cell : cellsOf(time))
                text += QByteArray::number(cell, 'f', 6) + ',';
            text += '\n';
        }
        writeFile(folder + u'/' + name + spec.fileSuffix + u".csv"_s, text);
    };
    writeFile(folder + u"/OpBasicInfo"_s + spec.fileSuffix + u".csv"_s,
              "Op Name,Op Type,Task Duration(us),Block Dim,Mix Block Dim,Device Id,Pid,Current Freq,Rated Freq,\n" +
                  spec.name.toUtf8() + ",vector," + QByteArray::number(spec.durationUs(), 'f', 6) + ',' +
                  QByteArray::number(spec.blocks) + ",NA,0,NA,N/A,1800,\n");
    writeTable(u"PipeUtilization"_s,
               "aiv_vec_time(us),aiv_scalar_time(us),aiv_mte2_time(us),aiv_mte3_time(us),aiv_icache_miss_rate",
               [&](double time) {
                   return std::vector{time * spec.vectorShare, time * spec.scalarShare, time * spec.mte2Share,
                                      time * spec.mte3Share, 0.002};
               });
    writeTable(
        u"Memory"_s,
        "aiv_mte2_instructions,aiv_mte3_instructions,read_main_memory_datas(KB),write_main_memory_datas(KB),GM_to_UB_datas(KB),UB_to_GM_datas(KB)",
        [&](double) {
            return std::vector{spec.copies + 1.0, spec.copies + 1.0, spec.readKib,
                               spec.writtenKib,   spec.readKib,      spec.writtenKib};
        });
    writeTable(
        u"L2Cache"_s,
        "aiv_write_cache_hit,aiv_write_cache_miss_allocate,aiv_r0_read_cache_hit,aiv_r0_read_cache_miss_allocate,aiv_total_hit_rate(%)",
        [&](double) { return std::vector{0.0, spec.writtenKib * 2, 0.0, spec.readKib * 8, 0.0}; });
}

} // namespace opscope::test
