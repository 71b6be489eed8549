#pragma once

#include "model/scenarios/Scenario.h"

/// How the time of a turn grows with the armies.
namespace benchmarks {

/// A measured table becomes so many copies of itself, side by side. A grid cannot grow, so it gets
/// armies of four units for each time.
model::Scenario enlarged(const model::Scenario& scenario, int times);

/// In processor time, between standard commanders.
double secondsATurn(const model::Scenario& scenario);

} // namespace benchmarks
