#pragma once

#include "core/analysis/kernel/kernelanalysis.h"
#include "core/analysis/thresholds.h"

namespace opscope {

struct Check {
    QString key;
    QString label;
    std::optional<double> value; ///< absent where the files cannot tell, or the check does not apply
    Unit unit = Unit::Percent;
    std::optional<Grade> grade;
    QString remark; ///< the limits, or why they were not applied
};

struct Checklist {
    std::vector<Check> checks;

    const Check &operator[](QStringView key) const { return *std::ranges::find(checks, key, &Check::key); }
    bool fails(QStringView key) const { return (*this)[key].grade > Grade::Pass; }
};

Checklist runChecklist(const Kernel &kernel, const KernelAnalysis &analysis, const Options &options);

struct OperatorType {
    QString key;
    QString label;
    std::vector<Pipe> pipes; ///< whose ratios, added up, are expected to lie in the range
    double lowest = 0;
    double highest = 0;
};

std::vector<OperatorType> operatorTypes();

QString gradeName(Grade grade);

} // namespace opscope
