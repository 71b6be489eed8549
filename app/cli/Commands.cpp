#include "app/cli/Commands.h"

#include <vector>

namespace app {

std::span<const CommandEntry> commands()
{
    static const std::vector<CommandEntry> all{
        {"rules", rulesCommand},
        {"scenarios", scenariosCommand},
        {"fight", fightCommand, "--map"},
        {"replay", replayCommand, "--map"},
        {"simulate", simulateCommand, "--plot"},
        {"balance", balanceCommand},
        {"odds", oddsCommand},
        {"score", scoreCommand},
        {"convert", convertCommand},
        {"import", importCommand},
        {"export", exportCommand},
        {"list", listCommand},
        {"army", armyCommand},
        {"pick", pickCommand},
        {"pack", packCommand, "--out"},
        {"campaign", campaignCommand},
        {"event", eventCommand},
        {"undo", undoCommand},
        {"redo", redoCommand},
    };
    return all;
}

} // namespace app
