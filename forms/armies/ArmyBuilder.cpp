#include "forms/armies/ArmyBuilder.h"
#include "ui_ArmyBuilder.h"

#include "forms/armies/ArmyQuestions.h"
#include "forms/shell/Messages.h"
#include "forms/shell/Theme.h"
#include "forms/shell/ToolButtons.h"
#include "model/armies/ArmyEdits.h"
#include "model/armies/ArmySheet.h"
#include "model/armies/Offers.h"
#include "model/rules/RuleSet.h"

#include <QMenu>
#include <QScopedValueRollback>
#include <QShortcut>
#include <QToolButton>

#include <ranges>

namespace forms {

using model::Address;
using model::Army;

ArmyBuilder::ArmyBuilder(model::OpenArmy& army, QWidget* parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::ArmyBuilder>())
    , m_army(army)
{
    m_ui->setupUi(this);
    styleAsHeading(m_ui->armyName, 1.3);
    styleAsHeading(m_ui->total, 1.3);
    styleAsHeading(m_ui->legality, 1);
    m_ui->roster->setHeadings({tr("Army"), tr("Cost")}, {{}, "00000"});
    m_ui->problems->setHeadings({QString()});
    m_ui->panes->setSizes({3200, 3600, 3400});
    auto* forces = new QMenu(this);
    m_ui->forces->setMenu(forces);

    connect(&army, &model::OpenArmy::changed, this, &ArmyBuilder::refresh);
    connect(&army, &model::OpenArmy::closed, this, [this] {
        m_selected.clear();
        m_ui->filter->clear();
    });
    connect(forces, &QMenu::aboutToShow, this, [this, forces] { fillForcesMenu(forces); });
    connect(m_ui->filter, &QLineEdit::textEdited, this, &ArmyBuilder::showSelection);
    connect(m_ui->roster->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (m_isRefreshing)
            return;
        m_selected = selected();
        showSelection();
    });
    connect(m_ui->problems, &QAbstractItemView::activated, this, [this](const QModelIndex& at) {
        select(m_army.check().problems.value(at.row()).address.mid(0, 2));
    });
    connectEdits();
}

ArmyBuilder::~ArmyBuilder() = default;

void ArmyBuilder::connectEdits()
{
    const auto set = [this](const QString& name, const std::function<void(Army&)>& change) {
        if (!m_isRefreshing && m_army.isOpen())
            attempt(this, [&] { m_army.edit(name, change); });
    };
    connect(m_ui->armyName, &QLineEdit::editingFinished, this, [=, this] {
        set(tr("Rename Army"), [&](Army& army) { army.name = m_ui->armyName->text(); });
    });
    connect(m_ui->notes, &QLineEdit::editingFinished, this, [=, this] {
        set(tr("Edit Notes"), [&](Army& army) { army.notes = m_ui->notes->text(); });
    });
    connect(m_ui->limit, &QSpinBox::valueChanged, this, [=](int limit) {
        set(tr("Set Points Limit"), [&](Army& army) {
            army.pointsLimit = limit > 0 ? std::optional<double>(limit) : std::nullopt;
        });
    });
    connect(m_ui->year, &QSpinBox::valueChanged, this,
            [=](int year) { set(tr("Set Year"), [&](Army& army) { army.year = year; }); });
    connect(m_ui->rules, &QComboBox::activated, this, [=, this] {
        set(tr("Set Rules"),
            [&](Army& army) { setRules(army, m_ui->rules->currentData().toString()); });
    });

    connect(m_ui->picker, &QAbstractItemView::activated, this, &ArmyBuilder::addUnit);
    connect(m_ui->add, &QPushButton::clicked, this, &ArmyBuilder::addUnit);
    connect(m_ui->remove, &QPushButton::clicked, this, &ArmyBuilder::removeSelected);
    connect(new QShortcut(QKeySequence::Delete, m_ui->roster, nullptr, nullptr, Qt::WidgetShortcut),
            &QShortcut::activated, this, &ArmyBuilder::removeSelected);
    connect(m_ui->duplicate, &QPushButton::clicked, this, [this] {
        edit(tr("Duplicate Unit"),
             [&](Army& army) { return duplicateSelection(army, m_selected.first()); });
    });
    connect(m_ui->review, &QPushButton::clicked, this, &ArmyBuilder::reviewEdition);
}

void ArmyBuilder::addTools(const QList<QAction*>& actions)
{
    addToolButtons(m_ui->tools, actions);
}

