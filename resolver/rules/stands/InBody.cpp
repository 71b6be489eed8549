#include "resolver/rules/stands/Ground.h"
#include "resolver/rules/stands/Intent.h"
#include "resolver/rules/stands/Marching.h"
#include "resolver/tactics/Steering.h"

namespace resolver::stands {
namespace {

constexpr int degreesInARadian = 57;
/// A unit turns about for any greater wheel than this.
constexpr int greatestWheel = 120;

/// The stands of a unit that are on the move, known without a search when that is all of them.
struct Movers
{
    const Field& field;
    const Unit& unit;
    const Group& stands;

    bool contains(PieceId id) const
    {
        return field[id].unit == unit.id && field[id].fighting()
               && (stands.size() == unit.stands.size() || stands.contains(id));
    }
};

/// Tries a unit's steps in one slice, and takes the first that is open to all its stands.
class Body
{
public:
    Body(const Setup& setup, State& state, Unit& unit, Table& table)
        : m_setup(setup)
        , m_state(state)
        , m_unit(unit)
        , m_march(state.marchOf(unit))
        , m_table(table)
    {
    }

    bool metEnemy() const { return m_metEnemy; }

    /// The outer flank pays for a wheel, and what is left goes toward the goal.
    bool step(Point goal, Facing facing)
    {
        if (m_metEnemy || m_unit.slicesToCross > 0)
            return false;
        const Box& outline = m_unit.outline;
        const int wanted = outline.facing().turnTo(facing);
        if (std::abs(wanted) > greatestWheel)
            return turnAbout();

        const auto most = static_cast<int>(m_march.saved.ticks() * degreesInARadian
                                           / outline.halfWidth().ticks());
        const int turn = std::clamp(wanted, -most, most);
        const Length left = m_march.saved - outline.halfWidth() * std::abs(turn) / degreesInARadian;
        const Length run = std::min(left, distance(outline.centre(), goal));
        if (turn == 0 && run <= hair)
            return false;
        return goTo({outline.centre() + Direction::of(goal - outline.centre()) * run,
                     outline.facing().turned(turn)});
    }

private:
    Movers movers() const { return {m_state, m_unit, m_march.movers}; }

    bool turnAbout()
    {
        const auto about = [](const Box& box) {
            return box.movedTo({box.centre(), box.facing().turned(180)});
        };
        for (const PieceId id : m_march.movers)
            m_state.place(id, about(m_state.box(id)));
        m_unit.outline = about(m_unit.outline);
        return true;
    }

    Sweep pathOf(PieceId stand, const Pose& to) const
    {
        return pathInGroup(m_state.box(stand), m_unit.outline.pose(), to);
    }

    /// Most steps are over open ground, which one look at the whole unit's path can tell.
    bool plainlyOpen(const Pose& to) const
    {
        const Sweep path(m_unit.outline, m_unit.outline.movedTo(to));
        const Bounds bounds = path.bounds();
        const auto isNear = [&](const Polygon& shape) { return shape.bounds().meets(bounds); };
        const auto bars = [&](const Feature& each) { return each.obstacle && isNear(each.shape); };
        return m_state.tabletop.holds(bounds.grown(hair))
               && std::ranges::none_of(m_setup.features, bars)
               && std::ranges::none_of(m_setup.waters.deeps, isNear)
               && standInTheWay(m_state, m_unit.side, path, movers()) == PieceId::None;
    }

    bool openToEachStand(const Pose& to)
    {
        bool open = true;
        const Feature* barrier = nullptr;
        for (const PieceId id : m_march.movers) {
            const Sweep path = pathOf(id, to);
            const PieceId other = standInTheWay(m_state, m_unit.side, path, movers());
            if (other != PieceId::None && m_state[other].side != m_unit.side
                && (m_state[other].fighting() || m_march.intent == Intent::Pursue)) {
                m_metEnemy = true;
                return false;
            }
            open = open && other == PieceId::None && m_state.tabletop.holds(path.to().bounds())
                   && !m_setup.waters.bars(path);
            if (open && !barrier)
                barrier = barrierOn(m_setup, path, m_unit.crossing);
        }
        if (open && barrier)
            beginCrossing(m_setup, m_state, m_unit, *barrier, m_table);
        return open && !barrier;
    }

