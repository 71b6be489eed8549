#include "model/scoring/SheetBuilder.h"

#include "model/base/Limits.h"
#include "model/base/Spelling.h"
#include "model/rules/RuleSet.h"
#include "model/scoring/SheetRows.h"

using namespace resolver;

namespace model {
namespace {

/// The first two names that a table uses are its sides.
Side sideAmong(PerSide<QString>& sides, const SheetRows::Row& row)
{
    const QString name = SheetRows::side(row);
    for (const Side side : bothSides) {
        if (sides[side].isEmpty())
            sides[side] = name;
        if (folded(sides[side]) == folded(name))
            return side;
    }
    row.fail(SheetBuilder::tr("%1 would be a third side, after %2 and %3.")
                 .arg(quoted(name), quoted(sides.first), quoted(sides.second)));
}

} // namespace

void SheetBuilder::add(const Notation::Written& written, PieceState state, const Place& place)
{
    const qint64 count = written.number.value_or(1);
    qint64& soFar = (written.piece.isGeneral ? m_generals : m_units)[written.stake.side];
    if (soFar + count > limits::unitsPerSide)
        throw InputError(
            place, tr("this is over the limit of %1 units a side.").arg(limits::unitsPerSide));
    soFar += count;
    for (qint64 i = 0; i < count; ++i)
        m_sheet.add(written.piece, written.stake, state);
}

ScoreSheet SheetBuilder::finish(const QString& rules, const Notation& notation,
                                const PerSide<QString>& sides) const
{
    ScoreSheet sheet = m_sheet;
    sheet.rules = rules;
    sheet.sides = sides;
    sheet.title = sheet.pairing();
    sheet.scoring = notation.scoring(m_sheet.scoring.stakes);
    return sheet;
}

ScoreSheet readScoreSheet(const RuleSet& rules, const Figures& figures, std::vector<Sheet> sheets)
{
    const std::shared_ptr<Notation> notation = notationOf(rules, figures);
    const SheetRows rows(std::move(sheets));
    SheetBuilder builder;
    PerSide<QString> sides;
    rows.forEach([&](const SheetRows::Row& row) {
        const Side side = sideAmong(sides, row);
        Notation::Written written = notation->read(SheetRows::unit(row), side, row.place());
        if (const std::optional<int> count = SheetRows::count(row)) {
            if (written.number && *written.number != *count)
                row.fail(SheetBuilder::tr("the count is given twice, and the two differ."));
            written.number = *count;
        }
        builder.add(written, SheetRows::state(row, written.piece), row.place());
    });
    for (const Side side : bothSides) {
        if (builder.hasUnits(side))
            continue;
        rows.last().fail(
            sides[side].isEmpty()
                ? SheetBuilder::tr("the sheet ends with only one side, %1. Add a row for every "
                                   "piece of the other army.")
                      .arg(quoted(sides.first))
                : SheetBuilder::tr("the sheet ends with no units for %1.")
                      .arg(quoted(sides[side])));
    }
    return builder.finish(rules.id(), *notation, sides);
}

} // namespace model
