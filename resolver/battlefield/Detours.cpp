#include "resolver/battlefield/Detours.h"

#include "resolver/core/BoundedList.h"

namespace resolver {
namespace {

/// Enough for a dozen lakes and fords. The work of joining them grows with the cube.
constexpr std::uint8_t mostMarks = 108;
constexpr std::int64_t noWay = std::numeric_limits<std::int64_t>::max() / 4;
/// So many half widths further is not too far to go to keep the flanks dry.
constexpr int wetFlanksCost = 6;

} // namespace

Detours::Detours(Waters waters, Point table, Length berth, Length halfWidth)
    : m_waters(std::move(waters))
    , m_berth(berth)
    , m_halfWidth(halfWidth)
{
    if (m_waters.deeps.empty())
        return;
    for (const Polygon& ford : m_waters.fords) {
        if (m_marks.size() < mostMarks)
            m_marks.push_back(ford.middle());
    }
    for (const std::vector<Polygon>* shapes : {&m_waters.fords, &m_waters.deeps}) {
        for (const Polygon& shape : *shapes)
            markRound(shape, table);
    }
    joinMarks();
}

/// A mark off each of the shape's eight quarters, and off each sharp corner, such as a river's end.
void Detours::markRound(const Polygon& shape, Point table)
{
    const std::vector<Point>& corners = shape.corners();
    const Point middle = shape.middle();
    for (int degrees = 0; degrees < 360; degrees += 45) {
        const Direction way = Facing(degrees).ahead();
        const auto reach = [&](Point corner) { return way.along(corner - middle); };
        const Point tip = *std::ranges::max_element(corners, {}, reach);
        // Where a whole side faces that way, the mark is off its middle.
        const Point square = middle + way * reach(tip);
        markOff(hasReached(shape.nearestOnOutline(square), square) ? square : tip, way, table);
    }
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Point corner = corners[(i + 1) % corners.size()];
        const Direction in = Direction::of(corner - corners[i]);
        const Direction out = Direction::of(corners[(i + 2) % corners.size()] - corner);
        if (in.cosine(out) < Direction::one / 2)
            markOff(corner, Direction::of(in * m_berth - out * m_berth), table);
    }
}

void Detours::markOff(Point shore, Direction way, Point table)
{
    const Bounds room = Bounds::between({}, table).grown(-m_berth / 2);
    for (const Length off : {m_berth, m_berth / 2}) {
        const Point mark = shore + way * off;
        if (!room.contains(mark) || m_waters.covers(mark))
            continue;
        const auto isThere = [&](Point other) { return hasReached(other, mark); };
        if (m_marks.size() < mostMarks && std::ranges::none_of(m_marks, isThere))
            m_marks.push_back(mark);
        return;
    }
}

/// Floyd and Warshall's method.
void Detours::joinMarks()
{
    for (const Point from : m_marks) {
        std::vector<std::int64_t>& ways = m_ways.emplace_back();
        for (const Point to : m_marks)
            ways.push_back(costOf(from, to));
    }
    for (std::size_t via = 0; via < m_marks.size(); ++via) {
        for (std::vector<std::int64_t>& ways : m_ways) {
            for (std::size_t to = 0; to < m_marks.size(); ++to)
                ways[to] = std::min(ways[to], ways[via] + m_ways[via][to]);
        }
    }
}

/// Every leg is priced alike, so that the best way stays the best as a unit goes along it.
std::int64_t Detours::costOf(Point from, Point to) const
{
    if (m_waters.bars(from, to))
        return noWay;
    const Point flank = Direction::of(to - from).right() * m_halfWidth;
    const bool wet =
        m_halfWidth > Length()
        && (m_waters.bars(from + flank, to + flank) || m_waters.bars(from - flank, to - flank));
    return (distance(from, to) + (wet ? m_halfWidth * wetFlanksCost : Length())).ticks();
}

bool Detours::goesStraight(Point from, Point goal, Length range) const
{
    if (range > Length()) {
        return std::ranges::all_of(m_waters.deeps, [&](const Polygon& deep) {
            const std::optional<Passage> wet = deep.passage(from, goal);
            return !wet || wet->leaves - wet->enters < range;
        });
    }
    return m_waters.fords.empty() ? !m_waters.bars(from, goal)
                                  : costOf(from, goal) == distance(from, goal).ticks();
}

std::optional<Point> Detours::search(Point from, Point goal) const
{
    BoundedList<std::int64_t, mostMarks> lastLegs;
    for (const Point mark : m_marks)
        lastLegs.push_back(costOf(mark, goal));

    std::optional<Point> best;
    std::int64_t least = costOf(from, goal);
    for (std::size_t mark = 0; mark < m_marks.size(); ++mark) {
        std::int64_t onward = noWay;
        for (int last = 0; last < lastLegs.size(); ++last)
            onward = std::min(onward, m_ways[mark][last] + lastLegs[last]);
        if (hasReached(m_marks[mark], from)
            || distance(from, m_marks[mark]).ticks() + onward >= least)
            continue;
        if (const std::int64_t cost = costOf(from, m_marks[mark]) + onward; cost < least) {
            least = cost;
            best = m_marks[mark];
        }
    }
    return best;
}

} // namespace resolver
