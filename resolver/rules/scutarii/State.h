#pragma once

#include "resolver/battlefield/Tabletop.h"
#include "resolver/core/CommonReason.h"
#include "resolver/core/Outcome.h"
#include "resolver/core/PieceRange.h"
#include "resolver/core/Result.h"
#include "resolver/core/Table.h"
#include "resolver/rules/scutarii/Codes.h"
#include "resolver/rules/scutarii/Setup.h"

namespace resolver::scutarii {

using Foes = BoundedList<PieceId, 9>;

enum class Nerve : std::uint8_t { Steady, Enthusiastic, Shaken, Routing };

/// A unit or a general.
struct Standing
{
    Side side{};
    bool onField = true;
    /// Off the field, but not lost: it has yet to arrive.
    bool awaited = false;
    Nerve nerve = Nerve::Steady;
    Order order = Order::Close;
    /// Always so while it is shaken or routing.
    bool disorganised = false;
    bool testDue = false;
    /// A friend has routed nearby since its last test, however far he has since run.
    bool sawRout = false;
    int hits = 0;
    /// The number of hills under it.
    int height = 0;
    bool onBadGround = false;
    /// A unit's general, or a general's unit.
    PieceId with = PieceId::None;
    /// Melee is joined by a charge, and lasts until one side routs, dies or is relieved.
    Foes foes{};

    /// It has had its part in this phase.
    bool done = false;

    // The rest last from a move phase to the melee that follows it.

    /// A move may be made in legs, each costing what its furthest corner travels.
    Length moveLeft{};
    bool moved = false;
    bool charged = false;
    bool evaded = false;
    bool newToMelee = false;
    /// Scored on it, and not taken until everyone has fought.
    int hitsComing = 0;

    bool gone() const { return !onField && !awaited; }
    bool inMelee() const { return !foes.empty(); }
    bool routing() const { return nerve == Nerve::Routing; }
    bool wavering() const { return nerve == Nerve::Shaken || routing(); }
};

struct State
{
    int turn = 1;
    /// The place in the sequence of play.
    int stage = 0;
    Side movesFirst{};
    /// Pieces before this one have been offered their part in the phase.
    std::size_t cursor = 0;

    std::vector<Standing> pieces;
    Tabletop tabletop;
    /// Of each general, while he is with no unit.
    std::vector<Pose> lonePoses;
    PerSide<int> points;
    /// Routing units count, until they rally.
    PerSide<int> pointsLost;
    std::optional<Result> result;

    Standing& operator[](PieceId piece) { return pieces[indexOf(piece)]; }
    const Standing& operator[](PieceId piece) const { return pieces[indexOf(piece)]; }
};

/// Nothing is hidden in this game, so every viewer gets the same view.
class View
{
public:
    View(const Setup& setup, const State& state)
        : m_setup(setup)
        , m_state(state)
    {
    }

    const Setup& setup() const { return m_setup; }
    const State& state() const { return m_state; }
    const Figures& figures() const { return m_setup.figures; }
    const Tabletop& tabletop() const { return m_state.tabletop; }
    const Standing& operator[](PieceId piece) const { return m_state[piece]; }

    PieceRange units() const { return {0, m_setup.units.size()}; }
    PieceRange generals() const { return {m_setup.units.size(), m_state.pieces.size()}; }
    PieceRange pieces() const { return {0, m_state.pieces.size()}; }

    bool isUnit(PieceId piece) const { return indexOf(piece) < m_setup.units.size(); }
    const UnitSetup& unit(PieceId unit) const { return m_setup.units[indexOf(unit)]; }
    const Troop& troop(PieceId piece) const { return unit(piece).troop; }
    const Box& box(PieceId unit) const { return tabletop()[unit]; }
    /// Of a unit or a general.
    Box footprint(PieceId piece) const;
    Side sideOf(PieceId piece) const { return m_state[piece].side; }
    Side enemyOf(PieceId piece) const { return opponent(sideOf(piece)); }

    /// Any number at all may be asked about.
    bool inPlay(PieceId piece) const
    {
        return indexOf(piece) < m_state.pieces.size() && m_state[piece].onField;
    }
    bool isUnitOf(Side side, PieceId piece) const
    {
        return isUnit(piece) && inPlay(piece) && sideOf(piece) == side;
    }

    /// The points whose loss drives the army from the field.
    int breakPoint(Side side) const
    {
        return (m_state.points[side] * figures().breakPercent + 99) / 100;
    }

    /// The first of a side's other units that is nearer than the limit and passes the test.
    template <typename Test>
    PieceId findWithin(Length limit, PieceId unit, Side among, const Test& test) const
    {
        return tabletop().find(box(unit).bounds().grown(limit), among, [&](PieceId other) {
            return other != unit && test(other) && closerThan(limit, box(unit), box(other));
        });
    }
    bool enemyWithin(Length limit, PieceId unit) const
    {
        return findWithin(limit, unit, enemyOf(unit), [](PieceId) { return true; })
               != PieceId::None;
    }
    /// Routers are not counted.
    PieceId nearestEnemy(PieceId unit) const;

    /// Why the side cannot act with the piece in this phase, melee apart, if it cannot.
    Objection checkReady(Side side, PieceId piece) const;
    /// The same, for what cannot be done in melee.
    Objection checkFree(Side side, PieceId piece) const;

private:
    const Setup& m_setup;
    const State& m_state;
};

/// All that a rule works on in a step.
struct Play
{
    const Setup& setup;
    State& state;
    Table& table;

    View view() const { return {setup, state}; }
    Standing& operator[](PieceId piece) const { return state[piece]; }

    /// For what involves no dice, and nothing for the map to draw.
    void note(Happening happening, PieceId piece, PieceId other = PieceId::None) const
    {
        table.note({.kind = happening, .side = state[piece].side, .piece = piece, .other = other});
    }
};

inline void addFactor(Modifiers& factors, Factor factor, int amount)
{
    if (amount != 0)
        factors.push_back({factor, static_cast<std::int8_t>(amount)});
}

State deploy(const Setup& setup);
void setPresent(const Setup& setup, State& state, PieceId piece, bool present);

inline View viewOf(const Setup& setup, const State& state, Viewer /*viewer*/)
{
    return {setup, state};
}

} // namespace resolver::scutarii
