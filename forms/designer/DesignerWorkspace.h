#pragma once

#include "forms/archive/ArchiveWorkspace.h"
#include "model/scenarios/ScenarioDocument.h"

class QMenu;
class QStackedLayout;

namespace forms {

class DesignDesk;
class ScenarioEditor;
class ScenarioShelf;

/// Keeps the user's scenarios, and edits one at a time.
class DesignerWorkspace : public ArchiveWorkspace
{
    Q_OBJECT

public:
    explicit DesignerWorkspace(model::Archive& archive, QWidget* parent = nullptr);

    QList<QAction*> menuActions(Menu menu) const override;
    bool mayClose() override;

public slots:
    /// Takes a scenario back as one edit that can be undone: in place of the user's own of that
    /// title and rules, or else as a new one. It becomes the one in hand. False if it was refused.
    bool amend(const model::Scenario& scenario);

signals:
    void battleWanted(const model::Scenario& scenario);
    void playtestWanted(const model::Scenario& scenario);
    void packWanted(const model::Scenario& scenario);

protected:
    void changeEvent(QEvent* event) override;

private:
    QAction* make(const QString& name, const QString& text, const QString& picture,
                  const QKeySequence& keys, const std::function<void()>& work);
    void makeActions();
    void makePieceActions();
    void fillToolBar();
    void updateActions();
    /// Has a field that is being typed in report what it holds.
    void finishTyping();

    void startNew();
    void importFile();
    void exportFile();
    void offerConversions();
    void convertTo(const model::RuleSet& rules);
    void bringArmy();
    /// None, after saying why, if it cannot be fought.
    std::optional<model::Scenario> fightable();

    DesignDesk* m_desk;
    QStackedLayout* m_pages;
    ScenarioShelf* m_shelf;
    ScenarioEditor* m_editor;
    QMenu* m_conversions;

    struct
    {
        QAction *start, *import, *exportFile, *shelf;
        QAction *selectAll, *duplicate, *remove, *lineUp, *turnLeft, *turnRight;
        QAction *zoomIn, *zoomOut, *zoomToFit;
        QAction *deploy, *convert, *playtest, *fight, *pack;
    } m_actions{};
};

} // namespace forms
