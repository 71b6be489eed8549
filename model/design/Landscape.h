#pragma once

#include "model/scenarios/Design.h"
#include "resolver/core/Random.h"

namespace model {

/// The kind of country in which two armies meet.
enum class Landscape { Open, Farmland, Hills, Forest, Marsh, River };

constexpr int landscapeCount = static_cast<int>(Landscape::River) + 1;

QString landscapeName(Landscape landscape);
/// The words that files use, in the order of the enumeration.
QStringList landscapeKeys();

/// A table's worth of it, the same for the same seed. It always leaves the armies a way to meet.
QList<BattlePlan::Feature> terrainOf(Landscape landscape, const Repertoire& repertoire,
                                     resolver::Seed seed);

} // namespace model
