#include "resolver/core/Reckoning.h"

#include "resolver/geometry/Polygon.h"

namespace resolver {

void markObjectives(Board& board, const Scoring& scoring)
{
    for (const Objective& objective : scoring.objectives) {
        const Box square({objective.at}, objective.radius * 2, objective.radius * 2);
        board.areas.push_back({.outline = Polygon::ellipseIn(square).corners(), .objective = true});
    }
}

} // namespace resolver
