#pragma once

#include "forms/campaigns/PlanPanel.h"

namespace forms {

namespace Ui {
class HostPanel;
}

/// The armies that the factions start with, and their generals.
class HostPanel : public PlanPanel
{
    Q_OBJECT

public:
    explicit HostPanel(campaign::OpenCampaign& open, QWidget* parent = nullptr);
    ~HostPanel() override;

protected:
    bool showChoices() override;

private:
    qsizetype chosen() const;
    void addArmy();
    void nameTroop(bool isNewGeneral);
    void removeTroop();

    std::unique_ptr<Ui::HostPanel> m_ui;
};

} // namespace forms
