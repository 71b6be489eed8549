#include "model/scenarios/SavedScenarios.h"

#include "model/archive/Archive.h"
#include "model/base/Spelling.h"

#include <QCollator>
#include <QFileInfo>

namespace model {
namespace {

QStringList titlesIn(const Database& database)
{
    QStringList titles;
    for (const SavedScenarios::Summary& summary : SavedScenarios::all(database))
        titles.append(summary.title);
    return titles;
}

/// None for a name that loadScenario should deal with.
std::optional<ScenarioDocument> savedAs(const QString& name, const QString& archivePath)
{
    if (findWord(name, builtInScenarioIds()) || QFileInfo(name).isFile())
        return std::nullopt;
    const Archive archive(archivePath);
    const Database database = archive.database();
    if (const auto saved = SavedScenarios::titled(database, name))
        return SavedScenarios::open(database, saved->id);
    if (name.endsWith(".toml", Qt::CaseInsensitive))
        return std::nullopt;
    throw InputError(Place(name),
                     SavedScenarios::tr("there is no such scenario or file. %1")
                         .arg(suggestion(name, titlesIn(database) + builtInScenarioIds())));
}

} // namespace

QList<SavedScenarios::Summary> SavedScenarios::all(const Database& database)
{
    QList<Summary> all;
    for (Query row = database.select("SELECT id, title, rules FROM scenarios"); row.next();)
        all.append({row.integer(0), row.text(1), row.text(2)});
    std::ranges::sort(all, QCollator(), &Summary::title);
    return all;
}

std::optional<SavedScenarios::Summary> SavedScenarios::titled(const Database& database,
                                                              const QString& title)
{
    const QString key = asKey(title);
    for (Query row = database.select("SELECT id, title, rules FROM scenarios"); row.next();) {
        if (asKey(row.text(1)) == key)
            return Summary{row.integer(0), row.text(1), row.text(2)};
    }
    return std::nullopt;
}

std::optional<ScenarioDocument> SavedScenarios::open(const Database& database, RowId id)
{
    Query row = database.select("SELECT text, title FROM scenarios WHERE id = ?", {id});
    if (!row.next())
        return std::nullopt;
    return ScenarioDocument(row.text(0), Place(row.text(1)));
}

RowId SavedScenarios::add(Database& database, ScenarioDocument document)
{
    const QString wanted = document.title().isEmpty() ? tr("Untitled") : document.title();
    document.editRoot().set("title", unusedName(wanted, titlesIn(database)));
    return database.insert("INSERT INTO scenarios (title, rules, text) VALUES (?, ?, ?)",
                           {document.title(), document.rules().id(), document.text()});
}

void SavedScenarios::save(Database& database, RowId id, const ScenarioDocument& document)
{
    if (document.title().isEmpty())
        throw InputError(tr("A scenario needs a title."));
    if (const auto other = titled(database, document.title()); other && other->id != id)
        throw InputError(tr("You already have a scenario called %1.").arg(quoted(other->title)));
    database.run("UPDATE scenarios SET title = ?, rules = ?, text = ? WHERE id = ?",
                 {document.title(), document.rules().id(), document.text(), id});
}

void SavedScenarios::remove(Database& database, RowId id)
{
    database.run("DELETE FROM scenarios WHERE id = ?", {id});
}

Scenario findScenario(const QString& name, const QString& archivePath, const HouseRules& house)
{
    const auto saved = savedAs(name, archivePath);
    return saved ? saved->scenario(house) : loadScenario(name, house);
}

} // namespace model
