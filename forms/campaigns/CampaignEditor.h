#pragma once

#include "model/campaigns/OpenCampaign.h"

#include <QWidget>

namespace forms {

class AtlasView;
class ProvincePanel;
namespace campaign = model::campaign;
namespace Ui {
class CampaignEditor;
}

/// Edits the open campaign's plan, on its map and in the tabs beside it.
class CampaignEditor : public QWidget
{
    Q_OBJECT

public:
    explicit CampaignEditor(campaign::OpenCampaign& open, QWidget* parent = nullptr);
    ~CampaignEditor() override;

    AtlasView* map() const;

signals:
    void backWanted();
    void playWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void drop(campaign::ProvinceId province, QPointF place, campaign::ProvinceId on);

    std::unique_ptr<Ui::CampaignEditor> m_ui;
    campaign::OpenCampaign& m_open;
    ProvincePanel* m_provinces;
};

} // namespace forms
