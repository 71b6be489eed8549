#pragma once

#include "resolver/rules/lost-battles/Aims.h"

namespace resolver::lost_battles {

/// Sends a unit that its zone can spare to close a ring round the enemy, by a double move if need
/// be. `commands` is the most that it may cost, beyond exemptions.
std::optional<Action> nextEnvelopment(const View& view, const Aims& aims, int commands);

} // namespace resolver::lost_battles
