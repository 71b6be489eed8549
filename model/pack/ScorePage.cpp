#include "model/pack/Parts.h"
#include "model/scoring/ScoreSheet.h"
#include "model/scoring/ScoreWords.h"

#include <QLocale>

using namespace resolver;

namespace model {
namespace {

struct PointWords
{
    Q_DECLARE_TR_FUNCTIONS(ScorePage)
};

QList<page::Block> lossesOf(const PartSource& source, const ScoreSheet& sheet, Side side)
{
    using enum PieceState;
    const QList<PieceState> states{Spent, Withdrawn, Routed, Shattered};
    page::Grid grid{.headings = {source.battle.sideName(side)}, .wideColumn = 0};
    for (const PieceState state : states)
        grid.headings.append(ScoreWords::name(state));

    for (const PackUnit& unit : source.battle.units()) {
        if (unit.side != side)
            continue;
        page::Row row{
            {unit.stands > 1
                 ? PointWords::tr("%1, each of %n stand(s)", nullptr, unit.stands).arg(unit.name)
                 : unit.name}};
        const QList<PieceState> possible = sheet.pieces[indexOf(unit.id)].states();
        for (const PieceState column : states) {
            const PieceState state = column == Shattered ? possible.last() : column;
            row.append(
                possible.contains(state)
                    ? page::Cell{QLocale().toString(sheet.scoring.pointsFor(unit.id, state)), 1}
                    : page::Cell());
        }
        grid.rows.append(row);
    }
    return {
        page::Heading{PointWords::tr("Points for %1").arg(source.battle.sideName(opponent(side)))},
        grid};
}

page::Grid totalsToFillIn(const PartSource& source, const ScoreSheet& sheet)
{
    page::Grid grid{.headings = {PointWords::tr("Points"), sheet.sides.first, sheet.sides.second},
                    .textColumns = 1,
                    .isForm = true};
    grid.rows.append({{PointWords::tr("The enemy's losses, from above")}});
    if (sheet.scoring.forVictory)
        grid.rows.append({{PointWords::tr("Winning by the rules: %n point(s)", nullptr,
                                          *sheet.scoring.forVictory)}});
    for (const auto& [name, points] : objectivesOf(source.battle))
        grid.rows.append({{PointWords::tr("Holding %1: %n point(s)", nullptr, points).arg(name)}});

    const Handicap handicap = sheet.scoring.handicap();
    page::Row given{{PointWords::tr("Handicap")}};
    for (const Side side : bothSides)
        given.append({QLocale().toString(side == handicap.side ? handicap.points : 0), 0, true});
    grid.rows << given << page::Row{{PointWords::tr("Total"), 0, true}}
              << page::Row{{PointWords::tr("Holds the field")}, {{}, 1}, {{}, 1}};
    return grid;
}

QStringList scoringNotes(const Scoring& scoring)
{
    QStringList grades;
    for (std::size_t grade = 0; grade < scoring.leastMargins.size(); ++grade) {
        grades.append(PointWords::tr("%1 from %2")
                          .arg(ScoreWords::name(static_cast<Grade>(grade + 1)),
                               QLocale().toString(scoring.leastMargins[grade])));
    }
    QStringList notes{
        PointWords::tr("The higher total wins the game. By its margin the victory is %1.")
            .arg(grades.join(u", "))};
    if (scoring.forVictory) {
        notes << PointWords::tr("A unit is spent if it is shaken, suppressed or down to half its "
                                "strength, and shattered if it is destroyed.")
              << PointWords::tr(
                     "If winning by the rules still leaves a side behind on losses, it gets as "
                     "many points as put it %n ahead. In a draw, level the two. Then add the rest.",
                     nullptr, scoring.leastMargins.front());
    }
    return notes;
}

} // namespace

QList<std::pair<QString, int>> objectivesOf(const PackBattle& battle)
{
    QList<std::pair<QString, int>> all;
    for (const TomlValue& objective : battle.document().root()["objectives"].items())
        all.append({objective["name"].text(), objective["points"].integer()});
    return all;
}

QStringList waysToWin(const PartSource& source)
{
    const ScoreSheet sheet = sheetFor(source.scenario);
    QStringList lines = source.guide.victory();
    for (const auto& [name, points] : objectivesOf(source.battle)) {
        lines.append(
            PointWords::tr("%1 is worth %n point(s) to the side with more units on it at the end.",
                           nullptr, points)
                .arg(name));
    }
    if (const Handicap handicap = sheet.scoring.handicap(); handicap.points > 0) {
        lines.append(
            PointWords::tr(
                "The score sheet decides the game, and gives %1 a handicap of %n point(s).",
                nullptr, handicap.points)
                .arg(sheet.sides[handicap.side]));
    }
    return lines;
}

Handout blankScoreSheet(const PartSource& source)
{
    const ScoreSheet scores = sheetFor(source.scenario);
    Handout sheet{packPartName(PackPart::Score), source.battle.hasSecretUnits()
                                                     ? PartSource::forGameMaster()
                                                     : PartSource::forEveryone()};
    sheet.add({page::Text{PointWords::tr(
        "At the end, tick the state of each piece that is not fresh. The enemy "
        "scores the number beside the box. A general who was killed goes in the last column.")}});
    sheet.add(lossesOf(source, scores, Side::First) + lossesOf(source, scores, Side::Second), 2);
    sheet.add({page::Heading{PointWords::tr("Result")}, totalsToFillIn(source, scores),
               page::List{scoringNotes(scores.scoring)}});
    return sheet;
}

} // namespace model
