#include "model/pack/Parts.h"
#include "model/rules/ScoreWords.h"
#include "model/scoring/ScoreSheet.h"

#include <QLocale>
#include <QRegularExpression>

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
        QString name = unit.stands > 1
                           ? PointWords::tr("%1 (%2)").arg(unit.name, QString::number(unit.stands))
                           : unit.name;
        // A unit's number is not left on a line by itself.
        static const QRegularExpression beforeNumber(R"( (?=\(?\d+\)?$))");
        page::Row row{{name.replace(beforeNumber, QChar(QChar::Nbsp))}};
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

page::Grid totalsToFillIn(const ScoreSheet& sheet)
{
    page::Grid grid{.headings = {PointWords::tr("Points"), sheet.sides.first, sheet.sides.second},
                    .textColumns = 1,
                    .isForm = true};
    grid.rows.append({{PointWords::tr("The enemy's losses, from above")}});
    if (sheet.scoring.forVictory)
        grid.rows.append({{PointWords::tr("Winning by the rules: %n point(s)", nullptr,
                                          *sheet.scoring.forVictory)}});
    for (const auto& [name, points, holder] : sheet.objectives)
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
                     "If winning by the rules still leaves a side behind on losses, it gets enough "
                     "to lead by %n point(s). In a draw, level the two. Then add the rest.",
                     nullptr, scoring.leastMargins.front());
    }
    return notes;
}

} // namespace

QStringList waysToWin(const PartSource& source)
{
    const ScoreSheet sheet = sheetFor(source.scenario);
    QStringList lines = source.guide.victory();
    const std::vector<Objective>& ground = source.scenario.start->scoring()->objectives;
    std::size_t index = 0;
    for (const auto& [name, points, holder] : sheet.objectives) {
        lines.append(PointWords::tr("%1, at %2, is worth %n point(s) to the side with more units "
                                    "in its ring at the end.",
                                    nullptr, points)
                         .arg(name, source.battle.placeAt(ground.at(index++).at)));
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
    if (std::ranges::any_of(source.battle.units(),
                            [](const PackUnit& unit) { return unit.stands > 1; })) {
        sheet.add({page::Text{
            PointWords::tr("The points are for each stand, and a unit has the number in brackets. "
                           "Write in the boxes how many are in each state.")}});
    }
    sheet.add(lossesOf(source, scores, Side::First) + lossesOf(source, scores, Side::Second), 2);
    sheet.add({page::Heading{PointWords::tr("Result")}, totalsToFillIn(scores),
               page::List{scoringNotes(scores.scoring)}});
    return sheet;
}

} // namespace model
