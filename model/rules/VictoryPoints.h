#pragma once

#include "model/rules/Figures.h"
#include "model/rules/Roster.h"
#include "resolver/core/Scoring.h"

namespace model {

/// The awards, the handicap's factor and the grades, from `scoring` and `grades`; no stakes yet.
resolver::Scoring readScoring(const Figures& figures);

// For rules that count no victory points of their own, from the figures of victory-points.toml.

resolver::Stake commonStake(const Figures& figures, resolver::Side side,
                            resolver::TroopClass troopClass);
resolver::Scoring commonScoring(const Figures& figures, std::vector<resolver::Stake> stakes);
resolver::Scoring commonScoring(const Figures& figures, const Roster& roster);

} // namespace model
