#include "forms/armies/ArmyShelf.h"
#include "ui_ArmyShelf.h"

#include "forms/shell/Messages.h"
#include "forms/shell/Theme.h"
#include "forms/shell/WrappingRow.h"
#include "model/archive/Archive.h"
#include "model/armies/ArmySheet.h"

#include <QToolButton>

namespace forms {

ArmyShelf::ArmyShelf(model::Archive& archive, QWidget* parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::ArmyShelf>())
    , m_archive(archive)
{
    m_ui->setupUi(this);
    styleAsHeading(m_ui->armiesHeading);
    styleAsHeading(m_ui->listsHeading);
    m_ui->armies->setHeadings(
        {tr("Army"), tr("Book"), tr("Cost"), tr("Check")},
        {{}, "De Bellis Antiquitatis", "2000 Points", legalityName(model::Legality::Unchecked)});
    m_ui->lists->setHeadings({tr("List"), tr("Years")}, {{}, model::yearsText({{-3000, -2000}})});

    connect(m_ui->armySearch, &QLineEdit::textChanged, this, &ArmyShelf::showArmies);
    connect(m_ui->listSearch, &QLineEdit::textChanged, this, &ArmyShelf::showLists);
    for (const OutlineView* view : {m_ui->armies, m_ui->lists})
        connect(view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                &ArmyShelf::selectionChanged);
    connect(&archive, &model::Archive::changed, this, [this](const model::Changes& changes) {
        m_isStale |= changes.touches("armies") || changes.touches("lists");
        if (isVisible())
            reload();
    });
}

ArmyShelf::~ArmyShelf() = default;

void ArmyShelf::addTools(const QList<QAction*>& forArmies, const QList<QAction*>& forLists)
{
    for (const auto& [view, layout, actions] :
         {std::tuple(m_ui->armies, m_ui->armyTools, forArmies),
          std::tuple(m_ui->lists, m_ui->listTools, forLists)}) {
        connect(view, &QAbstractItemView::activated, actions.first(), &QAction::trigger);
        auto* buttons = new WrappingRow;
        layout->insertLayout(0, buttons);
        for (QAction* action : actions) {
            auto* button = new QToolButton(this);
            button->setDefaultAction(action);
            button->setToolButtonStyle(Qt::ToolButtonTextOnly);
            buttons->addWidget(button);
        }
    }
}

QList<model::RowId> ArmyShelf::selectedArmies() const
{
    QList<model::RowId> ids;
    for (const int row : m_ui->armies->selectedRows())
        ids.append(m_shownArmies.value(row));
    return ids;
}

QList<model::ListSummary> ArmyShelf::selectedLists() const
{
    QList<model::ListSummary> lists;
    for (const int row : m_ui->lists->selectedRows()) {
        if (!m_shownLists.value(row).id.isEmpty())
            lists.append(m_shownLists[row]);
    }
    return lists;
}

void ArmyShelf::selectList(const QString& id)
{
    m_ui->listSearch->clear();
    m_ui->lists->setCurrentRow(static_cast<int>(
        std::ranges::find(m_shownLists, id, &model::ListSummary::id) - m_shownLists.begin()));
}

void ArmyShelf::showEvent(QShowEvent* event)
{
    reload();
    QWidget::showEvent(event);
}

void ArmyShelf::reload()
{
    if (!std::exchange(m_isStale, false))
        return;
    attempt(this, [&] {
        m_armies = armySummaries(m_archive.database());
        m_lists = listSummaries(m_archive.database());
    });
    showArmies();
    showLists();
}

void ArmyShelf::showArmies()
{
    const QList<model::RowId> before = selectedArmies();
    QList<OutlineRow> rows;
    m_shownArmies.clear();
    for (const model::ArmySummary& army : matching(m_armies, m_ui->armySearch->text())) {
        const QString cost = model::costsText({{army.currency, army.costs.value(army.currency)}});
        rows.append({{army.name, army.book, cost, legalityName(army.legality)}});
        m_shownArmies.append(army.id);
    }
    m_ui->armies->setRows(rows);
    m_ui->armies->setCurrentRow(
        std::max(0, static_cast<int>(m_shownArmies.indexOf(before.value(0)))));
    m_ui->armyPages->setCurrentWidget(m_armies.isEmpty() ? m_ui->invitationPage : m_ui->armiesPage);
    emit selectionChanged();
}

void ArmyShelf::showLists()
{
    const QString before = selectedLists().value(0).id;
    QList<OutlineRow> rows;
    m_shownLists.clear();
    int current = 1;
    for (const model::ListSummary& list : matching(m_lists, m_ui->listSearch->text())) {
        if (m_shownLists.isEmpty() || m_shownLists.last().book != list.book) {
            rows.append(
                {{list.book.isEmpty() ? tr("No book") : list.book}, 0, OutlineRow::Style::Heading});
            m_shownLists.emplace_back();
        }
        if (list.id == before)
            current = static_cast<int>(rows.size());
        rows.append({{list.name, yearsText(list.years)}, 1});
        m_shownLists.append(list);
    }
    m_ui->lists->setRows(rows);
    m_ui->lists->setCurrentRow(current);
    emit selectionChanged();
}

} // namespace forms
