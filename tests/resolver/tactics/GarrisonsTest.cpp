#include "resolver/core/Scoring.h"
#include "resolver/play/AutomaticTable.h"
#include "tests/support/Battles.h"
#include "tests/support/Test.h"

using namespace resolver;

/// Standard commanders go for an objective as far as it is worth their while.
class GarrisonsTest : public QObject
{
    Q_OBJECT

    /// A side that is not told of the objective is shown the same position in the plain scenario.
    class BriefedTable final : public AutomaticTable
    {
    public:
        BriefedTable(const Battle& start, const Battle& plain, std::optional<Side> told)
            : AutomaticTable(start, {CommanderKind::Standard, CommanderKind::Standard})
            , m_told(told)
            , m_plain(plain.clone())
        {
        }

        Result fightAfresh(Seed seed)
        {
            for (const Side side : bothSides) {
                if (!m_untold[side])
                    m_untold[side] = m_plain->makeCommander(CommanderKind::Standard);
                m_untold[side]->forget();
            }
            return fight(seed);
        }

        Action choose(const Question& question) override
        {
            if (question.side == m_told)
                return AutomaticTable::choose(question);
            m_plain->restore(battle());
            return m_untold[question.side]->choose(*m_plain, question, m_whims);
        }

    private:
        std::optional<Side> m_told;
        std::unique_ptr<Battle> m_plain;
        PerSide<std::unique_ptr<Commander>> m_untold;
        Random m_whims{Seed{1}};
    };

    struct Record
    {
        int held = 0;
        int won = 0;
    };
    static constexpr int battles = 300;

    /// Over both sides, for an objective of so many points at the row's place.
    static Record recordOf(int points, bool told)
    {
        QFETCH(QString, id);
        QFETCH(QString, place);
        const model::Scenario plain = model::loadScenario(id);
        const model::Scenario scenario = tests::scenarioFrom(
            QString("objectives = [{ %1, points = %2 }]\n").arg(place).arg(points) + plain.text);
        const Objective& objective = scenario.start->scoring()->objectives.front();

        Record record;
        for (const Side side : bothSides) {
            BriefedTable table(*scenario.start, *plain.start,
                               told ? std::optional(side) : std::nullopt);
            for (int i = 0; i < battles / 2; ++i) {
                record.won += table.fightAfresh(derive(Seed{1}, i)).winner == side ? 1 : 0;
                const PerSide<int> units = table.battle().unitsOn(objective, Viewer::Umpire);
                record.held += units[side] > units[opponent(side)] ? 1 : 0;
            }
        }
        return record;
    }

private slots:
    void aSideThatKnowsHoldsItMoreOftenAndWinsNoLess_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("place");
        QTest::addColumn<int>("points");
        QTest::newRow("zones") << "lost-battles/trebia"
                               << "at = 'A1'" << 30;
        QTest::newRow("hexes") << "commands-colors/zama"
                               << "at = [4, 1], radius = 1" << 30;
        QTest::newRow("terrain") << "crossfire/crossroads"
                                 << "at = [36.8, 19], radius = 3" << 30;
        QTest::newRow("units") << "die-is-cast/trebia"
                               << "at = [14, 30], radius = 5" << 60;
        QTest::newRow("files") << "scutarii/cynoscephalae"
                               << "at = [5, 14], radius = 3" << 60;
        QTest::newRow("stands") << "stands/crecy"
                                << "at = [300, 900], radius = 150" << 300;
    }

    void aSideThatKnowsHoldsItMoreOftenAndWinsNoLess()
    {
        QFETCH(int, points);
        const Record untold = recordOf(points, false);
        const Record told = recordOf(points, true);
        QCOMPARE_GT(told.held, 2 * untold.held + battles / 20);
        // So few battles can differ by this much through chance.
        QCOMPARE_GE(told.won, untold.won - battles / 20);
    }

    void aTrifleIsLeftAlone_data() { aSideThatKnowsHoldsItMoreOftenAndWinsNoLess_data(); }

    void aTrifleIsLeftAlone()
    {
        QCOMPARE_LT(recordOf(1, true).held, recordOf(1, false).held + battles / 10);
    }

    /// The handicap is the second side's.
    void aSideThatKnowsOfAHandicapWinsMore_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<int>("handicap");
        QTest::addColumn<bool>("firstKnows");
        QTest::newRow("gives it, and leaves his hill") << "scutarii/bibracte" << 20 << true;
        QTest::newRow("has it, and waits") << "stands/crecy" << 150 << false;
    }

    void aSideThatKnowsOfAHandicapWinsMore()
    {
        QFETCH(QString, id);
        QFETCH(int, handicap);
        QFETCH(bool, firstKnows);
        const model::Scenario plain = model::loadScenario(id);
        model::Scenario scenario = plain;
        model::setHandicap(scenario, {Side::Second, handicap});

        const Side side = firstKnows ? Side::First : Side::Second;
        const auto wins = [&](std::optional<Side> told) {
            BriefedTable table(*scenario.start, *plain.start, told);
            int won = 0;
            for (int i = 0; i < battles; ++i)
                won += table.fightAfresh(derive(Seed{1}, i)).winner == side ? 1 : 0;
            return won;
        };
        QCOMPARE_GT(wins(side), wins(std::nullopt));
    }
};

MUSTER_TEST(GarrisonsTest)
#include "GarrisonsTest.moc"
