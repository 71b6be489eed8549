#pragma once

#include "model/scenarios/BattlePlan.h"

namespace benchmarks {

using TroopMix = std::array<resolver::TroopClass, 4>;

constexpr TroopMix ancientMix{resolver::TroopClass::HeavyFoot, resolver::TroopClass::HeavyFoot,
                              resolver::TroopClass::HeavyHorse, resolver::TroopClass::Skirmishers};

/// So many units, and four generals.
inline model::LineUp armyOf(const QString& name, int units, const TroopMix& mix = ancientMix)
{
    model::LineUp army;
    army.name = name;
    for (int unit = 0; unit < units; ++unit)
        army.units.append({{}, mix[unit % mix.size()]});
    army.generals.fill({{}, resolver::TroopClass::General}, 4);
    return army;
}

} // namespace benchmarks
