#include "core/analysis/schedule/knobs.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace opscope::knobs {
namespace {

/// On short lines, so that a narrow panel does not break it inside a name.
QString jitOption(const QString &group, const QString &key, const QString &value)
{
    return u"@pypto.frontend.jit(\n  %1={\n    \"%2\": %3})"_s.arg(group, key, value);
}

} // namespace

QString stitchSize(std::size_t functions)
{
    return jitOption(u"runtime_options"_s, u"stitch_function_max_num"_s, QString::number(functions));
}

QString mergeSetting(const TaskKind &kind, const QString &option, std::size_t count)
{
    const QString hint = option == u"vec_nbuffer_setting"     ? u"vecMergeInfo"_s
                         : option == u"cube_l1_reuse_setting" ? u"l1ReuseInfo"_s
                                                              : u"cubeMergeInfo"_s;
    // Only a key of this exact form is taken from the file: the snippet is pasted into code.
    const QString key =
        QRegularExpression(hint + uR"( hashOrder: (func\d+_\d+))"_s).match(kind.traits.hints).captured(1);
    return jitOption(u"pass_options"_s, option, uR"({"%1": %2})"_s.arg(key.isEmpty() ? u"DEFAULT"_s : key).arg(count));
}

QString loopUnroll()
{
    return u"for i, step in pypto.loop_unroll(n, unroll_list=[64, 16, 4]):"_s;
}

QString schedulingMode()
{
    return jitOption(u"runtime_options"_s, u"device_sched_mode"_s, u"1"_s);
}

QString scope()
{
    return u"pypto.set_pass_options(sg_set_scope=1)\n...\npypto.set_pass_options(sg_set_scope=-1)"_s;
}

QString tileShapes(CoreType type)
{
    return type == CoreType::Cube ? u"pypto.set_cube_tile_shapes([128, 128], [128, 512], [128, 128])"_s
                                  : u"pypto.set_vec_tile_shapes(64, 64)"_s;
}

QString earlyLaunch()
{
    return jitOption(u"runtime_options"_s, u"ready_on_host_tensors"_s, uR"(["<input name>"])"_s);
}

} // namespace opscope::knobs
