#pragma once

#include "resolver/rules/lost-battles/Combat.h"

/// How the standard commander weighs single decisions. Worth is counted in victory points.
namespace resolver::lost_battles {

/// The answer to any question but that of orders.
Action decide(const View& view, const Question& question);

/// How many of the 36 throws of two dice make at least so much.
inline int throwsOf(int least)
{
    static constexpr std::array<std::int8_t, 14> throws{36, 36, 36, 35, 33, 30, 26,
                                                        21, 15, 10, 6,  3,  1,  0};
    return throws[static_cast<std::size_t>(std::clamp(least, 0, 13))];
}

/// What the dice themselves must show.
inline int needOf(const View& view, const Blow& blow)
{
    return tableNumber(view.setup, blow) - totalAdjustmentOf(view, blow);
}

/// What a unit stands to lose from each blow that it takes in the lead.
int riskOfLeading(const View& view, PieceId unit, PieceId enemy);

/// The side does better to leave the field now: it would still win the game, or it is beaten and
/// can only lose more.
bool shouldQuit(const View& view, Side side);

} // namespace resolver::lost_battles
