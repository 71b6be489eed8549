#pragma once

#include "forms/campaigns/PlanPanel.h"

namespace forms {

namespace Ui {
class ProvincePanel;
}

/// One province and its routes.
class ProvincePanel : public PlanPanel
{
    Q_OBJECT

public:
    explicit ProvincePanel(campaign::OpenCampaign& open, QWidget* parent = nullptr);
    ~ProvincePanel() override;

    campaign::ProvinceId chosen() const { return m_chosen; }
    void choose(campaign::ProvinceId province);
    void add(QPointF at);
    void place(campaign::ProvinceId province, QPointF to);
    /// With no kind it removes the route.
    void link(campaign::ProvinceId from, campaign::ProvinceId to,
              std::optional<campaign::Route::Kind> kind);

signals:
    void chosenChanged(model::campaign::ProvinceId province);

protected:
    bool showChoices() override;

private:
    void showRoutes();

    std::unique_ptr<Ui::ProvincePanel> m_ui;
    campaign::ProvinceId m_chosen = campaign::ProvinceId::None;
    /// One for each row of routes.
    QList<campaign::ProvinceId> m_neighbours;
};

} // namespace forms
