#pragma once

#include "forms/campaigns/PlanPanel.h"

namespace forms {

namespace Ui {
class FactionPanel;
}

/// The factions, and who runs them.
class FactionPanel : public PlanPanel
{
    Q_OBJECT

public:
    explicit FactionPanel(campaign::OpenCampaign& open, QWidget* parent = nullptr);
    ~FactionPanel() override;

protected:
    bool showChoices() override;

private:
    campaign::FactionId chosen() const;
    void chooseColour();
    void chooseList();

    std::unique_ptr<Ui::FactionPanel> m_ui;
};

} // namespace forms
