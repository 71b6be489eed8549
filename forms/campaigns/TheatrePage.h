#pragma once

#include "forms/campaigns/DeskPage.h"

namespace forms {

class AtlasView;
class EncounterPanel;
class MarchPanel;
namespace Ui {
class TheatrePage;
}

/// The map, beside the viewer's orders or battles and the latest news.
class TheatrePage : public DeskPage
{
    Q_OBJECT

public:
    explicit TheatrePage(CampaignDesk& desk, QWidget* parent = nullptr);
    ~TheatrePage() override;

    AtlasView* map() const;
    EncounterPanel* encounters() const { return m_encounters; }

protected:
    void refresh() override;

private:
    void showNews();

    std::unique_ptr<Ui::TheatrePage> m_ui;
    MarchPanel* m_marches = nullptr;
    EncounterPanel* m_encounters;
};

} // namespace forms
