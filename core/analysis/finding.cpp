#include "core/analysis/finding.h"

#include "core/analysis/thresholds.h"
#include "core/base/tr.h"

namespace opscope {

void rankFindings(std::vector<Finding> &findings)
{
    std::ranges::stable_sort(findings, std::greater(), [](const Finding &finding) {
        return std::pair(finding.savingUs.value_or(-1), finding.severity);
    });
}

Severity severityOfSaving(double saving, double whole)
{
    return severityOf(grade("saving_pct", percentOf(saving, whole)));
}

QString severityName(Severity severity)
{
    return severity == Severity::High     ? Tr::tr("High priority")
           : severity == Severity::Medium ? Tr::tr("Medium priority")
                                          : Tr::tr("Low priority");
}

QString severityCode(Severity severity)
{
    return severity == Severity::High ? u"high"_s : severity == Severity::Medium ? u"medium"_s : u"low"_s;
}

} // namespace opscope
