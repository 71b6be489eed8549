#pragma once

#include "resolver/core/CommonReason.h"
#include "resolver/rules/crossfire/State.h"

namespace resolver::crossfire {

/// The battle as one viewer knows it. To him a hidden enemy is not in play, and nothing here will
/// name it. The rules themselves look as the umpire.
class View
{
public:
    View(const Setup& setup, const State& state, Viewer viewer = Viewer::Umpire)
        : m_setup(setup)
        , m_state(state)
        , m_viewer(viewer)
    {
    }

    const Setup& setup() const { return m_setup; }
    const Figures& figures() const { return m_setup.figures; }
    const Ground& ground() const { return m_setup.ground; }
    const Troop& troop(PieceId stand) const { return m_setup[stand].troop; }
    Role role(PieceId stand) const { return troop(stand).role; }
    Side sideOf(PieceId stand) const { return m_setup[stand].side; }
    const Force& force(Side side) const { return m_setup.forces[side]; }

    /// Any number at all may be asked about.
    bool inPlay(PieceId stand) const
    {
        return indexOf(stand) < m_state.stands.size()
               && m_state[stand].condition != Condition::Killed
               && (!m_state[stand].hidden || seesSecretsOf(m_viewer, sideOf(stand)));
    }
    /// Both sides know which stands have been killed.
    bool isLost(PieceId stand) const { return m_state[stand].condition == Condition::Killed; }
    bool isOf(Side side, PieceId stand) const { return inPlay(stand) && sideOf(stand) == side; }

    /// Only for a stand that is in play.
    const Stand& operator[](PieceId stand) const
    {
        assert(inPlay(stand));
        return m_state[stand];
    }
    const Box& footprint(PieceId stand) const { return m_state.tabletop[stand]; }
    Point at(PieceId stand) const { return (*this)[stand].at(); }

    int round() const { return m_state.round; }
    int minutes() const { return m_state.minutes; }
    int lost(Side side) const { return m_state.lost[side]; }
    /// Both sides know the orders of battle, and so how many stands are still to be found.
    int hidden(Side side) const { return m_state.hidden[side]; }
    const std::vector<Cloud>& smoke() const { return m_state.smoke; }
    std::optional<Side> holderOf(CellId objective) const { return m_state[objective].holder; }
    int objectivesHeld(Side side) const
    {
        return static_cast<int>(std::ranges::count_if(
            m_setup.objectives, [&](CellId objective) { return holderOf(objective) == side; }));
    }
    /// Whether, for all that its enemy knows, the side has stands hidden in the feature.
    bool mayConceal(Side side, CellId feature) const
    {
        return hidden(side) > 0 && ground().has(feature)
               && !m_state[feature].searchedBy[opponent(side)]
               && std::ranges::binary_search(force(side).hidingPlaces, feature);
    }
    /// Whether the viewer's own stand has still to fire at the enemy who is moving.
    bool isWatching(PieceId stand) const
    {
        return std::ranges::count(m_state.watchers, stand, &Watcher::stand) > 0;
    }

    bool smokeBetween(Point one, Point other) const
    {
        if (m_state.smoke.empty())
            return false;
        const Length radius = figures().smokeWidth / 2;
        const Bounds near = Bounds::between(one, other).grown(radius);
        return std::ranges::any_of(m_state.smoke, [&](const Cloud& cloud) {
            return near.contains(cloud.at)
                   && squared(nearestOnLine(one, other, cloud.at) - cloud.at) < squared(radius);
        });
    }
    bool lineOfSight(Point one, Point other) const
    {
        return ground().obstruction(one, other) == CellId::None && !smokeBetween(one, other);
    }
    bool lineOfFire(const Footing& one, const Footing& other) const
    {
        return Ground::levelsAllowFire(one, other) && lineOfSight(one.at, other.at);
    }
    /// Between enemies.
    bool lineOfFire(PieceId one, PieceId other) const
    {
        if (role(one) == Role::Commander || role(other) == Role::Commander)
            return lineOfFire((*this)[one].footing, (*this)[other].footing);
        return m_state.fields.link(one, other) && !smokeBetween(at(one), at(other));
    }
    /// Whether it has a line of fire with an enemy, other than a commander, who passes the test.
    template <typename Test>
    bool faces(PieceId stand, const Test& test) const
    {
        return m_state.fields.any(stand, [&](PieceId enemy) {
            return inPlay(enemy) && test(enemy) && !smokeBetween(at(stand), at(enemy));
        });
    }
    /// Each such enemy.
    template <typename Test, typename Visit>
    void forEachFacing(PieceId stand, const Test& test, const Visit& visit) const
    {
        m_state.fields.any(stand, [&](PieceId enemy) {
            if (inPlay(enemy) && test(enemy) && !smokeBetween(at(stand), at(enemy)))
                visit(enemy);
            return false;
        });
    }
    template <typename Visit>
    void forEachFacing(PieceId stand, const Visit& visit) const
    {
        forEachFacing(
            stand, [](PieceId) { return true; }, visit);
    }

    /// The space between a stand, were it at the point, and another: negative each way if they
    /// overlap.
    Point spaceBetween(PieceId stand, Point point, PieceId other) const
    {
        const Length edges = (m_setup.widthOf(stand) + m_setup.widthOf(other)) / 2;
        const Point apart = at(other) - point;
        return {abs(apart.x) - edges, abs(apart.y) - edges};
    }
    bool within(Length gap, PieceId stand, Point point, PieceId other) const
    {
        const Point space = spaceBetween(stand, point, other);
        return squared(Point{std::max(space.x, {}), std::max(space.y, {})}) <= squared(gap + hair);
    }
    bool within(Length gap, PieceId stand, PieceId other) const
    {
        return within(gap, stand, at(stand), other);
    }

    /// The first stand in play that may reach into the bounds and passes the test.
    template <typename Test>
    PieceId find(const Bounds& bounds, std::optional<Side> among, const Test& test) const
    {
        return m_state.tabletop.find(bounds, among,
                                     [&](PieceId stand) { return inPlay(stand) && test(stand); });
    }
    /// Each other stand that is within a gap of this one.
    template <typename Visit>
    void forEachNear(PieceId stand, Length gap, std::optional<Side> among, const Visit& visit) const
    {
        find(Bounds::around(at(stand)).grown(m_setup.widthOf(stand) / 2 + gap + hair), among,
             [&](PieceId other) {
                 if (other != stand && within(gap, stand, other))
                     visit(other);
                 return false;
             });
    }

    /// Refuses all but a list of the side's own stands, each named once.
    Objection checkOwn(Side side, const Group& stands) const
    {
        const auto isOwn = [&](PieceId stand) {
            return isOf(side, stand) && std::ranges::count(stands, stand) == 1;
        };
        if (stands.empty() || !std::ranges::all_of(stands, isOwn))
            return Refusal{CommonReason::NotYours};
        return std::nullopt;
    }

private:
    const Setup& m_setup;
    const State& m_state;
    Viewer m_viewer;
};

inline View viewOf(const Setup& setup, const State& state, Viewer viewer)
{
    return {setup, state, viewer};
}

} // namespace resolver::crossfire
