#include "forms/campaigns/HostPanel.h"
#include "ui_HostPanel.h"

#include "forms/campaigns/IdBoxes.h"
#include "forms/designer/ArmyChoice.h"
#include "forms/shell/Background.h"
#include "forms/shell/Messages.h"
#include "model/base/TroopClasses.h"
#include "model/campaigns/PlanEdits.h"

#include <QInputDialog>

using namespace model::campaign;

namespace forms {

HostPanel::HostPanel(OpenCampaign& open, QWidget* parent)
    : PlanPanel(open, parent)
    , m_ui(std::make_unique<Ui::HostPanel>())
{
    m_ui->setupUi(this);
    m_ui->hosts->setHeadings({tr("Army"), tr("Faction")}, {{}, QString(14, u'n')});
    m_ui->troops->setHeadings({tr("Generals and units"), tr("Class")}, {{}, QString(14, u'n')});

    const auto its = [this]<typename T>(T OpeningArmy::*member) -> Field<T> {
        return [this, member](Plan& plan) -> T& { return plan.armies[chosen()].*member; };
    };
    bindText(m_ui->armyName, its(&OpeningArmy::name));
    bindId(m_ui->armyFaction, its(&OpeningArmy::faction));
    bindId(m_ui->armyProvince, its(&OpeningArmy::at));

    connect(m_ui->hosts, &OutlineView::currentRowChanged, this, &HostPanel::refresh);
    connect(m_ui->addArmyButton, &QPushButton::clicked, this, &HostPanel::addArmy);
    connect(m_ui->removeArmyButton, &QPushButton::clicked, this, [this] {
        change(tr("Remove Army"), [this](Plan& plan) { plan.armies.remove(chosen()); });
    });
    connect(m_ui->addGeneralButton, &QPushButton::clicked, this, [this] { nameTroop(true); });
    connect(m_ui->renameTroopButton, &QPushButton::clicked, this, [this] { nameTroop(false); });
    connect(m_ui->troops, &OutlineView::activated, this, [this] { nameTroop(false); });
    connect(m_ui->removeTroopButton, &QPushButton::clicked, this, &HostPanel::removeTroop);
}

HostPanel::~HostPanel() = default;

qsizetype HostPanel::chosen() const
{
    return m_ui->hosts->currentRow();
}

bool HostPanel::showChoices()
{
    QList<OutlineRow> rows;
    for (const OpeningArmy& army : plan().armies)
        rows.append({{army.name, plan().factions[army.faction].name}});
    m_ui->hosts->setRows(rows);
    if (chosen() < 0 && !rows.isEmpty())
        m_ui->hosts->setCurrentRow(0);
    listNames(m_ui->armyFaction, plan().factions);
    listNames(m_ui->armyProvince, plan().provinces);

    const OpeningArmy army = plan().armies.value(chosen());
    QList<OutlineRow> troops;
    for (const Troop& troop : army.generals + army.units)
        troops.append({{troop.name, model::troopClassName(troop.troopClass)}});
    m_ui->troops->setRows(troops);
    if (m_ui->troops->currentRow() < 0 && !troops.isEmpty())
        m_ui->troops->setCurrentRow(0);
    for (QPushButton* button : {m_ui->removeArmyButton, m_ui->addGeneralButton})
        button->setEnabled(!rows.isEmpty());
    for (QPushButton* button : {m_ui->renameTroopButton, m_ui->removeTroopButton})
        button->setEnabled(!troops.isEmpty());
    return !rows.isEmpty();
}

/// It goes to the faction that has fewest, in its capital.
void HostPanel::addArmy()
{
    if (plan().provinces.isEmpty())
        return showNotice(this, tr("An army needs somewhere to stand. Add a province first."));
    const FactionId faction = std::ranges::min(plan().factions.ids(), {}, [this](FactionId id) {
        return std::ranges::count(plan().armies, id, &OpeningArmy::faction);
    });
    const ProvinceId at = std::max(plan().factions[faction].capital, ProvinceId{0});
    const auto army =
        askForAnyArmy(this, open().archive().database(), model::ruleSet(plan().rules),
                      tr("Which army takes the field for %1?").arg(plan().factions[faction].name));
    Plan larger = plan();
    const auto add = [&](const std::stop_token&) { campaign::addArmy(larger, *army, faction, at); };
    if (army && runInBackground(this, tr("Mustering the army…"), add)
        && change(tr("Add Army"), [&](Plan& plan) { plan = larger; }))
        m_ui->hosts->setCurrentRow(static_cast<int>(plan().armies.size()) - 1);
}

void HostPanel::nameTroop(bool isNewGeneral)
{
    OpeningArmy army = plan().armies[chosen()];
    const qsizetype row = m_ui->troops->currentRow();
    Troop& troop = isNewGeneral
                       ? army.generals.emplace_back(Troop{{}, resolver::TroopClass::General})
                   : row < army.generals.size() ? army.generals[row]
                                                : army.units[row - army.generals.size()];
    troop.name = QInputDialog::getText(this, isNewGeneral ? tr("New General") : tr("Rename"),
                                       tr("Name:"), QLineEdit::Normal, troop.name)
                     .simplified();
    if (!troop.name.isEmpty())
        change(isNewGeneral ? tr("Add General") : tr("Rename"),
               [&](Plan& plan) { plan.armies[chosen()] = army; });
}

void HostPanel::removeTroop()
{
    change(tr("Remove from Army"), [this](Plan& plan) {
        OpeningArmy& army = plan.armies[chosen()];
        if (const qsizetype row = m_ui->troops->currentRow(); row < army.generals.size())
            army.generals.remove(row);
        else
            army.units.remove(row - army.generals.size());
    });
}

} // namespace forms
