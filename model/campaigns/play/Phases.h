#pragma once

#include "model/campaigns/play/Ledger.h"
#include "resolver/core/Scoring.h"

// The sequence of play, in order.
namespace model::campaign {

/// From one army to another beside it. Its generals go too if it has no units left.
void transfer(Ledger& ledger, const QList<UnitId>& units, ArmyId into);
/// After a change that the factions could not foresee.
void dropIllegalOrders(Campaign& campaign);
/// Joins a computer faction's small armies and divides its unwieldy ones.
void tidyArmies(Ledger& ledger, FactionId faction);

void makeAlliances(Ledger& ledger);
void gatherStragglers(Ledger& ledger);
void raiseLevies(Ledger& ledger);
/// Each faction's marches go by the view in which they were ordered.
void marchArmies(Ledger& ledger, const ById<FactionId, View>& views);

/// Adds a battle for each province that has enemies in the field and no battle yet.
void findEncounters(Ledger& ledger);

/// How a battle came out, wherever it was fought.
struct BattleOutcome
{
    std::optional<resolver::Side> field;
    resolver::Score score;
    /// Those that are not here took no harm.
    QMap<UnitId, resolver::PieceState> states = {};
};
void carryBack(Ledger& ledger, const Encounter& encounter, const BattleOutcome& outcome);

/// Sieges, supply, winter's business and victory. Then the next season opens.
void endSeason(Ledger& ledger);
/// Starts the record of the season in hand.
void openSeason(Ledger& ledger);

// What those and the views both need to know.

bool isSupplied(const Position& now, const Roads& roads, const FieldArmy& army);
/// Taxes less upkeep.
int incomeOf(const Campaign& campaign, const Rates& rates, FactionId faction);
int scoreOf(const Campaign& campaign, FactionId faction);
int provincesOf(const Position& now, FactionId faction);
/// How many units the viewer has that are not lost, by the name of their troop.
QHash<QString, int> unitsByTroop(const View& view);

} // namespace model::campaign
