#pragma once

#include "resolver/rules/stands/Matters.h"
#include "resolver/rules/stands/State.h"

/// When the standard commander's units go forward.
namespace resolver::stands {

/// He has so much the better archery that the enemy should be left to come to him.
bool wouldDefend(const View& view, Side side, const Style& style);

/// The moves for which a defender waits for an enemy who does not come.
inline int patienceOf(const View& view)
{
    return (view.figures().moves - 1) / 2;
}

/// What he settles for the whole army before its first orders.
struct OpeningPlan
{
    OpeningPlan() = default;
    OpeningPlan(const View& view, Side side, bool pointsInHand);

    /// He lets the enemy come on, in the hope of meeting him a part at a time.
    bool holdsBack = false;
    bool isOutshot = false;
    /// The moves by which his foot lead his horse.
    int footsLead = 0;
};

/// The moves for which a unit stands still at the start of the battle.
int openingWait(const View& view, const Unit& unit, const OpeningPlan& plan, const Style& style);

/// An enemy could be upon the unit by the time that it had got a new order and was under way.
bool isThreatened(const View& view, const Unit& unit, const Style& style);

} // namespace resolver::stands
