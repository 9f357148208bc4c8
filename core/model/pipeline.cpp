#include "core/model/pipeline.h"

#include "core/base/tr.h"

namespace opscope {

int pipeRank(const QString &pipe)
{
    static const QStringList order{u"MTE2"_s,   u"MTE1"_s,     u"CUBE"_s,   u"FIXP"_s,   u"PUSHQ"_s,   u"RVECLD"_s,
                                   u"RVECEX"_s, u"RVECSU"_s,   u"RVECLP"_s, u"RVECST"_s, u"VECTOR"_s,  u"MTE3"_s,
                                   u"SCALAR"_s, u"FLOWCTRL"_s, u"EVENT"_s,  u"ALL"_s,    cacheMissLane};
    return static_cast<int>(order.contains(pipe) ? order.indexOf(pipe) : order.size());
}

QString explainPipe(const QString &pipe)
{
    const QHash<QString, QString> texts{
        {u"MTE2"_s, Tr::tr("Copies in: from global memory or L2 to L1, L0A, L0B or UB.")},
        {u"MTE1"_s, Tr::tr("Copies from L1 to L0A, L0B or UB.")},
        {u"CUBE"_s, Tr::tr("The matrix unit.")},
        {u"FIXP"_s, Tr::tr("Copies results from L0C to global memory or L1.")},
        {u"VECTOR"_s, Tr::tr("The vector unit.")},
        {u"MTE3"_s, Tr::tr("Copies out: from UB to global memory, L2 or L1.")},
        {u"SCALAR"_s, Tr::tr("The scalar unit, which also issues all other instructions.")},
        {u"FLOWCTRL"_s, Tr::tr("Branches, and waits for other cores.")},
        {u"ALL"_s, Tr::tr("Barriers on every pipe.")},
        {cacheMissLane, Tr::tr("Instruction cache misses, from the request to the refill.")}};
    return texts.value(pipe.startsWith(u"RVEC") ? u"VECTOR"_s : pipe);
}

} // namespace opscope
