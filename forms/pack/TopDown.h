#pragma once

#include "resolver/core/TroopClass.h"

#include <QPainter>

namespace forms {

/// So many figures seen from above, side by side and facing the top of the ground.
void paintFromAbove(QPainter& painter, resolver::TroopClass troopClass, int figures,
                    const QRectF& ground, const QColor& livery);

} // namespace forms
