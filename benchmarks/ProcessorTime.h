#pragma once

#include <ctime>

/// The processor's time, which other work on the machine does not swell.
inline double secondsUsed()
{
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}
