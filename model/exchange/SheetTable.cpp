#include "model/exchange/SheetTable.h"

#include "model/base/Numbers.h"
#include "model/base/Spelling.h"

#include <QRegularExpression>

#include <cmath>
#include <span>

namespace model {
namespace {

constexpr std::size_t rowsSearchedForHeadings = 30;
constexpr qsizetype faultsSpeltOut = 20;

QString headingKey(const QString& heading)
{
    static const QRegularExpression brackets(R"((?<=.)[(\[].*)");
    const QString key = squeezed(heading.left(80).remove(brackets));
    return key.isEmpty() ? heading : key;
}

std::span<const Sheet::Row> topRows(const Sheet& sheet)
{
    return std::span(sheet.rows()).first(std::min(sheet.rows().size(), rowsSearchedForHeadings));
}

QString columnLetters(qsizetype column)
{
    const QChar last(static_cast<char16_t>(u'A' + column % 26));
    return column < 26 ? QString(last) : columnLetters(column / 26 - 1) + last;
}

} // namespace

SheetTable::SheetTable(std::vector<Sheet> sheets, QList<Wanted> wanted)
    : m_sheets(std::move(sheets))
    , m_wanted(std::move(wanted))
{
    findHeadings();
    if (!m_headingRow) {
        throw InputError(m_sheets.empty() ? Place(tr("The workbook")) : m_sheets.front().place(),
                         tr("the table is empty."));
    }
    gatherRows();
}

QList<qsizetype> SheetTable::match(const QStringList& headings) const
{
    QStringList keys;
    for (const QString& heading : headings)
        keys.append(headingKey(heading));

    // Every field tries its best name before any tries its next, so the better claim wins.
    QList<qsizetype> columns(m_wanted.size(), -1);
    for (qsizetype rank = 0, tried = 1; tried > 0; ++rank) {
        tried = 0;
        for (qsizetype field = 0; field < m_wanted.size(); ++field) {
            const Wanted& wanted = m_wanted[field];
            if (columns[field] >= 0 || wanted.name.isEmpty() || rank > wanted.usualNames.size())
                continue;
            ++tried;
            columns[field] =
                keys.indexOf(headingKey(rank == 0 ? wanted.name : wanted.usualNames[rank - 1]));
            if (columns[field] >= 0)
                keys[columns[field]].clear();
        }
    }
    return columns;
}

void SheetTable::findHeadings()
{
    std::pair<qsizetype, qsizetype> best{-1, 0};
    for (const Sheet& sheet : m_sheets) {
        for (const Sheet::Row& row : topRows(sheet)) {
            // A title has one cell, and may well be a word such as "Figures".
            const qsizetype matches = m_wanted.size() - match(row.cells).count(-1);
            const qsizetype filled = row.cells.size() - row.cells.count(QString());
            if (const std::pair score(matches, std::min<qsizetype>(filled, 2)); score > best) {
                best = score;
                m_mainSheet = &sheet;
                m_headingRow = &row;
            }
        }
    }
}

void SheetTable::gatherRows()
{
    m_rows.clear();
    m_warnings.clear();
    m_customs.clear();
    qsizetype width = m_headingRow->cells.size();
    for (const Sheet& sheet : m_sheets) {
        bool underHeadings = !m_headed && &sheet == m_mainSheet;
        for (const Sheet::Row& row : sheet.rows()) {
            if (m_headed && row.cells == m_headingRow->cells) {
                underHeadings = true;
            } else if (underHeadings) {
                m_rows.push_back({this, &sheet, &row});
                width = std::max(width, row.cells.size());
            }
        }
        if (!underHeadings && !sheet.rows().empty())
            m_warnings.append(
                tr("%1: left out, as its headings differ.").arg(sheet.place().name()));
    }

    m_headings = m_headed ? m_headingRow->cells : QStringList();
    m_columns = match(m_headings);
    m_headings.resize(width);
    for (qsizetype column = 0; column < width; ++column) {
        if (m_headings[column].isEmpty())
            m_headings[column] = tr("Column %1").arg(columnLetters(column));
    }
}

void SheetTable::assign(qsizetype column, qsizetype field)
{
    std::ranges::replace(m_columns, column, -1);
    if (field >= 0)
        m_columns[field] = column;
    m_customs.clear();
}

void SheetTable::setHeaded(bool headed)
{
    m_headed = headed;
    gatherRows();
}

void SheetTable::requireColumns() const
{
    for (qsizetype field = 0; field < m_wanted.size(); ++field) {
        const Wanted& wanted = m_wanted[field];
        if (wanted.required && m_columns[field] < 0) {
            throw InputError(m_mainSheet->place(),
                             tr("no column is headed %1. The headings in row %2 are %3.")
                                 .arg(quoted(wanted.name), QString::number(m_headingRow->number),
                                      quoted(m_headings.join(", "))));
        }
    }
}

void SheetTable::forEachRow(const std::function<void(const Row&)>& read) const
{
    requireColumns();
    const bool cellsCanSlip = m_headed && m_mainSheet->source() == Sheet::Source::Text;
    const qsizetype width = m_headingRow->cells.size();

    QStringList faults;
    QStringList furtherRows;
    for (const Row& row : m_rows) {
        try {
            const QStringList& cells = row.m_row->cells;
            if (cellsCanSlip && cells.size() > width && !cells.mid(width).join(u"").isEmpty()) {
                row.fail(tr("there are more cells than headings. Put quotation marks round a cell "
                            "that holds the separator."));
            }
            read(row);
        } catch (const InputError& error) {
            if (faults.size() < faultsSpeltOut)
                faults.append(error.message());
            else
                furtherRows.append(QString::number(row.m_row->number));
        }
    }
    if (!furtherRows.isEmpty())
        faults.append(tr("These rows have faults too: %1.").arg(furtherRows.join(", ")));
    if (!faults.isEmpty())
        throw InputError(faults.join(u'\n'));
}

SheetTable::Row::Row(const SheetTable* table, const Sheet* sheet, const Sheet::Row* row)
    : m_table(table)
    , m_sheet(sheet)
    , m_row(row)
{
}

void SheetTable::Row::fail(const QString& cause) const
{
    throw InputError(place(), cause);
}

void SheetTable::Row::fail(qsizetype field, const QString& complaint) const
{
    fail(tr("the %1 %2 %3").arg(m_table->m_wanted[field].name, quoted(text(field)), complaint));
}

/// The reading that the rest of the column bears out, if only one is.
template <typename Value>
std::optional<Value> SheetTable::Row::settle(qsizetype field,
                                             Readings<Value> (*read)(const QString&),
                                             const Readings<Value>& readings) const
{
    if (!readings.first || !readings.second || readings.first == readings.second)
        return readings.first ? readings.first : readings.second;

    if (!m_table->m_customs.contains(field)) {
        bool showsFirst = false;
        bool showsSecond = false;
        for (const Row& row : m_table->m_rows) {
            const Readings<Value> other = read(row.text(field));
            showsFirst |= other.first && !other.second;
            showsSecond |= other.second && !other.first;
        }
        const Custom shown = showsFirst ? Custom::First : Custom::Second;
        m_table->m_customs.insert(field, showsFirst == showsSecond ? Custom::Unknown : shown);
    }
    const Custom custom = m_table->m_customs.value(field);
    if (custom == Custom::Unknown)
        return std::nullopt;
    return custom == Custom::First ? readings.first : readings.second;
}

std::optional<double> SheetTable::Row::number(qsizetype field, double least, double most,
                                              bool whole) const
{
    if (text(field).isEmpty())
        return std::nullopt;
    const Readings<double> readings = readNumber(text(field));
    if (!readings.first && !readings.second)
        fail(field, tr("is not a number."));

    std::optional<double> value = m_sheet->source() == Sheet::Source::Workbook && readings.first
                                      ? readings.first
                                      : settle(field, readNumber, readings);
    // Nobody writes a count to three decimal places.
    if (!value && whole)
        value = std::max(readings.first, readings.second);
    if (!value)
        fail(field, tr("could have a decimal mark or a thousands mark. Write it without one, or "
                       "with two decimals."));
    if (whole && *value != std::floor(*value))
        fail(field, tr("is not a whole number."));
    if (*value < least || *value > most) {
        fail(field, tr("must be from %1 to %2.").arg(numberText(least), numberText(most)));
    }
    return value;
}

std::optional<double> SheetTable::Row::number(qsizetype field, double least, double most) const
{
    return number(field, least, most, false);
}

std::optional<int> SheetTable::Row::integer(qsizetype field, int least, int most) const
{
    const std::optional<double> value = number(field, least, most, true);
    return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

std::optional<QDate> SheetTable::Row::date(qsizetype field) const
{
    if (text(field).isEmpty())
        return std::nullopt;
    const Readings<QDate> readings = readDate(text(field));
    if (!readings.first && !readings.second)
        fail(field, tr("is not a date. Write it as 2024-12-31."));
    const std::optional<QDate> value = settle(field, readDate, readings);
    if (!value)
        fail(field, tr("could have the day or the month first. Write it as 2024-12-31."));
    return value;
}

std::optional<bool> SheetTable::Row::flag(qsizetype field) const
{
    const std::optional<bool> value = readFlag(text(field));
    if (!value && !text(field).isEmpty())
        fail(field, tr("is neither yes nor no."));
    return value;
}

} // namespace model