void ArmyBuilder::refresh()
{
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    m_selected.removeIf([&](const Address& address) {
        return m_army.reckoning().rowAt(address) == model::Reckoning::noRow;
    });
    showSettings();
    showRoster();
    showSelection();
    showProblems();
}

void ArmyBuilder::showSettings()
{
    const Army& army = m_army.army();
    const model::ArmyList& list = *army.forces.first().list;
    m_ui->armyName->setText(army.name);
    m_ui->armyName->setCursorPosition(0);
    m_ui->notes->setText(army.notes);
    m_ui->total->setText(pointsText(m_army.reckoning()));
    m_ui->total->setToolTip(plainToolTip(costsText(m_army.reckoning())));
    m_ui->provenance->setText(provenanceOf(army));
    m_ui->provenance->setToolTip(plainToolTip(list.notes));
    m_ui->limit->setValue(qRound(army.pointsLimit.value_or(0)));

    if (army.year && !list.years.isEmpty())
        m_ui->year->setRange(std::min(list.years.first().first, *army.year),
                             std::max(list.years.last().last, *army.year));
    m_ui->year->setValue(army.year.value_or(0));
    m_ui->year->setVisible(army.year.has_value());
    m_ui->yearLabel->setVisible(army.year.has_value());

    m_ui->rules->clear();
    m_ui->rules->addItem(tr("Any"));
    for (const auto& rules : model::ruleSets()) {
        if (list.rules.contains(rules->id()))
            m_ui->rules->addItem(rules->title(), rules->id());
    }
    m_ui->rules->setCurrentIndex(std::max(0, m_ui->rules->findData(army.rules)));
    m_ui->rules->setVisible(m_ui->rules->count() > 1);
    m_ui->rulesLabel->setVisible(m_ui->rules->count() > 1);

    bool hasNewer = false;
    attempt(this, [&] { hasNewer = m_army.newerEdition() != nullptr; });
    m_ui->editionBanner->setVisible(hasNewer);
}

void ArmyBuilder::showRoster()
{
    using Style = OutlineRow::Style;
    const model::Reckoning& reckoning = m_army.reckoning();
    QSet<Address> faulty;
    for (const model::ArmyProblem& problem : m_army.check().problems)
        faulty.insert(problem.address.mid(0, 2));

    QList<OutlineRow> rows;
    m_addresses.clear();
    for (const model::ArmySection& section : sectionsOf(reckoning)) {
        rows.append({{section.title, model::amountText(section.points)}, 0, Style::Heading});
        m_addresses.append(reckoning.addressOf(section.force));
        for (const model::Reckoning::RowIndex unit : section.units) {
            const Address address = reckoning.addressOf(unit);
            rows.append({{countedName(reckoning, unit), model::amountText(reckoning.points(unit))},
                         1,
                         faulty.contains(address) ? Style::Warning : Style::Plain});
            m_addresses.append(address);
            if (const QString options = optionsText(reckoning, unit); !options.isEmpty()) {
                rows.append({{options}, 2, Style::Dimmed});
                m_addresses.append(address);
            }
        }
    }
    m_ui->roster->setRows(rows);
    if (selected() != m_selected) {
        m_ui->roster->setCurrentRow(static_cast<int>(m_addresses.indexOf(m_selected.value(0))));
        for (const Address& address : std::as_const(m_selected)) {
            m_ui->roster->selectionModel()->select(
                m_ui->roster->model()->index(static_cast<int>(m_addresses.indexOf(address)), 0),
                QItemSelectionModel::Select | QItemSelectionModel::Rows);
        }
    }
}

void ArmyBuilder::showSelection()
{
    QList<Address> units = m_selected;
    units.removeIf([](const Address& address) { return address.size() < 2; });
    m_ui->picker->showOffers(m_army.reckoning(), currentForce(), m_ui->filter->text());
    m_ui->unit->showUnits(m_army, units);
    m_ui->duplicate->setEnabled(units.size() == 1 && m_selected.size() == 1);
    m_ui->remove->setEnabled(!units.isEmpty() || currentForce() > 0);
}

void ArmyBuilder::showProblems()
{
    const model::ArmyCheck& check = m_army.check();
    QList<OutlineRow> rows;
    for (const model::ArmyProblem& problem : check.problems) {
        const bool isBroken = problem.kind == model::ArmyProblem::Kind::Broken;
        rows.append(
            {{problem.text}, 0, isBroken ? OutlineRow::Style::Warning : OutlineRow::Style::Plain});
    }
    if (rows.isEmpty())
        rows.append(
            {{tr("The army is within every limit of its list.")}, 0, OutlineRow::Style::Dimmed});
    m_ui->problems->setRows(rows);
    m_ui->legality->setText(legalityName(check.legality()));
}

