#include "model/scoring/SheetRows.h"

#include "model/base/Limits.h"
#include "model/base/Spelling.h"
#include "model/base/Translations.h"
#include "model/rules/ScoreWords.h"

using namespace resolver;

namespace model {

SheetRows::SheetRows(std::vector<Sheet> sheets)
    : m_file(sheets.empty() ? Place() : sheets.front().place())
    , m_table(std::move(sheets), {{"side", {"army", "player", "faction"}, true},
                                  {"unit", {"code", "unit type", "type", "troops", "piece"}, true},
                                  {"count", {"number", "quantity", "qty", "no", "units"}},
                                  {"state", {"status", "fate", "result", "condition"}, true}})
{
}

void SheetRows::forEach(const std::function<void(const Row&)>& read) const
{
    m_table.forEachRow([&](const Row& row) {
        const QString label = squeezed(row.text(SideField) + row.text(UnitField));
        if (!row.text(StateField).isEmpty() || !label.contains("total"))
            read(row);
    });
    if (m_table.rows().empty())
        throw InputError(m_file, tr("there are no rows to score."));
}

QString SheetRows::side(const Row& row)
{
    QString name = row.text(SideField).simplified();
    if (name.isEmpty())
        row.fail(tr("the side is missing."));
    if (name.size() > limits::nameLength)
        row.fail(SideField, tr("is over the limit of %1 characters.").arg(limits::nameLength));
    return name;
}

QString SheetRows::unit(const Row& row)
{
    if (row.text(UnitField).isEmpty())
        row.fail(tr("the unit is missing."));
    return row.text(UnitField);
}

std::optional<int> SheetRows::count(const Row& row)
{
    return row.integer(CountField, 0, limits::unitsPerSide);
}

PieceState SheetRows::state(const Row& row, const ScoreSheet::Piece& piece)
{
    using enum PieceState;
    const PieceState lost = piece.isGeneral ? Killed : Shattered;
    const QHash<QString, PieceState> otherWords{
        {"safe", Fresh},   {"alive", Fresh},        {"unharmed", Fresh},    {"shaken", Spent},
        {"halved", Spent}, {"suppressed", Spent},   {"rout", Routed},       {"routing", Routed},
        {"fled", Routed},  {"withdrew", Withdrawn}, {"shatter", Shattered}, {"dead", Killed},
        {"lost", lost},    {"destroyed", lost},     {"eliminated", lost}};
    const QString typed = row.text(StateField);
    QStringList allowed;
    for (const PieceState state : piece.states())
        allowed.append(ScoreWords::key(state));
    if (typed.isEmpty())
        row.fail(tr("the state is missing. Give one of: %1.").arg(allowed.join(", ")));

    auto found = findWord(typed, ScoreWords::stateKeys());
    if (!found) {
        found =
            findInAnyLanguage(typed, inEveryLanguage([&] {
                                  QStringList names;
                                  while (names.size() < ScoreWords::stateKeys().size())
                                      names.append(ScoreWords::name(
                                          static_cast<PieceState>(names.size()), piece.isGeneral));
                                  return names;
                              }));
    }
    if (!found && !otherWords.contains(asKey(typed)))
        row.fail(tr("unknown state %1. %2").arg(quoted(typed), suggestion(typed, allowed)));
    const PieceState state = found ? static_cast<PieceState>(*found) : otherWords[asKey(typed)];
    if (piece.isGeneral && state == Routed)
        return Withdrawn;
    if (!piece.states().contains(state)) {
        row.fail((piece.isGeneral ? tr("a general cannot be %1. Give one of: %2.")
                                  : tr("a unit cannot be %1. Give one of: %2."))
                     .arg(quoted(typed), allowed.join(", ")));
    }
    return state;
}

} // namespace model
