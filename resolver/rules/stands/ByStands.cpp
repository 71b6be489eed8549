#include "resolver/battlefield/Approach.h"
#include "resolver/rules/stands/Ground.h"
#include "resolver/rules/stands/Marching.h"

namespace resolver::stands {
namespace {

/// One stand's part in a slice of the move.
class Closer
{
public:
    Closer(const Setup& setup, State& state, Stand& stand, Table& table)
        : m_setup(setup)
        , m_state(state)
        , m_stand(stand)
        , m_unit(state[stand.unit])
        , m_march(state.marchOf(m_unit))
        , m_box(state.box(stand.id))
        , m_saved(state.savedByStand[indexOf(stand.id)])
        , m_table(table)
    {
    }

    void go()
    {
        m_saved += paceOver(m_setup, m_unit, m_march, inBog(m_setup, m_box.centre()));
        // Troops that were not sent forward only step into the fight beside them.
        if (!m_march.presses())
            m_saved = std::min(m_saved, m_box.width());

        const Length lookout = m_march.presses() ? troopOf(m_setup, m_unit).charge : Length();
        const Marks marks = nearestEnemies(std::max(lookout, m_saved) + m_box.halfWidth());
        for (const auto& [apart, enemy] : marks) {
            if (gap(m_box, m_state.box(enemy)) <= m_saved && closeWith(enemy))
                return;
        }
        if (m_march.presses() && !marks.empty())
            walkToward(m_state.box(marks[0].second));
    }

private:
    using Marks = Shortlist<3>;

    /// The nearest first.
    Marks nearestEnemies(Length reach) const
    {
        Marks marks;
        const Point front = m_box.front();
        const bool routersToo = m_march.intent == Intent::Pursue;
        m_state.tabletop.forEach(
            Bounds::around(front).grown(reach), opponent(m_stand.side), [&](PieceId enemy) {
                const std::pair mark{m_state.box(enemy).squaredDistanceTo(front), enemy};
                if (mark.first <= squared(reach) && (routersToo || m_state[enemy].fighting()))
                    marks.offer(mark);
            });
        return marks;
    }

    bool closeWith(PieceId enemy)
    {
        const Box& mark = m_state.box(enemy);
        const Offset offset = mark.locate(m_box.centre());
        // Only a unit that began the move in a fight may lap round the enemy's corner.
        if (!m_unit.engaged && mark.locate(m_stand.now.from.at).ahead > mark.halfDepth()
            && std::abs(m_box.facing().turnTo(mark.facing())) >= headOn)
            return squareUp(enemy, Edge::Front);

        const Edge edge = edgeFacing(mark, m_box.centre());
        if (squareUp(enemy, edge))
            return true;
        if (edge == Edge::Left || edge == Edge::Right)
            return squareUp(enemy, offset.ahead > Length() ? Edge::Front : Edge::Rear);
        return abs(offset.right) > mark.halfWidth()
               && squareUp(enemy, offset.right > Length() ? Edge::Right : Edge::Left);
    }

    /// Half a frontage of the shuffle is free.
    bool squareUp(PieceId enemy, Edge edge)
    {
        const std::optional<Box> place = Lineup(m_box, m_state.box(enemy), edge, m_box.width() / 4)
                                             .findRoom(m_state.tabletop, m_stand.id);
        if (!place || distance(m_box.front(), place->front()) > m_saved + m_box.halfWidth()
            || !goTo(*place, {m_stand.id, enemy}))
            return false;

        m_stand.now.attacks = true;
        m_stand.engaged = true;
        m_state[enemy].engaged = true;
        if (m_state[enemy].fighting())
            breakIntoStands(m_state, m_state.unitOf(enemy));
        return true;
    }

    void walkToward(const Box& enemy)
    {
        const Offset offset = m_box.locate(enemy.centre());
        const bool ahead = offset.ahead > Length();
        if (gap(m_box, enemy) <= m_saved)
            return;
        if (!ahead || abs(offset.right) > m_box.width() * 2) {
            const Point way = enemy.centre() - m_box.centre();
            const Pose turned{m_box.centre() + Direction::of(way) * (m_saved / 2), Facing::of(way)};
            if (goTo(m_box.movedTo(turned), {m_stand.id}))
                return;
        }
        if (ahead)
            goTo(shifted(m_box, m_box.ahead() * m_saved), {m_stand.id});
    }

    bool goTo(const Box& place, const Group& ignored)
    {
        const Sweep path(m_box, place);
        if (m_unit.slicesToCross > 0 || !canGo(m_setup, m_state, m_stand.side, path, ignored))
            return false;
        if (const Feature* barrier = barrierOn(m_setup, path, m_unit.crossing)) {
            if (m_march.presses())
                beginCrossing(m_setup, m_state, m_unit, *barrier, m_table);
            return false;
        }
        m_state.place(m_stand.id, place);
        m_saved = {};
        m_unit.now.moved = true;
        m_unit.disordered = true;
        closeUpFile(m_setup, m_state, m_stand.id);
        return true;
    }

    const Setup& m_setup;
    State& m_state;
    Stand& m_stand;
    Unit& m_unit;
    const March& m_march;
    const Box m_box;
    Length& m_saved;
    Table& m_table;
};

bool isFree(const Stand& stand)
{
    return stand.fighting() && !stand.engaged && !stand.now.halted && !stand.now.fired;
}

} // namespace

void marchByStands(const Setup& setup, State& state, Unit& unit, Table& table)
{
    for (const PieceId id : unit.stands) {
        Stand& stand = state[id];
        if (isFree(stand) && (stand.ahead == PieceId::None || !state[stand.ahead].fighting()))
            Closer(setup, state, stand, table).go();
    }
}

void breakIntoStands(State& state, const Unit& unit)
{
    March& march = state.marchOf(unit);
    if (march.gait == March::Gait::ByStands)
        return;
    march.gait = March::Gait::ByStands;
    for (const PieceId id : unit.stands)
        state.savedByStand[indexOf(id)] = march.saved;
}

void closeUpFile(const Setup& setup, State& state, PieceId leader)
{
    const PieceId next = state[leader].behind;
    if (next == PieceId::None || !isFree(state[next]))
        return;
    const Box& ahead = state.box(leader);
    const Box place = shifted(ahead, ahead.ahead() * -(ahead.depth() + interval));
    if (place != state.box(next)) {
        if (!canGo(setup, state, state[next].side, {state.box(next), place}, {next}))
            return;
        state.place(next, place);
    }
    closeUpFile(setup, state, next);
}

} // namespace resolver::stands
