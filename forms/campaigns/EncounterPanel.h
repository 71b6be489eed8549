#pragma once

#include "forms/campaigns/CampaignDesk.h"
#include "resolver/play/Playthrough.h"

#include <QWidget>

namespace model {
class Fight;
struct Scenario;
} // namespace model

namespace forms {

namespace Ui {
class EncounterPanel;
}

/// The battles that the viewer has to settle.
class EncounterPanel : public QWidget
{
    Q_OBJECT

public:
    explicit EncounterPanel(CampaignDesk& desk, QWidget* parent = nullptr);
    ~EncounterPanel() override;

    /// There must be a battle.
    void refresh();
    /// Settles the battle that this was, whoever is seated, and says how it went. Nothing if it
    /// was none of the campaign's.
    QString take(const model::Fight& fight);

signals:
    void battleWanted(const model::Scenario& scenario, resolver::Seed seed,
                      const resolver::Players& players);

private:
    campaign::Encounter chosen() const;
    void showChosen();
    QString settle(const campaign::Encounter& encounter,
                   const std::function<void(campaign::Campaign&)>& how);
    void announce(const QString& outcome);

    std::unique_ptr<Ui::EncounterPanel> m_ui;
    CampaignDesk& m_desk;
};

} // namespace forms
