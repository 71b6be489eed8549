#include "model/battles/Record.h"
#include "model/scenarios/ScenarioDocument.h"
#include "resolver/analysis/Simulation.h"
#include "resolver/play/AutomaticTable.h"
#include "tests/conformance/Conformance.h"

using namespace resolver;

/// The strong commander plays every rule set legally, repeatably and without cheating.
class StrongConformanceTest : public QObject
{
    Q_OBJECT

    static constexpr PerSide<CommanderKind> strongFirst{CommanderKind::Strong,
                                                        CommanderKind::Standard};
    static constexpr Thought brief{30'000};

    static model::Scenario mirror(const QString& rules)
    {
        return tests::scenarioFrom(tests::conformance::dataText(rules, "mirror.toml"));
    }
    static model::Scenario firstBuiltIn(const QString& rules)
    {
        return model::loadScenario(model::builtInScenarioIds().filter(rules + u'/').first());
    }
    static Players players(Thought thought)
    {
        return {.commanders = {strongFirst.first, strongFirst.second}, .thought = thought};
    }
    static Tape tapeOf(const Battle& start, const Players& players)
    {
        Playthrough play(start, Seed{3}, players);
        tests::playOn(play);
        return play.tape();
    }

    /// The gain is an average over many lines, so it would show the least leak, even one too small
    /// to change the choice.
    static std::tuple<Action, std::int64_t, std::optional<double>>
    thoughtOn(const Position& position)
    {
        const Advice advice = *StrongCommander(position.now, brief).hint(position, Random(Seed{9}));
        return {advice.action, advice.steps, advice.gain};
    }

    /// Nothing, if the step would have gone otherwise before it came to the question.
    static std::unique_ptr<Battle> replayed(const Battle& stepStart, const Playthrough& play,
                                            TapePosition from)
    {
        auto battle = stepStart.clone();
        const Luck luck(play.seed());
        TapeTable table(*battle, luck, play.tape(), from);
        try {
            battle->step(table);
        } catch (const Suspension& suspension) {
            const Question& real = *play.question();
            const auto* asked = std::get_if<Question>(&suspension.request);
            const Viewer viewer = viewerOf(real.side);
            if (asked && asked->side == real.side && asked->prompt == real.prompt
                && battle->board(viewer) == play.battle().board(viewer))
                return battle;
        } catch (const BadTape&) {
        }
        return nullptr;
    }

    /// Throws ones from a certain roll on, and keeps the choices made before that.
    class LoadedTable final : public AutomaticTable
    {
    public:
        LoadedTable(const Battle& start, int fairRolls)
            : AutomaticTable(start, strongFirst)
            , m_fairRolls(fairRolls)
        {
        }
        Roll roll(const Pool& pool) override
        {
            stopIfFarEnough();
            Roll roll = AutomaticTable::roll(pool);
            if (++rolls > m_fairRolls)
                std::ranges::fill(roll, 1);
            return roll;
        }
        Action choose(const Question& question) override
        {
            stopIfFarEnough();
            return choices.emplace_back(AutomaticTable::choose(question));
        }
        void playUntilRoll(int roll)
        {
            m_mostRolls = roll;
            limitThought(brief);
            QVERIFY_THROWS_EXCEPTION(Interrupted, fight(Seed{3}));
        }

        int rolls = 0;
        std::vector<Action> choices;

    private:
        void stopIfFarEnough() const
        {
            if (rolls >= m_mostRolls)
                throw Interrupted();
        }

        int m_fairRolls;
        int m_mostRolls = 0;
    };

private slots:
    void initTestCase_data() { tests::conformance::addRuleSetRows(); }

    void theEnemysSecretsNeverChangeItsChoice()
    {
        QFETCH_GLOBAL(QString, id);
        const model::Scenario scenario = firstBuiltIn(id);
        if (!scenario.start->hasSecrets())
            return;
        Playthrough play(*scenario.start, Seed{5}, tests::twoPeople);
        const PerSide<std::unique_ptr<Commander>> commanders{
            scenario.start->makeCommander(CommanderKind::Standard),
            scenario.start->makeCommander(CommanderKind::Standard)};
        Random random(Seed{6});
        int searchesCompared = 0;
        for (tests::playOn(play); play.question() && searchesCompared < 25; tests::playOn(play)) {
            const Question question = *play.question();
            const auto start = play.battleAfter(play.steps().size());
            const TapePosition from =
                play.steps().empty() ? TapePosition() : play.steps().back().tapeEnd;
            const auto otherStart = start->clone();
            otherStart->dealAgain(question.side, random);
            const auto other = replayed(*otherStart, play, from);

            if (other && other->board(Viewer::Umpire) != play.battle().board(Viewer::Umpire)
                && random.below(3) == 0) {
                const auto answers = std::span(play.tape()).subspan(from.answers);
                const auto thought = thoughtOn({*start, answers, play.battle(), question});
                QVERIFY(thoughtOn({*otherStart, answers, *other, question}) == thought);
                searchesCompared += std::get<2>(thought) ? 1 : 0;
            }
            QVERIFY(
                !play.answer(commanders[question.side]->choose(play.battle(), question, random)));
        }
        QCOMPARE_GE(searchesCompared, 10);
    }

    void anAmbushThatHasYetToSpringNeverChangesItsChoice()
    {
        QFETCH_GLOBAL(QString, id);
        const model::Scenario plain = mirror(id);
        if (plain.rules->bringsOnReinforcements())
            return;
        const auto thoughtWithAmbushIn = [&](int turn) {
            model::ScenarioDocument document(plain);
            const Board board = plain.start->board(Viewer::Umpire);
            const Piece& unit = *std::ranges::find(board.pieces, Side::Second, &Piece::side);
            model::TomlValue& entry =
                document.editEntry(plain.origins[static_cast<qsizetype>(indexOf(unit.id))]);
            entry.set("arrives", turn);
            entry.set("ambush", true);
            Playthrough play(
                *document.scenario().start, Seed{1},
                {.commanders = {std::nullopt, CommanderKind::Standard}, .thought = brief});
            tests::playOn(play);
            const Advice advice = *play.hint()({});
            return std::tuple(advice.action, advice.steps, advice.gain);
        };
        QVERIFY(thoughtWithAmbushIn(2) == thoughtWithAmbushIn(999));
    }

    void theComingDiceNeverChangeItsChoice()
    {
        QFETCH_GLOBAL(QString, id);
        const model::Scenario scenario = firstBuiltIn(id);
        constexpr int fairRolls = 14;
        LoadedTable fair(*scenario.start, std::numeric_limits<int>::max());
        LoadedTable loaded(*scenario.start, fairRolls);
        fair.playUntilRoll(fairRolls + 1);
        loaded.playUntilRoll(fairRolls + 1);
        QVERIFY(!fair.choices.empty());
        QVERIFY(loaded.choices == fair.choices);
    }

    void itPlaysAlikeAtEveryTableHoweverOftenItIsStopped()
    {
        QFETCH_GLOBAL(QString, id);
        const model::Scenario scenario = mirror(id);
        model::Fight fight(scenario, Seed{3}, players(brief));
        std::stop_source stopped;
        stopped.request_stop();
        fight.change([&](Playthrough& play) {
            while (!play.result()) {
                if (!play.step(stopped.get_token()))
                    play.step();
            }
        });

        AutomaticTable table(*scenario.start, strongFirst);
        table.limitThought(brief);
        QVERIFY(table.fight(Seed{3}) == fight.result());
        QVERIFY(tapeOf(*scenario.start, players(brief)) == fight.play().tape());
        QVERIFY(model::readRecord(model::writeRecord(fight), {})->result() == fight.result());
    }

    void aBattleSavedInMidThoughtPlaysOn()
    {
        QFETCH_GLOBAL(QString, id);
        model::Fight fight(mirror(id), Seed{3}, players(brief));
        while (!fight.play().needsThought())
            fight.stepUntilThought();
        const auto story = model::readRecord(model::writeRecord(fight), {});
        auto& reopened = dynamic_cast<model::Fight&>(*story);
        QVERIFY(reopened.play().players().commanders == fight.play().players().commanders);
        QVERIFY(!reopened.play().waiting());
        for (model::Fight* each : {&fight, &reopened}) {
            each->change([](Playthrough& play) { play.setPlayers(players(brief)); });
            each->finish();
        }
        QVERIFY(reopened.play().tape() == fight.play().tape());
    }

    void withoutThoughtItIsTheStandardCommander()
    {
        QFETCH_GLOBAL(QString, id);
        const model::Scenario scenario = mirror(id);
        const Tape standard = tapeOf(*scenario.start, {});
        QVERIFY(tapeOf(*scenario.start, players(Thought{0})) == standard);
        QVERIFY(tapeOf(*scenario.start, players(Thought{100'000})) != standard);
    }

    void theAdviserPlaysLegallyInAnyStyle()
    {
        QFETCH_GLOBAL(QString, id);
        Random random(Seed{8});
        for (const QString& name : model::builtInScenarioIds().filter(id + u'/')) {
            const model::Scenario scenario = model::loadScenario(name);
            if (scenario.start->foresight().onStyle == 0)
                return;
            for (int battle = 0; battle < 3; ++battle) {
                Style style;
                for (std::size_t matter = 0; matter < Style::mostMatters; ++matter)
                    style.lean(matter, random.below(Style::leanings) - Style::furthest);
                const auto adviser = scenario.start->makeCommander(CommanderKind::Standard);
                adviser->adoptStyle(style);
                PerSide<std::optional<CommanderKind>> seats{CommanderKind::Standard,
                                                            CommanderKind::Standard};
                seats[bothSides[battle % 2]].reset();
                Playthrough play(*scenario.start, Seed{battle}, {seats});
                for (tests::playOn(play); play.question(); tests::playOn(play))
                    QVERIFY(!play.answer(adviser->choose(play.battle(), *play.question(), random)));
            }
        }
    }

    void aBattleBetweenComputersCanBeStopped()
    {
        QFETCH_GLOBAL(QString, id);
        const model::Scenario scenario = mirror(id);
        std::stop_source stop;
        stop.request_stop();
        AutomaticTable table(*scenario.start, strongFirst);
        table.limitThought(Thought::Full, stop.get_token());
        QVERIFY_THROWS_EXCEPTION(Interrupted, table.fight(Seed{1}));
    }

    void theEasyCommanderIsBetweenRandomAndStandard()
    {
        QFETCH_GLOBAL(QString, id);
        const model::Scenario scenario = firstBuiltIn(id);
        const auto meanLead = [&](CommanderKind kind) {
            return simulate(*scenario.start, {80, Seed{1}, {kind, CommanderKind::Standard}})
                       .meanMargin()
                   - simulate(*scenario.start, {80, Seed{1}, {CommanderKind::Standard, kind}})
                         .meanMargin();
        };
        const double easy = meanLead(CommanderKind::Easy);
        QCOMPARE_LT(meanLead(CommanderKind::Random), easy);
        QCOMPARE_LT(easy, 0.0);
    }
};

MUSTER_TEST(StrongConformanceTest)
#include "StrongConformanceTest.moc"
