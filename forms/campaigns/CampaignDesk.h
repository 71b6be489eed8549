#pragma once

#include "model/campaigns/OpenCampaign.h"
#include "model/campaigns/View.h"

#include <stop_token>

class QWidget;

namespace forms {

namespace campaign = model::campaign;

/// The open campaign, and who is looking at it. Whatever is shown comes from `view`, or goes by its
/// viewer.
class CampaignDesk : public QObject
{
    Q_OBJECT

public:
    /// Messages are shown over the parent.
    CampaignDesk(campaign::OpenCampaign& open, QWidget* parent);

    const campaign::Campaign& whole() const { return m_open.campaign(); }
    const campaign::Plan& plan() const { return m_open.plan(); }
    const model::Archive& archive() const { return m_open.archive(); }
    bool isOpen() const { return m_open.isOpen(); }

    /// The factions still in it that are run by people.
    QList<campaign::FactionId> people() const;
    /// Two or more have secrets from each other.
    bool isShared() const;

    /// No one is seated while the screen is being handed over, and there is then no view.
    bool isSeated() const { return m_view.has_value(); }
    const campaign::View& view() const { return *m_view; }
    void seat(campaign::FactionId viewer);
    /// Hides all secrets if the screen is shared. Otherwise it seats the one person, or the umpire.
    void clearSeat();
    bool takesOrders() const;

    /// The refusal, or nothing if the viewer's orders are now these.
    QString order(const campaign::Orders& orders);
    /// Changes a copy off the window's thread, and saves it. False if it failed or was cancelled.
    bool change(const QString& name,
                const std::function<void(campaign::Campaign&, const std::stop_token&)>& work);

signals:
    void changed();

private:
    void follow();

    campaign::OpenCampaign& m_open;
    QWidget* m_window;
    std::optional<campaign::View> m_view;
};

/// Who holds what, with no armies: all that an onlooker may see.
campaign::View publicViewOf(const campaign::Campaign& whole);

} // namespace forms
