#pragma once

#include <QTableWidget>

namespace forms {

/// Sets up a table whose cells are widgets, with one column that takes the spare width.
void holdWidgets(QTableWidget* table, int wideColumn);

/// Adds a row of them, each named for its column. Tab leads through them, and then on to `next`.
void addWidgetRow(QTableWidget* table, const QList<QWidget*>& cells, QWidget* next);

template <typename Widget>
Widget* widgetAt(const QTableWidget* table, int row, int column)
{
    return qobject_cast<Widget*>(table->cellWidget(row, column));
}

} // namespace forms
