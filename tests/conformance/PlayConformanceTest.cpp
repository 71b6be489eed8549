#include "model/battles/Record.h"
#include "model/rules/Wording.h"
#include "resolver/analysis/Simulation.h"
#include "resolver/play/AutomaticTable.h"
#include "tests/conformance/Conformance.h"
#include "tests/conformance/Invariants.h"

using namespace resolver;
using tests::conformance::verifyInvariants;

/// Every way of playing a battle gives the same, legal battle.
class PlayConformanceTest : public QObject
{
    Q_OBJECT

    static void verifyWorded(const QString& text)
    {
        static const QRegularExpression unfilled(R"(%[n\d]|\(e?s\))");
        QVERIFY2(!text.isEmpty() && !text.contains(unfilled), qPrintable(text));
    }

    /// What the rules offer must be legal, worded, and hide the same things however they are dealt.
    static void verifyQuestion(const Playthrough& play, const model::Scenario& scenario,
                               Random& random)
    {
        const Battle& battle = play.battle();
        const Question& question = *play.question();
        const Board board = battle.board(viewerOf(question.side));
        std::vector<Action> offered;
        battle.candidates(question, offered);
        QVERIFY(!offered.empty());
        for (const Action& action : offered)
            QVERIFY(!battle.check(question, action));
        const Action& sample = offered[random.below(static_cast<int>(offered.size()))];
        verifyWorded(scenario.wording->prompt(question));
        verifyWorded(scenario.wording->action(sample, board));
        if (const Odds odds = battle.forecast(question, sample); !odds.empty())
            VERIFY_NEAR(tests::chanceOf(odds, [](const Outcome&) { return true; }), 1, 1e-9);

        const auto redealt = battle.clone();
        redealt->dealAgain(question.side, random);
        QVERIFY(redealt->board(viewerOf(question.side)) == board);
        std::vector<Action> offeredAgain;
        redealt->candidates(question, offeredAgain);
        QVERIFY(offeredAgain == offered);
        for (const CommanderKind kind : {CommanderKind::Reckless, CommanderKind::Standard}) {
            Random whims = random;
            Random sameWhims = random;
            const Action choice = battle.makeCommander(kind)->choose(battle, question, whims);
            QVERIFY(!battle.check(question, choice));
            QVERIFY(redealt->makeCommander(kind)->choose(*redealt, question, sameWhims) == choice);
        }
    }

    static Action anyCandidate(const Playthrough& play, Random& random)
    {
        return play.battle()
            .makeCommander(CommanderKind::Random)
            ->choose(play.battle(), *play.question(), random);
    }

private slots:
    void initTestCase_data() { tests::conformance::addScenarioRows(); }

