#include "model/records/RecordModel.h"

#include "model/archive/Search.h"
#include "model/base/Numbers.h"
#include "model/records/Records.h"

#include <QSet>

namespace model {
namespace {

/// Past this many, rows are not added or removed one by one.
constexpr qsizetype fewRows = 20;

void keepOnly(QList<RowId>& ids, const QList<RowId>& kept)
{
    const QSet<RowId> set(kept.begin(), kept.end());
    ids.removeIf([&](RowId id) { return !set.contains(id); });
}

} // namespace

RecordModel::RecordModel(Archive& archive, const RecordKind& kind, QObject* parent)
    : QAbstractTableModel(parent)
    , m_archive(archive)
    , m_kind(kind)
{
    connect(&archive, &Archive::changed, this, &RecordModel::follow);
    reload();
}

bool RecordModel::guarded(const std::function<void()>& work) const
{
    try {
        work();
        return true;
    } catch (const InputError& error) {
        emit failed(error.message());
        return false;
    }
}

QList<RowId> RecordModel::narrowed(QList<RowId> ids) const
{
    guarded([&] {
        if (!m_filter.condition.isEmpty())
            keepOnly(ids, records::ids(m_archive.database(), m_kind, m_filter));
        if (!m_search.isEmpty())
            keepOnly(ids, search(m_archive.database(), m_kind.table, m_search));
    });
    return ids;
}

void RecordModel::narrow(const Filter& filter, const QString& search)
{
    beginResetModel();
    m_filter = filter;
    m_search = search.trimmed();
    m_shown = narrowed(m_all);
    endResetModel();
    emit updated();
}

void RecordModel::reload()
{
    m_all.clear();
    m_rows.clear();
    guarded([&] { m_all = m_order.sorted(m_archive.database(), m_kind); });
    narrow(m_filter, m_search);
}

void RecordModel::sort(int column, Qt::SortOrder direction)
{
    m_order = {std::max(column, 0), direction};
    reload();
}

void RecordModel::follow(const Changes& changes)
{
    if (changes.everything) {
        reload();
    } else if (changes.touches(m_kind.table) || changes.touches(m_kind.dependsOn)) {
        m_rows.clear();
        guarded([&] { followRows(changes.rows.value(m_kind.table)); });
        if (!m_shown.isEmpty())
            emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        emit updated();
    }
}

void RecordModel::followRows(const QList<RowId>& changed)
{
    const Database database = m_archive.database();
    const QList<RowId> living = records::ids(database, m_kind, Filter::ofIds(changed));
    QList<RowId> known = m_all;
    keepOnly(known, changed);
    std::ranges::sort(known);
    QList<RowId> added;
    QList<RowId> removed;
    std::ranges::set_difference(living, known, std::back_inserter(added));
    std::ranges::set_difference(known, living, std::back_inserter(removed));
    if (added.size() + removed.size() > fewRows) {
        reload();
        return;
    }

    for (const RowId id : std::as_const(removed)) {
        m_all.removeOne(id);
        if (const auto row = static_cast<int>(m_shown.indexOf(id)); row >= 0) {
            beginRemoveRows({}, row, row);
            m_shown.remove(row);
            endRemoveRows();
        }
    }
    if (added.isEmpty())
        return;
    for (const RowId id : std::as_const(added))
        m_all.insert(m_order.placeOf(database, m_kind, id, m_all), id);
    for (const RowId id : narrowed(added)) {
        const auto row = static_cast<int>(m_order.placeOf(database, m_kind, id, m_shown));
        beginInsertRows({}, row, row);
        m_shown.insert(row, id);
        endInsertRows();
    }
}

int RecordModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

int RecordModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_kind.fields.size());
}

QVariant RecordModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Field& field = m_kind.fields[index.column()];
    if (role == Qt::TextAlignmentRole && field.isNumber())
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    if (role != Qt::DisplayRole && role != Qt::EditRole)
        return {};

    const QVariant value = valueOf(m_shown[index.row()], field.column);
    if (role != Qt::EditRole && field.type == Field::Type::Date)
        return dateText(QDate::fromString(value.toString(), Qt::ISODate));
    return role == Qt::EditRole ? field.editable(value) : field.shown(value).left(300).simplified();
}

QVariant RecordModel::valueOf(RowId id, const QString& column) const
{
    if (!m_rows.contains(id)) {
        QVariantList values;
        guarded([&] { values = records::values(m_archive.database(), m_kind, id); });
        m_rows.insert(id, new QVariantList(values));
    }
    return m_rows[id]->value(m_kind.indexOf(column));
}

QVariant RecordModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return m_kind.fields[section].heading;
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole
        && m_kind.fields[section].isNumber())
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    return QAbstractTableModel::headerData(section, orientation, role);
}

Qt::ItemFlags RecordModel::flags(const QModelIndex& index) const
{
    Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    if (index.isValid()) {
        // A one-line editor would run the lines of notes together.
        const Field& field = m_kind.fields[index.column()];
        flags.setFlag(Qt::ItemIsEditable, field.isEditable() && field.type != Field::Type::Notes);
    }
    return flags;
}

bool RecordModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    const Field& field = m_kind.fields[index.column()];
    return guarded([&] {
        m_archive.edit(tr("Change %1").arg(field.heading), [&](Database& database) {
            records::set(database, m_kind, {m_shown[index.row()]}, field,
                         field.parsed(value.toString()));
        });
    });
}

} // namespace model
