#include "model/battles/Record.h"
#include "model/scenarios/Design.h"
#include "model/scenarios/ScenarioDocument.h"
#include "resolver/analysis/Simulation.h"
#include "resolver/core/Scoring.h"
#include "tests/conformance/Conformance.h"

using namespace resolver;

/// Reinforcements, ambushes and objectives work under every rule set.
class ArrivalsConformanceTest : public QObject
{
    Q_OBJECT

    static model::Scenario mirror(const QString& rules)
    {
        return tests::scenarioFrom(tests::conformance::dataText(rules, "mirror.toml"));
    }

    /// The first side's last unit that has no general.
    static Piece latecomer(const model::Scenario& scenario)
    {
        const Board board = scenario.start->board(Viewer::Umpire);
        return *std::find_if(board.pieces.rbegin(), board.pieces.rend(), [&](const Piece& piece) {
            return piece.side == Side::First && piece.troopClass != TroopClass::General
                   && std::ranges::count(board.pieces, piece.id, &Piece::with) == 0;
        });
    }

private slots:
    void initTestCase_data() { tests::conformance::addRuleSetRows(); }

    void anAmbushIsOffTheTableAndUnknownUntilItsTurn()
    {
        QFETCH_GLOBAL(QString, id);
        const model::Scenario plain = mirror(id);
        if (plain.rules->bringsOnReinforcements())
            QSKIP("these rules have their own way");
        const PieceId unit = latecomer(plain).id;
        model::ScenarioDocument document(plain);
        model::TomlValue& entry =
            document.editEntry(plain.origins[static_cast<qsizetype>(indexOf(unit))]);
        entry.set("arrives", 2);
        entry.set("ambush", true);
        const model::Scenario scenario = document.scenario();
        QVERIFY(!scenario.start->board(Viewer::Umpire).find(unit));
        QCOMPARE(scenario.start->board(Viewer::First).signs.size(),
                 scenario.start->board(Viewer::Second).signs.size() + 1);

        model::Fight fight(scenario, Seed{1}, {});
        fight.finish();
        const auto line = std::ranges::find(
            fight.log(), Cue::Ambush, [](const model::LogLine& each) { return each.event.cue; });
        QVERIFY(line != fight.log().end());
        VERIFY_CONTAINS(line->text, "springs from ambush");
        QVERIFY(fight.play().steps()[line->frame - 1].moment.turn >= 2);
        QVERIFY(!fight.frame(line->frame - 1).board.find(unit));
        QVERIFY(fight.frame(line->frame).board.find(unit));
        QVERIFY(model::readRecord(model::writeRecord(fight), {})->result() == fight.result());

        // One that never comes is not lost, and no commander is put out by its absence.
        document.editEntry(plain.origins[static_cast<qsizetype>(indexOf(unit))])
            .set("arrives", 999);
        const Tally tally =
            simulate(*document.scenario().start,
                     {60, Seed{1}, {CommanderKind::Random, CommanderKind::Standard}});
        QCOMPARE_LE(std::ssize(tally.unitsLost.first.counts()),
                    scenario.roster.unitCount(Side::First));
    }

    void anObjectiveGoesToTheSideWithMoreUnitsOnIt()
    {
        QFETCH_GLOBAL(QString, id);
        model::Fight plain(mirror(id), Seed{1}, {});
        plain.finish();
        const Board end = plain.lastFrame().board;
        const Piece& holder = *std::ranges::find_if(end.pieces, [](const Piece& piece) {
            return piece.troopClass != TroopClass::General
                   && !piece.markers.contains(Marker::Routing);
        });

        model::ScenarioDocument document(plain.scenario());
        const auto design = model::designOf(document);
        document.editRoot()
            .edit("objectives")
            .editItems()
            .append(model::TomlValue::table({{"at", design->position(holder.footprint.centre())},
                                             {"radius", design->measured() ? 0.5 : 0.0},
                                             {"points", 500}}));
        // The same final position, since commanders who knew of the objective would play otherwise.
        const std::unique_ptr<Battle> rescored = document.scenario().start->clone();
        rescored->restore(plain.play().battle());
        const Result result = *rescored->result();
        QCOMPARE(result.score->totals[holder.side],
                 plain.result()->score->totals[holder.side] + 500);
        QCOMPARE(result.winner, holder.side);
        QCOMPARE(result.field, plain.result()->field);
    }
};

MUSTER_TEST(ArrivalsConformanceTest)
#include "ArrivalsConformanceTest.moc"
