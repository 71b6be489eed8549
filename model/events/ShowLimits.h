#pragma once

#include "model/events/Show.h"

namespace model::events {

/// Each refuses, with InputError, what is past the limits of an event.
class ShowLimits
{
    Q_DECLARE_TR_FUNCTIONS(ShowLimits)

public:
    /// All but its runs.
    static void check(const Show& show);
    static void check(const Run& run);
    static void checkRoomForRun(qint64 runsSoFar);

private:
    static void checkNames(const QStringList& names);
};

} // namespace model::events
