#include "resolver/battlefield/Sightline.h"
#include "tests/support/Test.h"

using namespace resolver;

class HexTest : public QObject
{
    Q_OBJECT

private slots:
    void nineRowsMake113Hexes()
    {
        int index = 0;
        for (int row = 0; row < 9; ++row) {
            for (int column = 0; column < (row % 2 == 0 ? 13 : 12); ++column) {
                const Hex hex = Hex::at(row, column);
                QVERIFY(hex.index() == index++ && hex.row() == row && hex.column() == column);
            }
        }
        QCOMPARE(index, 113);
        QCOMPARE(HexSet::all().size(), 113);
    }

    void neighboursAreTheHexesThatTouchAndRangesFollowDistance()
    {
        for (const Hex one : HexSet::all()) {
            for (const Hex other : HexSet::all() - one) {
                QCOMPARE(neighbours(one).contains(other),
                         distance(one.centre(), other.centre()) < millimetres(70));
                QCOMPARE(within(4, one).contains(other), distance(one, other) <= 4);
            }
        }
    }

    void alongAHexsideBothNeighboursMustBlock()
    {
        const Sightline& line = sightline(Hex::at(4, 6), Hex::at(2, 6));
        QVERIFY(!line.blockedBy(Hex::at(3, 5)));
        QVERIFY(!line.blockedBy(Hex::at(3, 6)));
        QVERIFY(line.blockedBy(HexSet(Hex::at(3, 5)) | Hex::at(3, 6)));
    }

    void theEdgeOfTheBoardIsOneOfThem()
    {
        QVERIFY(!sightline(Hex::at(4, 0), Hex::at(2, 0)).blockedBy({}));
        QVERIFY(sightline(Hex::at(4, 0), Hex::at(2, 0)).blockedBy(Hex::at(3, 0)));
    }

    void aLineIsTheSameFromEitherEndAndLeavesOutBoth()
    {
        QVERIFY(sightline(Hex::at(4, 2), Hex::at(4, 5)).crossed
                == (HexSet(Hex::at(4, 3)) | Hex::at(4, 4)));
        for (const Hex one : HexSet::all()) {
            for (const Hex other : within(6, one)) {
                const HexSet touched = sightline(one, other).touched();
                QVERIFY(touched == sightline(other, one).touched());
                QVERIFY(!touched.contains(one) && touched.size() >= distance(one, other) - 1);
            }
        }
    }
};

MUSTER_TEST(HexTest)
#include "HexTest.moc"
