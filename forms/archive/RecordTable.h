#pragma once

#include "model/records/RecordModel.h"

#include <QTableView>

namespace forms {

/// A table of records to sort, edit in place, copy and delete. It keeps its selection through
/// sorting and filtering, and shows its model's failures.
class RecordTable : public QTableView
{
    Q_OBJECT

public:
    explicit RecordTable(QWidget* parent = nullptr);

    /// Call it once.
    void setRecords(model::Archive& archive, const model::RecordKind& kind);
    model::RecordModel& records() const { return *m_model; }

    /// Shows these columns, at these widths in characters. The heading's menu offers the others,
    /// and what the user picks there is remembered by the table's name and kind.
    void showColumns(const QList<std::pair<QString, int>>& columns);

    /// What to do next, shown while there are no rows.
    void setEmptyText(const QString& text) { m_emptyText = text; }

    /// From top to bottom.
    QList<model::RowId> chosen() const;
    void choose(const QList<model::RowId>& ids);

    /// Edits the archive, in the background if so many records would hold up the window.
    bool editArchive(const QString& name, qsizetype records,
                     const std::function<void(model::Database&)>& work);

    QAction* copyAction() const { return m_copy; }
    QAction* deleteAction() const { return m_delete; }
    QAction* columnsAction() const { return m_columns; }

signals:
    void chosenChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void selectionChanged(const QItemSelection& selected,
                          const QItemSelection& deselected) override;

private:
    QString settingFor(int column) const;
    void copyChosen();
    void deleteChosen();
    void offerColumns(const QPoint& position);
    void showFailure(const QString& message);

    model::RecordModel* m_model = nullptr;
    QAction* m_copy;
    QAction* m_delete;
    QAction* m_columns;
    QList<model::RowId> m_chosenBeforeReset;
    QString m_emptyText;
    bool m_showsFailure = false;
};

} // namespace forms
