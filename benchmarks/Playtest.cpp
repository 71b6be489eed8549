// Drives the real window, off screen, through a playtest, a comparison and a balance under each
// rule set. It gives the longest that the window went without turning to its events, and how long
// cancel takes. Beside the clock stands CPU time, which other programs do not inflate.
// muster-bench-playtest [SECONDS_EACH [COMMANDER [SCENARIO...]]]

#include "app/MainWindow.h"
#include "forms/playtest/PlaytestWorkspace.h"
#include "forms/scenarios/ScenarioBox.h"
#include "model/base/Translations.h"
#include "model/battles/Commanders.h"
#include "model/design/Arrangement.h"

#include <QtWidgets>

#include <ctime>

using namespace model;
using namespace resolver;

namespace {

constexpr double longestFreeze = 100;
constexpr double longestCancel = 200;

struct Times
{
    double clock = 0;
    double windowThread = 0;
    double allThreads = 0;

    static Times now()
    {
        const auto read = [](clockid_t which) {
            timespec time{};
            clock_gettime(which, &time);
            return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
        };
        return {read(CLOCK_MONOTONIC), read(CLOCK_THREAD_CPUTIME_ID),
                read(CLOCK_PROCESS_CPUTIME_ID)};
    }

    Times operator-(const Times& then) const
    {
        return {clock - then.clock, windowThread - then.windowThread, allThreads - then.allThreads};
    }

    void keepWorst(const Times& other)
    {
        clock = std::max(clock, other.clock);
        windowThread = std::max(windowThread, other.windowThread);
        allThreads = std::max(allThreads, other.allThreads);
    }
};

class PlaytestDriver
{
public:
    PlaytestDriver(app::MainWindow& window, int milliseconds)
        : m_page(*window.findChild<forms::PlaytestWorkspace*>())
        , m_milliseconds(milliseconds)
    {
        window.showWorkspace(&m_page);
    }

    template <typename Widget>
    Widget& find(const char* name) const
    {
        return *m_page.findChild<Widget*>(QLatin1String(name));
    }

    /// False if a budget was missed by the clock.
    bool drive(const QString& name, const Scenario& scenario)
    {
        find<forms::ScenarioBox>("scenarioBox").setScenario(scenario);
        m_freeze = m_cancel = {};
        // The first run ends by itself where it can, and the second is always cancelled.
        for (const int battles : {1000, 1'000'000'000}) {
            find<QSpinBox>("battles").setValue(battles);
            run({"resultsTab", "course", "unitsTab", "heatTab"});
            run({"balancePage"});
            find<QAbstractButton>("underAllRules").setChecked(battles == 1000);
            run({"comparePage"});
        }
        QTextStream(stdout) << name.leftJustified(40)
                            << QString::asprintf("%8.0f%8.0f%8.0f%8.0f", m_freeze.clock,
                                                 m_freeze.windowThread, m_cancel.clock,
                                                 m_cancel.allThreads)
                            << Qt::endl;
        return m_freeze.clock < longestFreeze && m_cancel.clock < longestCancel;
    }

private:
    /// Runs from the first of the tabs, and looks at each in turn meanwhile.
    void run(const QList<const char*>& tabs)
    {
        const auto show = [&](qsizetype tab) {
            find<QTabWidget>("tabs").setCurrentWidget(&find<QWidget>(tabs[tab]));
        };
        show(0);
        QApplication::processEvents();

        const Times start = Times::now();
        Times last = start;
        std::optional<Times> cancelled;
        const auto turnLoop = [&] {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
            const Times now = Times::now();
            m_freeze.keepWorst(now - std::exchange(last, now));
        };
        QTimer pulse;
        QObject::connect(&pulse, &QTimer::timeout, [] {
            if (const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()))
                qFatal("%s", qPrintable(box->text()));
        });
        pulse.start(2);
        find<QAbstractButton>("runButton").click();
        do {
            const auto elapsed = static_cast<int>(last.clock - start.clock);
            if (elapsed < m_milliseconds) {
                show(elapsed * tabs.size() / m_milliseconds);
            } else if (!cancelled) {
                cancelled = Times::now();
                find<QAbstractButton>("cancelButton").click();
            }
            turnLoop();
        } while (!find<QAbstractButton>("runButton").isEnabled());
        if (cancelled)
            m_cancel.keepWorst(last - *cancelled);
        for (qsizetype tab = 0; tab < tabs.size(); ++tab) {
            show(tab);
            turnLoop();
            turnLoop();
        }
    }

    forms::PlaytestWorkspace& m_page;
    int m_milliseconds;
    Times m_freeze;
    Times m_cancel;
};

/// The most units a side, of the first few troops, that the rules have room for.
std::pair<int, Scenario> largestBattle(const RuleSet& rules)
{
    const QList<TroopType> troops = rules.design(rules.figures())->repertoire().troops;
    for (int units = 1000;; units = units * 3 / 4) {
        LineUps sides{
            {.name = "North", .units = {}, .generals = {}, .commands = {}, .briefing = {}},
            {.name = "South", .units = {}, .generals = {}, .commands = {}, .briefing = {}}};
        for (const Side side : bothSides) {
            for (int unit = 0; unit < units; ++unit) {
                const TroopType& troop = troops[unit % 4 == 3 ? 1 : 0];
                sides[side].units.append({{}, troop.troopClass, troop.grade, {troop.key}});
            }
            sides[side].generals.append({{}, TroopClass::General});
        }
        try {
            return {units, arrangeBattle(sides, rules, Landscape::Hills).scenario()};
        } catch (const InputError&) {
            if (units == 0)
                throw;
        }
    }
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    installTranslations();
    const QStringList arguments = QApplication::arguments();
    const QTemporaryDir folder;
    app::MainWindow window;
    window.archive().open(folder.filePath("playtest.sqlite"));
    window.resize(1280, 720);
    window.show();

    PlaytestDriver driver(window, qRound(arguments.value(1, "1").toDouble() * 1000));
    const qsizetype commander = commanderKeys().indexOf(arguments.value(2, "standard"));
    for (const char* box : {"firstPlayer", "secondPlayer"})
        driver.find<QComboBox>(box).setCurrentText(
            commanderName(static_cast<CommanderKind>(std::max<qsizetype>(commander, 0))));

    QTextStream(stdout) << QString("Milliseconds").leftJustified(40)
                        << "  freeze     CPU  cancel     CPU" << Qt::endl;
    bool withinBudget = true;
    for (const QString& name : arguments.mid(3)) {
        const bool isRules = ruleSetIds().contains(name);
        withinBudget &=
            driver.drive(name, isRules ? largestBattle(ruleSet(name)).second : loadScenario(name));
    }
    for (const QString& rules : arguments.size() > 3 ? QStringList() : ruleSetIds()) {
        const QString id = builtInScenarioIds().filter(rules + u'/').first();
        withinBudget &= driver.drive(id, loadScenario(id));
        const auto [units, large] = largestBattle(ruleSet(rules));
        withinBudget &= driver.drive(QString("%1, %2 units a side").arg(rules).arg(units), large);
    }
    return withinBudget ? 0 : 1;
}
