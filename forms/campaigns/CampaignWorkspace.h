#pragma once

#include "forms/archive/ArchiveWorkspace.h"
#include "model/campaigns/OpenCampaign.h"
#include "resolver/play/Playthrough.h"

class QStackedLayout;

namespace model {
class Fight;
struct Ladder;
struct Scenario;
} // namespace model

namespace forms {

class AtlasView;
class CampaignEditor;
class CampaignPage;
class CampaignShelf;
class LadderPage;

/// Starts and opens campaigns and ladders, and gives their pages menus.
class CampaignWorkspace : public ArchiveWorkspace
{
    Q_OBJECT

public:
    explicit CampaignWorkspace(model::Archive& archive, QWidget* parent = nullptr);

    /// Records a finished battle, if a campaign or ladder was waiting for it.
    void take(const model::Fight& fight);

    QList<QAction*> menuActions(Menu menu) const override;

signals:
    void battleWanted(const model::Scenario& scenario, resolver::Seed seed,
                      const resolver::Players& players);
    /// The user wants to come back from a battle.
    void wanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void makePages();
    void makeActions();
    void updateActions();
    AtlasView* mapInFront() const;

    void showShelf();
    void showOpenCampaign();
    void startCampaign(const model::campaign::Plan& plan);
    void startLadder(const model::Ladder& ladder);
    void openLadder(model::RowId id);
    void openWhatAwaits(const model::Fight& fight);
    void importFile();
    void exportPlan();
    void saveMapPicture();

    model::campaign::OpenCampaign* m_open;
    QStackedLayout* m_pages;
    // They are made when the workspace is first needed.
    CampaignShelf* m_shelf = nullptr;
    CampaignPage* m_campaign = nullptr;
    CampaignEditor* m_editor = nullptr;
    LadderPage* m_ladder = nullptr;

    struct
    {
        QAction *shelf, *import, *exportPlan, *saveMap;
        QAction *zoomIn, *zoomOut, *zoomToFit;
        QAction *endSeason, *suggest, *playOut, *rewind, *correct, *edit;
    } m_actions{};
};

} // namespace forms
