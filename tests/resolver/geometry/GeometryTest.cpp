#include "resolver/battlefield/Tabletop.h"
#include "resolver/core/Random.h"
#include "resolver/geometry/Sweep.h"
#include "tests/support/Test.h"

#include <QPainterPath>
#include <QtMath>

using namespace resolver;

/// Seeded random shapes, against plain trigonometry and Qt's own polygons.
class GeometryTest : public QObject
{
    Q_OBJECT

    Point anyPoint(int inchesAcross)
    {
        const int x = m_random.below(inchesAcross * 100);
        const int y = m_random.below(inchesAcross * 100);
        return {inches(x / 100.0), inches(y / 100.0)};
    }

    Box anyBox(int inchesAcross)
    {
        const Point centre = anyPoint(inchesAcross);
        const Point size = anyPoint(4) + Point{inches(0.5), inches(0.5)};
        return {{centre, Facing(m_random.below(360))}, size.x, size.y};
    }

    static QPolygonF outline(const Box& box)
    {
        QTransform place =
            QTransform::fromTranslate(box.centre().x.inInches(), box.centre().y.inInches());
        place.rotate(box.facing().degrees());
        const QPointF half(box.halfWidth().inInches(), box.halfDepth().inInches());
        return place.map(QPolygonF(QRectF(-half, half)));
    }

    static double apart(const QPolygonF& one, const QPolygonF& other)
    {
        if (one.intersects(other))
            return 0;
        double least = 1e9;
        for (const auto& [points, edges] : {std::pair{one, other}, {other, one}}) {
            for (const QPointF point : points) {
                for (qsizetype i = 1; i < edges.size(); ++i) {
                    const QPointF edge = edges[i] - edges[i - 1];
                    const double t = QPointF::dotProduct(point - edges[i - 1], edge)
                                     / QPointF::dotProduct(edge, edge);
                    least = std::min(
                        least,
                        QLineF(point, edges[i - 1] + edge * std::clamp(t, 0.0, 1.0)).length());
                }
            }
        }
        return least;
    }

    Random m_random{Seed{1}};

private slots:
    void aGroupKeepsItsSpacingThroughManyWheels()
    {
        Pose leader{{inches(30), inches(30)}};
        Pose member{leader.at + Point{millimetres(40), {}}};
        for (int wheel = 0; wheel < 150; ++wheel) {
            const Pose to{anyPoint(60), leader.facing.turned(m_random.below(41) - 20)};
            member = carried(member, std::exchange(leader, to), to);
        }
        QVERIFY(abs(distance(leader.at, member.at) - millimetres(40)) < hair / 2);
    }

    void facingsAgreeWithTrigonometry()
    {
        for (int degrees = 0; degrees < 360; ++degrees) {
            const Point step = Facing(degrees).ahead() * inches(100);
            VERIFY_NEAR(step.x.inInches(), 100 * qSin(qDegreesToRadians(degrees)), 0.002);
            VERIFY_NEAR(step.y.inInches(), -100 * qCos(qDegreesToRadians(degrees)), 0.002);
            QCOMPARE(Facing::of(step).degrees(), degrees);
        }
    }

    void distancesAgreeWithPolygons()
    {
        for (int i = 0; i < 1000; ++i) {
            const Box one = anyBox(10);
            const Box other = anyBox(10);
            VERIFY_NEAR(distance(one, other).inInches(), apart(outline(one), outline(other)),
                        0.005);
        }
    }

    void aStraightMoveMeetsWhatAnyPointOfItMeets()
    {
        for (int i = 0; i < 200; ++i) {
            const Box from = anyBox(12);
            const Box obstacle = anyBox(12);
            const Point step = anyPoint(12) - from.centre();
            const auto partWay = [&](int part) {
                return from.movedTo(
                    {from.centre() + Point{step.x * part / 200, step.y * part / 200},
                     from.facing()});
            };
            Length nearest = longestTable;
            Length deepest = longestTable;
            for (int part = 0; part <= 200; ++part) {
                nearest = std::min(nearest, distance(partWay(part), obstacle));
                deepest = std::min(deepest, gap(partWay(part), obstacle));
            }
            const Sweep sweep(from, partWay(200));
            constexpr Length doubt = inches(0.1);
            if (abs(deepest) > doubt)
                QCOMPARE(sweep.runsInto(obstacle), deepest < Length());
            if (abs(nearest - inches(1)) > doubt && distance(from, obstacle) > inches(1))
                QCOMPARE(sweep.passesWithin(inches(1), obstacle), nearest < inches(1));
        }
    }

    /// Right at the tolerance, where a last digit rounded differently would tell.
    void aMoveThatIsClearNeverEndsInAnOverlap()
    {
        int overlaps = 0;
        for (int i = 0; i < 2000; ++i) {
            const Box obstacle = anyBox(20);
            const Box shape = anyBox(20);
            const Length apart = obstacle.halfDepth() + shape.reach(obstacle.ahead()) - hair
                                 + Length::fromTicks(m_random.below(7) - 3);
            const auto at = [&](Length ahead) {
                return shape.movedTo({obstacle.pointAt({{}, ahead}), shape.facing()});
            };
            if (!overlap(at(apart), obstacle))
                continue;
            ++overlaps;
            QVERIFY(Sweep(at(apart + inches(2)), at(apart)).runsInto(obstacle));
        }
        QVERIFY(overlaps > 100);
    }

    void advancingUsesTheWholeAllowanceAndNoMore()
    {
        for (int i = 0; i < 500; ++i) {
            const Box from = anyBox(10);
            const Point goal = from.centre() + Facing(m_random.below(360)).ahead() * inches(30);
            const QPolygonF start = outline(from);
            const QPolygonF end =
                outline(advanced(from, goal, Facing(m_random.below(360)), inches(7)));
            double furthest = 0;
            for (qsizetype corner = 0; corner < 4; ++corner)
                furthest = std::max(furthest, QLineF(start[corner], end[corner]).length());
            VERIFY_NEAR(furthest, 7, 0.005);
        }
    }

    void theIndexFindsWhatASearchOfEveryUnitFinds()
    {
        constexpr std::size_t count = 150;
        Tabletop tabletop({inches(100), inches(100)}, count);
        std::map<PieceId, Box> present;
        for (int i = 0; i < 1500; ++i) {
            const PieceId unit = pieceAt(m_random.below(count));
            if (m_random.below(5) == 0) {
                tabletop.remove(unit);
                present.erase(unit);
            } else {
                tabletop.place(unit, Side::First, present[unit] = anyBox(100));
            }

            const Box probe = anyBox(100);
            std::vector<PieceId> expected;
            std::int64_t nearest = squared(longestTable);
            for (const auto& [id, box] : present) {
                if (overlap(probe, box))
                    expected.push_back(id);
                nearest = std::min(nearest, squared(box.centre() - probe.centre()));
            }
            std::vector<PieceId> found;
            tabletop.forEach(probe.bounds(), Side::First, [&](PieceId id) {
                if (overlap(probe, tabletop[id]))
                    found.push_back(id);
            });
            QCOMPARE(found, expected);
            if (!present.empty())
                QCOMPARE(squared(tabletop[tabletop.nearest(probe.centre(), Side::First)].centre()
                                 - probe.centre()),
                         nearest);
        }
        QCOMPARE(tabletop.nearest({}, Side::Second), PieceId::None);
    }
};

MUSTER_TEST(GeometryTest)
#include "GeometryTest.moc"
