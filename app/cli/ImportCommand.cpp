#include "app/cli/ArchiveCommands.h"
#include "app/cli/Commands.h"
#include "model/army-store/ArmyImports.h"
#include "model/books/Books.h"
#include "model/collection/Collection.h"
#include "model/records/Import.h"

#include <QFileInfo>

namespace app {
namespace {

using ImportSubject = Subject<model::ImportReport(model::Archive&, const QString& path)>;

ImportSubject importedRecords(const model::Exchange& exchange)
{
    return {exchange.key, [&exchange](model::Archive& archive, const QString& path) {
                return importTable(archive, exchange, *exchange.read(path),
                                   QFileInfo(path).fileName());
            }};
}

} // namespace

Command importCommand()
{
    const QList<ImportSubject> subjects{
        importedRecords(model::Books::exchange()),
        importedRecords(model::Collection::exchange()),
        {"army",
         [](model::Archive& archive, const QString& path) { return importArmies(archive, path); }},
        {"lists",
         [](model::Archive& archive, const QString& path) { return importLists(archive, path); }},
    };
    return {
        Arguments::tr("Bring a file into the archive, all of it or none."),
        {{"WHAT", wordsOf(subjects).join(", ")}, {"PATH", Arguments::tr("What to read.")}},
        {},
        [subjects](const Arguments& arguments) {
            const auto work = chosenWork(subjects, arguments);
            const model::ImportReport report = work(*openArchive(arguments), arguments.operand(1));
            return Report{QJsonDocument(report.json()),
                          (report.warnings + QStringList{report.summary()}).join(u'\n') + u'\n'};
        }};
}

} // namespace app
