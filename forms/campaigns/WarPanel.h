#pragma once

#include "forms/campaigns/PlanPanel.h"
#include "model/rules/FiguresModel.h"

namespace forms {

namespace Ui {
class WarPanel;
}

/// The campaign's name, rules and years, the picture under its map, and its figures.
class WarPanel : public PlanPanel
{
    Q_OBJECT

public:
    explicit WarPanel(campaign::OpenCampaign& open, QWidget* parent = nullptr);
    ~WarPanel() override;

protected:
    bool showChoices() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void choosePicture();
    void keepBriefing();

    std::unique_ptr<Ui::WarPanel> m_ui;
    model::FiguresModel m_figures;
};

} // namespace forms
