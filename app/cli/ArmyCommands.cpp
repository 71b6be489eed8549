#include "app/cli/ArmyCommands.h"

#include "app/cli/ArchiveCommands.h"
#include "app/cli/Commands.h"
#include "model/armies/ArmyJson.h"
#include "model/armies/ArmySheet.h"
#include "model/army-store/ArmyStore.h"

#include <QJsonArray>

namespace app {
namespace {

Report checkNamedArmy(const model::Army& army)
{
    const model::Reckoning reckoning(army);
    const model::ArmyCheck check = checkArmy(reckoning);
    return {QJsonDocument(QJsonObject{{"name", army.name},
                                      {"costs", model::costsToJson(reckoning.costs())},
                                      {"legal", check.isLegal()},
                                      {"problems", QJsonArray::fromStringList(check.texts())}}),
            rosterText(reckoning)};
}

} // namespace

Report listArmies(const model::Database& database, const Arguments& arguments)
{
    QJsonArray objects;
    QList<QStringList> lines{{Arguments::tr("Name"), Arguments::tr("List"), Arguments::tr("Costs"),
                              Arguments::tr("Check")}};
    for (const model::ArmySummary& army :
         matching(armySummaries(database), arguments.text("search"))) {
        objects.append(QJsonObject{{"name", army.name},
                                   {"list", army.listName},
                                   {"book", army.book},
                                   {"costs", model::costsToJson(army.costs)},
                                   {"legal", army.legality == model::Legality::Legal}});
        lines.append(
            {army.name, army.listName, model::costsText(army.costs), legalityName(army.legality)});
    }
    return {QJsonDocument(objects), columns(lines)};
}

Report listArmyLists(const model::Database& database, const Arguments& arguments)
{
    QJsonArray objects;
    QList<QStringList> lines{
        {Arguments::tr("Name"), Arguments::tr("Book"), Arguments::tr("Years")}};
    for (const model::ListSummary& list :
         matching(listSummaries(database), arguments.text("search"))) {
        objects.append(QJsonObject{{"id", list.id},
                                   {"name", list.name},
                                   {"book", list.book},
                                   {"built_in", list.isBuiltIn}});
        lines.append({list.name, list.book, yearsText(list.years)});
    }
    return {QJsonDocument(objects), columns(lines)};
}

Command armyCommand()
{
    const QList<Subject<Report(const model::Army&)>> subjects{{"check", checkNamedArmy}};
    return {Arguments::tr("Cost an army, and check it against its list."),
            {{"WHAT", wordsOf(subjects).join(", ")},
             {"NAME", Arguments::tr("An army in the archive.")}},
            {},
            [subjects](const Arguments& arguments) {
                const auto work = chosenWork(subjects, arguments);
                const auto archive = openArchive(arguments);
                const model::Database database = archive->database();
                return work(
                    model::ArmyStore().army(database, armyNamed(database, arguments.operand(1))));
            }};
}

} // namespace app
