#pragma once

#include "model/exchange/Sheet.h"
#include "model/scoring/ScoreSheet.h"

namespace model {

/// The scenario's sheet, marked from a table whose rows name its pieces or their troops. A piece
/// that no row names is fresh. Throws InputError.
ScoreSheet readScoreSheet(const Scenario& scenario, std::vector<Sheet> sheets);

} // namespace model
