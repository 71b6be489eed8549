#pragma once

#include "resolver/core/Style.h"

namespace resolver::lost_battles {

/// Those in which the standard commander has a Style.
enum class Matter : std::uint8_t {
    /// How far ahead on points he must be to wait for the enemy.
    Patience,
    /// For how many turns he shuns the first blow, even when he is behind.
    Wariness,
    FearOfBlows,
    Haste,
    Contact,
    Hills,
    KeyZones,
    /// For how many turns he holds back each column of zones.
    RefusedColumn,
};

} // namespace resolver::lost_battles
