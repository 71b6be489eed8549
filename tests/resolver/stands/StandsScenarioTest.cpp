#include "model/design/Arrangement.h"
#include "resolver/core/Reckoning.h"
#include "resolver/play/AutomaticTable.h"
#include "tests/support/Battles.h"
#include "tests/support/Test.h"

using namespace resolver;

class StandsScenarioTest : public QObject
{
    Q_OBJECT

    static QString scenarioWith(const QString& north, const QString& more = {})
    {
        return "title = 'Test'\nrules = 'stands'\ntable = [1000, 1000]\n" + more
               + "\n[[sides]]\nname = 'North'\n" + north
               + "\n[[sides]]\nname = 'South'\nunits = [{ troop = 'spears', at = [500, 800] }]";
    }

private slots:
    void aUnitIsCountedOnceAndItsStandsByTheirFigures()
    {
        const model::Roster roster =
            tests::scenarioFrom(
                scenarioWith("units = [{ troop = 'knights', stands = 3, at = [500, 200] }]"))
                .roster;
        QCOMPARE(roster.unitCount(Side::First), 1);
        QCOMPARE(roster.fullName(pieceAt(2)), "North's Knights 1 (stand 3)");
        QCOMPARE(roster.fullUnitName(pieceAt(2)), "North's Knights 1");
        QCOMPARE(roster[pieceAt(2)].figures, 3);
    }

    void anImpossibleDeploymentIsRefused()
    {
        const auto refusal = [](const QString& north, const QString& more = {}) {
            return tests::refusalOf([&] { tests::scenarioFrom(scenarioWith(north, more)); });
        };
        const QString bows = "units = [{ troop = 'bows', at = [500, 200] }]\n";
        VERIFY_CONTAINS(refusal("units = [{ troop = 'bows', at = [10, 200] }]"), "off the table");
        VERIFY_CONTAINS(refusal("units = [{ troop = 'bows', at = [500, 820] }]"), "overlaps");
        VERIFY_CONTAINS(
            refusal(bows, "terrain = [{ kind = 'water', ellipse = [99, 99], at = [500, 200] }]"),
            "cannot enter");
        VERIFY_CONTAINS(
            refusal(
                bows
                + "commanders = [{ name = 'A', at = [99, 99] }, { name = 'B', at = [200, 99] }]"),
            "one general");
        VERIFY_CONTAINS(
            refusal("units = ["
                    + QString("{ troop = 'bows', stands = 24, at = [500, 200] },").repeated(42)
                    + "]"),
            "limit of 1000 stands");
    }

    void anAttackGoesRoundByTheFord()
    {
        const auto isFought = [](const QString& ford) {
            const model::Scenario scenario = tests::scenarioFrom(scenarioWith(
                "units = [{ troop = 'blades', stands = 6, at = [500, 300] }]",
                "terrain = [{ kind = 'water', rectangle = [1000, 40], at = [500, 550] }" + ford
                    + "]"));
            AutomaticTable table(*scenario.start,
                                 {CommanderKind::Reckless, CommanderKind::Reckless});
            for (table.begin(Seed{1}); !table.battle().result(); table.step()) {
                if (!table.battle().board(Viewer::Umpire).contacts.empty())
                    return true;
            }
            return false;
        };
        QVERIFY(isFought(", { kind = 'ford', rectangle = [220, 60], at = [200, 550] }"));
        QVERIFY(!isFought({}));
    }

    void archersShootAcrossARiverAndDoNotSeekTheFord()
    {
        const model::Scenario scenario = tests::scenarioFrom(
            scenarioWith("units = [{ troop = 'psiloi', at = [500, 600] }]",
                         "terrain = [{ kind = 'water', rectangle = [1000, 10], at = [500, 780] }, "
                         "{ kind = 'ford', rectangle = [200, 30], at = [100, 780] }]"));
        Playthrough play(*scenario.start, Seed{1}, {{CommanderKind::Standard, std::nullopt}});
        for (tests::playOn(play); play.battle().moment().turn < 6; tests::playOn(play))
            QVERIFY(!play.answer(Action{*play.question()->finish}));
        const Point at = *play.battle().lot(pieceAt(0)).at;
        QVERIFY(at.x > millimetres(400) && at.y > millimetres(700));
    }

    /// A unit that has been told to hold, and is left alone, can never be told anything else.
    void twoDefendersDoNotStandAllDay()
    {
        const model::Scenario scenario = model::loadScenario("stands/crecy");
        Playthrough play(*scenario.start, Seed{1}, {{CommanderKind::Standard, std::nullopt}});
        for (tests::playOn(play); play.question(); tests::playOn(play))
            QVERIFY(!play.answer(Action{*play.question()->finish}));
        QVERIFY(play.result()->score->leadOf(Side::First) != 0);
    }

    void elephantsGoInTogether()
    {
        const model::Scenario scenario = model::loadScenario("stands/hydaspes");
        AutomaticTable table(*scenario.start, {CommanderKind::Standard, CommanderKind::Standard});
        for (table.begin(Seed{1}); table.battle().moment().turn < 4;)
            table.step();
        const Board before = scenario.start->board(Viewer::Umpire);
        int advanced = 0;
        for (const Piece& piece : table.battle().board(Viewer::Umpire).pieces) {
            const Length run =
                piece.footprint.centre().y - before.find(piece.id)->footprint.centre().y;
            advanced += piece.troopClass == TroopClass::Elephants && run > millimetres(200) ? 1 : 0;
        }
        QCOMPARE(advanced, 18);
    }

    void anArmyOfEveryAncientTroopClassIsDrawnUpAndFights()
    {
        model::LineUps sides;
        for (const Side side : bothSides) {
            sides[side].name = side == Side::First ? QString("North") : "South";
            for (int kind = 0; kind < static_cast<int>(TroopClass::General); ++kind)
                sides[side].units.append({QString::number(kind), static_cast<TroopClass>(kind)});
            for (const qsizetype unit : {0, 1})
                sides[side].generals.append({.name = QString("General %1").arg(unit),
                                             .troopClass = TroopClass::General,
                                             .with = unit});
        }
        const model::Scenario scenario =
            model::arrangeBattle(sides, model::ruleSet("stands")).scenario();
        QCOMPARE(scenario.roster.unitCount(Side::First), 13);
        const Result result =
            AutomaticTable(*scenario.start, {CommanderKind::Standard, CommanderKind::Standard})
                .fight(Seed{1});
        QVERIFY(result.unitsLost.first + result.unitsLost.second > 0);
    }
};

MUSTER_TEST(StandsScenarioTest)
#include "StandsScenarioTest.moc"
