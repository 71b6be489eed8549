#pragma once

#include "model/scenarios/Scenario.h"
#include "resolver/play/Playthrough.h"

namespace tests {

constexpr resolver::Players twoPeople{{std::nullopt, std::nullopt}};

model::Scenario scenarioFrom(const QString& toml);

/// Steps until a person is asked something or the battle ends.
void playOn(resolver::Playthrough& play);

/// The chance of the outcomes that pass a test.
template <typename Test>
double chanceOf(const resolver::Odds& odds, const Test& test)
{
    double chance = 0;
    for (const auto& [outcome, p] : odds)
        chance += test(outcome) ? p : 0;
    return chance;
}

} // namespace tests
