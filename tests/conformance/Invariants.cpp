#include "tests/conformance/Invariants.h"

#include <QTest>

using namespace resolver;

namespace tests::conformance {

void verifyInvariants(const Board& board, const model::Roster& roster)
{
    // The rules allow a hair. The gap between turned units is itself measured with some rounding.
    constexpr Length mostOverlap = hair + millimetres(0.03);
    QVERIFY(std::ranges::is_sorted(board.pieces, std::less_equal(), &Piece::id));
    for (const Piece& piece : board.pieces) {
        QCOMPARE(piece.side, roster[piece.id].side);
        QVERIFY(piece.strength >= 0 && piece.strength <= piece.fullStrength);
        if (piece.troopClass == TroopClass::General)
            continue;
        const Bounds bounds = piece.footprint.bounds().grown(-hair);
        QVERIFY(bounds.least.x >= Length() && bounds.most.x <= board.size.x);
        QVERIFY(bounds.least.y >= Length() && bounds.most.y <= board.size.y);
        for (const Piece* other = board.pieces.data(); other != &piece; ++other) {
            if (other->troopClass != TroopClass::General
                && gap(piece.footprint, other->footprint) < -mostOverlap)
                QFAIL(qPrintable(roster.fullName(piece.id) + " overlaps "
                                 + roster.fullName(other->id)));
        }
    }
}

} // namespace tests::conformance
