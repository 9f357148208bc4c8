#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/session/roundarchive.h"

namespace opscope {

ExitStatus runArchive(const Arguments &arguments)
{
    const ArchivedRound round =
        archiveRound({findRuns(arguments.paths.front()), arguments.paths.back(), arguments.shape, arguments.round});
    DamageLog damage;
    damage.add(round.problems);
    writeOutput(arguments, round.path.toUtf8() + '\n');
    return damage.status();
}

} // namespace opscope
