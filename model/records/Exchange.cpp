#include "model/records/Exchange.h"

#include "model/base/Limits.h"
#include "model/base/Translations.h"
#include "model/records/Records.h"

namespace model {
namespace {

bool isHeadedAs(const RecordKind& kind, const std::vector<Sheet>& sheets)
{
    if (sheets.empty() || sheets.front().rows().empty())
        return false;
    const QStringList& headings = sheets.front().rows().front().cells;
    const auto isThere = [&](const Field& field) { return headings.contains(field.heading); };
    return 2 * std::ranges::count_if(kind.fields, isThere) > kind.fields.size();
}

} // namespace

QList<int> Exchange::fields() const
{
    QList<int> exchanged;
    for (int field = 0; field < kind.fields.size(); ++field) {
        if (kind.fields[field].isEditable() || kind.fields[field].store)
            exchanged.append(field);
    }
    return exchanged;
}

std::unique_ptr<SheetTable> Exchange::tableOf(std::vector<Sheet> sheets) const
{
    // A field that is only worked out keeps its number, but has no name to be matched by.
    QList<Wanted> wanted(kind.fields.size());
    for (const int index : fields()) {
        const Field& field = kind.fields[index];
        wanted[index] = {inSentence(field.heading), field.usualNames + QStringList{field.column},
                         index == 0};
    }
    // Another language's headings are the last resort, unless the table is an export in it.
    for (const RecordKind& translated : inEveryLanguage(describe)) {
        const bool isExport = isHeadedAs(translated, sheets);
        for (const int index : fields()) {
            QStringList& names = wanted[index].usualNames;
            names.insert(isExport ? 0 : names.size(), translated.fields[index].heading);
        }
    }
    auto table = std::make_unique<SheetTable>(std::move(sheets), wanted + extras);
    if (const qsizetype column = table->columnOf(kind.indexOf(secondName));
        table->columnOf(0) < 0 && column >= 0)
        table->assign(column, 0);
    return table;
}

std::unique_ptr<SheetTable> Exchange::read(const QString& path) const
{
    std::vector<Sheet> sheets = readSheets(path, parseText);
    for (Sheet& sheet : sheets) {
        // A workbook of one column may be a list that somebody opened and saved.
        const auto isOneCell = [](const Sheet::Row& row) { return row.cells.size() == 1; };
        if (parseText == parseCsv || sheet.source() == Sheet::Source::Text
            || !std::ranges::all_of(sheet.rows(), isOneCell))
            continue;
        QStringList lines;
        for (const Sheet::Row& row : sheet.rows()) {
            lines.resize(std::max(lines.size(), std::min<qsizetype>(row.number - 1, limits::rows)));
            lines.append(QString(row.cells.first()).replace(u'\n', u' '));
        }
        if (squeezed(lines.value(0)) != kind.fields.first().column)
            sheet = parseText(lines.join(u'\n'), sheet.place());
    }
    return tableOf(std::move(sheets));
}

std::unique_ptr<SheetTable> Exchange::readPasted(const QString& text) const
{
    auto table =
        tableOf({parseText(text, Place(QCoreApplication::translate("Import", "Pasted cells")))});
    if (table->columnOf(0) < 0) {
        table->setHeaded(false);
        table->assign(0, 0);
    }
    return table;
}

QList<QVariantList> Exchange::rows(const Database& database, const Filter& filter) const
{
    const QList<int> exchanged = fields();
    QList<QVariantList> table(1);
    for (const int field : exchanged)
        table[0].append(kind.fields[field].heading);

    for (Query row = records::select(database, kind, filter); row.next();) {
        QVariantList& cells = table.emplaceBack();
        cells.reserve(exchanged.size());
        for (const int index : exchanged) {
            const Field& field = kind.fields[index];
            if (field.type == Field::Type::Date)
                cells.append(QDate::fromString(row.text(index), Qt::ISODate));
            else
                cells.append(field.isNumber() ? row.value(index) : field.shown(row.text(index)));
        }
    }
    return table;
}

} // namespace model
