#include "model/scoring/KeptSheets.h"

#include "model/rules/ScoreWords.h"

using namespace resolver;

namespace model::kept_sheets {
namespace {

QVariant stored(std::optional<Side> side)
{
    return side ? QVariant(static_cast<int>(*side)) : QVariant();
}

int numberAt(const Query& row, int column)
{
    return static_cast<int>(row.integer(column));
}

std::optional<Side> sideAt(const Query& row, int column)
{
    return row.isNull(column) ? std::nullopt
                              : std::optional(static_cast<Side>(row.integer(column)));
}

PieceState stateAt(const Query& row, int column)
{
    return static_cast<PieceState>(
        std::max<qsizetype>(ScoreWords::stateKeys().indexOf(row.text(column)), 0));
}

} // namespace

QList<Entry> list(const Database& database)
{
    QList<Entry> entries;
    for (Query row =
             database.select("SELECT id, title, scored_on FROM score_sheets ORDER BY id DESC");
         row.next();)
        entries.append({row.integer(0), row.text(1), QDate::fromString(row.text(2), Qt::ISODate)});
    return entries;
}

std::optional<ScoreSheet> load(const Database& database, RowId id)
{
    Query row = database.select(
        "SELECT title, rules, scored_on, first_side, second_side, field, handicap_factor, "
        "handicap_side, handicap_points, narrow, clear, major, stunning, for_victory, drawn "
        "FROM score_sheets WHERE id = ?",
        {id});
    if (!row.next())
        return std::nullopt;
    ScoreSheet sheet;
    sheet.title = row.text(0);
    sheet.rules = row.text(1);
    sheet.scoredOn = QDate::fromString(row.text(2), Qt::ISODate);
    sheet.sides = {row.text(3), row.text(4)};
    sheet.field = sideAt(row, 5);
    sheet.drawn = row.integer(14) != 0;
    if (!row.isNull(13))
        sheet.scoring.forVictory = numberAt(row, 13);
    sheet.scoring.handicapFactor = numberAt(row, 6);
    if (const std::optional<Side> side = sideAt(row, 7))
        sheet.scoring.fixedHandicap = {*side, numberAt(row, 8)};
    sheet.scoring.leastMargins = {numberAt(row, 9), numberAt(row, 10), numberAt(row, 11),
                                  numberAt(row, 12)};

    for (Query award =
             database.select("SELECT state, times, plus FROM score_awards WHERE sheet = ?", {id});
         award.next();)
        sheet.scoring.awards[stateAt(award, 0)] = {numberAt(award, 1), numberAt(award, 2)};
    for (Query piece = database.select("SELECT label, name, general, side, fighting_value, value, "
                                       "state FROM score_pieces WHERE sheet = ? ORDER BY position",
                                       {id});
         piece.next();) {
        sheet.add({piece.text(0), piece.text(1), piece.integer(2) != 0},
                  {*sideAt(piece, 3), numberAt(piece, 4), numberAt(piece, 5)}, stateAt(piece, 6));
    }
    for (Query objective = database.select(
             "SELECT name, points, holder FROM score_objectives WHERE sheet = ? ORDER BY position",
             {id});
         objective.next();)
        sheet.objectives.append({objective.text(0), numberAt(objective, 1), sideAt(objective, 2)});
    return sheet;
}

RowId add(Database& database, const ScoreSheet& sheet)
{
    const RowId id = database.insert("INSERT INTO score_sheets (rules) VALUES (?)", {sheet.rules});
    update(database, id, sheet);
    return id;
}

void update(Database& database, RowId id, const ScoreSheet& sheet)
{
    const Scoring& scoring = sheet.scoring;
    const std::optional<Handicap>& fixed = scoring.fixedHandicap;
    const auto [narrow, clear, major, stunning] = scoring.leastMargins;
    database.run(
        "UPDATE score_sheets SET title = ?, scored_on = ?, first_side = ?, second_side = ?, "
        "field = ?, handicap_factor = ?, handicap_side = ?, handicap_points = ?, "
        "narrow = ?, clear = ?, major = ?, stunning = ?, for_victory = ?, drawn = ? "
        "WHERE id = ?",
        {sheet.title, sheet.scoredOn, sheet.sides.first, sheet.sides.second, stored(sheet.field),
         scoring.handicapFactor, fixed ? stored(fixed->side) : QVariant(),
         fixed ? fixed->points : 0, narrow, clear, major, stunning,
         scoring.forVictory ? QVariant(*scoring.forVictory) : QVariant(),
         static_cast<int>(sheet.drawn), id});

    // The history records only the rows that come out different.
    database.run("DELETE FROM score_awards WHERE sheet = ?", {id});
    Query award = database.prepare("INSERT INTO score_awards VALUES (?, ?, ?, ?)");
    for (const PieceState state : pieceStates)
        award.run(
            {id, ScoreWords::key(state), scoring.awards[state].times, scoring.awards[state].plus});

    database.run("DELETE FROM score_pieces WHERE sheet = ?", {id});
    Query insert = database.prepare("INSERT INTO score_pieces VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (std::size_t i = 0; i < sheet.pieces.size(); ++i) {
        const ScoreSheet::Piece& piece = sheet.pieces[i];
        const Stake& stake = scoring.stakes[i];
        insert.run({id, static_cast<qint64>(i), stored(stake.side), piece.label, piece.name,
                    static_cast<int>(piece.isGeneral), stake.fightingValue, stake.value,
                    ScoreWords::key(sheet.states[i])});
    }

    database.run("DELETE FROM score_objectives WHERE sheet = ?", {id});
    for (qint64 position = 0; const ScoreSheet::Objective& objective : sheet.objectives)
        database.run("INSERT INTO score_objectives VALUES (?, ?, ?, ?, ?)",
                     {id, position++, objective.name, objective.points, stored(objective.holder)});
}

void remove(Database& database, RowId id)
{
    database.run("DELETE FROM score_sheets WHERE id = ?", {id});
}

} // namespace model::kept_sheets
