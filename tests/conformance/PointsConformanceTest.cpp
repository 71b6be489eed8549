#include "resolver/core/Scoreboard.h"
#include "resolver/play/AutomaticTable.h"
#include "tests/conformance/Conformance.h"

using namespace resolver;

/// The points that a commander is told are those that he could count from his own map.
class PointsConformanceTest : public QObject
{
    Q_OBJECT

    /// By the table in the manual.
    static PieceState stateShown(const Piece* piece, bool isGeneral)
    {
        if (!piece)
            return isGeneral ? PieceState::Killed : PieceState::Shattered;
        if (piece->markers.contains(Marker::Routing))
            return PieceState::Routed;
        const bool halved = piece->fullStrength > 0 && piece->strength * 2 <= piece->fullStrength;
        const bool shaken =
            piece->markers.contains(Marker::Shaken) || piece->markers.contains(Marker::Suppressed);
        return halved || shaken ? PieceState::Spent : PieceState::Fresh;
    }

    static Score scoreShown(const Board& board, const Scoring& scoring)
    {
        std::vector<PieceState> states;
        states.reserve(scoring.stakes.size());
        for (const Stake& stake : scoring.stakes)
            states.push_back(stateShown(board.find(pieceAt(states.size())), stake.isGeneral));
        return scoring.score(states);
    }

    static int unitsShown(const Board& board, Side side)
    {
        return static_cast<int>(std::ranges::count_if(board.pieces, [=](const Piece& piece) {
            return piece.side == side && piece.troopClass != TroopClass::General
                   && !piece.markers.contains(Marker::Routing);
        }));
    }

private slots:
    void initTestCase_data() { tests::conformance::addScenarioRows(); }

    void theScoreboardAgreesWithTheMap()
    {
        QFETCH_GLOBAL(QString, id);
        const model::Scenario scenario = model::loadScenario(id);
        if (!scenario.start->scoring()->forVictory)
            QSKIP("these rules show their own points");
        const Objective everywhere{{}, millimetres(100'000), 0};
        AutomaticTable table(*scenario.start, {CommanderKind::Standard, CommanderKind::Reckless});
        table.begin(Seed{1});
        for (int step = 0; !table.battle().result(); ++step, table.step()) {
            if (step % 20 != 0)
                continue;
            const Battle& battle = table.battle();
            const Score shown = scoreShown(battle.board(Viewer::Umpire), *battle.scoring());
            QCOMPARE(battle.points(Viewer::Umpire, {}), shown);
            for (const Side side : bothSides) {
                const Board map = battle.board(viewerOf(side));
                const Scoreboard scoreboard(battle, side);
                QCOMPARE(scoreboard.lead(), shown.leadOf(side));
                QCOMPARE(scoreboard.unitsOn(everywhere).first, unitsShown(map, Side::First));
                QCOMPARE(scoreboard.unitsOn(everywhere).second, unitsShown(map, Side::Second));
            }
        }
    }
};

MUSTER_TEST(PointsConformanceTest)
#include "PointsConformanceTest.moc"
