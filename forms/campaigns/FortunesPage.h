#pragma once

#include "forms/campaigns/DeskPage.h"

namespace forms {

class Plot;

/// Plots of each faction's provinces, strength and prestige, season by season.
class FortunesPage : public DeskPage
{
    Q_OBJECT

public:
    explicit FortunesPage(CampaignDesk& desk, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    void makePlots();

    /// In the order of campaign::Plotted. They are made when they are first seen.
    QList<Plot*> m_plots;
};

} // namespace forms
