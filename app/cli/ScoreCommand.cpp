#include "app/cli/BattleOptions.h"
#include "app/cli/Commands.h"
#include "model/base/Limits.h"
#include "model/base/Spelling.h"
#include "model/rules/ScoreWords.h"
#include "model/scenarios/SavedScenarios.h"
#include "model/scoring/ScenarioSheet.h"
#include "model/scoring/ScoreReport.h"
#include "model/scoring/SheetBuilder.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace resolver;

namespace app {
namespace {

class ScoreCommand
{
    Q_DECLARE_TR_FUNCTIONS(ScoreCommand)

public:
    static Command describe()
    {
        return {tr("Score a tabletop game from a table of its pieces."),
                {{tr("SHEET"), tr("A CSV, xlsx or ods table with the columns side, unit, count and "
                                  "state, and a row for every piece that began the battle.")}},
                {{"rules", tr("The rule set that was played; lost-battles if left out."), tr("SET"),
                  "lost-battles"},
                 {"scenario", tr("The scenario that was played. Pieces with no row are fresh."),
                  tr("SCENARIO")},
                 {"field", tr("The side that held the field, and so won by the rule book."),
                  tr("SIDE")},
                 {"drawn", tr("The battle was drawn by the rule book.")},
                 {"objective",
                  tr("A side holds an objective of the scenario, or one worth so many points. It "
                     "may be repeated."),
                  tr("SIDE=NAME|POINTS")},
                 BattleOptions::handicapOption(),
                 BattleOptions::houseOption()},
                run};
    }

private:
    static QJsonObject toJson(const model::ScoreSheet& sheet)
    {
        const PerSide<Account> accounts = sheet.accounts();
        const Score score = sheet.score();
        QJsonArray sides;
        for (const Side side : bothSides) {
            QJsonObject points;
            for (const PieceState state : pieceStates) {
                if (state != PieceState::Fresh)
                    points[model::ScoreWords::key(state)] = accounts[side].forEnemy[state];
            }
            if (sheet.scoring.forVictory)
                points["field"] = accounts[side].forEnding;
            if (!sheet.objectives.isEmpty())
                points["objectives"] = sheet.forObjectives()[side];
            sides.append(QJsonObject{{"name", sheet.sides[side]},
                                     {"fighting_value", sheet.scoring.fightingValues()[side]},
                                     {"handicap", accounts[side].handicap},
                                     {"points_for", points},
                                     {"total", score.totals[side]}});
        }
        const auto nameOf = [&](std::optional<Side> side) {
            return side ? QJsonValue(sheet.sides[*side]) : QJsonValue();
        };
        return {{"sides", sides},
                {"field", nameOf(sheet.field)},
                {"winner", nameOf(score.winner())},
                {"margin", score.margin()},
                {"grade", model::ScoreWords::key(score.grade)}};
    }

    static auto read(const Arguments& arguments)
    {
        if (arguments.has("scenario")) {
            if (arguments.has("rules"))
                throw UsageError(tr("Give --scenario or --rules, and not both."));
            const model::Scenario scenario =
                model::findScenario(arguments.text("scenario"), arguments.archivePath(),
                                    model::houseRulesIn(arguments.text("house")));
            return model::readScoreSheet(scenario, model::readSheets(arguments.operand(0)));
        }
        const model::RuleSet& rules = model::ruleSet(arguments.text("rules"));
        return model::readScoreSheet(rules, BattleOptions::figures(arguments, rules),
                                     model::readSheets(arguments.operand(0)));
    }

    static void holdObjective(model::ScoreSheet& sheet, const QString& given)
    {
        const QString what = given.section(u'=', 1).trimmed();
        if (what.isEmpty())
            throw UsageError(tr("--objective takes SIDE=NAME or SIDE=POINTS, as in %1=10.")
                                 .arg(sheet.sides.first));
        const Side side =
            BattleOptions::sideNamed(given.section(u'=', 0, 0), sheet.sides, "--objective");

        QStringList names;
        for (model::ScoreSheet::Objective& objective : sheet.objectives) {
            if (objective.holder)
                continue;
            if (model::asKey(objective.name) == model::asKey(what)) {
                objective.holder = side;
                return;
            }
            names.append(objective.name);
        }
        bool isNumber = false;
        const int points = what.toInt(&isNumber);
        if (!isNumber || points < 0 || points > model::limits::handicap) {
            const QString cure =
                names.isEmpty() ? tr("Give its points, from 0 to %1.").arg(model::limits::handicap)
                                : model::suggestion(what, names);
            throw model::InputError(
                model::Place("--objective"),
                tr("there is no objective %1 still to be held. %2").arg(model::quoted(what), cure));
        }
        if (sheet.objectives.size() >= model::limits::objectives)
            throw UsageError(
                tr("The objectives are over the limit of %1.").arg(model::limits::objectives));
        sheet.objectives.append({sheet.nextObjectiveName(), points, side});
    }

    static Report run(const Arguments& arguments)
    {
        if (arguments.has("field") && arguments.has("drawn"))
            throw UsageError(tr("Give --field or --drawn, and not both."));
        model::ScoreSheet sheet = read(arguments);
        if (const auto handicap = BattleOptions::handicap(arguments, sheet.sides))
            sheet.scoring.fixedHandicap = handicap;
        if (arguments.has("field"))
            sheet.field = BattleOptions::sideNamed(arguments.text("field"), sheet.sides, "--field");
        sheet.drawn = arguments.has("drawn");
        for (const QString& given : arguments.texts("objective"))
            holdObjective(sheet, given);
        return {QJsonDocument(toJson(sheet)), model::ScoreReport(sheet).toText()};
    }
};

} // namespace

Command scoreCommand()
{
    return ScoreCommand::describe();
}

} // namespace app
