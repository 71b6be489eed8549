#pragma once

#include "model/archive/Database.h"
#include "model/armies/Army.h"
#include "model/scenarios/Design.h"

class QWidget;

namespace forms {

/// Asks for one of the user's armies, or for a list, from which an army of the usual size is
/// picked. Nothing if he cancels, or after saying why it cannot be had.
std::optional<model::Army> askForAnyArmy(QWidget* parent, const model::Database& database,
                                         const model::RuleSet& rules, const QString& question);
/// The same, to take the place of one side's troops.
std::optional<model::LineUp> askForLineUp(QWidget* parent, const model::Database& database,
                                          const model::RuleSet& rules);

} // namespace forms
