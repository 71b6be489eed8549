#include "forms/designer/DesignerWorkspace.h"
#include "forms/designer/ScenarioEditor.h"
#include "forms/map/MapView.h"
#include "forms/shell/Icons.h"
#include "model/design/Deployment.h"

#include <QMenu>
#include <QToolBar>
#include <QToolButton>

using namespace model;
using namespace resolver;

// DesignerWorkspace's menus and tool bar.
namespace forms {

QAction* DesignerWorkspace::make(const QString& name, const QString& text, const QString& picture,
                                 const QKeySequence& keys, const std::function<void()>& work)
{
    QAction* action = makeAction(text, picture.isEmpty() ? QIcon() : icon(picture), keys);
    action->setObjectName(name);
    connect(action, &QAction::triggered, this, work);
    return action;
}

void DesignerWorkspace::makeActions()
{
    MapView* map = m_editor->map();
    auto& actions = m_actions;
    actions.start =
        make("newScenario", tr("&New Scenario…"), "new", QKeySequence::New, [this] { startNew(); });
    actions.import =
        make("importScenario", tr("&Import Scenario…"), "import", {}, [this] { importFile(); });
    actions.exportFile = make("exportScenario", tr("&Export Scenario…"), "export",
                              Qt::CTRL | Qt::Key_E, [this] { exportFile(); });
    actions.shelf =
        make("allScenarios", tr("&All Scenarios"), "scenarios", QKeySequence::Close, [this] {
            finishTyping();
            m_desk->scenario().close();
        });
    actions.zoomIn =
        make("zoomIn", tr("Zoom &In"), "zoom-in", QKeySequence::ZoomIn, [map] { map->zoomIn(); });
    actions.zoomOut = make("zoomOut", tr("Zoom &Out"), "zoom-out", QKeySequence::ZoomOut,
                           [map] { map->zoomOut(); });
    actions.zoomToFit = make("zoomToFit", tr("&Whole Table"), "zoom-fit", Qt::CTRL | Qt::Key_0,
                             [map] { map->zoomToFit(); });
    actions.deploy = make("deployBoth", tr("&Deploy Both Armies"), "deploy", {}, [this] {
        m_desk->edit(tr("Deploy"), [](ScenarioDocument& document, const Design& design) {
            deployBoth(document, design);
        });
    });
    actions.convert = m_conversions->menuAction();
    actions.convert->setText(tr("&Convert To"));
    actions.convert->setIcon(icon("convert"));
    actions.playtest = make("playtestScenario", tr("&Playtest"), "playtest", Qt::Key_F6, [this] {
        if (const auto scenario = fightable())
            emit playtestWanted(*scenario);
    });
    actions.pack =
        make("packScenario", tr("Convention Pac&k…"), "print", QKeySequence::Print, [this] {
            if (const auto scenario = fightable())
                emit packWanted(*scenario);
        });
    actions.pack->setIconText(tr("Pack"));
    actions.fight = make("fightScenario", tr("&Fight"), "battle", Qt::Key_F5, [this] {
        if (const auto scenario = fightable())
            emit battleWanted(*scenario);
    });
}

void DesignerWorkspace::makePieceActions()
{
    const auto turn = [this](int way) {
        const Pose middle = m_desk->middleOfSelection();
        m_desk->carrySelection(
            middle,
            {middle.at, middle.facing.turned(way * m_desk->design().repertoire().turnStep)});
    };
    auto& actions = m_actions;
    actions.selectAll =
        make("selectSide", tr("Select the &Whole Side"), {}, QKeySequence::SelectAll, [this] {
            QList<EntryId> pieces = m_desk->sketch().entries;
            pieces.removeIf([this](const EntryId& id) { return id.side != m_desk->side(); });
            m_desk->select({pieces});
        });
    actions.duplicate = make("duplicatePieces", tr("&Duplicate"), "add", Qt::CTRL | Qt::Key_D,
                             [this] { m_desk->duplicateSelection(); });
    actions.remove = make("removePieces", tr("Re&move"), "delete", QKeySequence::Delete,
                          [this] { m_desk->removeSelection(); });
    actions.lineUp = make("lineUp", tr("Form a &Line"), "line-up", Qt::CTRL | Qt::Key_L,
                          [this] { m_desk->lineUpSelection(); });
    actions.turnLeft =
        make("turnLeft", tr("Turn Le&ft"), {}, Qt::Key_BracketLeft, [turn] { turn(-1); });
    actions.turnRight =
        make("turnRight", tr("Turn Ri&ght"), {}, Qt::Key_BracketRight, [turn] { turn(1); });

    // With Shift the arrow keys, which pan the map, move the selection.
    for (const int quarter : {0, 1, 2, 3}) {
        const std::array keys{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
        QAction* nudge = make({}, {}, {}, Qt::SHIFT | keys[quarter], [this, quarter] {
            const Design& design = m_desk->design();
            const Length step =
                design.measured() ? design.roomFor({}).x / 4 : design.unitOfLength();
            m_desk->carrySelection({}, {Facing(90 * quarter).ahead() * step});
        });
        nudge->setShortcutContext(Qt::WidgetShortcut);
        m_editor->map()->addAction(nudge);
    }
}

void DesignerWorkspace::fillToolBar()
{
    const auto& actions = m_actions;
    QToolBar* bar = m_editor->toolBar();
    for (const QList<QAction*>& group :
         {QList{actions.shelf}, ArchiveWorkspace::menuActions(Menu::Edit),
          QList{actions.duplicate, actions.lineUp, actions.remove},
          QList{actions.zoomIn, actions.zoomOut, actions.zoomToFit},
          QList{actions.deploy, actions.convert, actions.exportFile}}) {
        bar->addActions(group);
        bar->addSeparator();
    }
    bar->addActions({actions.playtest, actions.fight, actions.pack});
    for (QAction* action : {actions.shelf, actions.deploy, actions.convert, actions.playtest,
                            actions.fight, actions.pack}) {
        auto* button = qobject_cast<QToolButton*>(bar->widgetForAction(action));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setPopupMode(QToolButton::InstantPopup);
    }
}

void DesignerWorkspace::updateActions()
{
    const auto& actions = m_actions;
    const bool isOpen = m_desk->scenario().isOpen();
    for (QAction* action : {actions.exportFile, actions.shelf, actions.selectAll, actions.zoomIn,
                            actions.zoomOut, actions.zoomToFit, actions.deploy, actions.convert,
                            actions.playtest, actions.fight, actions.pack})
        action->setEnabled(isOpen);
    const qsizetype units = isOpen ? m_desk->selectedUnits().size() : 0;
    actions.remove->setEnabled(isOpen && m_desk->selection() != DesignDesk::Selection());
    actions.duplicate->setEnabled(units > 0);
    actions.lineUp->setEnabled(units > 1);
    for (QAction* action : {actions.turnLeft, actions.turnRight})
        action->setEnabled(units > 0 && m_desk->design().repertoire().turnStep > 0);
}

QList<QAction*> DesignerWorkspace::menuActions(Menu menu) const
{
    const auto& actions = m_actions;
    switch (menu) {
    case Menu::File:
        return {actions.start, actions.import, actions.exportFile};
    case Menu::Edit:
        return ArchiveWorkspace::menuActions(menu) + QList{actions.selectAll, actions.duplicate,
                                                           actions.remove,    actions.lineUp,
                                                           actions.turnLeft,  actions.turnRight};
    case Menu::View:
        return {actions.zoomIn, actions.zoomOut, actions.zoomToFit};
    case Menu::Own:
        return {actions.shelf,    actions.deploy, actions.convert,
                actions.playtest, actions.fight,  actions.pack};
    }
    return {};
}

} // namespace forms
