#include "forms/scoring/ObjectiveList.h"

#include <QComboBox>
#include <QHeaderView>

using namespace resolver;

namespace forms {
namespace {

enum ObjectiveColumn { ObjectiveNameColumn, HolderColumn, ObjectiveColumnCount };

} // namespace

ObjectiveList::ObjectiveList(QWidget* parent)
    : QTableWidget(0, ObjectiveColumnCount, parent)
{
    setAccessibleName(tr("Objectives"));
    setHorizontalHeaderLabels({tr("Objective"), tr("Held by")});
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::NoFocus);
    setTabKeyNavigation(false);
}

void ObjectiveList::addRow()
{
    const int row = rowCount();
    insertRow(row);
    setItem(row, ObjectiveNameColumn, new QTableWidgetItem);
    auto* box = new QComboBox;
    setCellWidget(row, HolderColumn, box);
    connect(box, &QComboBox::activated, this, [this, row](int index) {
        emit holderChosen(row,
                          index > 0 ? std::optional(static_cast<Side>(index - 1)) : std::nullopt);
    });
}

void ObjectiveList::showSheet(const model::ScoreSheet& sheet)
{
    // Rows are kept, so that the focus outlasts a choice.
    const auto count = static_cast<int>(sheet.objectives.size());
    setRowCount(std::min(rowCount(), count));
    while (rowCount() < count)
        addRow();
    for (int row = 0; row < count; ++row) {
        const model::ScoreSheet::Objective& objective = sheet.objectives[row];
        item(row, ObjectiveNameColumn)
            ->setText(tr("%1, %n point(s)", nullptr, objective.points).arg(objective.name));
        auto* box = qobject_cast<QComboBox*>(cellWidget(row, HolderColumn));
        box->setAccessibleName(tr("Who holds %1").arg(objective.name));
        box->clear();
        box->addItems({tr("Neither"), sheet.sides.first, sheet.sides.second});
        box->setCurrentIndex(objective.holder ? static_cast<int>(*objective.holder) + 1 : 0);
    }
    constexpr int mostRowsShown = 3;
    setFixedHeight(horizontalHeader()->sizeHint().height() + 2 * frameWidth()
                   + std::min(count, mostRowsShown) * verticalHeader()->defaultSectionSize());
    setVisible(count > 0);
}

} // namespace forms
