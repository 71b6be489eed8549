#include "model/scenarios/Scenario.h"

#include "model/base/Files.h"
#include "model/base/Limits.h"
#include "model/base/Spelling.h"
#include "model/rules/VictoryPoints.h"
#include "model/rules/Wording.h"
#include "model/scenarios/Arrivals.h"
#include "model/scenarios/Objectives.h"
#include "model/scenarios/ScenarioFile.h"
#include "resolver/core/Battle.h"
#include "resolver/core/Scoring.h"

#include <QDir>
#include <QtConcurrentMap>

namespace model {

HouseRules houseRulesIn(const QString& path)
{
    if (path.isEmpty())
        return {};
    return [path](const RuleSet& rules, Figures& figures) { applyHouseFile(path, rules, figures); };
}

const RuleSet& rulesOfScenario(const Toml& root)
{
    constexpr int format = 1;
    if (const Toml* given = root.find("format"); given && given->number() > format) {
        given->fail(QCoreApplication::translate(
            "Scenario", "this scenario is from a newer Muster. Update Muster to open it."));
    }
    return *ruleSets()[root["rules"].oneOf(ruleSetIds())];
}

Scenario parseScenario(const QString& text, const Place& place, const HouseRules& house,
                       bool builtIn)
{
    const Toml root = Toml::parse(text, place);
    Scenario scenario;
    scenario.text = text;
    scenario.builtIn = builtIn;
    scenario.rules = &rulesOfScenario(root);

    const ScenarioFile file(root, builtIn);
    scenario.title = file.name(root, "title");
    scenario.briefing = file.shownText(root, "briefing");
    for (const resolver::Side side : resolver::bothSides)
        scenario.sideBriefings[side] = file.shownText(file.side(side), "briefing");
    scenario.secrets = file.shownText(root, "secrets");
    scenario.sources = file.shownText(root, "sources");

    scenario.figures = scenario.rules->figures();
    if (const Toml* own = root.find("house"))
        scenario.figures.applyHouseRules(*own);
    if (house)
        house(*scenario.rules, scenario.figures);

    scenario.roster = Roster(file.sideNames());
    // These keys are common to all rules, and are read here.
    Toml forRules = root.without({"sides", "*", "command"}).without({"sides", "*", "ambush"});
    if (!scenario.rules->bringsOnReinforcements())
        forRules = forRules.without({"sides", "units", "arrives"});
    scenario.start =
        scenario.rules->setUp(ScenarioFile(forRules, builtIn), scenario.figures, scenario.roster);
    if (!scenario.start->scoring())
        scenario.start = scenario.start->rescored(commonScoring(scenario.figures, scenario.roster));
    scenario.origins = readOrigins(file, scenario);
    scenario.commands = readCommands(file, scenario);
    readArrivals(file, scenario);
    readObjectives(file, scenario);
    if (const Toml* handicap = root.find("handicap")) {
        handicap->allowOnly({"side", "points"});
        setHandicap(scenario, {file.sideNamed((*handicap)["side"]),
                               (*handicap)["points"].integer(0, limits::handicap)});
    }
    scenario.wording = scenario.rules->wording(scenario.roster);
    return scenario;
}

Scenario loadScenario(const QString& name, const HouseRules& house)
{
    const QStringList ids = builtInScenarioIds();
    if (const auto found = findWord(name, ids)) {
        const QByteArray bytes = readFile(":/scenarios/" + ids[*found] + ".toml");
        return parseScenario(QString::fromUtf8(bytes), Place(ids[*found]), house, true);
    }
    if (!QFileInfo::exists(name) && !name.endsWith(".toml", Qt::CaseInsensitive)) {
        throw InputError(Place(name), QCoreApplication::translate(
                                          "Scenario", "there is no such scenario or file. %1")
                                          .arg(suggestion(name, ids)));
    }
    return parseScenario(decodeText(readFile(name)), Place(name), house);
}

void setHandicap(Scenario& scenario, const resolver::Handicap& handicap)
{
    resolver::Scoring scoring = *scenario.start->scoring();
    scoring.fixedHandicap = handicap;
    scenario.start = scenario.start->rescored(scoring);
}

QStringList builtInScenarioIds()
{
    QStringList ids;
    for (const QString& rules : ruleSetIds()) {
        for (const QFileInfo& file :
             QDir(":/scenarios/" + rules).entryInfoList(QDir::Files, QDir::Name))
            ids.append(rules + u'/' + file.completeBaseName());
    }
    return ids;
}

const QList<Scenario>& builtInScenarios()
{
    static const QList<Scenario> all = QtConcurrent::blockingMapped(
        builtInScenarioIds(), [](const QString& id) { return loadScenario(id); });
    return all;
}

} // namespace model
