#pragma once

#include "model/armies/Army.h"
#include "model/scenarios/Design.h"
#include "resolver/core/Random.h"

namespace points {

/// Legal armies from the lists in turn, each with its own taste in troops. Each spends all but a
/// fortieth of its list's usual points, more or less by up to `spread` percent.
QList<model::LineUp> randomArmies(const QList<model::SharedList>& lists, const QString& rules,
                                  int count, int spread, resolver::Random& random);

struct Bout
{
    model::LineUps sides;
    int battles = 0;
    /// The first side's. A draw counts half.
    double wins = 0;
};

/// In country of any kind, between standard commanders. No battles if the rules have no room.
Bout fight(const model::LineUps& sides, const model::RuleSet& rules, int battles,
           resolver::Random& random);

} // namespace points
