#include "forms/battle/BattleWorkspace.h"

#include "forms/battle/BattlePage.h"
#include "forms/battle/MapOrders.h"
#include "forms/battle/NewBattlePage.h"
#include "forms/battle/ProjectorView.h"
#include "forms/battle/SavedBattlesDialog.h"
#include "forms/map/MapPicture.h"
#include "forms/map/MapView.h"
#include "forms/shell/Background.h"
#include "forms/shell/Icons.h"
#include "forms/shell/Messages.h"
#include "forms/shell/SavePath.h"
#include "model/base/Files.h"
#include "model/battles/Record.h"
#include "model/battles/SavedBattles.h"
#include "model/scenarios/ScenarioDocument.h"

#include <QActionGroup>
#include <QMenu>
#include <QMessageBox>
#include <QStackedLayout>
#include <QToolBar>
#include <QToolButton>

using namespace resolver;
using namespace std::chrono_literals;

namespace forms {

BattleWorkspace::BattleWorkspace(model::Archive& archive, QWidget* parent)
    : Workspace(parent)
    , m_archive(archive)
    , m_pages(new QStackedLayout(this))
    , m_newBattlePage(new NewBattlePage)
    , m_battlePage(new BattlePage)
{
    setWindowTitle(tr("Battle"));
    setWindowIcon(icon("battle"));
    m_pages->addWidget(m_newBattlePage);
    m_pages->addWidget(m_battlePage);
    makeActions();
    fillToolBar();
    updateActions();

    connect(m_pages, &QStackedLayout::currentChanged, this, &BattleWorkspace::updateActions);
    connect(m_newBattlePage, &NewBattlePage::started, this, &BattleWorkspace::start);
    connect(m_newBattlePage, &NewBattlePage::cancelled, this,
            [this] { m_pages->setCurrentWidget(m_battlePage); });
    connect(m_battlePage, &BattlePage::changed, this, &BattleWorkspace::updateActions);
    connect(m_battlePage, &BattlePage::edited, this, [this] { m_unsaved = true; });
    connect(m_battlePage, &BattlePage::edited, this, &BattleWorkspace::announceEnd,
            Qt::QueuedConnection);
    connect(m_newBattlePage, &NewBattlePage::savedBattleWanted, this, &BattleWorkspace::openSaved);
    connect(&archive, &model::Archive::changed, this, [this](const model::Changes& changes) {
        // A save sets this right again; anything else that touches it has taken the save away.
        if (m_saved
            && (changes.everything || changes.rows.value("battle_records").contains(*m_saved)))
            m_unsaved = true;
        // In another archive the same id is another battle.
        if (changes.everything)
            m_saved.reset();
    });
}

void BattleWorkspace::makeActions()
{
    const auto make = [this](const char* name, const QString& text, const QKeySequence& shortcut,
                             auto* receiver, auto slot) {
        const QString id = QString::fromLatin1(name);
        QAction* action = makeAction(text, icon(id), shortcut);
        action->setObjectName(id);
        connect(action, &QAction::triggered, receiver, slot);
        return action;
    };
    BattlePage* page = m_battlePage;
    m_actions.newBattle = make("new", tr("&New Battle…"), QKeySequence::New, this,
                               &BattleWorkspace::showNewBattlePage);
    m_actions.openSaved = make("saved-battles", tr("Saved &Battles…"),
                               Qt::CTRL | Qt::SHIFT | Qt::Key_O, this, &BattleWorkspace::openSaved);
    m_actions.save =
        make("save", tr("&Save Battle"), QKeySequence::Save, this, &BattleWorkspace::save);
    m_actions.saveAs = make("save-as", tr("Save Battle as a &File…"),
                            Qt::CTRL | Qt::SHIFT | Qt::Key_S, this, &BattleWorkspace::saveAsFile);
    m_actions.saveMap =
        make("picture", tr("Save &Map as Picture…"), {}, this, &BattleWorkspace::saveMapPicture);
    m_actions.undo = make("undo", tr("&Undo"), QKeySequence::Undo, page, &BattlePage::undo);
    m_actions.redo = make("redo", tr("&Redo"), QKeySequence::Redo, page, &BattlePage::redo);
    m_actions.nextPiece = make("next-piece", tr("Select &Next Piece"), Qt::Key_F3, page->orders(),
                               &MapOrders::selectNextPiece);
    m_actions.hint = make("hint", tr("&Hint"), Qt::Key_F4, page, &BattlePage::showHint);
    m_actions.zoomIn =
        make("zoom-in", tr("Zoom &In"), QKeySequence::ZoomIn, page->map(), &MapView::zoomIn);
    m_actions.zoomOut =
        make("zoom-out", tr("Zoom &Out"), QKeySequence::ZoomOut, page->map(), &MapView::zoomOut);
    m_actions.zoomToFit = make("zoom-fit", tr("&Whole Table"), Qt::CTRL | Qt::Key_0, page->map(),
                               &MapView::zoomToFit);
    m_actions.play = make("play", tr("&Play"), Qt::Key_F5, page,
                          [page] { page->setPlaying(!page->isPlaying()); });
    m_actions.step = make("step", tr("&Step"), Qt::Key_F6, page, &BattlePage::step);
    m_actions.nextPhase =
        make("next-phase", tr("&Next Phase"), Qt::Key_F7, page, &BattlePage::finishPhase);
    m_actions.finish = make("finish", tr("&Finish"), Qt::Key_F8, page, &BattlePage::finishBattle);
    m_actions.realDice = make("dice", tr("Real &Dice"), {}, page, &BattlePage::setRealDice);
    m_actions.realDice->setCheckable(true);
    m_actions.realDice->setToolTip(tr("Throw the dice on the table and type in what they show"));
    m_actions.realCards = make("cards", tr("Real &Cards"), {}, page, &BattlePage::setRealCards);
    m_actions.realCards->setCheckable(true);
    m_actions.realCards->setToolTip(tr("Draw from a real deck and say which card came up"));
    m_actions.hindsight =
        make("hindsight", tr("&How It Went…"), Qt::Key_F9, page, &BattlePage::showHindsight);
    m_actions.projector = make("projector", tr("&Projector"), Qt::Key_F11, page, [this, page] {
        ProjectorView::open(page, {m_actions.play, m_actions.step, m_actions.nextPhase});
    });
    m_actions.pace = makePaceMenu();
}

QAction* BattleWorkspace::makePaceMenu()
{
    auto* menu = new QMenu(tr("Sp&eed"), this);
    auto* group = new QActionGroup(menu);
    for (const auto& [name, pace] :
         {std::pair{tr("&Slow"), 500ms}, {tr("&Normal"), 140ms}, {tr("&Fast"), 30ms}}) {
        QAction* action = group->addAction(menu->addAction(name));
        action->setCheckable(true);
        connect(action, &QAction::triggered, this,
                [this, each = pace] { m_battlePage->setPace(each); });
    }
    group->actions().at(1)->trigger();
    return menu->menuAction();
}

void BattleWorkspace::fillToolBar()
{
    QToolBar* bar = m_battlePage->toolBar();
    const auto add = [bar](const QList<QAction*>& actions, Qt::ToolButtonStyle style) {
        if (!bar->actions().isEmpty())
            bar->addSeparator();
        bar->addActions(actions);
        for (QAction* action : actions) {
            auto* button = qobject_cast<QToolButton*>(bar->widgetForAction(action));
            button->setToolButtonStyle(style);
            button->setPopupMode(QToolButton::InstantPopup);
        }
    };
    add({m_actions.newBattle, m_actions.save, m_actions.undo, m_actions.redo},
        Qt::ToolButtonIconOnly);
    add(menuActions(Menu::Own), Qt::ToolButtonTextBesideIcon);
    add(menuActions(Menu::View), Qt::ToolButtonIconOnly);
}

QList<QAction*> BattleWorkspace::menuActions(Menu menu) const
{
    switch (menu) {
    case Menu::File:
        return {m_actions.newBattle, m_actions.openSaved, m_actions.save, m_actions.saveAs,
                m_actions.saveMap};
    case Menu::Edit:
        return {m_actions.undo, m_actions.redo, m_actions.nextPiece, m_actions.hint};
    case Menu::View:
        return {m_actions.zoomIn, m_actions.zoomOut, m_actions.zoomToFit, m_actions.projector};
    case Menu::Own:
        return {m_actions.play, m_actions.step,     m_actions.nextPhase, m_actions.finish,
                m_actions.pace, m_actions.realDice, m_actions.realCards, m_actions.hindsight};
    }
    return {};
}

void BattleWorkspace::updateActions()
{
    const bool shown = m_pages->currentWidget() == m_battlePage;
    const model::Fight* fight = shown ? m_battlePage->fight() : nullptr;
    const bool unfinished = fight && !fight->result();

    for (QAction* action : menuActions(Menu::View) + QList{m_actions.saveMap})
        action->setEnabled(shown);
    m_actions.save->setEnabled(fight != nullptr);
    m_actions.saveAs->setEnabled(fight != nullptr);
    m_actions.undo->setEnabled(fight && fight->play().canUndo());
    m_actions.redo->setEnabled(fight && fight->play().canRedo());
    m_actions.nextPiece->setEnabled(fight && fight->play().question());
    m_actions.hint->setEnabled(fight && m_battlePage->orders()->orders());
    m_actions.play->setEnabled(fight && m_battlePage->canPlayOn());
    m_actions.step->setEnabled(fight && m_battlePage->canPlayOn());
    m_actions.nextPhase->setEnabled(unfinished && !fight->play().pool() && !fight->play().deck());
    m_actions.finish->setEnabled(unfinished);
    m_actions.hindsight->setEnabled(fight && !unfinished);
    m_actions.realDice->setEnabled(unfinished);
    m_actions.realDice->setChecked(fight && fight->play().players().realDice);
    m_actions.realCards->setVisible(fight && m_battlePage->hasCards());
    m_actions.realCards->setEnabled(unfinished);
    m_actions.realCards->setChecked(fight && fight->play().players().realCards);

    if (const QString text = m_battlePage->isPlaying() ? tr("&Pause") : tr("&Play");
        text != m_actions.play->text()) {
        m_actions.play->setText(text);
        m_actions.play->setIcon(m_battlePage->isPlaying() ? icon("pause") : icon("play"));
    }
}

void BattleWorkspace::showNewBattlePage()
{
    m_battlePage->setPlaying(false);
    m_newBattlePage->setCancellable(m_battlePage->story() != nullptr);
    m_pages->setCurrentWidget(m_newBattlePage);
    emit opened();
}

bool BattleWorkspace::start(const model::Scenario& scenario, Seed seed, const Players& players)
{
    if (!mayClose())
        return false;
    show(std::make_unique<model::Fight>(scenario, seed, players));
    m_battlePage->setPlaying(true);
    return true;
}

void BattleWorkspace::resumeOrStart(const model::Scenario& scenario, Seed seed,
                                    const Players& players)
{
    const model::Fight* fight = m_battlePage->fight();
    if (fight && !fight->result() && fight->seed() == seed && fight->play().players() == players
        && isSameBattle(fight->scenario(), scenario)) {
        m_pages->setCurrentWidget(m_battlePage);
        emit opened();
    } else {
        start(scenario, seed, players);
    }
}

void BattleWorkspace::announceEnd()
{
    if (const model::Fight* fight = m_battlePage->fight(); fight && fight->result())
        emit finished(*fight);
}

void BattleWorkspace::show(std::unique_ptr<model::Story> story, std::optional<model::RowId> saved)
{
    emit reported(
        tr("%1, seed %2").arg(story->title(), QString::number(static_cast<qint64>(story->seed()))));
    m_battlePage->showStory(std::move(story));
    m_pages->setCurrentWidget(m_battlePage);
    m_saved = saved;
    m_unsaved = false;
    emit opened();
    announceEnd();
}

bool BattleWorkspace::open(const QString& path)
{
    std::unique_ptr<model::Story> story;
    std::optional<model::Scenario> scenario;
    const bool read = runInBackground(this, tr("Opening…"), [&](const std::stop_token&) {
        if (const QByteArray bytes = model::readFile(path); model::looksLikeRecord(bytes))
            story = model::readRecord(bytes, model::Place(path));
        else
            scenario = model::parseScenario(model::decodeText(bytes), model::Place(path));
    });
    if (!read || (story && !mayClose()))
        return false;

    if (story)
        show(std::move(story));
    else
        propose(*scenario);
    return true;
}

void BattleWorkspace::propose(const model::Scenario& scenario)
{
    m_newBattlePage->offer(scenario);
    showNewBattlePage();
}

void BattleWorkspace::openSaved()
{
    m_battlePage->setPlaying(false);
    SavedBattlesDialog dialog(m_archive, this);
    if (dialog.exec() != QDialog::Accepted || !mayClose())
        return;
    const model::RowId id = dialog.chosen();
    std::unique_ptr<model::Story> story;
    if (runInBackground(this, tr("Opening…"), [&](const std::stop_token&) {
            story = model::SavedBattles::open(m_archive.database(), id);
        }))
        show(std::move(story), id);
}

bool BattleWorkspace::save()
{
    m_battlePage->setPlaying(false);
    const model::Fight& fight = *m_battlePage->fight();
    model::RowId id = 0;
    const auto write = [&, earlier = m_saved](model::Database& database) {
        id = model::SavedBattles::save(database, fight, earlier);
    };
    if (!runInBackground(this, tr("Saving…"), [&](const std::stop_token& stop) {
            m_archive.edit(tr("Save Battle"), write, stop);
        }))
        return false;
    m_saved = id;
    m_unsaved = false;
    emit reported(tr("Saved in the archive"));
    return true;
}

void BattleWorkspace::saveAsFile()
{
    m_battlePage->setPlaying(false);
    const model::Fight& fight = *m_battlePage->fight();
    const QString path =
        askSavePath(this, tr("Save Battle"), fight.title(), {{tr("Muster battles"), "muster"}});
    const auto write = [&](const std::stop_token&) {
        model::writeFile(path, model::writeRecord(fight));
    };
    if (path.isEmpty() || !runInBackground(this, tr("Saving…"), write))
        return;
    m_unsaved = false;
    emit reported(tr("Saved as %1").arg(path));
}

void BattleWorkspace::saveMapPicture()
{
    m_battlePage->setPlaying(false);
    const model::Story& story = *m_battlePage->story();
    const QString path = askSavePath(this, tr("Save Map"), story.title(),
                                     {{tr("PNG pictures"), "png"}, {tr("SVG drawings"), "svg"}});
    if (!path.isEmpty()
        && attempt(this, [&] { saveMap(path, story, m_battlePage->map()->frame()); }))
        emit reported(tr("Saved as %1").arg(path));
}

/// A battle that the computer fought alone can be had again from its seed, so it is not asked
/// about.
bool BattleWorkspace::mayClose()
{
    const model::Fight* fight = m_battlePage->fight();
    if (!m_unsaved || !fight || std::ranges::none_of(fight->play().tape(), &Answer::byPerson))
        return true;

    m_battlePage->setPlaying(false);
    const auto reply = QMessageBox::question(
        this, tr("Unsaved Battle"), tr("Save the battle that you have been playing?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return reply == QMessageBox::Discard || (reply == QMessageBox::Save && save());
}

} // namespace forms
