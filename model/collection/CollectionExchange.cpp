#include "model/base/TroopClasses.h"
#include "model/collection/Collection.h"
#include "model/collection/Guesses.h"
#include "model/collection/Stage.h"

namespace model {
namespace {

enum Extra { Frontage, Depth, Bases };

/// A column headed "Painted" may hold yes or no, a date, or how many are done.
void readPaintedColumn(const SheetTable::Row& row, Draft& batch, const QString& heading)
{
    const int stage = batch.kind->indexOf("stage");
    const QString text = row.text(stage);
    bool isCount = false;
    const qint64 count = text.toLongLong(&isCount);
    const std::optional<bool> flag = readFlag(text);
    std::optional<Stage> meant;
    if (isCount && count > 0 && count < batch["quantity"].toLongLong()) {
        meant = Stage::Started;
        batch.leftovers.append({heading, text});
    } else if (isCount || flag) {
        meant = count > 0 || flag == true ? Stage::Painted : Stage::Bare;
    } else if (const Readings<QDate> date = readDate(text); date.first || date.second) {
        meant = Stage::Painted;
        batch["painted_on"] = row.date(stage)->toString(Qt::ISODate);
    }
    if (meant)
        batch["stage"] = stageNames().at(static_cast<int>(*meant));
}

/// Players who count in bases give any two of the figures, the bases and the figures a base.
void readBases(const SheetTable& table, const SheetTable::Row& row, Draft& batch)
{
    const qsizetype extras = batch.kind->fields.size();
    const auto keep = [&](Extra extra) {
        if (const QString text = row.text(extras + extra); !text.isEmpty())
            batch.leftovers.append({table.headings()[table.columnOf(extras + extra)], text});
    };

    const QString frontage = row.text(extras + Frontage);
    const QString depth = row.text(extras + Depth);
    if (!frontage.isEmpty() && !depth.isEmpty() && batch["base"].toString().isEmpty()) {
        batch["base"] = frontage + " x " + depth;
    } else {
        keep(Frontage);
        keep(Depth);
    }

    const qint64 bases = row.text(extras + Bases).toInt();
    const qint64 perBase = batch["per_base"].toLongLong();
    const qint64 figures = batch["quantity"].toLongLong();
    if (bases > 0 && row.text(batch.kind->indexOf("quantity")).isEmpty()) {
        const int most =
            qRound((*batch.kind)["quantity"].most) / static_cast<int>(std::max(perBase, 1LL));
        batch["quantity"] = *row.integer(extras + Bases, 1, most) * std::max(perBase, 1LL);
    } else if (bases > 0 && perBase == 0 && figures >= bases && figures % bases == 0) {
        batch["per_base"] = figures / bases;
    }
    if (bases * batch["per_base"].toLongLong() != batch["quantity"].toLongLong())
        keep(Bases);
}

bool refineBatch(const SheetTable& table, const SheetTable::Row& row, Draft& batch)
{
    const qsizetype columns = table.headings().size();
    qsizetype filled = 0;
    for (qsizetype column = 0; column < columns && filled < 2; ++column)
        filled += row.cell(column).isEmpty() ? 0 : 1;
    const int quantity = batch.kind->indexOf("quantity");
    if (filled == 1 && columns > 2 && table.columnOf(quantity) >= 0 && row.text(quantity).isEmpty())
        return false;

    if (batch["name"].toString().isEmpty())
        batch["name"] = batch["troop_type"];
    readBases(table, row, batch);
    const QString heading = table.headings().value(table.columnOf(batch.kind->indexOf("stage")));
    if (heading.startsWith(u"painted", Qt::CaseInsensitive))
        readPaintedColumn(row, batch, heading);

    for (const QString& column : QStringList{"troop_class", "troop_type", "name"}) {
        if (!batch["troop_class"].toString().isEmpty() || batch["kind"] != "figures")
            break;
        static const QStringList keys = troopClassKeys();
        if (const auto guess =
                guessTroopClass(row.text(batch.kind->indexOf(column)), batch["period"].toString()))
            batch["troop_class"] = keys[static_cast<int>(*guess)];
    }
    return true;
}

} // namespace

const Exchange& Collection::exchange()
{
    static const Exchange figures{
        .key = "figures",
        .kind = kind(),
        .describe = describe,
        .identity = {"name", "nation", "period", "scale"},
        .secondName = "troop_type",
        .extras = {{tr("base frontage"), {"frontage", "base width", "width"}},
                   {tr("base depth"), {"depth"}},
                   {tr("number of bases"), {"bases", "stands", "elements"}}},
        .refine = refineBatch};
    return figures;
}

} // namespace model
