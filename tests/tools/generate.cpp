// Writes generated profiles: the built-in sample, seeds for the fuzzer, and large swimlanes to try by hand.

#include "core/base/failure.h"
#include "tests/support/swimlanegenerator.h"

#include <cstdio>

using namespace opscope;
using namespace opscope::test;

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    const QString folder = words.value(2);
    if (words.value(1) == u"sample" && words.size() == 3) {
        writeSample(folder);
    } else if (words.value(1) == u"swimlane" && words.size() == 4) {
        writeSwimlaneRun(folder, {.roots = words[3].toInt(),
                                  .stitches = words[3].toInt() / 128 + 1,
                                  .isIndented = true,
                                  .countersPerTask = 3});
    } else {
        std::fputs("usage: opscope_generate sample FOLDER | fuzz-seeds FOLDER | swimlane FOLDER ROOTS\n", stderr);
        return 2;
    }
    return 0;
}
