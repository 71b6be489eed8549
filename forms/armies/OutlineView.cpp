#include "forms/armies/OutlineView.h"

#include "forms/shell/Messages.h"
#include "forms/shell/Theme.h"
#include "model/base/Limits.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QSpinBox>
#include <QStyledItemDelegate>

namespace forms {

class OutlineView::Model : public QAbstractTableModel
{
public:
    static constexpr int numberColumn = 1;

    explicit Model(OutlineView* view)
        : QAbstractTableModel(view)
        , m_view(view)
    {
    }

    void setHeadings(const QStringList& headings)
    {
        beginResetModel();
        m_headings = headings;
        endResetModel();
    }

    void setRows(QList<OutlineRow> rows)
    {
        const int before = rowCount({});
        const auto after = static_cast<int>(rows.size());
        if (after > before)
            beginInsertRows({}, before, after - 1);
        else if (after < before)
            beginRemoveRows({}, after, before - 1);
        m_rows = std::move(rows);
        if (after > before)
            endInsertRows();
        else if (after < before)
            endRemoveRows();
        if (after > 0)
            emit dataChanged(index(0, 0), index(after - 1, columnCount({}) - 1));
    }

    const OutlineRow& row(int place) const { return m_rows.at(place); }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }

    int columnCount(const QModelIndex& /*parent*/) const override
    {
        return static_cast<int>(m_headings.size());
    }

    QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override
    {
        return role == Qt::DisplayRole ? m_headings.value(section) : QVariant();
    }

    Qt::ItemFlags flags(const QModelIndex& at) const override
    {
        const bool hasBox = at.isValid() && at.column() == 0 && row(at.row()).checked;
        return QAbstractTableModel::flags(at).setFlag(Qt::ItemIsUserCheckable, hasBox);
    }

    QVariant data(const QModelIndex& at, int role) const override
    {
        using Style = OutlineRow::Style;
        OutlineRow& shown = m_rows[at.row()];
        switch (role) {
        case Qt::DisplayRole:
            if (shown.lateCell && at.column() == shown.cells.size())
                shown.cells.append(std::exchange(shown.lateCell, {})());
            return shown.cells.value(at.column());
        case Qt::EditRole:
            return shown.number.value_or(0);
        case Qt::ToolTipRole:
            return plainToolTip(shown.toolTip.isEmpty() ? shown.cells.value(at.column())
                                                        : shown.toolTip);
        case Qt::CheckStateRole:
            if (at.column() == 0 && shown.checked)
                return *shown.checked ? Qt::Checked : Qt::Unchecked;
            break;
        case Qt::FontRole: {
            QFont font = m_view->font();
            font.setBold(shown.style == Style::Heading);
            return font;
        }
        case Qt::ForegroundRole:
            if (shown.style == Style::Warning)
                return warningColour(m_view->palette());
            if (shown.style == Style::Dimmed)
                return m_view->palette().color(QPalette::PlaceholderText);
            break;
        default:
            break;
        }
        return {};
    }

    bool setData(const QModelIndex& at, const QVariant& value, int role) override
    {
        const int number = role == Qt::CheckStateRole ? int{value == Qt::Checked} : value.toInt();
        if (role == Qt::CheckStateRole || number != row(at.row()).number.value_or(number))
            emit m_view->numberChosen(at.row(), number);
        return true;
    }

private:
    OutlineView* m_view;
    QStringList m_headings;
    mutable QList<OutlineRow> m_rows;
};

class OutlineView::Delegate : public QStyledItemDelegate
{
public:
    explicit Delegate(Model* model)
        : QStyledItemDelegate(model)
        , m_model(model)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& at) const override
    {
        QStyledItemDelegate::paint(painter, indented(option, at), at);
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& at) const override
    {
        return {QStyledItemDelegate::sizeHint(option, at).width() + 12,
                option.fontMetrics.height() + 7};
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& at) const override
    {
        auto* box = new QSpinBox(parent);
        box->setAccessibleName(at.siblingAtColumn(0).data().toString());
        box->setRange(1, model::limits::unitsPerSide);
        box->setKeyboardTracking(false);
        box->setFocusPolicy(Qt::StrongFocus);
        connect(box, &QSpinBox::valueChanged, this,
                [delegate = const_cast<Delegate*>(this), box] { emit delegate->commitData(box); });
        return box;
    }

    void setEditorData(QWidget* editor, const QModelIndex& at) const override
    {
        const QSignalBlocker quiet(editor);
        QStyledItemDelegate::setEditorData(editor, at);
    }

protected:
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& at) override
    {
        return QStyledItemDelegate::editorEvent(event, model, indented(option, at), at);
    }

private:
    QStyleOptionViewItem indented(QStyleOptionViewItem option, const QModelIndex& at) const
    {
        if (at.column() == 0)
            option.rect.adjust(m_model->row(at.row()).depth * option.fontMetrics.height(), 0, 0, 0);
        return option;
    }

    Model* m_model;
};

OutlineView::OutlineView(QWidget* parent)
    : QTreeView(parent)
    , m_model(new Model(this))
{
    setModel(m_model);
    setItemDelegate(new Delegate(m_model));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) { emit currentRowChanged(current.row()); });
}

void OutlineView::setHeadings(const QStringList& headings, const QStringList& samples)
{
    m_model->setHeadings(headings);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (int column = 1; column < headings.size(); ++column) {
        const auto widthOf = [&](const QString& text) {
            return fontMetrics().horizontalAdvance(text + "m");
        };
        setColumnWidth(column, std::max(widthOf(headings[column]), widthOf(samples.value(column))));
    }
}

void OutlineView::setRows(QList<OutlineRow> rows)
{
    // The user has chosen none of the changes that this makes.
    const QSignalBlocker quiet(this);
    m_model->setRows(std::move(rows));
    for (int row = 0; row < m_model->rowCount({}); ++row) {
        const QModelIndex at = m_model->index(row, Model::numberColumn);
        if (m_model->row(row).number && !isPersistentEditorOpen(at)) {
            openPersistentEditor(at);
            indexWidget(at)->findChild<QLineEdit*>()->deselect();
        } else if (!m_model->row(row).number && isPersistentEditorOpen(at)) {
            closePersistentEditor(at);
        }
    }
}

void OutlineView::setTable(const QList<QStringList>& rows)
{
    m_model->setHeadings(rows.value(0));
    QList<OutlineRow> plain;
    for (const QStringList& cells : rows.mid(1))
        plain.append({cells});
    setRows(plain);
    header()->resizeSections(QHeaderView::ResizeToContents);
}

int OutlineView::currentRow() const
{
    return currentIndex().row();
}

void OutlineView::setCurrentRow(int row)
{
    selectionModel()->setCurrentIndex(m_model->index(row, 0), QItemSelectionModel::ClearAndSelect
                                                                  | QItemSelectionModel::Rows);
}

QList<int> OutlineView::selectedRows() const
{
    QList<int> rows;
    for (const QModelIndex& at : selectionModel()->selectedRows())
        rows.append(at.row());
    std::ranges::sort(rows);
    return rows;
}

} // namespace forms
