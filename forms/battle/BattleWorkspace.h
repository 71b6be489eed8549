#pragma once

#include "forms/shell/Workspace.h"
#include "model/archive/Archive.h"
#include "model/scenarios/Scenario.h"
#include "resolver/play/Playthrough.h"

class QStackedLayout;

namespace model {
class Fight;
class Story;
} // namespace model

namespace forms {

class BattlePage;
class NewBattlePage;

/// Starts, opens and saves battles, and gives the battle page its menus and tool bar.
class BattleWorkspace : public Workspace
{
    Q_OBJECT

public:
    explicit BattleWorkspace(model::Archive& archive, QWidget* parent = nullptr);

    /// The computer starts playing at once. False if the user would rather keep the present battle.
    bool start(const model::Scenario& scenario, resolver::Seed seed,
               const resolver::Players& players);
    /// The same, but it goes back to that very battle if it is in hand and unfinished.
    void resumeOrStart(const model::Scenario& scenario, resolver::Seed seed,
                       const resolver::Players& players);
    /// Shows the scenario, for the user to choose who plays it.
    void propose(const model::Scenario& scenario);
    /// A saved battle or a scenario. On failure it says why and keeps the present battle.
    bool open(const QString& path);

    QList<QAction*> menuActions(Menu menu) const override;
    bool mayClose() override;

signals:
    /// It has something new to show.
    void opened();
    /// A battle has ended, or one that had has been opened.
    void finished(const model::Fight& fight);

private:
    void makeActions();
    QAction* makePaceMenu();
    void fillToolBar();
    void updateActions();
    void show(std::unique_ptr<model::Story> story, std::optional<model::RowId> saved = {});
    void announceEnd();
    void showNewBattlePage();
    void openSaved();
    bool save();
    void saveAsFile();
    void saveMapPicture();

    model::Archive& m_archive;
    QStackedLayout* m_pages;
    NewBattlePage* m_newBattlePage;
    BattlePage* m_battlePage;
    /// Where in the archive the battle in hand was last saved.
    std::optional<model::RowId> m_saved;
    bool m_unsaved = false;

    struct
    {
        QAction *newBattle, *openSaved, *save, *saveAs, *saveMap;
        QAction *undo, *redo, *nextPiece, *hint;
        QAction *zoomIn, *zoomOut, *zoomToFit, *projector;
        QAction *step, *nextPhase, *play, *finish, *realDice, *realCards, *hindsight, *pace;
    } m_actions{};
};

} // namespace forms
