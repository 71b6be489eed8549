#include "app/cli/BattleOptions.h"

#include "forms/map/MapPicture.h"
#include "model/base/BuiltInNames.h"
#include "model/base/Limits.h"
#include "model/base/Spelling.h"
#include "model/battles/Commanders.h"
#include "model/battles/HindsightReport.h"
#include "model/rules/ScoreWords.h"
#include "model/scenarios/SavedScenarios.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace resolver;

namespace app {
namespace {

QJsonObject toJson(const Hindsight& hindsight)
{
    QJsonArray chances;
    for (const Prospect& prospect : hindsight.prospects)
        chances.append(
            QJsonObject{{"after_turn", prospect.afterTurn}, {"chance", prospect.chance}});
    QJsonArray luck;
    for (const Side side : bothSides) {
        const Fortune& enemy = hindsight.fortunes[opponent(side)];
        luck.append(QJsonObject{{"hits", enemy.suffered},
                                {"expected", enemy.expected},
                                {"percentile", enemy.percentile()}});
    }
    return {{"chances", chances},
            {"turning_point", hindsight.prospects[hindsight.turningPoint()].afterTurn},
            {"luck", luck}};
}

} // namespace

Operand BattleOptions::scenarioOperand()
{
    return {tr("SCENARIO"), tr("A built-in id, such as die-is-cast/pharsalus, or a TOML file.")};
}

QCommandLineOption BattleOptions::seedOption()
{
    return {"seed", tr("Decides the dice. Without it a fresh one is drawn and printed."), tr("N")};
}

QCommandLineOption BattleOptions::playersOption()
{
    return {"players",
            tr("The commanders, in the scenario's order of sides: %1.")
                .arg(model::commanderKeys().join(", ")),
            tr("A,B"), "standard,standard"};
}

QCommandLineOption BattleOptions::thoughtOption()
{
    return {"thought",
            tr("How many steps the strong commander may try out in a turn. Fewer is quicker and "
               "weaker. The default is %1.")
                .arg(static_cast<qint64>(Thought::Full)),
            tr("N")};
}

QCommandLineOption BattleOptions::houseOption()
{
    return {"house", tr("A TOML file of house rules that change the figures."), tr("FILE")};
}

QCommandLineOption BattleOptions::handicapOption()
{
    return {"handicap", tr("Give a side so many victory points, in place of any other handicap."),
            tr("SIDE=N")};
}

QCommandLineOption BattleOptions::mapOption()
{
    return {"map", tr("Save the final position as a .png or .svg picture."), tr("FILE")};
}

QCommandLineOption BattleOptions::hindsightOption()
{
    return {"hindsight",
            tr("Add the chances turn by turn, the turning point and each side's luck.")};
}

QList<QCommandLineOption> BattleOptions::simulationOptions(const QString& battles)
{
    return {{"battles", battles, tr("N")},
            seedOption(),
            {"threads", tr("At most this many at once. It never changes the result."), tr("N")},
            playersOption(),
            thoughtOption(),
            houseOption()};
}

Simulation BattleOptions::simulation(const Arguments& arguments)
{
    constexpr int mostThreads = 4096;
    return {arguments.number("battles", 1, model::limits::battles).value_or(Simulation().battles),
            seed(arguments), commanders(arguments),
            static_cast<int>(arguments.number("threads", 1, mostThreads).value_or(0)),
            thought(arguments)};
}

model::Scenario BattleOptions::scenario(const Arguments& arguments)
{
    return model::findScenario(arguments.operand(0), arguments.archivePath(),
                               model::houseRulesIn(arguments.text("house")));
}

std::optional<Handicap> BattleOptions::handicap(const Arguments& arguments,
                                                const PerSide<QString>& sides)
{
    if (!arguments.has("handicap"))
        return std::nullopt;
    const QString name = arguments.text("handicap").section(u'=', 0, -2);
    bool isNumber = false;
    const int points = arguments.text("handicap").section(u'=', -1).toInt(&isNumber);
    if (!isNumber || points < 0 || points > model::limits::handicap) {
        throw UsageError(tr("--handicap takes SIDE=N, with N from 0 to %1, as in %2=10.")
                             .arg(QString::number(model::limits::handicap), sides.first));
    }
    return Handicap{sideNamed(name, sides, "--handicap"), points};
}

Side BattleOptions::sideNamed(const QString& name, const PerSide<QString>& sides,
                              const QString& option)
{
    const QStringList names{sides.first, sides.second};
    if (const auto found = model::findShownName(name, names))
        return static_cast<Side>(*found);
    throw model::InputError(
        model::Place(option),
        tr("there is no side %1. %2").arg(model::quoted(name), model::suggestion(name, names)));
}

Seed BattleOptions::seed(const Arguments& arguments)
{
    const auto given = arguments.number("seed", 0, std::numeric_limits<qint64>::max());
    return given ? Seed{*given} : model::freshSeed();
}

PerSide<CommanderKind> BattleOptions::commanders(const Arguments& arguments)
{
    const QStringList words = arguments.text("players").split(u',');
    if (words.size() != 2)
        throw UsageError(
            tr("--players takes two commanders with a comma between, as in standard,random."));
    const auto kindOf = [](const QString& word) {
        if (const auto found = model::findWord(word, model::commanderKeys()))
            return static_cast<CommanderKind>(*found);
        throw UsageError(
            tr("Unknown commander %1. %2")
                .arg(model::quoted(word), model::suggestion(word, model::commanderKeys())));
    };
    return {kindOf(words[0]), kindOf(words[1])};
}

Thought BattleOptions::thought(const Arguments& arguments)
{
    const auto steps = arguments.number("thought", 0, static_cast<qint64>(Thought::Full) * 1000);
    return steps ? Thought{*steps} : Thought::Full;
}

model::Figures BattleOptions::figures(const Arguments& arguments, const model::RuleSet& rules)
{
    model::Figures figures = rules.figures();
    if (arguments.has("house"))
        model::applyHouseFile(arguments.text("house"), rules, figures);
    return figures;
}

Report BattleOptions::tell(const model::Story& story, const Arguments& arguments)
{
    if (arguments.has("map"))
        forms::saveMap(arguments.text("map"), story, story.lastFrame());

    const auto seed = static_cast<qint64>(story.seed());
    QString text = tr("%1, seed %2").arg(story.title(), QString::number(seed)) + u'\n';
    QJsonArray log;
    for (const model::LogLine& line : story.log()) {
        log.append(line.text);
        text +=
            (line.kind == model::LogLine::Kind::Heading ? QString("\n") : "  ") + line.text + u'\n';
    }
    if (!story.result())
        text += u'\n' + tr("The battle is not over.") + u'\n';

    const Result result = story.result().value_or(Result());
    QJsonArray sides;
    for (const Side side : bothSides) {
        QJsonObject entry{{"name", story.roster().sideName(side)}};
        if (result.score)
            entry["total"] = result.score->totals[side];
        sides.append(entry);
    }
    const auto nameOf = [&](std::optional<Side> side) {
        return side ? QJsonValue(story.roster().sideName(*side)) : QJsonValue();
    };
    QJsonObject json{{"seed", seed},
                     {"turns", story.turn()},
                     {"over", story.result().has_value()},
                     {"field", nameOf(result.field)},
                     {"winner", nameOf(result.winner)},
                     {"sides", sides},
                     {"log", log}};
    if (result.score) {
        json["margin"] = result.score->margin();
        json["grade"] = model::ScoreWords::key(result.score->grade);
    }
    if (const auto* fight = dynamic_cast<const model::Fight*>(&story);
        fight && arguments.has("hindsight")) {
        const model::HindsightReport report(*fight);
        json["hindsight"] = toJson(report.hindsight());
        text += u'\n' + report.findings().join(u'\n') + u'\n';
    }
    return {QJsonDocument(json), text};
}

} // namespace app
