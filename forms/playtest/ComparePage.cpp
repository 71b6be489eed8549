#include "forms/playtest/ComparePage.h"
#include "ui_ComparePage.h"

#include "forms/map/MapStyle.h"
#include "forms/playtest/PlaytestCharts.h"
#include "model/battles/CombatOdds.h"
#include "model/design/Conversion.h"

using namespace resolver;

namespace forms {

ComparePage::ComparePage(QWidget* parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::ComparePage>())
{
    m_ui->setupUi(this);
    m_ui->comparison->setTitle(tr("Who wins the game, with 95% intervals"));
    m_ui->comparison->yAxis->setLabel(tr("% of battles"));
    connect(m_ui->otherScenario, &ScenarioBox::scenarioChanged, this,
            [this](const model::Scenario& scenario) {
                m_ui->otherHouseRules->setRuleSet(*scenario.rules);
            });
}

ComparePage::~ComparePage() = default;

void ComparePage::setScenario(const model::Scenario& scenario)
{
    m_ui->otherScenario->setScenario(scenario);
    m_ui->comparison->hide();
    m_ui->differences->setText(
        tr("Choose another version of the battle, or other house rules, and press Compare. "
           "Both are fought on the same seeds."));
}

void ComparePage::run(const model::Playtest& playtest, model::Job& job)
{
    job.start([this, &job, playtest, underAll = m_ui->underAllRules->isChecked(),
               other = m_ui->otherScenario->scenario(),
               house = m_ui->otherHouseRules->houseRules()](const std::stop_token& stop) {
        QStringList refusals;
        const QList<Contender> contenders =
            underAll
                ? underEveryRuleSet(playtest.scenario, refusals, stop)
                : QList<Contender>{{tr("As above"), playtest.scenario},
                                   {tr("The other version"), model::underHouseRules(other, house)}};
        std::vector<const Battle*> starts;
        for (const Contender& contender : contenders)
            starts.push_back(contender.scenario.start.get());

        const auto report = [&](const Comparison& comparison) {
            if (comparison.versions.front().tally.battles == 0)
                return;
            emit job.progressed(comparison.versions.front().tally.battles,
                                playtest.simulation.battles);
            job.post([this, contenders, comparison, refusals] {
                showComparison(contenders, comparison, refusals);
            });
        };
        report(compare(starts, playtest.simulation, model::throttled(report), stop));
    });
}

QList<ComparePage::Contender> ComparePage::underEveryRuleSet(const model::Scenario& scenario,
                                                             QStringList& refusals,
                                                             const std::stop_token& stop)
{
    QList<Contender> contenders{{scenario.rules->title(), scenario}};
    for (const model::RuleSet* rules : model::rulesThatSuit(model::ScenarioDocument(scenario))) {
        if (rules == scenario.rules || stop.stop_requested())
            continue;
        try {
            contenders.append({rules->title(), model::convertScenario(scenario, *rules)});
        } catch (const model::InputError& error) {
            refusals.append(tr("%1 is left out. %2").arg(rules->title(), error.message()));
        }
    }
    return contenders;
}

void ComparePage::showComparison(const QList<Contender>& contenders, const Comparison& comparison,
                                 const QStringList& refusals)
{
    const model::Roster& roster = contenders.first().scenario.roster;
    QStringList names;
    QStringList lines;
    QList<BarChart::Series> series;
    for (const Side side : bothSides)
        series.append({roster.sideName(side), sideColours(side).fill, {}});

    for (const Version& version : comparison.versions) {
        const Contender& contender = contenders[names.size()];
        const Tally& tally = version.tally;
        for (const Side side : bothSides)
            series[static_cast<int>(side)].bars.append(shareBar(tally.wins[side], tally.battles));

        QString line =
            tr("%1: the game to %2 in %3 and the field in %4, after %5 turns on average.")
                .arg(contender.name, contender.scenario.roster.sideName(Side::First),
                     model::percent(shareOf(tally.wins.first, tally.battles).estimate),
                     model::percent(shareOf(tally.fieldWins.first, tally.battles).estimate),
                     QLocale().toString(tally.turns.mean(), 'f', 1));
        if (const Share change = version.change(); !names.isEmpty()) {
            line += u' '
                    + tr("That is a change of %1 (%2 to %3).")
                          .arg(model::pointsChange(change.estimate),
                               model::pointsChange(change.low), model::pointsChange(change.high));
        }
        lines.append(line);
        names.append(contender.name);
    }
    m_ui->differences->setText((lines + refusals).join(u'\n'));
    m_ui->comparison->setBars(names, series);
    m_ui->comparison->show();
}

} // namespace forms
