#include "model/rules/RuleSet.h"

#include "model/rules/commands-colors/CommandsColors.h"
#include "model/rules/crossfire/Crossfire.h"
#include "model/rules/die-is-cast/DieIsCast.h"
#include "model/rules/lost-battles/LostBattles.h"
#include "model/rules/scutarii/Scutarii.h"
#include "model/rules/stands/Stands.h"

namespace model {

/// The one list of rule sets.
const std::vector<std::unique_ptr<const RuleSet>>& ruleSets()
{
    static const auto all = [] {
        std::vector<std::unique_ptr<const RuleSet>> list;
        list.push_back(std::make_unique<DieIsCast>());
        list.push_back(std::make_unique<Stands>());
        list.push_back(std::make_unique<Scutarii>());
        list.push_back(std::make_unique<LostBattles>());
        list.push_back(std::make_unique<CommandsColors>());
        list.push_back(std::make_unique<Crossfire>());
        return list;
    }();
    return all;
}

} // namespace model
