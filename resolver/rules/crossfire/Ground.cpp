#include "resolver/rules/crossfire/Ground.h"

namespace resolver::crossfire {

Ground::Ground(Point size, std::vector<Feature> features, Length standWidth)
    : m_size(size)
    , m_features(std::move(features))
    , m_standWidth(standWidth)
    , m_touch(standWidth * 3 / 4)
    , m_index(size, m_features.size(), LayerCount)
{
    for (std::size_t i = 0; i < m_features.size(); ++i) {
        const Feature& feature = m_features[i];
        m_convex.push_back(feature.shape.isConvex());
        m_index.place(i, feature.shape.bounds());
        if (feature.isArea() || feature.isLine())
            m_index.show(i, feature.isArea() ? Areas : Lines);
        if (feature.isArea() || feature.isBarrier())
            m_index.show(i, Limits);
        if (feature.blocksSight)
            m_index.show(i, Blockers);
    }
}

Footing Ground::footingAt(Point point) const
{
    Footing footing{point};
    m_index.find(Bounds::around(point), Areas, [&](std::size_t i) {
        const Feature& feature = m_features[i];
        if (feature.shape.contains(point)) {
            footing.feature = cellAt(i);
            footing.coverFromDirectFire |= feature.coverFromDirectFire;
            footing.coverFromMortars |= feature.coverFromMortars;
            footing.bunker |= feature.kind == Terrain::Bunker;
            footing.high |= feature.kind == Terrain::Hill;
            if (feature.kind == Terrain::Depression)
                footing.depression = cellAt(i);
        }
        return false;
    });
    return footing;
}

CellId Ground::objectiveAt(Point point) const
{
    const auto found = m_index.find(Bounds::around(point), Areas, [&](std::size_t i) {
        return m_features[i].objective && m_features[i].shape.contains(point);
    });
    return found ? cellAt(*found) : CellId::None;
}

bool Ground::touches(const Feature& line, Point point) const
{
    return line.shape.bounds().grown(m_touch).contains(point)
           && (squared(line.shape.nearestOnOutline(point) - point) <= squared(m_touch)
               || line.shape.contains(point));
}

CellId Ground::barrierAt(Point point) const
{
    const auto found = m_index.find(Bounds::around(point).grown(m_touch), Lines, [&](auto i) {
        return m_features[i].isBarrier() && touches(m_features[i], point);
    });
    return found ? cellAt(*found) : CellId::None;
}

bool Ground::barrierBetween(Point one, Point other) const
{
    const auto isAcross = [&](std::size_t i) {
        return m_features[i].isBarrier() && m_features[i].shape.isCutBy(one, other);
    };
    return m_index.find(Bounds::between(one, other), Lines, isAcross).has_value();
}

bool Ground::shelters(Point target, Point from) const
{
    const auto isBetween = [&](std::size_t i) {
        const Feature& line = m_features[i];
        return line.coverFromDirectFire && line.shape.passage(target, from)
               && touches(line, target);
    };
    return m_index.find(Bounds::around(target).grown(m_touch), Lines, isBetween).has_value();
}

bool Ground::seesPast(const Feature& feature, Point point) const
{
    return feature.isLine() ? touches(feature, point) : feature.shape.contains(point);
}

bool Ground::obstructs(CellId cell, Point one, Point other) const
{
    const Feature& feature = (*this)[cell];
    return feature.shape.isCutBy(one, other) && !seesPast(feature, one)
           && !seesPast(feature, other);
}

CellId Ground::obstruction(Point one, Point other) const
{
    const auto found = m_index.find(Bounds::between(one, other), Blockers, [&](std::size_t i) {
        return obstructs(cellAt(i), one, other);
    });
    return found ? cellAt(*found) : CellId::None;
}

/// The shadow of a convex shape is convex, so a path with both ends in it never leaves it.
bool Ground::hidesAll(CellId cell, Point eye, Point from, Point to) const
{
    const Feature& feature = (*this)[cell];
    const bool mayComeUpToIt =
        feature.isLine() ? feature.shape.bounds().grown(m_touch).meets(Bounds::between(from, to))
                         : feature.shape.isCutBy(from, to);
    return m_convex[static_cast<std::size_t>(cell)] && !mayComeUpToIt
           && feature.shape.isCutBy(eye, to);
}

Length Ground::sightToward(Point eye, Point to) const
{
    Length reach = distance(eye, to);
    m_index.find(Bounds::between(eye, to), Blockers, [&](std::size_t i) {
        const Feature& feature = m_features[i];
        const std::optional<Passage> passage = feature.shape.passage(eye, to);
        if (passage && !seesPast(feature, eye))
            reach = std::min(reach, passage->leaves + (feature.isLine() ? m_touch : Length()));
        return false;
    });
    return reach;
}

/// Nothing, if the feature allows the whole move.
std::optional<Length> Ground::runAllowedBy(const Feature& feature, Point from, Point to) const
{
    const std::optional<Passage> passage = feature.shape.passage(from, to);
    if (!passage)
        return std::nullopt;
    const Length beyond = distance(from, to) - passage->leaves;

    if (feature.isArea()) {
        if (passage->enters == Length() || beyond == Length())
            return std::nullopt;
        return passage->enters + std::min((passage->leaves - passage->enters) / 2, m_standWidth);
    }

    const Length stride = m_standWidth * 3 / 2;
    const Length clearance = m_standWidth * 3 / 5;
    if (passage->enters > stride || !touches(feature, from))
        return passage->enters - clearance;
    if (beyond > Length() && beyond <= stride && touches(feature, to))
        return std::nullopt;
    return passage->leaves + clearance;
}

std::optional<Ground::Limit> Ground::limitOf(Point from, Point to) const
{
    std::optional<Limit> nearest;
    m_index.find(Bounds::between(from, to), Limits, [&](std::size_t i) {
        const std::optional<Length> run = runAllowedBy(m_features[i], from, to);
        if (run && (!nearest || *run < nearest->run))
            nearest = Limit{cellAt(i), *run};
        return false;
    });
    return nearest;
}

Point Ground::furthestToward(Point from, Point goal) const
{
    const std::optional<Limit> limit = limitOf(from, goal);
    return limit ? from + Direction::of(goal - from) * limit->run : goal;
}

} // namespace resolver::crossfire
