#pragma once

#include "forms/campaigns/CampaignDesk.h"

#include <QWidget>

namespace forms {

class TheatrePage;
namespace Ui {
class CampaignPage;
}

/// A campaign being played: whose screen it is, its pages, and the turning of the seasons.
class CampaignPage : public QWidget
{
    Q_OBJECT

public:
    explicit CampaignPage(campaign::OpenCampaign& open, QWidget* parent = nullptr);
    ~CampaignPage() override;

    CampaignDesk& desk() const { return *m_desk; }
    TheatrePage& theatre() const { return *m_theatre; }
    /// For a campaign that has just been opened.
    void begin();

    /// The viewer has finished. If he is the last, or the umpire, the orders are carried out.
    void endSeason();
    void suggestOrders();
    void playToTheEnd();
    void askRewind();
    void askCorrection();
    /// Asks first, if anyone's secrets are at stake. False if the user thinks better of it.
    bool seatUmpire();

signals:
    void backWanted();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void showHandOver();
    void changeSeat(campaign::FactionId viewer);
    QList<campaign::FactionId> awaited() const;

    std::unique_ptr<Ui::CampaignPage> m_ui;
    CampaignDesk* m_desk;
    TheatrePage* m_theatre;
};

} // namespace forms
