#pragma once

#include "forms/campaigns/DeskPage.h"

namespace forms {

namespace Ui {
class ChroniclePage;
}

/// All that the viewer has heard of, season by season.
class ChroniclePage : public DeskPage
{
    Q_OBJECT

public:
    explicit ChroniclePage(CampaignDesk& desk, QWidget* parent = nullptr);
    ~ChroniclePage() override;

protected:
    void refresh() override;

private:
    std::unique_ptr<Ui::ChroniclePage> m_ui;
};

} // namespace forms
