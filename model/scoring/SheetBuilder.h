#pragma once

#include "model/exchange/Sheet.h"
#include "model/scoring/Notation.h"

namespace model {

class RuleSet;

/// Makes a score sheet out of pieces that players have written down. It throws InputError.
class SheetBuilder
{
    Q_DECLARE_TR_FUNCTIONS(SheetBuilder)

public:
    void add(const Notation::Written& written, resolver::PieceState state, const Place& place);
    bool hasUnits(resolver::Side side) const { return m_units[side] > 0; }
    ScoreSheet finish(const QString& rules, const Notation& notation,
                      const resolver::PerSide<QString>& sides) const;

private:
    ScoreSheet m_sheet;
    resolver::PerSide<qint64> m_units;
    resolver::PerSide<qint64> m_generals;
};

/// From a table with the columns side, unit, count and state, and a row for every piece.
ScoreSheet readScoreSheet(const RuleSet& rules, const Figures& figures, std::vector<Sheet> sheets);

} // namespace model
