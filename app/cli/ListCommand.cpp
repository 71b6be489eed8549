#include "app/cli/ArchiveCommands.h"
#include "app/cli/ArmyCommands.h"
#include "app/cli/CampaignCommands.h"
#include "app/cli/Commands.h"
#include "model/archive/Search.h"
#include "model/battles/SavedBattles.h"
#include "model/books/Books.h"
#include "model/collection/Collection.h"
#include "model/records/Records.h"

#include <QJsonArray>
#include <QJsonObject>

namespace app {
namespace {

using ListSubject = Subject<Report(const model::Database&, const Arguments&)>;

/// Text shows the chosen columns. JSON has every field that is filled, and what derive() adds.
Report listRecords(const model::Database& database, const Arguments& arguments,
                   const model::RecordKind& kind, const QStringList& shownColumns,
                   void (*derive)(QJsonObject&) = nullptr)
{
    const QString words = arguments.text("search").trimmed();
    const model::Filter filter = words.isEmpty()
                                     ? model::Filter()
                                     : model::Filter::ofIds(search(database, kind.table, words));
    const bool wantsJson = arguments.has("json");

    model::RecordKind listed = kind;
    if (!wantsJson) {
        listed.fields.clear();
        for (const QString& column : shownColumns)
            listed.fields.append(kind[column]);
    }
    const auto fieldCount = static_cast<int>(listed.fields.size());
    QJsonArray objects;
    QList<QStringList> lines(1);
    for (const model::Field& field : std::as_const(listed.fields))
        lines[0].append(field.heading);

    for (model::Query row = model::records::select(database, listed, filter); row.next();) {
        QJsonObject object;
        QStringList cells;
        for (int i = 0; i < fieldCount; ++i) {
            const model::Field& field = listed.fields.at(i);
            if (!wantsJson)
                cells.append(field.shown(row.value(i)).simplified());
            else if (const QVariant value = row.value(i); !value.isNull() && value != QString())
                object.insert(field.column, QJsonValue::fromVariant(value));
        }
        if (wantsJson && derive)
            derive(object);
        wantsJson ? objects.append(object) : lines.append(cells);
    }
    return {QJsonDocument(objects), columns(lines)};
}

Report listBooks(const model::Database& database, const Arguments& arguments)
{
    return listRecords(database, arguments, model::Books::kind(),
                       {"title", "period", "status", "plays"},
                       [](QJsonObject& book) { book["owned"] = book.value("status") == "owned"; });
}

Report listFigures(const model::Database& database, const Arguments& arguments)
{
    return listRecords(
        database, arguments, model::Collection::kind(),
        {"name", "quantity", "nation", "scale", "stage", "box"}, [](QJsonObject& batch) {
            batch["figures"] = batch.value("kind") == "figures" ? batch.value("quantity") : 0;
        });
}

Report listBattles(const model::Database& database, const Arguments& arguments)
{
    return listRecords(database, arguments, model::SavedBattles::kind(),
                       {"name", "rules", "turn", "state", "winner", "saved_on"});
}

} // namespace

Command listCommand()
{
    const QList<ListSubject> subjects{
        {"books", listBooks},   {"figures", listFigures}, {"battles", listBattles},
        {"armies", listArmies}, {"lists", listArmyLists}, {"campaigns", listCampaigns},
    };
    return {
        Arguments::tr("List what the archive holds."),
        {{"WHAT", wordsOf(subjects).join(", ")}},
        {{"search", Arguments::tr("Only those with all of these words."), Arguments::tr("TEXT")}},
        [subjects](const Arguments& arguments) {
            const auto work = chosenWork(subjects, arguments);
            return work(openArchive(arguments)->database(), arguments);
        }};
}

} // namespace app
