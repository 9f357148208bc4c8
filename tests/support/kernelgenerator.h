#pragma once

#include <QString>

namespace opscope::test {

/// An invented vector kernel on a chip at 1800 MHz. Amounts are for one block.
struct KernelSpec {
    QString name = QStringLiteral("AddCustom");
    int blocks = 48;
    double coreUs = 100;
    double slowestUs = 0; ///< block 0's time, if it differs
    double vectorShare = 0.2;
    double scalarShare = 0.05;
    double mte2Share = 0.9;
    double mte3Share = 0.4;
    double readKib = 2048;
    double writtenKib = 1024;
    int copies = 64;
    QString fileSuffix; ///< such as "_20260101120000000"

    double durationUs() const { return std::max(coreUs, slowestUs) + 0.5; }
};

/// OpBasicInfo, PipeUtilization, Memory and L2Cache, with every read a miss.
void writeKernelRun(const QString &folder, const KernelSpec &spec);

} // namespace opscope::test
