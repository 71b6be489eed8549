#include "model/collection/Collection.h"

#include "model/base/TroopClasses.h"
#include "model/collection/Guesses.h"
#include "model/collection/Measures.h"
#include "model/collection/Stage.h"
#include "model/records/Records.h"

#include <cmath>

namespace model {
namespace {

using Type = Field::Type;

/// Batches whose stage, in the user's own words, means something that passes the test.
Filter stagesThat(const Database& database, bool (*test)(const QString&))
{
    QVariantList stages;
    for (Query row = database.select("SELECT DISTINCT stage FROM batches"); row.next();) {
        if (test(row.text(0)))
            stages.append(row.text(0));
    }
    return {"stage IN (" + QString(",?").repeated(stages.size()).mid(1) + u')', stages};
}

bool isUnpainted(const QString& stage)
{
    return !isPainted(stage);
}

void datePainting(Database& database, const QList<RowId>& ids, const QVariant& stage)
{
    if (!isPainted(stage.toString()))
        return;
    const Filter finished = Filter::ofIds(ids) && Filter{"painted_on IS NULL AND stage <> ''"}
                            && stagesThat(database, isUnpainted);
    database.run("UPDATE batches SET painted_on = ?" + finished.where(),
                 QVariantList{QDate::currentDate()} + finished.values);
}

} // namespace

Field Collection::periodField()
{
    return {.column = "period",
            .heading = tr("Period"),
            .usualNames = {"era", "war", "conflict", "setting", "genre"},
            .suggestions = [](const Database&) { return periodNames(); }};
}

Field Collection::scaleField()
{
    return {
        .column = "scale",
        .heading = tr("Scale"),
        .usualNames = {"figure scale", "figure size", "size", "mm"},
        .rank = [](const QString& text) { return scaleOf(text).value_or(Scale{255}).millimetres; }};
}

QList<Choice> Collection::troopClassChoices()
{
    QList<Choice> choices;
    for (const QString& key : troopClassKeys())
        choices.append({key, troopClassName(static_cast<resolver::TroopClass>(choices.size()))});
    return choices;
}

const RecordKind& Collection::kind()
{
    static const RecordKind batches = describe();
    return batches;
}

RecordKind Collection::describe()
{
    return {
        "batches",
        {{"name",
          tr("Name"),
          Type::Text,
          {"unit", "unit name", "batch", "item", "description", "model", "miniature", "regiment",
           "title", "figure"}},
         {.column = "quantity",
          .heading = tr("Quantity"),
          .type = Type::Whole,
          .usualNames = {"qty", "figures", "figs", "count", "number of figures", "no. of figures",
                         "figure count", "models", "model count", "number", "amount", "total",
                         "pieces", "minis"},
          .standard = qint64{1}},
         periodField(),
         {"nation",
          tr("Nation"),
          Type::Text,
          {"nationality", "faction", "army", "country", "people"}},
         {"troop_type",
          tr("Troop type"),
          Type::Text,
          {"type", "unit type", "troops", "troop", "arm"}},
         {"troop_class", tr("Troop class"), Type::Choice, {"class"}, troopClassChoices()},
         scaleField(),
         {.column = "stage",
          .heading = tr("Stage"),
          .usualNames = {"status", "state", "painting stage", "paint status", "painting status",
                         "progress", "painting", "painted"},
          .suggestions = [](const Database&) { return stageNames(); },
          .rank =
              [](const QString& text) {
                  return stageOf(text) ? static_cast<int>(*stageOf(text)) : 99;
              },
          .beforeSet = datePainting},
         {"box",
          tr("Box"),
          Type::Text,
          {"location", "storage", "where", "stored", "box no", "case", "tray"}},
         {"base", tr("Base size"), Type::Text, {"basing", "base sizes"}},
         {.column = "per_base",
          .heading = tr("Figures a base"),
          .type = Type::Whole,
          .usualNames = {"figures per base", "figs per base", "figures/base", "figs/base"},
          .least = 1,
          .most = 1000},
         {"maker",
          tr("Maker"),
          Type::Text,
          {"manufacturer", "make", "brand", "company", "mfr", "range"}},
         {.column = "price",
          .heading = tr("Price"),
          .type = Type::Money,
          .usualNames = {"price paid", "paid", "purchase price", "cost", "value"},
          .most = 1e9},
         {"bought_on",
          tr("Bought on"),
          Type::Date,
          {"bought", "purchased", "date bought", "purchase date", "date purchased", "acquired"}},
         {"painted_on",
          tr("Painted on"),
          Type::Date,
          {"date painted", "painted date", "date finished", "date completed", "finished",
           "completed"}},
         {.column = "kind",
          .heading = tr("Kind"),
          .type = Type::Choice,
          .usualNames = {"category"},
          .choices = {{"figures", tr("Figures"), {"figure", "miniatures", "troops"}},
                      {"terrain", tr("Terrain"), {"scenery", "building", "buildings"}},
                      {"mat", tr("Mat"), {"mats", "cloth", "board"}},
                      {"kit", tr("Other kit"), {"dice", "accessory", "accessories", "tools"}}},
          .standard = QString("figures")},
         {"photo", tr("Photo"), Type::File, {"picture", "image"}},
         {"notes", tr("Notes"), Type::Notes, {"note", "comments", "comment", "remarks"}}},
        "iif(kind = 'figures', quantity, 0)"};
}

QList<View> Collection::views()
{
    const auto byStage = [](const QString& name, bool (*test)(const QString&)) {
        return View{name, [test](const Database& database) {
                        return Filter{"kind = 'figures'"} && stagesThat(database, test);
                    }};
    };
    return {View::where(tr("Everything"), {}),
            View::where(tr("Figures"), "kind = 'figures'"),
            byStage(tr("Painted"), isPainted),
            byStage(tr("Still to paint"), isUnpainted),
            View::where(tr("No troop class"), "kind = 'figures' AND troop_class = ''"),
            View::where(tr("Terrain and kit"), "kind <> 'figures'")};
}

RowId Collection::split(Database& database, RowId id, qint64 figures)
{
    const QVariantList batch = records::values(database, kind(), id);
    const qint64 quantity = batch.value(kind().indexOf("quantity")).toLongLong();
    if (figures < 1 || figures >= quantity)
        throw InputError(tr("Each part of a split batch needs at least one figure."));

    QVariant share = batch[kind().indexOf("price")];
    if (!share.isNull()) {
        const double fraction = static_cast<double>(figures) / static_cast<double>(quantity);
        share = std::round(share.toDouble() * fraction * 100) / 100;
    }
    const RowId part = records::duplicate(database, kind(), id);
    database.run("UPDATE batches SET quantity = ?, price = ? WHERE id = ?", {figures, share, part});
    database.run(
        "UPDATE batches SET quantity = quantity - ?, price = round(price - ?, 6) WHERE id = ?",
        {figures, share, id});
    return part;
}

void Collection::merge(Database& database, const QList<RowId>& ids)
{
    const QList<RowId> others = ids.mid(1);
    const QList<Field>& fields = kind().fields;
    QVariantList merged = records::values(database, kind(), ids.value(0));
    if (merged.isEmpty())
        return;
    QStringList notes{merged.last().toString()};
    for (Query row = records::select(database, kind(), Filter::ofIds(others)); row.next();) {
        for (int i = 0; i < fields.size(); ++i) {
            const QString text = fields[i].shown(row.value(i));
            if (text.isEmpty())
                continue;
            if (fields[i].column == "quantity" || fields[i].column == "price")
                merged[i] = std::round((merged[i].toDouble() + row.number(i)) * 1e6) / 1e6;
            else if (fields[i].type == Type::Notes)
                notes.append(text);
            else if (merged[i].toString().isEmpty())
                merged[i] = row.value(i);
            else if (text != fields[i].shown(merged[i]))
                notes.append(fields[i].heading + ": " + text);
        }
    }
    if (const Field& quantity = kind()["quantity"];
        merged[kind().indexOf(quantity.column)].toDouble() > quantity.most)
        throw InputError(
            tr("A batch can hold at most %1 figures.").arg(quantity.shown(quantity.most)));
    notes.removeDuplicates();
    merged.last() = notes.join(u'\n').trimmed();

    for (qsizetype i = 0; i < fields.size(); ++i)
        records::set(database, kind(), {ids.first()}, fields[i], merged[i]);
    // It now answers for all their rows, should their file be imported again.
    const Filter all = Filter::ofIds(ids);
    database.run(
        "UPDATE batches SET origin_rows = (SELECT group_concat(origin_rows, ' ') FROM batches"
            + all.where() + ") WHERE id = ?",
        all.values + QVariantList{ids.first()});
    records::remove(database, kind(), others);
}

} // namespace model
