#include "forms/archive/RecordTable.h"

#include "forms/archive/FieldEditors.h"
#include "forms/shell/Background.h"
#include "forms/shell/Icons.h"
#include "forms/shell/Messages.h"
#include "model/exchange/Csv.h"
#include "model/records/Records.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QSettings>
#include <QStyledItemDelegate>

using model::RowId;

namespace forms {
namespace {

/// So many can be edited, or chosen again, without a pause.
constexpr qsizetype manyRecords = 500;

class FieldDelegate : public QStyledItemDelegate
{
public:
    explicit FieldDelegate(model::RecordModel* records)
        : QStyledItemDelegate(records)
        , m_records(*records)
    {
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override
    {
        const model::Field& field = m_records.kind().fields[index.column()];
        QWidget* editor = makeEditor(field, parent);
        m_records.guarded([&] {
            offerSuggestions(editor, m_records.archive().database(), m_records.kind(), field);
        });
        return editor;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        showInEditor(editor, index.data(Qt::EditRole).toString());
    }

    void setModelData(QWidget* editor, QAbstractItemModel* model,
                      const QModelIndex& index) const override
    {
        if (textOfEditor(editor) != index.data(Qt::EditRole).toString())
            model->setData(index, textOfEditor(editor));
    }

private:
    model::RecordModel& m_records;
};

/// Qt's own asks of every selected row whether a column is selected, at each repaint.
class PlainHeader : public QHeaderView
{
public:
    using QHeaderView::QHeaderView;

    void setSelectionModel(QItemSelectionModel* selection) override
    {
        QHeaderView::setSelectionModel(new QItemSelectionModel(selection->model(), this));
    }
};

} // namespace

RecordTable::RecordTable(QWidget* parent)
    : QTableView(parent)
    , m_copy(new QAction(tr("&Copy"), this))
    , m_delete(new QAction(icon("delete"), tr("&Delete"), this))
    , m_columns(new QAction(tr("Choose C&olumns…"), this))
{
    setHorizontalHeader(new PlainHeader(Qt::Horizontal, this));
    horizontalHeader()->setSectionsClickable(true);
    horizontalHeader()->setSectionsMovable(true);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(horizontalHeader(), &QWidget::customContextMenuRequested, this,
            &RecordTable::offerColumns);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    setSelectionBehavior(SelectRows);
    setAlternatingRowColors(true);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setContextMenuPolicy(Qt::ActionsContextMenu);

    m_copy->setShortcut(QKeySequence::Copy);
    m_delete->setShortcut(QKeySequence::Delete);
    for (QAction* action : {m_copy, m_delete}) {
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setEnabled(false);
        addAction(action);
    }
    addAction(m_columns);
    connect(m_columns, &QAction::triggered, this, [this] { offerColumns({}); });
    connect(m_copy, &QAction::triggered, this, &RecordTable::copyChosen);
    connect(m_delete, &QAction::triggered, this, &RecordTable::deleteChosen);
    connect(this, &RecordTable::chosenChanged, this, [this] {
        m_copy->setEnabled(selectionModel()->hasSelection());
        m_delete->setEnabled(selectionModel()->hasSelection());
    });
}

void RecordTable::setRecords(model::Archive& archive, const model::RecordKind& kind)
{
    // Another archive's ids mean other records. This comes before the model hears of it.
    connect(&archive, &model::Archive::changed, this, [this](const model::Changes& changes) {
        if (changes.everything)
            clearSelection();
    });
    m_model = new model::RecordModel(archive, kind, this);
    connect(m_model, &QAbstractItemModel::modelAboutToBeReset, this,
            [this] { m_chosenBeforeReset = chosen(); });
    setModel(m_model);
    setItemDelegate(new FieldDelegate(m_model));
    horizontalHeader()->setSortIndicator(0, Qt::AscendingOrder);
    setSortingEnabled(true);

    connect(m_model, &QAbstractItemModel::modelReset, this, [this] {
        if (m_chosenBeforeReset.size() <= manyRecords)
            choose(m_chosenBeforeReset);
        emit chosenChanged();
    });
    // A failure can come in the middle of painting, or of losing the focus.
    connect(m_model, &model::RecordModel::failed, this, &RecordTable::showFailure,
            Qt::QueuedConnection);
}

void RecordTable::showColumns(const QList<std::pair<QString, int>>& columns)
{
    for (int column = 0; column < m_model->columnCount(); ++column)
        hideColumn(column);
    for (const auto& [name, characters] : columns) {
        const int column = m_model->kind().indexOf(name);
        showColumn(column);
        const QString heading = m_model->kind().fields[column].heading;
        setColumnWidth(column, std::max(fontMetrics().horizontalAdvance(u'n') * characters,
                                        fontMetrics().horizontalAdvance(heading) + 4)
                                   + 8);
    }
    const QSettings settings;
    for (int column = 0; column < m_model->columnCount(); ++column)
        setColumnHidden(column,
                        !settings.value(settingFor(column), !isColumnHidden(column)).toBool());
}

QString RecordTable::settingFor(int column) const
{
    const model::RecordKind& kind = m_model->kind();
    return QString("columns/%1-%2-%3").arg(objectName(), kind.table, kind.fields[column].column);
}

void RecordTable::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (m_model && m_model->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(palette().placeholderText().color());
        painter.drawText(viewport()->rect().adjusted(24, 0, -24, 0),
                         Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
    }
}

QList<RowId> RecordTable::chosen() const
{
    // By ranges, since a list of indexes for 100,000 rows takes a second to make.
    QList<int> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.append(row);
    }
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());

