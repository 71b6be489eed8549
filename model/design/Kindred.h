#pragma once

#include "model/scenarios/Design.h"

// What stands in, under a rule set, for troops and terrain that it has no word for.
namespace model {

/// The troop that suits a unit best: by its own words, then its class or a kindred one, then its
/// grade. Throws InputError if the rules have nothing like it.
const TroopType& troopFor(const LineUp::Piece& unit, const Repertoire& repertoire);

/// None if the rules have nothing like it.
std::optional<resolver::Terrain> terrainFor(resolver::Terrain kind, const Repertoire& repertoire);

} // namespace model
