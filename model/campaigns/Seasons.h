#pragma once

#include "model/campaigns/Campaign.h"
#include "model/scoring/ScoreSheet.h"

namespace model {
class Fight;
}

// A season is orders, then `carryOutOrders`, then the settling of each of `now.encounters`. When
// none is left the season ends by itself and the next opens. Settling a battle can bring on
// another, where a third army stands by. Battles go by their Encounter::number.
namespace model::campaign {

/// The computer gives its factions' orders, and then all are carried out together. A person who
/// has given none stands fast. Refuses a plan that is not fit to play.
void carryOutOrders(Campaign& campaign);

/// With the province's terrain and a handicap for the weaker side; the same each time that it is
/// asked for. Its sides are in the encounter's order.
ScenarioDocument battleDocument(const Campaign& campaign, int battle);
Scenario battleScenario(const Campaign& campaign, int battle);
/// "Battle of Etruria, Spring 217 BC".
QString battleTitle(const Campaign& campaign, int battle);
/// For fighting it on the Battle page.
resolver::Seed battleSeed(const Campaign& campaign, int battle);

/// The waiting battle whose scenario it is, in whatever language it was begun.
std::optional<int> battleFoughtIn(const Campaign& campaign, const Fight& fight);

/// The computer fights it for both sides.
void resolveBattle(Campaign& campaign, int battle);
/// From its scenario, fought to the end.
void settleBattle(Campaign& campaign, int battle, const Fight& fight);
/// From `sheetFor` its scenario, filled in after a game on the table.
void settleBattle(Campaign& campaign, int battle, const ScoreSheet& sheet);

/// Resolves the battles in which no person has an army.
void resolveComputerBattles(Campaign& campaign);

/// The rest of this season, battles and all. The computer stands in for any person who has given no
/// orders.
void playSeason(Campaign& campaign);

} // namespace model::campaign
