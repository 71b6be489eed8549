#include "forms/campaigns/CampaignPage.h"
#include "ui_CampaignPage.h"

#include "forms/armies/ArmyQuestions.h"
#include "forms/campaigns/AtlasView.h"
#include "forms/campaigns/ChroniclePage.h"
#include "forms/campaigns/CorrectionDialog.h"
#include "forms/campaigns/FortunesPage.h"
#include "forms/campaigns/ReportPage.h"
#include "forms/campaigns/TheatrePage.h"
#include "forms/campaigns/UnitsPage.h"
#include "forms/shell/Icons.h"
#include "forms/shell/Theme.h"
#include "model/campaigns/Orders.h"
#include "model/campaigns/Reports.h"
#include "model/campaigns/Seasons.h"

#include <QHideEvent>
#include <QMessageBox>

using namespace model::campaign;

namespace forms {

CampaignPage::CampaignPage(OpenCampaign& open, QWidget* parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::CampaignPage>())
    , m_desk(new CampaignDesk(open, this))
    , m_theatre(new TheatrePage(*m_desk))
{
    m_ui->setupUi(this);
    styleAsHeading(m_ui->campaignState, 1.15);
    m_ui->campaignState->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    styleAsHeading(m_ui->handOverHeading);
    m_ui->backButton->setIcon(icon("back"));
    m_ui->endSeasonButton->setIcon(icon("next-phase"));
    m_ui->tabs->addTab(m_theatre, tr("Map"));
    m_ui->tabs->addTab(new ReportPage(*m_desk), tr("Report"));
    m_ui->tabs->addTab(new ChroniclePage(*m_desk), tr("Chronicle"));
    m_ui->tabs->addTab(new UnitsPage(*m_desk), tr("Units"));
    m_ui->tabs->addTab(new FortunesPage(*m_desk), tr("Fortunes"));

    connect(m_desk, &CampaignDesk::changed, this, &CampaignPage::refresh);
    connect(m_ui->backButton, &QPushButton::clicked, this, &CampaignPage::backWanted);
    connect(m_ui->endSeasonButton, &QPushButton::clicked, this, &CampaignPage::endSeason);
    connect(m_ui->seat, &QComboBox::activated, this,
            [this] { changeSeat(static_cast<FactionId>(m_ui->seat->currentData().toInt())); });
    const auto takeSeat = [this] { changeSeat(m_desk->people()[m_ui->players->currentRow()]); };
    connect(m_ui->takeSeatButton, &QPushButton::clicked, this, takeSeat);
    connect(m_ui->players, &OutlineView::activated, this, takeSeat);
    m_ui->players->setHeadings({tr("Faction"), tr("Now")}, {{}, QString(22, u'n')});
}

CampaignPage::~CampaignPage() = default;

void CampaignPage::begin()
{
    m_ui->tabs->setCurrentWidget(m_theatre);
    m_theatre->map()->pointAt(ProvinceId::None);
    m_desk->clearSeat();
    m_theatre->map()->zoomToFit();
}

void CampaignPage::hideEvent(QHideEvent* event)
{
    // Whoever comes back to it may be someone else.
    if (!event->spontaneous() && m_desk->isOpen() && m_desk->isShared())
        m_desk->clearSeat();
}

QList<FactionId> CampaignPage::awaited() const
{
    QList<FactionId> people = m_desk->people();
    people.removeIf([this](FactionId id) {
        const Campaign& whole = m_desk->whole();
        return whole.now.stage == Position::Stage::Orders ? whole.now.factions[id].orders.ready
                                                          : viewOf(whole, id).encounters.isEmpty();
    });
    return people;
}

void CampaignPage::refresh()
{
    if (!m_desk->isOpen())
        return;
    const Campaign& whole = m_desk->whole();
    m_ui->campaignState->setText(tr("%1 — %2").arg(whole.name, stateText(whole)));
    m_ui->seat->clear();
    for (const FactionId id : m_desk->people())
        m_ui->seat->addItem(whole.plan.factions[id].name, static_cast<int>(id));
    m_ui->seat->addItem(tr("The umpire"), static_cast<int>(theUmpire));

    const bool isSeated = m_desk->isSeated();
    m_ui->seat->setCurrentIndex(
        isSeated ? m_ui->seat->findData(static_cast<int>(m_desk->view().viewer)) : -1);
    m_ui->endSeasonButton->setEnabled(isSeated && whole.now.stage == Position::Stage::Orders);
    QList<FactionId> others = awaited();
    const bool handsOver =
        m_desk->takesOrders() && others.size() > others.count(m_desk->view().viewer);
    m_ui->endSeasonButton->setText(handsOver ? tr("Seal My Orders") : tr("End the Season"));
    m_ui->screens->setCurrentWidget(isSeated ? m_ui->seatedScreen : m_ui->handOverScreen);
    if (!isSeated)
        showHandOver();
}

void CampaignPage::showHandOver()
{
    const Campaign& whole = m_desk->whole();
    const QList<FactionId> people = m_desk->people();
    const QList<FactionId> waitedFor = awaited();
    const bool isOrders = whole.now.stage == Position::Stage::Orders;
    QList<OutlineRow> rows;
    for (const FactionId id : people) {
        const QString state = !waitedFor.contains(id) ? tr("Has finished")
                              : isOrders              ? tr("Has orders to give")
                                                      : tr("Has a battle to settle");
        rows.append({{whole.plan.factions[id].name, state}});
    }
    m_ui->players->setRows(rows);
    m_ui->players->setCurrentRow(static_cast<int>(people.indexOf(waitedFor.value(0, people[0]))));
    if (isVisible())
        m_ui->players->setFocus();
    // Where the last player was looking is a secret too.
    m_theatre->map()->pointAt(ProvinceId::None);
    m_theatre->map()->zoomToFit();
    m_ui->publicMap->showMap(whole.plan, publicViewOf(whole));
}

void CampaignPage::changeSeat(FactionId viewer)
{
    if (viewer == theUmpire)
        seatUmpire();
    else
        m_desk->seat(viewer);
    refresh();
}

bool CampaignPage::seatUmpire()
{
    if (m_desk->isSeated() && m_desk->view().viewer == theUmpire)
        return true;
    if (!m_desk->people().isEmpty() && !m_desk->whole().isOver()
        && QMessageBox::question(this, tr("The Umpire"),
                                 tr("The umpire sees every faction's armies and orders. Go on?"))
               != QMessageBox::Yes)
        return false;
    m_desk->seat(theUmpire);
    return true;
}

void CampaignPage::endSeason()
{
    const FactionId viewer = m_desk->view().viewer;
    QList<FactionId> others = awaited();
    others.removeAll(viewer);
    if (viewer != theUmpire && !others.isEmpty()) {
        Orders sealed = m_desk->view().orders;
        sealed.ready = true;
        if (m_desk->order(sealed).isEmpty())
            m_desk->clearSeat();
        return;
    }
    m_desk->change(tr("End the Season"), [](Campaign& changing, const std::stop_token&) {
        carryOutOrders(changing);
        resolveComputerBattles(changing);
    });
}

void CampaignPage::suggestOrders()
{
    m_ui->tabs->setCurrentWidget(m_theatre);
    m_desk->order(computerOrders(m_desk->plan(), m_desk->view(), m_desk->whole().now.seed));
}

void CampaignPage::playToTheEnd()
{
    m_desk->change(tr("Play to the End"), [](Campaign& changing, const std::stop_token& stop) {
        while (!changing.isOver() && !stop.stop_requested())
            playSeason(changing);
    });
}

void CampaignPage::askRewind()
{
    const auto last = static_cast<int>(m_desk->whole().seasons.size()) - 1;
    QStringList seasons;
    for (int turn = last; turn >= 0; --turn)
        seasons.append(seasonName(m_desk->plan(), turn));
    const auto back = askWhich(
        this, tr("Go back to the opening of which season? All that followed is forgotten."),
        seasons);
    if (back)
        m_desk->change(tr("Rewind"), [&](Campaign& changing, const std::stop_token&) {
            rewind(changing, last - static_cast<int>(*back));
        });
}

void CampaignPage::askCorrection()
{
    if (seatUmpire())
        CorrectionDialog(*m_desk, this).exec();
}

} // namespace forms
