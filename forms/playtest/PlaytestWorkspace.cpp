#include "forms/playtest/PlaytestWorkspace.h"
#include "ui_PlaytestWorkspace.h"

#include "forms/playtest/HeatMap.h"
#include "forms/shell/Icons.h"
#include "forms/shell/Messages.h"
#include "forms/shell/SavePath.h"
#include "forms/shell/Theme.h"
#include "model/base/Limits.h"

#include <QAction>

using namespace resolver;
using namespace std::chrono_literals;

namespace forms {

PlaytestWorkspace::PlaytestWorkspace(QWidget* parent)
    : Workspace(parent)
    , m_ui(std::make_unique<Ui::PlaytestWorkspace>())
    , m_run(makeAction(tr("&Run"), icon("play"), Qt::Key_F5))
    , m_cancel(makeAction(tr("&Cancel"), icon("stop"), QKeySequence::Cancel))
    , m_saveCharts(makeAction(tr("&Save Charts as Picture…"), icon("picture")))
    , m_pack(makeAction(tr("Convention Pac&k…"), icon("print"), QKeySequence::Print))
{
    m_ui->setupUi(this);
    setWindowIcon(icon("playtest"));
    styleAsHeading(m_ui->headline, 1.35);
    m_ui->firstPlayer->offerComputerOnly();
    m_ui->secondPlayer->offerComputerOnly();
    for (const auto& [name, share] :
         {std::pair{tr("Full"), 1}, {tr("A quarter"), 4}, {tr("A tenth"), 10}})
        m_ui->thought->addItem(name, static_cast<qint64>(Thought::Full) / share);
    m_ui->battles->setMaximum(model::limits::battles);
    m_ui->battles->setValue(static_cast<int>(Simulation().battles));
    m_ui->runButton->setDefaultAction(m_run);
    m_ui->cancelButton->setDefaultAction(m_cancel);
    auto* packButton = new QToolButton;
    packButton->setObjectName("packButton");
    packButton->setDefaultAction(m_pack);
    packButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    packButton->setAutoRaise(true);
    m_ui->tabs->setCornerWidget(packButton);
    m_sortedUnits.setSourceModel(&m_units);
    m_sortedUnits.setSortRole(Qt::UserRole);
    m_ui->units->setModel(&m_sortedUnits);
    m_ui->units->sortByColumn(model::UnitRecordsModel::Name, Qt::AscendingOrder);
    m_ui->units->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_ui->units->verticalHeader()->hide();
    updateControls();

    connect(m_run, &QAction::triggered, this, &PlaytestWorkspace::run);
    connect(m_cancel, &QAction::triggered, &m_job, &model::Job::cancel);
    connect(m_saveCharts, &QAction::triggered, this, &PlaytestWorkspace::saveCharts);
    connect(m_pack, &QAction::triggered, this, &PlaytestWorkspace::askForPack);
    connect(&m_job, &model::Job::progressed, this, &PlaytestWorkspace::showProgress);
    connect(&m_job, &model::Job::failed, this,
            [this](const QString& message) { showError(this, message); });
    connect(&m_job, &model::Job::finished, this, [this] {
        updateControls();
        if (const auto next = std::exchange(m_next, {}))
            next();
    });
    connectPages();
}

PlaytestWorkspace::~PlaytestWorkspace() = default;

void PlaytestWorkspace::connectPages()
{
    connect(m_ui->scenarioBox, &ScenarioBox::scenarioChanged, this,
            &PlaytestWorkspace::showScenario);
    for (const PlayerBox* player : {m_ui->firstPlayer, m_ui->secondPlayer})
        connect(player, &QComboBox::currentIndexChanged, this, &PlaytestWorkspace::updateControls);
    connect(m_ui->tabs, &QTabWidget::currentChanged, this, &PlaytestWorkspace::updateControls);
    connect(m_ui->charts, &StudyCharts::picked, this, &PlaytestWorkspace::watch);
    connect(m_ui->course, &StudyCharts::picked, this, &PlaytestWorkspace::watch);
    connect(m_ui->balancePage, &BalancePage::amended, this,
            [this](const model::Scenario& scenario) {
                emit amended(scenario);
                playtest(scenario);
            });
}

QList<QAction*> PlaytestWorkspace::menuActions(Menu menu) const
{
    if (menu == Menu::File)
        return {m_saveCharts};
    return menu == Menu::Own ? QList{m_run, m_cancel, m_pack} : QList<QAction*>();
}

void PlaytestWorkspace::playtest(const model::Scenario& scenario)
{
    if (m_job.isRunning()) {
        m_next = [this, scenario] { playtest(scenario); };
        m_job.cancel();
        return;
    }
    m_ui->scenarioBox->setScenario(scenario);
    m_ui->tabs->setCurrentWidget(m_ui->resultsTab);
    run();
}

void PlaytestWorkspace::showScenario(const model::Scenario& scenario)
{
    m_study.reset();
    labelSide(m_ui->firstLabel, m_ui->firstPlayer, scenario.roster.sideName(Side::First));
    labelSide(m_ui->secondLabel, m_ui->secondPlayer, scenario.roster.sideName(Side::Second));
    m_ui->houseRules->setRuleSet(*scenario.rules);
    m_ui->headline->setText(tr("Who should win?"));
    m_ui->findings->setText(
        tr("Press Run, and the computer will fight this battle thousands of times, to show "
           "how often each side wins, how long it takes and what it costs."));
    m_ui->preview->showScenario(scenario);
    m_ui->comparePage->setScenario(scenario);
    m_ui->balancePage->clear();
    updateControls();
}

Simulation PlaytestWorkspace::simulation() const
{
    return {.battles = m_ui->battles->value(),
            .seed = m_ui->seed->seed(),
            .commanders = {*m_ui->firstPlayer->commander(), *m_ui->secondPlayer->commander()},
            .thought = Thought{m_ui->thought->currentData().toLongLong()}};
}

void PlaytestWorkspace::run()
{
    m_ui->battles->interpretText();
    model::Playtest playtest{{}, simulation()};
    if (!attempt(this, [&] {
            playtest.scenario = model::underHouseRules(m_ui->scenarioBox->scenario(),
                                                       m_ui->houseRules->houseRules());
        }))
        return;

    m_sinceRun.start();
    showProgress(0, 0);
    if (m_ui->tabs->currentWidget() == m_ui->comparePage)
        m_ui->comparePage->run(playtest, m_job);
    else if (m_ui->tabs->currentWidget() == m_ui->balancePage)
        m_ui->balancePage->run(playtest, m_job);
    else
        runStudy(playtest);
    updateControls();
}

void PlaytestWorkspace::runStudy(const model::Playtest& playtest)
{
    m_studied = playtest;
    m_study.reset();
    m_units.setPlaytest(playtest);
    showDeployment(m_ui->heatMap, playtest.scenario);
    m_job.start([this, playtest](const std::stop_token& stop) {
        const auto report = [&](const Study& study) {
            if (study.tally.battles == 0)
                return;
            emit m_job.progressed(study.tally.battles, playtest.simulation.battles);
            m_job.post([this, study] { showStudy(study); });
        };
        report(playtest.study(model::throttled(report), stop));
    });
}

void PlaytestWorkspace::showStudy(const Study& study)
{
    m_study = study;
    const model::PlaytestReport report(m_studied.scenario.roster, m_studied.simulation,
                                       study.tally);
    m_ui->headline->setText(report.headline());
    m_ui->findings->setText(report.findings().join(u'\n'));
    m_ui->charts->showReport(report);
    m_ui->course->showStudy(m_studied.scenario, study);
    m_units.setStudy(study);
    showHeat(m_ui->heatMap, study);
    updateControls();
}

void PlaytestWorkspace::showProgress(qint64 done, qint64 total)
{
    m_ui->progress->setRange(0, static_cast<int>(total));
    m_ui->progress->setValue(static_cast<int>(done));

    const std::chrono::duration<double> spent = std::chrono::milliseconds(m_sinceRun.elapsed());
    const auto left = done > 0 ? spent / done * (total - done) : spent.zero();
    const auto inUnitsOf = [&](auto unit) { return qRound(std::min(left / unit, 1e6)); };
    m_ui->progress->setFormat(
        left < 1min    ? tr("%v of %m")
        : left < 90min ? tr("%v of %m, about %n minute(s) to go", nullptr, inUnitsOf(1min))
                       : tr("%v of %m, about %n hour(s) to go", nullptr, inUnitsOf(1h)));
}

void PlaytestWorkspace::watch(const Trait& trait, int end)
{
    const Simulation& studied = m_studied.simulation;
    if (const auto battle = m_study ? model::exampleOf(*m_study, trait, end) : std::nullopt)
        emit battleWanted(m_studied.scenario, studied.seedOf(*battle),
                          {.commanders = {studied.commanders.first, studied.commanders.second},
                           .thought = studied.thought});
}

void PlaytestWorkspace::updateControls()
{
    const bool running = m_job.isRunning();
    const QWidget* tab = m_ui->tabs->currentWidget();
    m_ui->settings->setEnabled(!running);
    const bool isStrong = m_ui->firstPlayer->commander() == CommanderKind::Strong
                          || m_ui->secondPlayer->commander() == CommanderKind::Strong;
    m_ui->thoughtLabel->setVisible(isStrong);
    m_ui->thought->setVisible(isStrong);
    m_ui->progress->setVisible(running);
    m_ui->results->setCurrentWidget(m_study ? static_cast<QWidget*>(m_ui->charts) : m_ui->preview);
    m_ui->clickHint->setVisible(m_study && !running
                                && (tab == m_ui->resultsTab || tab == m_ui->course));
    for (QWidget* page :
         std::initializer_list<QWidget*>{m_ui->course, m_ui->unitsTab, m_ui->heatTab})
        m_ui->tabs->setTabEnabled(m_ui->tabs->indexOf(page), m_study || running);

    m_run->setText(tab == m_ui->comparePage   ? tr("Com&pare")
                   : tab == m_ui->balancePage ? tr("Find Ba&lance")
                                              : tr("&Run"));
    m_run->setEnabled(!running);
    m_cancel->setEnabled(running);
    m_pack->setEnabled(!running);
    m_saveCharts->setEnabled(!running && m_study);
}

void PlaytestWorkspace::askForPack()
{
    model::Scenario scenario;
    if (!attempt(this, [&] {
            scenario = model::underHouseRules(m_ui->scenarioBox->scenario(),
                                              m_ui->houseRules->houseRules());
        }))
        return;
    model::PackOptions options;
    if (m_study && m_study->tally.battles > 0
        && scenario.figures.toToml(m_studied.scenario.figures).isEmpty())
        options.playtest = {m_studied.simulation, *m_study};
    emit packWanted(scenario, options);
}

void PlaytestWorkspace::saveCharts()
{
    m_ui->tabs->setCurrentWidget(m_ui->resultsTab);
    const QString path = askSavePath(this, tr("Save Charts"), m_studied.scenario.title,
                                     {{tr("PNG pictures"), "png"}});
    if (!path.isEmpty() && attempt(this, [&] { m_ui->charts->save(path); }))
        emit reported(tr("Saved as %1").arg(path));
}

} // namespace forms
