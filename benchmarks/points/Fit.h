#pragma once

#include "benchmarks/points/Prices.h"
#include "benchmarks/points/Trials.h"

namespace points {

using Worths = QMap<Kind, double>;

/// The worth of each kind that best explains the bouts, if an army is worth the sum of its pieces
/// and the odds of a win go by a power of the ratio of the two armies' worths. A kind that the
/// bouts say little about stays near its guess, and the armies cost as much in all as by the
/// guesses.
Worths fitWorths(const QList<Bout>& bouts, const model::Design& design, const Worths& guesses);

} // namespace points