    bool goTo(const Pose& to)
    {
        if (!plainlyOpen(to) && !openToEachStand(to))
            return false;
        const bool wheels = to.facing != m_unit.outline.facing();
        const Point by = to.at - m_unit.outline.centre();
        for (const PieceId id : m_march.movers)
            m_state.place(id, wheels ? pathOf(id, to).to() : shifted(m_state.box(id), by));
        m_unit.outline = m_unit.outline.movedTo(to);
        return true;
    }

    const Setup& m_setup;
    State& m_state;
    Unit& m_unit;
    March& m_march;
    Table& m_table;
    bool m_metEnemy = false;
};

/// A line inclines toward a goal that is nearly ahead, and wheels only for one that is not.
Facing headingFor(const Box& outline, Point goal)
{
    const Offset offset = outline.locate(goal);
    return abs(offset.right) * 5 <= offset.ahead * 2 ? outline.facing()
                                                     : Facing::of(goal - outline.centre());
}

/// Straight ahead, if that would bring half the narrower unit's front against the other.
Pose courseAgainst(const Box& outline, const Box& enemy)
{
    const Offset offset = outline.locate(enemy.centre());
    const Length slack = std::max(outline.halfWidth(), enemy.reach(outline.ahead().right()));
    if (offset.ahead <= Length())
        return {enemy.centre(), Facing::of(enemy.centre() - outline.centre())};
    const Point goal =
        outline.pointAt({offset.right - std::clamp(offset.right, -slack, slack), offset.ahead});
    return {goal, headingFor(outline, goal) == outline.facing()
                      ? outline.facing()
                      : Facing::of(enemy.centre() - outline.centre())};
}

/// Where the unit is making for in this slice, unless it is there.
std::optional<Pose> courseOf(const Setup& setup, const State& state, const Unit& unit,
                             const March& march)
{
    const Box& outline = unit.outline;
    if (march.detour)
        return Pose{*march.detour, headingFor(outline, *march.detour)};
    if (march.enemy == UnitId::None) {
        // The last few yards of a march are shuffled.
        const bool near = march.intent == Intent::March
                          && distance(outline.centre(), march.goal.at) < setup.figures.frontage;
        return near ? march.goal : Pose{march.goal.at, headingFor(outline, march.goal.at)};
    }
    const Box& enemy = state[march.enemy].outline;
    if (march.intent == Intent::Approach
        && closerThan(skirmishRange(setup.figures, troopOf(setup, unit)) - interval * 5, outline,
                      enemy)) {
        if (inFrontArc(outline, enemy.centre()))
            return std::nullopt;
        return Pose{outline.centre(), Facing::of(enemy.centre() - outline.centre())};
    }
    return courseAgainst(outline, enemy);
}

} // namespace

void marchInBody(const Setup& setup, State& state, Unit& unit, Table& table)
{
    March& march = state.marchOf(unit);
    const bool bog = std::ranges::any_of(
        march.movers, [&](PieceId id) { return inBog(setup, state.box(id).centre()); });
    march.saved += paceOver(setup, unit, march, bog);

    if (march.detour && setup.detours.hasReached(*march.detour, unit.outline.centre()))
        march.detour = detourOf(setup, state, unit, march);

    Body body(setup, state, unit, table);
    const Steering steering(unit.outline, march.saved,
                            [&](Point goal, Facing facing) { return body.step(goal, facing); });
    bool moved = false;
    if (march.intent == Intent::Evade)
        moved = steering.fallBack(state[march.enemy].outline.centre());
    else if (const std::optional<Pose> course = courseOf(setup, state, unit, march))
        moved = steering.workRound(course->at, course->facing);
    else
        march.saved = {};

    // A blocked unit saves up its move, which may then carry it clean through its friends.
    if (moved || unit.slicesToCross > 0)
        march.saved = {};
    unit.now.moved = unit.now.moved || moved;
    if (body.metEnemy() && march.presses()) {
        march.saved -= paceOver(setup, unit, march, bog);
        breakIntoStands(state, unit);
        marchByStands(setup, state, unit, table);
    }
}

void beginCrossing(const Setup& setup, const Field& field, Unit& unit, const Feature& barrier,
                   Table& table)
{
    unit.crossing = &barrier;
    unit.slicesToCross = setup.figures.slices;
    table.note(eventAbout(field, unit.stands[0], Happening::ReachesObstacle));
}

Length paceOver(const Setup& setup, Unit& unit, const March& march, bool bog)
{
    unit.bogged = unit.bogged || (bog && march.charging);
    return bog ? march.pace * setup.figures.bogPercent / 100 : march.pace;
}

} // namespace resolver::stands
