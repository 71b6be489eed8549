#include "model/example/Example.h"

#include "model/armies/ArmyEdits.h"
#include "model/army-store/ArmyStore.h"
#include "model/base/Translations.h"
#include "model/books/Books.h"
#include "model/collection/Collection.h"
#include "model/collection/Guesses.h"
#include "model/collection/Stage.h"
#include "model/example/ExampleEvents.h"
#include "model/fielding/BestArmy.h"
#include "model/lists/ListToml.h"
#include "model/records/Import.h"

#include <QDir>

namespace model {
namespace {

QString translatedCell(const QString& cell)
{
    for (const auto names : {stageNames, periodNames}) {
        if (const auto found = findInAnyLanguage(cell, inEveryLanguage(names)))
            return names()[*found];
    }
    return translatedData(cell);
}

/// With its words in the user's language, as if he had typed it.
Sheet exampleSheet(const QString& name)
{
    const Sheet english = readSheets(":/example/" + name).front();
    Sheet sheet(english.place(), english.source());
    for (Sheet::Row row : english.rows()) {
        if (!sheet.rows().empty())
            std::ranges::transform(row.cells, row.cells.begin(), translatedCell);
        sheet.addRow(row.number, row.cells);
    }
    return sheet;
}

void addExampleArmies(Database& database)
{
    for (const SharedList& list : builtInLists()) {
        if (list->id.endsWith("polybian-roman") || list->id.endsWith("carthaginian"))
            ArmyStore().addArmy(database, *usualArmy(newArmy(list, "lost-battles")));
    }
}

} // namespace

QString examplePath()
{
    return QFileInfo(Archive::defaultPath()).dir().filePath("example.sqlite");
}

void makeExample()
{
    if (QFile::exists(examplePath()))
        return;
    Archive archive(examplePath());
    for (const Exchange* exchange : {&Books::exchange(), &Collection::exchange()}) {
        const QString name = exchange->key + ".csv";
        importTable(archive, *exchange, *exchange->tableOf({exampleSheet(name)}), name);
    }
    archive.edit(QCoreApplication::translate("Example", "Add Example Armies"), addExampleArmies);
    archive.edit(QCoreApplication::translate("Example", "Add Example Events"), addExampleEvents);
}

} // namespace model
