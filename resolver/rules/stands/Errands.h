#pragma once

#include "resolver/rules/stands/State.h"

/// What the standard commander does with the general himself.
namespace resolver::stands {

/// The routers that he can still catch, or else the stragglers if the camp is near.
std::optional<Action> bestRally(const View& view, Side side);

/// Behind the middle of his army, where his couriers have least far to go.
Action keepStation(const View& view, Side side);

} // namespace resolver::stands
