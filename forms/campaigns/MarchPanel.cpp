#include "forms/campaigns/MarchPanel.h"
#include "ui_MarchPanel.h"

#include "forms/armies/ArmyQuestions.h"
#include "forms/campaigns/AlliancesDialog.h"
#include "forms/campaigns/AtlasView.h"
#include "forms/campaigns/RecruitDialog.h"
#include "forms/shell/Theme.h"
#include "model/campaigns/Orders.h"
#include "model/campaigns/Reports.h"

using namespace model::campaign;

namespace forms {

MarchPanel::MarchPanel(CampaignDesk& desk, AtlasView& map, QWidget* parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::MarchPanel>())
    , m_desk(desk)
    , m_map(map)
{
    m_ui->setupUi(this);
    m_ui->armies->setHeadings({tr("Army"), tr("Orders")}, {{}, QString(21, u'n')});
    m_ui->armyUnits->setHeadings({tr("Unit"), tr("State")}, {{}, QString(21, u'n')});
    m_ui->armyUnits->setSelectionMode(QAbstractItemView::ExtendedSelection);

    connect(m_ui->armies, &OutlineView::currentRowChanged, this, &MarchPanel::showArmy);
    connect(m_ui->armies, &OutlineView::clicked, this, &MarchPanel::takeUp);
    connect(m_ui->armies, &OutlineView::activated, this, [this] {
        takeUp();
        m_map.setFocus();
    });
    connect(m_ui->order, &QComboBox::activated, this,
            [this](int row) { give(m_offers.value(row)); });
    connect(m_ui->regroupButton, &QPushButton::clicked, this, &MarchPanel::regroupChosen);
    connect(m_ui->recruitButton, &QPushButton::clicked, this,
            [this] { RecruitDialog(m_desk, this).exec(); });
    connect(m_ui->alliancesButton, &QPushButton::clicked, this,
            [this] { AlliancesDialog(m_desk, this).exec(); });

    connect(&map, &AtlasView::armyPicked, this, &MarchPanel::pickArmy);
    connect(&map, &AtlasView::provincePicked, this, &MarchPanel::pickProvince);
    connect(&map, &AtlasView::armyDropped, this, &MarchPanel::march);
    connect(&map, &AtlasView::cancelled, this, &MarchPanel::putDown);
}

MarchPanel::~MarchPanel() = default;

const View::Army* MarchPanel::chosen() const
{
    return m_desk.isSeated()
               ? m_desk.view().army(m_armies.value(m_ui->armies->currentRow(), ArmyId::None))
               : nullptr;
}

QString MarchPanel::advice() const
{
    const View& view = m_desk.view();
    if (view.stage == Position::Stage::Over)
        return tr("The campaign is over. The other tabs tell how it went.");
    if (view.stage == Position::Stage::Battles)
        return tr("Others have battles to settle. Hand them the screen.");
    if (view.viewer == theUmpire)
        return tr("The umpire sees every army and every order.");
    const View::Faction& own = view.factions[view.viewer];
    if (seasonOf(view.turn) != Season::Winter)
        return tr("Drag a banner to a province, or choose its order below. Then end the season.");
    return tr("It is winter, the time to recruit. You have %1 to spend, and have ordered %n "
              "unit(s).",
              nullptr, static_cast<int>(view.orders.levies.size()))
        .arg(own.treasury.value_or(0) - costOf(m_desk.plan(), view.viewer, view.orders.levies));
}

QString MarchPanel::orderOf(const View::Army& army) const
{
    const View& view = m_desk.view();
    return orderText(m_desk.plan(),
                     view.viewer == theUmpire ? m_desk.whole().now.factions[army.faction].orders
                                              : view.orders,
                     army.id);
}

void MarchPanel::refresh()
{
    const View& view = m_desk.view();
    QList<OutlineRow> rows;
    m_armies.clear();
    for (const View::Army& army : view.armies) {
        if (army.faction != view.viewer && view.viewer != theUmpire)
            continue;
        m_armies.append(army.id);
        const QString where = m_desk.plan().provinces[army.at].name;
        rows.append(
            {.cells = {army.name, orderOf(army)},
             .style = army.supplied ? OutlineRow::Style::Plain : OutlineRow::Style::Warning,
             .toolTip = (army.supplied ? tr("%1: %2 in %3") : tr("%1: %2 in %3, out of supply"))
                            .arg(army.name, sizeText(army), where)});
    }
    m_ui->armies->setRows(rows);
    if (m_ui->armies->currentRow() < 0 && !rows.isEmpty())
        m_ui->armies->setCurrentRow(0);

    m_ui->advice->setText(advice());
    m_ui->refusal->hide();
    m_ui->recruitButton->setEnabled(m_desk.takesOrders() && seasonOf(view.turn) == Season::Winter);
    m_ui->alliancesButton->setEnabled(m_desk.takesOrders());
    m_ui->alliancesButton->setVisible(view.factions.size() > 2);
    showArmy();
}

void MarchPanel::showArmy()
{
    putDown();
    const View::Army* army = chosen();
    m_units = army ? army->generals + army->units : QList<UnitId>();
    QList<OutlineRow> rows;
    for (const UnitId id : std::as_const(m_units)) {
        const Unit unit = m_desk.view().units.value(id);
        rows.append({.cells = {unit.name, unitText(unit)},
                     .style = unit.worn ? OutlineRow::Style::Warning : OutlineRow::Style::Plain,
                     .toolTip = tr("%1: %2").arg(unit.name, unitText(unit))});
    }
    m_ui->armyUnits->setRows(rows);
    m_ui->order->clear();
    m_ui->order->setEnabled(army && m_desk.takesOrders());
    m_ui->regroupButton->setEnabled(army && m_desk.takesOrders());
    if (army && m_desk.takesOrders())
        offerOrders(*army);
}

void MarchPanel::offerOrders(const View::Army& army)
{
    const Plan& plan = m_desk.plan();
    const View& view = m_desk.view();
    m_offers = {{army.id}};
    if (const ArmyOrder shelter{army.id, ArmyOrder::Kind::Shelter};
        refusalOf(plan, view, withOrder(view.orders, shelter)).isEmpty())
        m_offers.append(shelter);
    for (const ProvinceId to : destinationsOf(plan, view, army.id))
        m_offers.append({army.id, ArmyOrder::Kind::March, to});
    for (const ArmyOrder& offer : std::as_const(m_offers))
        m_ui->order->addItem(orderText(plan, withOrder({}, offer), army.id));
    m_ui->order->setCurrentText(orderOf(army));
}

void MarchPanel::pickArmy(ArmyId army)
{
    if (const qsizetype row = m_armies.indexOf(army); row >= 0) {
        m_ui->armies->setCurrentRow(static_cast<int>(row));
        takeUp();
    } else if (m_isInHand) {
        pickProvince(m_desk.view().army(army)->at);
    }
}

void MarchPanel::pickProvince(ProvinceId province)
{
    if (m_isInHand)
        return march(chosen()->id, province);
    // Picking a province again takes up the next of its armies.
    const qsizetype current = m_ui->armies->currentRow();
    for (qsizetype step = 1; step <= m_armies.size(); ++step) {
        const ArmyId army = m_armies[(current + step) % m_armies.size()];
        if (m_desk.view().army(army)->at == province)
            return pickArmy(army);
    }
    m_ui->advice->setText(m_map.atlas().describe(province));
}

void MarchPanel::takeUp()
{
    const View::Army* army = chosen();
    if (!army)
        return;
    m_isInHand = m_desk.takesOrders();
    m_map.pointAt(army->at);
    m_map.markArmy(army->id, m_isInHand ? destinationsOf(m_desk.plan(), m_desk.view(), army->id)
                                        : QList<ProvinceId>());
}

void MarchPanel::putDown()
{
    m_isInHand = false;
    m_map.markArmy(chosen() ? chosen()->id : ArmyId::None);
}

void MarchPanel::march(ArmyId army, ProvinceId to)
{
    if (m_desk.takesOrders())
        give({army, ArmyOrder::Kind::March,
              to == m_desk.view().army(army)->at ? ProvinceId::None : to});
}

void MarchPanel::give(const ArmyOrder& order)
{
    const QString refusal = m_desk.order(withOrder(m_desk.view().orders, order));
    if (refusal.isEmpty())
        putDown();
    else
        showWarning(m_ui->refusal, refusal);
}

void MarchPanel::regroupChosen()
{
    QList<UnitId> units;
    for (const int row : m_ui->armyUnits->selectedRows())
        units.append(m_units[row]);
    if (units.isEmpty())
        return showWarning(m_ui->refusal, tr("First select the units and generals to be moved."));

    QList<ArmyId> targets{ArmyId::None};
    QStringList names{tr("A new army")};
    for (const ArmyId id : std::as_const(m_armies)) {
        if (const View::Army* other = m_desk.view().army(id);
            other != chosen() && other->at == chosen()->at) {
            targets.append(id);
            names.append(other->name);
        }
    }
    if (const auto which = askWhich(this, tr("Which army are they to join?"), names))
        m_desk.change(tr("Regroup"), [&](Campaign& changing, const std::stop_token&) {
            regroup(changing, units, targets[*which]);
        });
}

} // namespace forms
