#pragma once

#include "model/design/Landscape.h"
#include "model/scenarios/Scenario.h"

// From the neutral form to a scenario. These throw InputError if the rules have nothing like some
// of the troops, or no room for them.
namespace model {

/// An empty table of the usual size, with two sides that have no troops yet.
ScenarioDocument blankScenario(const RuleSet& rules, const QString& title,
                               const resolver::PerSide<QString>& sideNames);

/// Units keep their places as nearly as the rules allow. A side in which any unit has no place is
/// drawn up afresh. What had to be left out or changed is added to the notes. House rules are
/// written into the scenario first, since they may change the room that a unit takes.
ScenarioDocument writeBattle(const BattlePlan& plan, const RuleSet& rules,
                             QStringList* notes = nullptr, const HouseRules& house = {});

/// Two armies, drawn up in that kind of country and ready to fight.
ScenarioDocument arrangeBattle(const LineUps& sides, const RuleSet& rules,
                               Landscape landscape = Landscape::Open, resolver::Seed seed = {},
                               const HouseRules& house = {});

/// Draws the army up in place of the side's troops and commands, on a larger table if it needs one.
void replaceArmy(ScenarioDocument& document, const Design& design, resolver::Side side,
                 const LineUp& army);

/// In place of all the terrain that there is.
void replaceTerrain(ScenarioDocument& document, const Design& design, Landscape landscape,
                    resolver::Seed seed);

} // namespace model
