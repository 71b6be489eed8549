#include "model/scoring/ScoreSheet.h"

#include "model/scenarios/ScenarioDocument.h"
#include "resolver/core/Battle.h"

using namespace resolver;

namespace model {

QList<PieceState> ScoreSheet::Piece::states() const
{
    using enum PieceState;
    if (isGeneral)
        return {Fresh, Withdrawn, Killed};
    return {Fresh, Spent, Withdrawn, Routed, Shattered};
}

void ScoreSheet::add(const Piece& piece, const Stake& stake, PieceState state)
{
    pieces.push_back(piece);
    scoring.stakes.push_back({stake.side, stake.fightingValue, stake.value, piece.isGeneral});
    states.push_back(state);
}

PerSide<int> ScoreSheet::forObjectives() const
{
    PerSide<int> points;
    for (const Objective& objective : objectives) {
        if (objective.holder)
            points[*objective.holder] += objective.points;
    }
    return points;
}

Score ScoreSheet::score() const
{
    const PerSide<Account> scored = accounts();
    const PerSide<int> held = forObjectives();
    Score score{{scored.first.total() + held.first, scored.second.total() + held.second}};
    score.grade = scoring.gradeOf(score.margin());
    return score;
}

QString ScoreSheet::pairing() const
{
    return QCoreApplication::translate("ScoreSheet", "%1 v %2").arg(sides.first, sides.second);
}

QString ScoreSheet::nextObjectiveName() const
{
    return QCoreApplication::translate("ScoreSheet", "Objective %1").arg(objectives.size() + 1);
}

ScoreSheet sheetFor(const Scenario& scenario)
{
    ScoreSheet sheet;
    sheet.title = scenario.title;
    sheet.rules = scenario.rules->id();
    sheet.sides = scenario.roster.sideNames();
    sheet.scoring = *scenario.start->scoring();
    // A numbered label means little away from the map, where a symbol stands beside it.
    const auto isCode = [](const QString& label) {
        return std::ranges::all_of(label, [](QChar letter) { return letter.isLetter(); });
    };
    for (const Roster::Entry& entry : scenario.roster.entries())
        sheet.pieces.push_back(
            {entry.isGeneral() || !isCode(entry.label) ? entry.name : entry.label, entry.name,
             entry.isGeneral()});
    sheet.states.resize(sheet.pieces.size());

    // A sheet has no map, so it knows its objectives by name.
    if (!std::exchange(sheet.scoring.objectives, {}).empty()) {
        const ScenarioDocument document(scenario);
        for (const TomlValue& objective : document.root()["objectives"].items()) {
            const QString name = objective["name"].text();
            sheet.objectives.append(
                {name.isEmpty() ? sheet.nextObjectiveName() : name, objective["points"].integer()});
        }
    }
    return sheet;
}

} // namespace model
