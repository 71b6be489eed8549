#include "model/design/Arrangement.h"
#include "model/design/Conversion.h"
#include "model/design/Deployment.h"
#include "model/design/ForceEdits.h"
#include "model/design/Review.h"
#include "model/design/SideEdits.h"
#include "resolver/core/Battle.h"
#include "resolver/play/Playthrough.h"
#include "tests/support/Battles.h"
#include "tests/support/Test.h"

using namespace model;
using namespace resolver;

/// What every rule set's design must do.
class DesignTest : public QObject
{
    Q_OBJECT

    static ScenarioDocument itemised(const Scenario& scenario)
    {
        ScenarioDocument document(scenario);
        itemise(document, *designOf(document));
        return document;
    }

    static QString whyNot(const ScenarioDocument& document)
    {
        return tests::refusalOf([&] { document.scenario(); });
    }

    static bool isFoughtToAnEnd(const Scenario& scenario)
    {
        Playthrough play(*scenario.start, Seed{1},
                         Players{{CommanderKind::Standard, CommanderKind::Standard}});
        tests::playOn(play);
        return play.battle().result().has_value();
    }

    static void addRuleSets()
    {
        QTest::addColumn<QString>("id");
        for (const QString& id : ruleSetIds())
            QTest::newRow(qPrintable(id)) << id;
    }

    static Scenario firstUnder(const QString& id)
    {
        return *std::ranges::find(builtInScenarios(), &ruleSet(id), &Scenario::rules);
    }

private slots:
    void piecesAreTracedToTheirEntries()
    {
        for (const Scenario& scenario : builtInScenarios()) {
            const ScenarioDocument document(scenario);
            const auto design = designOf(document);
            for (qsizetype piece = 0; piece < scenario.origins.size(); ++piece) {
                const Roster::Entry& listed = scenario.roster.entries()[piece];
                if (!listed.isGeneral())
                    QCOMPARE(design->troopOf(document.entry(scenario.origins[piece]))->troopClass,
                             listed.troopClass);
            }
        }
    }

    void aMeasuredSketchStandsWhereTheBattleDoes()
    {
        for (const Scenario& scenario : builtInScenarios()) {
            const ScenarioDocument document(scenario);
            const auto design = designOf(document);
            const Sketch sketch(document, *design);
            for (const Piece& piece : scenario.start->board(Viewer::Umpire).pieces) {
                if (!design->measured() || piece.troopClass == TroopClass::General)
                    continue;
                const Piece* drawn =
                    sketch.pieceOf(scenario.origins[static_cast<qsizetype>(indexOf(piece.id))]);
                QVERIFY2(drawn->footprint.squaredDistanceTo(piece.footprint.centre()) == 0,
                         qPrintable(scenario.title));
            }
        }
    }

    void everyBattleConvertsToAllThatSuitIt()
    {
        for (const Scenario& scenario : builtInScenarios()) {
            for (const RuleSet* rules : rulesThatSuit(ScenarioDocument(scenario))) {
                Scenario converted;
                const QString refusal =
                    tests::refusalOf([&] { converted = convertScenario(scenario, *rules); });
                QVERIFY2(refusal.isEmpty(),
                         qPrintable(scenario.title + " from " + scenario.rules->id() + " to "
                                    + rules->id() + ": " + refusal));
                for (const Side side : bothSides)
                    QCOMPARE(converted.roster.unitCount(side), scenario.roster.unitCount(side));
                QCOMPARE(converted.commands.size(), scenario.commands.size());
            }
        }
    }

    void pharsalusKeepsItsDeploymentAndIsFoughtToAnEnd()
    {
        const Scenario pharsalus = loadScenario("die-is-cast/pharsalus");
        for (const RuleSet* rules : rulesThatSuit(ScenarioDocument(pharsalus))) {
            const Scenario converted = convertScenario(pharsalus, *rules);
            const Board board = converted.start->board(Viewer::Umpire);
            for (const Piece& piece : board.pieces) {
                // All the horse are on the left, and Caesar has the top of the table.
                const Point at = piece.footprint.centre();
                QVERIFY(piece.troopClass != TroopClass::HeavyHorse || at.x < board.size.x * 2 / 5);
                QCOMPARE(at.y < board.size.y / 2, piece.side == Side::First);
            }
            QVERIFY(isFoughtToAnEnd(converted));
        }
    }

