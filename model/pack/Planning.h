#pragma once

#include "model/pack/PackBattle.h"
#include "model/pack/PackOptions.h"

namespace model {

/// How a game fits its slot. Times count from the start of the slot.
struct Timetable
{
    using Minutes = std::chrono::minutes;

    static constexpr Minutes settingUp{45};

    /// Unless the occasion gives a pace, it takes one that fits the turns in.
    Timetable(const Occasion& occasion, int likelyTurns);

    Minutes startOf(int turn) const { return briefing + turnLength * (turn - 1); }
    /// When play must stop. Scoring and packing up take as long as the briefing did.
    Minutes lastCall() const { return length - briefing; }
    int turnsThatFit() const { return static_cast<int>((lastCall() - briefing) / turnLength); }

    int turns;
    Minutes length;
    Minutes briefing;
    Minutes turnLength;
};

/// The turn by which so many battles in a hundred had ended.
int turnsFor(const resolver::Tally& tally, int percent);

/// For each player fewer, down to one a side: the commands that one player then takes together.
/// The side with more players gives one up, by joining the two neighbours with fewest units.
QList<QList<qsizetype>> mergers(const PackBattle& battle);

} // namespace model
