#include "forms/campaigns/DeskPage.h"

namespace forms {

DeskPage::DeskPage(CampaignDesk& desk, QWidget* parent)
    : QWidget(parent)
    , m_desk(desk)
{
    connect(&desk, &CampaignDesk::changed, this, [this] {
        m_isStale = true;
        follow();
    });
}

void DeskPage::showEvent(QShowEvent* /*event*/)
{
    follow();
}

void DeskPage::follow()
{
    if (isVisible() && m_desk.isSeated() && std::exchange(m_isStale, false))
        refresh();
}

} // namespace forms
