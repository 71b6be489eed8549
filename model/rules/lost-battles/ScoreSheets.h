#pragma once

#include "model/rules/lost-battles/ArmyText.h"
#include "model/scoring/Notation.h"

/// Score sheets from what players write down.
namespace model::lost_battles {

/// Pieces by their codes, as in "3 x VLE".
std::unique_ptr<Notation> codeNotation(const Figures& figures);

/// With every piece fresh. Throws InputError.
ScoreSheet sheetOfArmies(const Figures& figures, const resolver::PerSide<QString>& names,
                         const resolver::PerSide<QList<Contingent>>& armies);

} // namespace model::lost_battles