    void twoArmiesMeetInAnyCountry_data() { addRuleSets(); }
    void twoArmiesMeetInAnyCountry()
    {
        QFETCH(QString, id);
        LineUps sides = planOf(ScenarioDocument(firstUnder(id))).sides;
        for (const Side side : bothSides) {
            for (LineUp::Piece& unit : sides[side].units)
                unit.at.reset();
        }
        for (int kind = 0; kind < landscapeCount; ++kind) {
            const auto document =
                arrangeBattle(sides, ruleSet(id), static_cast<Landscape>(kind), Seed{kind});
            QCOMPARE(whyNot(document), "");
            QVERIFY(isFoughtToAnEnd(document.scenario()));
        }
    }

    void editsLeaveABattleFitToFight_data() { addRuleSets(); }
    void editsLeaveABattleFitToFight()
    {
        QFETCH(QString, id);
        ScenarioDocument document = itemised(firstUnder(id));
        const auto design = designOf(document);
        const auto generals = [&] {
            return design->hosts(document, Side::First).size()
                   + design->hosts(document, Side::Second).size();
        };
        const qsizetype generalsAtFirst = generals();
        Random random(Seed{8});
        for (int edit = 0; edit < 48; ++edit) {
            const auto side = static_cast<Side>(random.below(2));
            const auto unit =
                EntryId::unit(side, random.below(static_cast<int>(document.units(side).size())));
            const Point size = design->size(document);
            const Length across = size.x / 100 * random.below(101);
            const Pose pose{{across, size.y / 100 * random.below(101)}, Facing(90 * (edit % 4))};
            // Where a stand may hide is for its designer to mend.
            document.editEntry(unit).remove("hidden");
            switch (edit % 6) {
            case 0:
                duplicateUnit(document, *designOf(document), unit);
                break;
            case 1:
                removePieces(document, *designOf(document), {unit});
                break;
            case 2:
                divideAmong(document, *design, side, 1 + random.below(4));
                break;
            case 3:
                renameSide(document, *design, side, "Side " + QString::number(edit));
                break;
            case 4:
                deploy(document, *design, side);
                break;
            default:
                movePieces(document, *design, {{unit, pose}});
            }
            QVERIFY2(whyNot(document).isEmpty(),
                     qPrintable(QString::number(edit) + whyNot(document)));
        }
        QCOMPARE(generals(), generalsAtFirst);
    }

    void aWeakenedUnitStaysWeakenedWhereTheRulesCanShowIt()
    {
        // Half of the four blocks that heavy infantry have.
        ScenarioDocument hexes = itemised(loadScenario("commands-colors/zama"));
        const auto unit = EntryId::unit(Side::First, 0);
        hexes.editEntry(unit).set("troop", "heavy-infantry");
        hexes.editEntry(unit).set("blocks", 2);
        QCOMPARE(planOf(hexes).sides.first.units[0].strength, 0.5);

        for (const RuleSet* rules : rulesThatSuit(hexes)) {
            const Conversion conversion = convert(hexes, *rules);
            QCOMPARE(whyNot(conversion.document), "");
            const QList<LineUp::Piece> units = planOf(conversion.document).sides.first.units;
            const bool canShowIt = !QStringList{"lost-battles", "scutarii"}.contains(rules->id());
            QVERIFY2(std::abs(units[0].strength - (canShowIt ? 0.5 : 1)) < 0.2,
                     qPrintable(rules->id()));
            QCOMPARE(units[1].strength, 1.0);
            QCOMPARE(conversion.notes.join(u' ').contains("full strength"), !canShowIt);
        }
    }

    void aProblemLeadsToItsPiece()
    {
        ScenarioDocument document(loadScenario("die-is-cast/pharsalus"));
        const auto unit = EntryId::unit(Side::Second, 6);
        document.editEntry(unit).set("at", TomlValue::list({36, 41.5}));
        const Review review(document, *designOf(document));
        QVERIFY(!review.scenario);
        QCOMPARE(review.problems.first().text,
                 "Pompey's Infantry 2 overlaps Pompey's Infantry 1. Move one of them.");
        QVERIFY(review.problems.first().entry == unit);
    }

    void troopsThatTheRulesLackAreNamed()
    {
        LineUps sides;
        sides.first = {"Reds", {{"Rifle squad", TroopClass::Riflemen}}, {}, {}, {}};
        sides.second = sides.first;
        VERIFY_CONTAINS(tests::refusalOf([&] { arrangeBattle(sides, ruleSet("die-is-cast")); }),
                        "no troops like \"Rifle squad\"");
    }
};

MUSTER_TEST(DesignTest)
#include "DesignTest.moc"
