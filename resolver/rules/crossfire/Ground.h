#pragma once

#include "resolver/core/Board.h"
#include "resolver/geometry/BoundsIndex.h"
#include "resolver/geometry/Polygon.h"

namespace resolver::crossfire {

struct Feature
{
    Terrain kind{};
    Polygon shape{};
    bool blocksSight = false;
    bool coverFromDirectFire = false;
    bool coverFromMortars = false;
    bool objective = false;

    /// Stands stop at it, and take a move to cross it.
    bool isBarrier() const { return kind == Terrain::Hedge || kind == Terrain::Wall; }
    /// Stands touch it, and are never in it.
    bool isLine() const { return isBarrier() || kind == Terrain::Crest; }
    /// A road is only scenery.
    bool isArea() const { return !isLine() && kind != Terrain::Road; }
};

/// What the ground does for a stand whose centre is at a point.
struct Footing
{
    Point at{};
    /// The uppermost, where features overlap.
    CellId feature = CellId::None;
    CellId depression = CellId::None;
    bool coverFromDirectFire = false;
    bool coverFromMortars = false;
    bool bunker = false;
    bool high = false;
};

/// The terrain, which is all that limits sight and movement. A feature's cell is its place in the
/// scenario's list.
class Ground
{
public:
    Ground() = default;
    Ground(Point size, std::vector<Feature> features, Length standWidth);

    Point size() const { return m_size; }
    const std::vector<Feature>& features() const { return m_features; }
    bool has(CellId cell) const { return static_cast<std::size_t>(cell) < m_features.size(); }
    const Feature& operator[](CellId cell) const
    {
        return m_features[static_cast<std::size_t>(cell)];
    }

    Footing footingAt(Point point) const;
    /// The objective that a stand there is in, if any.
    CellId objectiveAt(Point point) const;
    /// The hedge or wall that a stand there is touching, if any.
    CellId barrierAt(Point point) const;
    /// Whether a hedge or wall lies across the line.
    bool barrierBetween(Point one, Point other) const;
    /// Whether the target is touching a hedge, wall or crest that fire from there must cross.
    bool shelters(Point target, Point from) const;

    /// A stand sees out of its own feature and into its target's, but through no other that blocks
    /// sight. This is such another, if there is one.
    CellId obstruction(Point one, Point other) const;
    /// The same, trying first one that is likely, such as that which hid the last of a row of
    /// stands.
    CellId obstruction(Point one, Point other, CellId likely) const
    {
        return likely != CellId::None && obstructs(likely, one, other) ? likely
                                                                       : obstruction(one, other);
    }
    bool obstructs(CellId cell, Point one, Point other) const;
    /// Whether the feature, which hides the start of a path from the eye, surely hides all of it.
    bool hidesAll(CellId cell, Point eye, Point from, Point to) const;
    /// How far toward a point there is ground in sight.
    Length sightToward(Point eye, Point to) const;

    /// Troops in a depression trade fire only with those who share it or are on a hill.
    static bool levelsAllowFire(const Footing& one, const Footing& other)
    {
        return one.depression == other.depression || one.high || other.high;
    }

    /// A feature that a straight move may not go past in one action.
    struct Limit
    {
        CellId feature = CellId::None;
        /// How far the move might go instead.
        Length run{};
    };
    std::optional<Limit> limitOf(Point from, Point to) const;
    /// Where one move ends that goes as far as it may toward the goal.
    Point furthestToward(Point from, Point goal) const;

private:
    enum Layer { Areas, Lines, Blockers, Limits, LayerCount };

    bool touches(const Feature& line, Point point) const;
    bool seesPast(const Feature& feature, Point point) const;
    std::optional<Length> runAllowedBy(const Feature& feature, Point from, Point to) const;

    Point m_size;
    std::vector<Feature> m_features;
    std::vector<bool> m_convex;
    Length m_standWidth;
    /// A stand touches a line that is this near to its centre, which takes in its corners.
    Length m_touch;
    BoundsIndex m_index;
};

constexpr CellId cellAt(std::size_t index)
{
    return static_cast<CellId>(index);
}

} // namespace resolver::crossfire
