#include "forms/events/WidgetRows.h"

#include <QHeaderView>

namespace forms {

void holdWidgets(QTableWidget* table, int wideColumn)
{
    table->setFocusPolicy(Qt::NoFocus);
    table->setShowGrid(false);
    table->verticalHeader()->hide();
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(wideColumn, QHeaderView::Stretch);
}

void addWidgetRow(QTableWidget* table, const QList<QWidget*>& cells, QWidget* next)
{
    const int row = table->rowCount();
    table->insertRow(row);
    QWidget* before = next->previousInFocusChain();
    for (int column = 0; column < cells.size(); ++column) {
        QWidget* cell = cells[column];
        if (const QTableWidgetItem* heading = table->horizontalHeaderItem(column);
            heading && cell->accessibleName().isEmpty())
            cell->setAccessibleName(heading->text());
        table->setCellWidget(row, column, cell);
        if (cell->focusPolicy() == Qt::NoFocus)
            continue;
        // Qt orders only widgets that take the focus.
        while (before->focusPolicy() == Qt::NoFocus || before->focusProxy())
            before = before->previousInFocusChain();
        QWidget::setTabOrder(std::exchange(before, cell), cell);
    }
}

} // namespace forms
