#include "app/cli/ArchiveCommands.h"
#include "app/cli/Commands.h"
#include "model/army-store/ArmyStore.h"
#include "model/fielding/PickList.h"
#include "model/scenarios/SavedScenarios.h"
#include "model/scenarios/Scenario.h"

#include <QFileInfo>
#include <QJsonArray>

namespace app {
namespace {

using model::FieldingChoices;

FieldingChoices fieldingChoices(const Arguments& arguments, const model::Database& database)
{
    FieldingChoices choices;
    choices.scale = model::scaleOf(arguments.text("scale"));
    choices.standIns = readStandIns(database);
    choices.paintedOnly = arguments.has("painted");
    if (arguments.has("scale") && !choices.scale) {
        throw UsageError(Arguments::tr("--scale takes a scale such as 15mm or 1/72, not %1.")
                             .arg(model::quoted(arguments.text("scale"))));
    }
    if (arguments.has("any-nation"))
        choices.standIns.append({model::StandIn::anyNation, {}});
    for (const QString& pair : arguments.text("stand-ins").split(u',', Qt::SkipEmptyParts))
        choices.standIns.append(model::standInOf(pair.section(u'=', 0, 0), pair.section(u'=', 1)));
    return choices;
}

model::Needs needsNamed(const QString& name, const model::Database& database)
{
    const QList<model::ArmySummary> armies = armySummaries(database);
    const bool isArmy = std::ranges::count(armies, name, &model::ArmySummary::name) > 0;
    const bool isScenario = name.contains(u'/') || name.endsWith(".toml", Qt::CaseInsensitive)
                            || QFileInfo(name).isFile() || armies.isEmpty();
    if (const auto saved = model::SavedScenarios::titled(database, name); saved && !isArmy)
        return needsOf(model::SavedScenarios::open(database, saved->id)->scenario());
    if (isScenario && !isArmy)
        return needsOf(model::loadScenario(name));
    return needsOf(model::Reckoning(model::ArmyStore().army(database, armyNamed(database, name))));
}

Report scenariosForTonight(const model::Database& database, const model::FieldingChoices& choices)
{
    QJsonArray objects;
    QList<QStringList> lines;
    for (const model::ScenarioReadiness& scenario : scenariosByReadiness(database, choices)) {
        objects.append(QJsonObject{{"id", scenario.id},
                                   {"ready", scenario.totals.isReady()},
                                   {"figures_needed", scenario.totals.needed},
                                   {"figures_short", scenario.totals.toBuy}});
        lines.append({scenario.id, scenario.title, scenario.totals.text()});
    }
    return {QJsonDocument(objects), columns(lines)};
}

Report pick(const Arguments& arguments)
{
    const auto archive = openArchive(arguments);
    const model::Database database = archive->database();
    const model::FieldingChoices choices = fieldingChoices(arguments, database);
    if (arguments.operand(0).isEmpty())
        return scenariosForTonight(database, choices);

    const model::Needs needs = needsNamed(arguments.operand(0), database);
    const model::Fielding fielding = model::Stock(database, needs.rulesTitle).field(needs, choices);
    return {QJsonDocument(fieldingJson(fielding)),
            columns(pickList(fielding)) + u'\n' + fieldingSummary(fielding).join(u'\n') + u'\n'};
}

} // namespace

Command pickCommand()
{
    return {
        Arguments::tr("Say which figures to take from which box, and what is missing."),
        {{"SCENARIO|ARMY", Arguments::tr("Left out, it says which scenarios you could put on."),
          false}},
        {{"scale", Arguments::tr("Use this scale, not the one that serves best."),
          Arguments::tr("SCALE")},
         {"painted", Arguments::tr("Use only painted figures.")},
         {"any-nation", Arguments::tr("Let figures of any nation or period serve.")},
         {"stand-ins", Arguments::tr("Also allow these, as in pikes=heavy-foot,Gallic=Spanish."),
          Arguments::tr("USED=NEEDED")}},
        pick};
}

} // namespace app
