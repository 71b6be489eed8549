#pragma once

#include "model/archive/Database.h"

namespace model {

/// A convention next month, ready to print, and a club night last week, with its results.
void addExampleEvents(Database& database);

} // namespace model
