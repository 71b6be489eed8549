#include "app/MainWindow.h"

#include "forms/armies/ArmyWorkspace.h"
#include "forms/basing/BasingWorkspace.h"
#include "forms/battle/BattleWorkspace.h"
#include "forms/books/BooksWorkspace.h"
#include "forms/campaigns/CampaignWorkspace.h"
#include "forms/collection/CollectionWorkspace.h"
#include "forms/designer/DesignerWorkspace.h"
#include "forms/events/EventsWorkspace.h"
#include "forms/home/ArchivePlots.h"
#include "forms/home/HomeWorkspace.h"
#include "forms/home/Invitation.h"
#include "forms/odds/OddsWorkspace.h"
#include "forms/pack/PackDialog.h"
#include "forms/playtest/PlaytestWorkspace.h"
#include "forms/rules/HouseRulesBox.h"
#include "forms/rules/RulesWorkspace.h"
#include "forms/scenarios/ScenarioBox.h"
#include "forms/scoring/ScoreWorkspace.h"
#include "forms/shell/Icons.h"
#include "model/battles/Commanders.h"

#include <QAction>
#include <QFileDialog>

namespace app {

MainWindow::MainWindow(QWidget* parent)
    : Shell(parent)
    , m_battle(new forms::BattleWorkspace(m_archive))
{
    auto* home = new forms::HomeWorkspace;
    auto* invitation = new forms::Invitation;
    auto* armies = new forms::ArmyWorkspace(m_archive);
    auto* designer = new forms::DesignerWorkspace(m_archive);
    auto* playtest = new forms::PlaytestWorkspace;
    auto* events = new forms::EventsWorkspace(m_archive);
    auto* rules = new forms::RulesWorkspace(m_archive);
    home->addSection(invitation);

    addWorkspace(home);
    addWorkspace(m_battle, "battles.md");
    addWorkspace(designer, "designer.md");
    addWorkspace(playtest, "playtests.md");
    addWorkspace(events, "conventions.md");
    addWorkspace(new forms::ScoreWorkspace(m_archive), "scoring.md");
    addWorkspace(new forms::OddsWorkspace, "odds.md");
    addWorkspace(rules, "scenarios.md");
    addShelves(home, rules);
    addWorkspace(armies, "armies.md");
    addCampaigns();
    addOpenAction();
    for (auto* box : findChildren<forms::ScenarioBox*>())
        box->setArchive(m_archive);
    for (auto* box : findChildren<forms::HouseRulesBox*>())
        box->setArchive(m_archive);

    connect(m_battle, &forms::BattleWorkspace::opened, this, [this] { showWorkspace(m_battle); });
    connect(armies, &forms::ArmyWorkspace::battleWanted, m_battle,
            &forms::BattleWorkspace::propose);
    connect(designer, &forms::DesignerWorkspace::battleWanted, m_battle,
            &forms::BattleWorkspace::propose);
    connect(designer, &forms::DesignerWorkspace::playtestWanted, this,
            [this, playtest](const model::Scenario& scenario) {
                showWorkspace(playtest);
                playtest->playtest(scenario);
            });
    const auto showPack = [this](const model::Scenario& scenario,
                                 const model::PackOptions& options) {
        forms::PackDialog(m_archive, scenario, options, this).exec();
    };
    connect(designer, &forms::DesignerWorkspace::packWanted, this,
            [showPack](const model::Scenario& scenario) { showPack(scenario, {}); });
    connect(playtest, &forms::PlaytestWorkspace::packWanted, this, showPack);
    connect(events, &forms::EventsWorkspace::exampleWanted, this,
            [this] { m_archiveMenu.openExample(); });
    connect(playtest, &forms::PlaytestWorkspace::amended, designer,
            &forms::DesignerWorkspace::amend);
    connect(playtest, &forms::PlaytestWorkspace::battleWanted, m_battle,
            &forms::BattleWorkspace::start);
    connect(invitation, &forms::Invitation::battleWanted, this,
            [this](const model::Scenario& scenario, const resolver::Players& players) {
                m_battle->start(scenario, model::freshSeed(), players);
            });
    connect(invitation, &forms::Invitation::playtestWanted, this,
            [this, playtest](const model::Scenario& scenario) {
                showWorkspace(playtest);
                playtest->playtest(scenario);
            });
}

void MainWindow::addShelves(forms::HomeWorkspace* home, forms::RulesWorkspace* rules)
{
    auto* books = new forms::BooksWorkspace(m_archive);
    auto* collection = new forms::CollectionWorkspace(m_archive);
    auto* plots = new forms::ArchivePlots(m_archive);
    home->addSection(plots);
    addWorkspace(books, "archive.md");
    addWorkspace(collection, "archive.md");
    addWorkspace(new forms::BasingWorkspace(m_archive), "basing.md");

    const auto openExample = [this] { m_archiveMenu.openExample(); };
    connect(books, &forms::RecordsWorkspace::exampleWanted, this, openExample);
    connect(collection, &forms::RecordsWorkspace::exampleWanted, this, openExample);
    connect(plots, &forms::ArchivePlots::exampleWanted, this, openExample);
    connect(plots, &forms::ArchivePlots::booksWanted, this,
            [this, books] { showWorkspace(books); });
    connect(plots, &forms::ArchivePlots::figuresWanted, this,
            [this, collection] { showWorkspace(collection); });
    connect(books, &forms::BooksWorkspace::ruleSetWanted, this, [this, rules](const QString& id) {
        rules->showRuleSet(id);
        showWorkspace(rules);
    });
}

void MainWindow::addCampaigns()
{
    auto* campaigns = new forms::CampaignWorkspace(m_archive);
    addWorkspace(campaigns, "campaigns.md");
    connect(campaigns, &forms::CampaignWorkspace::battleWanted, m_battle,
            &forms::BattleWorkspace::resumeOrStart);
    connect(m_battle, &forms::BattleWorkspace::finished, campaigns,
            &forms::CampaignWorkspace::take);
    connect(campaigns, &forms::CampaignWorkspace::wanted, this,
            [this, campaigns] { showWorkspace(campaigns); });
}

void MainWindow::open(const QString& path)
{
    if (model::Archive::looksLikeOne(path))
        m_archiveMenu.open(path);
    else
        m_battle->open(path);
}

void MainWindow::addOpenAction()
{
    auto* action = new QAction(forms::icon("open"), tr("&Open Battle or Scenario…"), this);
    action->setObjectName("open");
    action->setShortcut(QKeySequence::Open);
    connect(action, &QAction::triggered, this, [this] {
        const QString path = QFileDialog::getOpenFileName(
            this, tr("Open"), {}, tr("Battles and scenarios (*.muster *.toml);;All files (*)"));
        if (!path.isEmpty())
            open(path);
    });
    addFileAction(action);
}

} // namespace app
