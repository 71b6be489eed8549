#pragma once

#include "resolver/core/Style.h"
#include "resolver/rules/stands/Field.h"

namespace resolver::stands {

/// The most units of an army that have leanings of their own. Any more share them.
constexpr std::size_t unitsWithStyle = 16;

/// Those in which the standard commander has a Style.
enum class Matter : std::uint8_t {
    FootWait,
    HorseWait,
    ShootersWait,
    Alarm,
    Choosiness,
    Stubbornness,
    FearOfSupports,
    Chasing,
    LightHorseCharge,
    Defending,
    Rallying,
    Prudence,
    // These are each unit's own.
    OwnWait,
    OwnPrudence = OwnWait + unitsWithStyle,
    /// To the left or right, in its choice of a target.
    OwnDrift = OwnPrudence + unitsWithStyle,
    /// To the left or right, on its way up.
    OwnSweep = OwnDrift + unitsWithStyle,
};
static_assert(static_cast<std::size_t>(Matter::OwnSweep) + unitsWithStyle <= Style::mostMatters);

/// A unit's place in a matter that it settles for itself.
inline std::size_t placeInStyle(const Unit& unit)
{
    return static_cast<std::size_t>(unit.parent) % unitsWithStyle;
}

} // namespace resolver::stands
