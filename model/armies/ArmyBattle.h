#pragma once

#include "model/armies/Army.h"
#include "model/scenarios/BattlePlan.h"
#include "model/scenarios/Scenario.h"

// All of these throw InputError.
namespace model {

/// Every unit must have a troop class.
LineUp lineUpOf(const Army& army);

/// The two armies drawn up on an open field.
Scenario battleBetween(const Army& first, const Army& second, const RuleSet& rules);

/// Those under which the two can fight, at least one. The first army's own come first.
QList<const RuleSet*> ruleSetsFor(const Army& first, const Army& second);

} // namespace model