    QList<RowId> ids;
    for (const int row : std::as_const(rows))
        ids.append(m_model->ids().value(row));
    return ids;
}

void RecordTable::choose(const QList<RowId>& ids)
{
    QItemSelection selection;
    for (const RowId id : ids) {
        if (const auto row = static_cast<int>(m_model->ids().indexOf(id)); row >= 0)
            selection.select(m_model->index(row, 0),
                             m_model->index(row, m_model->columnCount() - 1));
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (!selection.isEmpty()) {
        selectionModel()->setCurrentIndex(selection.first().topLeft(),
                                          QItemSelectionModel::NoUpdate);
        scrollTo(currentIndex());
    }
}

bool RecordTable::editArchive(const QString& name, qsizetype records,
                              const std::function<void(model::Database&)>& work)
{
    model::Archive& archive = m_model->archive();
    if (records <= manyRecords)
        return m_model->guarded([&] { archive.edit(name, work); });
    return runInBackground(this, name,
                           [&](const std::stop_token& stop) { archive.edit(name, work, stop); });
}

void RecordTable::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QTableView::selectionChanged(selected, deselected);
    emit chosenChanged();
}

void RecordTable::copyChosen()
{
    model::RecordKind shown = m_model->kind();
    shown.fields.clear();
    QList<QVariantList> rows(1);
    for (int place = 0; place < m_model->columnCount(); ++place) {
        if (const int column = horizontalHeader()->logicalIndex(place); !isColumnHidden(column)) {
            shown.fields.append(m_model->kind().fields[column]);
            rows[0].append(shown.fields.last().heading);
        }
    }

    QString text;
    const auto gather = [&, ids = chosen()](const std::stop_token& stop) {
        const model::Database database = m_model->archive().database();
        for (qsizetype i = 0; i < ids.size() && !stop.stop_requested(); ++i) {
            QVariantList& cells = rows.emplaceBack(model::records::values(database, shown, ids[i]));
            for (qsizetype column = 0; column < cells.size(); ++column)
                cells[column] = shown.fields.at(column).shown(cells[column]);
        }
        text = model::toCsv(rows, u'\t');
    };
    if (runInBackground(this, tr("Copying"), gather))
        QGuiApplication::clipboard()->setText(text);
}

void RecordTable::deleteChosen()
{
    const QList<RowId> ids = chosen();
    editArchive(
        tr("Delete %n Row(s)", nullptr, static_cast<int>(ids.size())), ids.size(),
        [&](model::Database& database) { model::records::remove(database, m_model->kind(), ids); });
}

void RecordTable::offerColumns(const QPoint& position)
{
    QMenu menu;
    for (int column = 1; column < m_model->columnCount(); ++column) {
        QAction* action = menu.addAction(m_model->kind().fields[column].heading, this,
                                         [this, column](bool shown) {
                                             setColumnHidden(column, !shown);
                                             QSettings().setValue(settingFor(column), shown);
                                         });
        action->setCheckable(true);
        action->setChecked(!isColumnHidden(column));
    }
    menu.exec(horizontalHeader()->mapToGlobal(position));
}

void RecordTable::showFailure(const QString& message)
{
    if (m_showsFailure)
        return;
    const QScopedValueRollback showing(m_showsFailure, true);
    showError(this, message);
}

} // namespace forms
