#pragma once

#include "model/exchange/Csv.h"
#include "model/exchange/SheetTable.h"
#include "model/records/RecordKind.h"

namespace model {

/// A row on its way to becoming a record.
struct Draft
{
    const RecordKind* kind = nullptr;
    QVariantList values = {};
    /// Headings and cells that no field took. They join the notes.
    QList<std::pair<QString, QString>> leftovers = {};

    QVariant& operator[](const QString& column) { return values[kind->indexOf(column)]; }
};

/// How records of one kind pass to and from tables. The kind has notes, and an origin.
struct Exchange
{
    /// The word for them on the command line.
    QString key;
    const RecordKind& kind;
    /// Makes the kind afresh, which gives its words in another language.
    std::function<RecordKind()> describe;
    /// Fields that tell which record a changed row of a file was.
    QStringList identity;
    /// A field that, where it is filled, tells that alone.
    QString serial = {};
    /// A field whose column will do for the name, in a table that has none.
    QString secondName = {};
    /// Columns that only refine() reads. Their numbers follow the fields'.
    QList<Wanted> extras = {};
    /// Works out what a table from elsewhere leaves unsaid. False leaves the row out as a caption.
    std::function<bool(const SheetTable&, const SheetTable::Row&, Draft&)> refine = {};
    TextParser parseText = parseCsv;

    /// The fields that are exported and imported.
    QList<int> fields() const;

    /// Matches the sheets' columns to the fields, by their usual names.
    std::unique_ptr<SheetTable> tableOf(std::vector<Sheet> sheets) const;
    std::unique_ptr<SheetTable> read(const QString& path) const;
    std::unique_ptr<SheetTable> readPasted(const QString& text) const;

    /// The headings, and then the records in the order that they were added.
    QList<QVariantList> rows(const Database& database, const Filter& filter = {}) const;
};

} // namespace model
