#pragma once

#include "resolver/analysis/Tally.h"
#include "resolver/play/Playthrough.h"

#include <stop_token>

namespace resolver {

/// How a battle stood at the start of a turn, or at its end, judged by fighting it out many times
/// from there between standard commanders.
struct Prospect
{
    /// The turn that had just been played; 0 before the first.
    int afterTurn = 0;
    std::size_t stepCount = 0;
    /// The first side's chance of the game, a draw counting half.
    double chance = 0;
};

/// The harm that the dice did to one side, beside what the same combats do on average. Harm is
/// strength lost, and one more for each piece removed.
struct Fortune
{
    int suffered = 0;
    double expected = 0;
    double variance = 0;

    /// The share of like battles in which the side would have suffered less.
    double percentile() const;
};

struct Hindsight
{
    std::vector<Prospect> prospects;
    PerSide<Fortune> fortunes;

    /// The index of the prospect at which the chances swung furthest toward how it ended.
    std::size_t turningPoint() const;
};

/// A long battle is judged every few turns. The same battle always gives the same answer.
Hindsight lookBack(const Playthrough& play, const std::stop_token& stop = {});

} // namespace resolver