    void playKeepsTheInvariantsAndEnds()
    {
        QFETCH_GLOBAL(QString, id);
        const model::Scenario scenario = model::loadScenario(id);
        using enum CommanderKind;
        for (const auto& [first, second] :
             {std::pair{Random, Random}, {Standard, Reckless}, {Random, Standard}}) {
            Playthrough play(*scenario.start, Seed{11}, {{first, second}});
            for (int steps = 0; play.step() && !QTest::currentTestFailed(); ++steps) {
                QVERIFY(steps < 200'000);
                if (steps % 40 == 0)
                    verifyInvariants(play.battle().board(Viewer::Umpire), scenario.roster);
            }
            QVERIFY(play.result());
            verifyInvariants(play.battle().board(Viewer::Umpire), scenario.roster);
        }
    }

    void peopleAreOfferedOnlyLegalActionsAndSeeNoSecrets()
    {
        QFETCH_GLOBAL(QString, id);
        const model::Scenario scenario = model::loadScenario(id);
        Playthrough play(*scenario.start, Seed{5}, tests::twoPeople);
        Random random(Seed{6});
        for (int asked = 0; asked < 400 && !QTest::currentTestFailed(); ++asked) {
            tests::playOn(play);
            if (!play.question())
                break;
            if (asked % 3 == 0)
                verifyQuestion(play, scenario, random);
            if (random.below(4) == 0)
                play.delegatePhase();
            else
                QVERIFY(!play.answer(anyCandidate(play, random)));
        }
    }

    void nonsenseIsRefusedInWords()
    {
        QFETCH_GLOBAL(QString, id);
        const model::Scenario scenario = model::loadScenario(id);
        Playthrough play(*scenario.start, Seed{7}, tests::twoPeople);
        Random random(Seed{8});
        const auto number = [&] {
            return random.below(8) == 0 ? random.below(65536) : random.below(64);
        };
        for (int round = 0; round < 12; ++round) {
            tests::playOn(play);
            if (!play.question())
                break;
            for (int i = 0; i < 100; ++i) {
                Action action{VerbCode::fromNumber(static_cast<std::uint8_t>(random.below(24))),
                              {},
                              pieceAt(number()),
                              static_cast<CellId>(number()),
                              {{inches(random.below(200) - 50), inches(random.below(200) - 50)},
                               Facing(number())},
                              number() - 8};
                for (int pieces = random.below(3); pieces > 0; --pieces)
                    action.pieces.push_back(pieceAt(number()));
                if (const Objection objection = play.battle().check(*play.question(), action))
                    verifyWorded(scenario.wording->refusal(*objection));
            }
            play.delegatePhase();
        }
    }

    void steppedEqualsAutomaticEqualsReplayed()
    {
        QFETCH_GLOBAL(QString, id);
        const model::Scenario scenario = model::loadScenario(id);
        std::vector<Event> events;
        const Result automatic =
            AutomaticTable(*scenario.start, Simulation().commanders, &events).fight(Seed{3});

        model::Fight stepped(scenario, Seed{3}, {});
        while (!stepped.result())
            stepped.finishPhase();
        QVERIFY(*stepped.result() == automatic);
        QVERIFY(stepped.play().events() == events);

        const auto replayed = model::readRecord(model::writeRecord(stepped), model::Place(id));
        QVERIFY(replayed->result() == automatic);
        QVERIFY(replayed->lastFrame().board == stepped.lastFrame().board);
        QVERIFY(std::ranges::equal(replayed->log(), stepped.log(), {}, &model::LogLine::text,
                                   &model::LogLine::text));
        for (const model::LogLine& line : stepped.log())
            verifyWorded(line.text);
    }

    void undoRestoresTheStateAndRedoTheDice()
    {
        QFETCH_GLOBAL(QString, id);
        const model::Scenario scenario = model::loadScenario(id);
        Playthrough play(*scenario.start, Seed{9}, {{std::nullopt, CommanderKind::Standard}});
        std::vector<Board> boards;
        for (tests::playOn(play); play.question() && boards.size() < 25; tests::playOn(play)) {
            boards.push_back(play.battle().board(Viewer::Umpire));
            play.delegatePhase();
        }
        const std::vector<Event> events = play.events();

        for (; !boards.empty(); boards.pop_back()) {
            play.undo();
            QVERIFY(play.question());
            QVERIFY(play.battle().board(Viewer::Umpire) == boards.back());
        }
        QVERIFY(!play.canUndo());
        while (play.canRedo())
            play.redo();
        QVERIFY(play.events() == events);
    }

    void oneThreadEqualsMany()
    {
        QFETCH_GLOBAL(QString, id);
        const model::Scenario scenario = model::loadScenario(id);
        const Tally alone =
            simulate(*scenario.start, {.battles = 40, .seed = Seed{2}, .threads = 1});
        QCOMPARE(alone.battles, 40);
        QVERIFY(simulate(*scenario.start, {.battles = 40, .seed = Seed{2}, .threads = 2}) == alone);
    }
};

MUSTER_TEST(PlayConformanceTest)
#include "PlayConformanceTest.moc"
