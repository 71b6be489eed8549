#pragma once

#include "model/exchange/Sheet.h"
#include "model/exchange/Typed.h"

#include <QHash>

#include <functional>

namespace model {

/// Something that an importer looks for in a table.
struct Wanted
{
    /// Messages use it, and a heading may. As within a sentence: "quantity".
    QString name;
    /// Other headings for it, the likeliest first. Case, accents, spacing and brackets are ignored.
    QStringList usualNames = {};
    bool required = false;
};

/// A table as people keep it, read by what its columns mean. It finds the headings under any title,
/// and joins the worksheets that share them. A field is an index into the list of what is wanted.
///
///     enum { Side, Count };
///     const SheetTable table(readSheets(path), {{"side", {"army"}, true}, {"count", {"qty"}}});
///     table.forEachRow([&](const SheetTable::Row& row) {
///         add(row.text(Side), row.integer(Count, 1, 99).value_or(1));
///     });
class SheetTable
{
    Q_DECLARE_TR_FUNCTIONS(SheetTable)

public:
    /// The accessors give nothing for a blank cell or a field with no column, and throw InputError,
    /// naming the row, for a cell that makes no sense.
    class Row
    {
    public:
        QString cell(qsizetype column) const { return m_row->cells.value(column); }

        QString text(qsizetype field) const { return cell(m_table->columnOf(field)); }
        std::optional<double> number(qsizetype field, double least, double most) const;
        std::optional<int> integer(qsizetype field, int least, int most) const;
        std::optional<QDate> date(qsizetype field) const;
        std::optional<bool> flag(qsizetype field) const;

        Place place() const { return m_sheet->place().atRow(m_row->number); }
        [[noreturn]] void fail(const QString& cause) const;
        /// The complaint is the end of a sentence such as: the quantity "2 dozen" ...
        [[noreturn]] void fail(qsizetype field, const QString& complaint) const;

    private:
        friend class SheetTable;
        Row(const SheetTable* table, const Sheet* sheet, const Sheet::Row* row);
        template <typename Value>
        std::optional<Value> settle(qsizetype field, Readings<Value> (*read)(const QString&),
                                    const Readings<Value>& readings) const;
        std::optional<double> number(qsizetype field, double least, double most, bool whole) const;

        const SheetTable* m_table;
        const Sheet* m_sheet;
        const Sheet::Row* m_row;
    };

    /// Throws InputError if there is not one cell.
    SheetTable(std::vector<Sheet> sheets, QList<Wanted> wanted);
    Q_DISABLE_COPY_MOVE(SheetTable)

    const QList<Wanted>& wanted() const { return m_wanted; }
    /// One for every column. A column without one is called by its letter.
    const QStringList& headings() const { return m_headings; }
    /// Those below the headings.
    const std::vector<Row>& rows() const { return m_rows; }
    /// A sentence for each worksheet that was left out.
    const QStringList& warnings() const { return m_warnings; }

    /// -1 if the field has no column.
    qsizetype columnOf(qsizetype field) const { return m_columns.value(field, -1); }
    /// -1 if the column matched nothing.
    qsizetype fieldOf(qsizetype column) const { return m_columns.indexOf(column); }
    /// Corrects the match. A field of -1 leaves the column unmatched.
    void assign(qsizetype column, qsizetype field);

    /// False makes a row of what was taken for headings, as cells pasted without them need.
    void setHeaded(bool headed);
    bool isHeaded() const { return m_headed; }

    /// Reads every row, and then throws one InputError that names all those that threw one. It
    /// throws at once if a required column is missing.
    void forEachRow(const std::function<void(const Row&)>& read) const;

private:
    enum class Custom { Unknown, First, Second };

    QList<qsizetype> match(const QStringList& headings) const;
    void findHeadings();
    void gatherRows();
    void requireColumns() const;

    std::vector<Sheet> m_sheets;
    QList<Wanted> m_wanted;
    const Sheet* m_mainSheet = nullptr;
    const Sheet::Row* m_headingRow = nullptr;
    bool m_headed = true;
    QStringList m_headings;
    QList<qsizetype> m_columns;
    std::vector<Row> m_rows;
    QStringList m_warnings;
    /// How each field's numbers or dates are written, once a doubtful one has made it matter.
    mutable QHash<qsizetype, Custom> m_customs;
};

} // namespace model
