#include "forms/campaigns/CampaignDesk.h"

#include "forms/shell/Background.h"
#include "forms/shell/Messages.h"
#include "model/campaigns/Orders.h"

#include <QWidget>

using namespace model::campaign;

namespace forms {

CampaignDesk::CampaignDesk(OpenCampaign& open, QWidget* parent)
    : QObject(parent)
    , m_open(open)
    , m_window(parent)
{
    connect(&open, &OpenCampaign::changed, this, &CampaignDesk::follow);
    connect(&open, &OpenCampaign::closed, this, &CampaignDesk::clearSeat);
}

QList<FactionId> CampaignDesk::people() const
{
    QList<FactionId> ids = plan().factions.ids();
    ids.removeIf([this](FactionId id) {
        return plan().factions[id].player != Player::Person || whole().now.factions[id].out;
    });
    return ids;
}

bool CampaignDesk::isShared() const
{
    return people().size() > 1 && !whole().isOver();
}

void CampaignDesk::seat(FactionId viewer)
{
    m_view = viewOf(whole(), viewer);
    emit changed();
}

void CampaignDesk::clearSeat()
{
    if (isOpen() && !isShared())
        return seat(whole().isOver() ? theUmpire : people().value(0, theUmpire));
    m_view.reset();
    emit changed();
}

/// A person keeps the screen until the season moves on.
void CampaignDesk::follow()
{
    const Position& now = whole().now;
    const bool stays = m_view && m_view->turn == now.turn && m_view->stage == now.stage
                       && (m_view->viewer == theUmpire || people().contains(m_view->viewer));
    if (stays)
        seat(m_view->viewer);
    else
        clearSeat();
}

bool CampaignDesk::takesOrders() const
{
    return m_view && m_view->viewer != theUmpire && m_view->stage == Position::Stage::Orders;
}

QString CampaignDesk::order(const Orders& orders)
{
    const FactionId faction = view().viewer;
    QString refusal = refusalOf(plan(), view(), orders);
    if (refusal.isEmpty()) {
        attempt(m_window, [&] {
            m_open.edit(tr("Give Orders"),
                        [&](Campaign& changing) { giveOrders(changing, faction, orders); });
        });
    }
    return refusal;
}

bool CampaignDesk::change(const QString& name,
                          const std::function<void(Campaign&, const std::stop_token&)>& work)
{
    Campaign copy = whole();
    return runInBackground(m_window, name, [&](const std::stop_token& stop) { work(copy, stop); })
           && attempt(m_window, [&] { m_open.save(name, copy); });
}

View publicViewOf(const Campaign& whole)
{
    View view = viewOf(whole, theUmpire);
    view.armies.clear();
    view.encounters.clear();
    for (View::Province& province : view.provinces)
        province.besieger = FactionId::None;
    return view;
}

} // namespace forms
