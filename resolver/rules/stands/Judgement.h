#pragma once

#include "resolver/rules/stands/Matters.h"
#include "resolver/rules/stands/State.h"
#include "resolver/tactics/Openings.h"

/// How the standard commander weighs a fight. These are rules of thumb, not rules.
namespace resolver::stands {

inline int yardsIn(Length length)
{
    return static_cast<int>(length.ticks() / yards(1).ticks());
}

/// It could charge home, and has no fight on its hands.
bool isMenace(const View& view, const Unit& unit);

/// The friends who are near enough, and free, to come to a unit's aid.
int supportsOf(const View& view, const Unit& unit);

struct Target
{
    const Unit* unit = nullptr;
    int worth = 0;
    int appeal = unappealing;
    /// Within two charge moves.
    bool inReach = false;
};

/// The enemy whom the unit would do best to attack, all things considered. `supports` is by unit.
Target bestTarget(const View& view, const Unit& unit, const std::vector<int>& supports,
                  const Style& style);

} // namespace resolver::stands
