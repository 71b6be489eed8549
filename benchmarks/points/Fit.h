#pragma once

#include "benchmarks/points/Prices.h"
#include "benchmarks/points/Trials.h"

namespace points {

using Worths = QMap<Kind, double>;

/// The worth of each kind that best explains the bouts, if an army is worth the sum of its pieces
/// and the odds of a win go by a power of the ratio of the two armies' worths. Each guess is scaled
/// by one factor for its troop and one for its traits, which stay near 1 where the bouts say
/// little. The armies cost as much in all as by the guesses.
Worths fitWorths(const QList<Bout>& bouts, const model::Design& design, const Worths& guesses);

} // namespace points