void ArmyBuilder::fillForcesMenu(QMenu* menu)
{
    menu->clear();
    const model::Force main = m_army.army().forces.first();
    const auto addChoice = [&](QMenu* holder, const model::ListEntry& force) {
        QAction* action = holder->addAction(QString(force.name).replace(u'&', "&&"));
        action->setEnabled(barOn(m_army.reckoning(), {&force, model::Reckoning::armyRow})
                           == model::Offer::Bar::None);
        return action;
    };
    QMenu* kinds = nullptr;
    for (const model::EntryIndex index : main.list->forces) {
        const model::ListEntry& force = main.list->entries[index];
        if (force.key == main.selection.option.first())
            continue;
        if (!isAlternativeForce(*main.list, force)) {
            connect(addChoice(menu, force), &QAction::triggered, this, [=, this] {
                edit(tr("Add Allies"),
                     [&](Army& army) { return addForce(army, main.list, force.key); });
            });
            continue;
        }
        kinds = kinds ? kinds : menu->addMenu(tr("&Change the Kind of Force"));
        connect(addChoice(kinds, force), &QAction::triggered, this, [=, this] {
            edit(tr("Change Force"), [&](Army& army) {
                army.forces.first().selection.option = {force.key};
                return Address{0};
            });
        });
    }
    menu->addSeparator();
    menu->addAction(tr("From &Another List…"), this, &ArmyBuilder::addForceFromAnotherList);
}

QList<Address> ArmyBuilder::selected() const
{
    QList<Address> addresses;
    for (const int row : m_ui->roster->selectedRows())
        addresses.append(m_addresses.value(row));
    std::ranges::sort(addresses, std::less());
    addresses.erase(std::unique(addresses.begin(), addresses.end()), addresses.end());
    return addresses;
}

int ArmyBuilder::currentForce() const
{
    return m_selected.value(0).value(0);
}

void ArmyBuilder::select(const Address& address)
{
    m_ui->roster->setCurrentRow(static_cast<int>(m_addresses.indexOf(address)));
}

void ArmyBuilder::edit(const QString& name, const std::function<Address(Army&)>& change)
{
    const QList<Address> before = m_selected;
    if (!attempt(this,
                 [&] { m_army.edit(name, [&](Army& army) { m_selected = {change(army)}; }); }))
        m_selected = before;
}

void ArmyBuilder::addUnit()
{
    const model::OptionPath option = m_ui->picker->currentOption();
    if (option.isEmpty())
        return;
    edit(tr("Add Unit"), [&](Army& army) {
        // It joins the command of the unit that is selected.
        const QString command =
            m_selected.isEmpty() ? QString() : army.at(m_selected.first()).command;
        Address added = takeOption(army, {currentForce()}, option);
        army.at(added).command = command;
        return added;
    });
}

void ArmyBuilder::removeSelected()
{
    if (!m_ui->remove->isEnabled())
        return;
    edit(tr("Remove Units"), [&](Army& army) {
        // A heading goes only when it is chosen by itself, since its whole force goes with it.
        const bool forcesOnly =
            std::ranges::all_of(m_selected, [](const Address& at) { return at.size() == 1; });
        for (const Address& address : std::as_const(m_selected) | std::views::reverse) {
            if (address.size() > 1 || (forcesOnly && address.first() > 0))
                setNumber(army, address, 0);
        }
        return Address{forcesOnly ? 0 : currentForce()};
    });
}

void ArmyBuilder::addForceFromAnotherList()
{
    attempt(this, [&] {
        const model::Database database = m_army.archive().database();
        const QString id = askForList(this, database, m_army.army().forces.first().list->book);
        if (const model::SharedList list = m_army.store().list(database, id)) {
            edit(tr("Add Allies"), [&](Army& army) {
                return addForce(army, list, list->entries[list->forces.first()].key);
            });
        }
    });
}

void ArmyBuilder::reviewEdition()
{
    attempt(this, [&] {
        const model::SharedList edition = m_army.newerEdition();
        if (edition && askToAdopt(this, edition->name, differencesUnder(m_army.army(), edition)))
            m_army.edit(tr("Update List"), [&](Army& army) { adoptEdition(army, edition); });
    });
}

} // namespace forms
