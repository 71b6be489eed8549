#pragma once

#include "model/campaigns/Campaign.h"

namespace tests {

/// Five provinces in a row, Westby to Eastby, and an island off the middle one.
///
///     Westby - Westmarch - Middle - Eastmarch - Eastby
///                            ~
///                           Isle
///
/// West and East each own their end of it, with walls at the capital. Both are run by people, and
/// each has an army in its march, of so many spearmen under a general.
model::campaign::Plan valleyPlan(int westUnits = 10, int eastUnits = 10);

namespace valley {
using model::campaign::ArmyId;
using model::campaign::FactionId;
using model::campaign::ProvinceId;
constexpr ProvinceId westby{0}, westmarch{1}, middle{2}, eastmarch{3}, eastby{4}, isle{5};
constexpr FactionId west{0}, east{1};
constexpr ArmyId westArmy{0}, eastArmy{1};
} // namespace valley

void setFigure(model::campaign::Plan& plan, const QString& key, int value);

/// Adds a march to the orders of the army's faction.
void march(model::campaign::Campaign& campaign, model::campaign::ArmyId army,
           model::campaign::ProvinceId to);

/// The chronicle as that viewer reads it, a line to an entry.
QString chronicleText(const model::campaign::Campaign& campaign, model::campaign::FactionId viewer);

} // namespace tests
