#pragma once

#include "resolver/battlefield/Tabletop.h"
#include "resolver/core/CommonReason.h"
#include "resolver/core/Outcome.h"
#include "resolver/core/Result.h"
#include "resolver/core/Table.h"
#include "resolver/rules/die-is-cast/Codes.h"
#include "resolver/rules/die-is-cast/Setup.h"

namespace resolver::die_is_cast {

using Foes = BoundedList<PieceId, 9>;

/// A unit or a general.
struct Standing
{
    /// None once it is destroyed. A living general has one.
    int bases = 0;
    /// A move may be made in legs, each costing what its furthest corner travels.
    Length moveLeft{};
    /// A unit's general, or a general's unit.
    PieceId with = PieceId::None;
    /// Melee is joined by a charge and lasts until one side dies, whatever gaps losses open.
    Foes foes{};
    bool done = false;
    bool flanked = false;
    /// Taken in the melee being fought, and not yet paid for.
    int hits = 0;
};

struct State
{
    int turn = 1;
    /// The place in the sequence of play.
    int stage = 0;
    /// Pieces before this one have been offered their part in the phase.
    std::size_t cursor = 0;
    /// A shot or charge has been made since the cursor last started round.
    bool attacked = false;

    std::vector<Standing> pieces;
    Tabletop tabletop;
    /// Of each general, while he is with no unit.
    std::vector<Pose> lonePoses;
    PerSide<int> unitsAtStart;
    PerSide<int> unitsLost;
    std::optional<Result> result;

    /// Room for the units of one melee.
    std::vector<PieceId> melee;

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
    const Figures& figures() const { return m_setup.figures; }
    const Tabletop& tabletop() const { return m_state.tabletop; }
    const Standing& operator[](PieceId piece) const { return m_state[piece]; }
    const Troop& troop(PieceId unit) const { return m_setup.troop(unit); }
    Side sideOf(PieceId piece) const { return m_setup.sideOf(piece); }
    Side enemyOf(PieceId piece) const { return opponent(sideOf(piece)); }

    /// For trying something out.
    State copyOfState() const { return m_state; }

    int turn() const { return m_state.turn; }
    int unitsLost(Side side) const { return m_state.unitsLost[side]; }
    /// The number of units whose loss breaks the army.
    int breakPoint(Side side) const
    {
        return (m_state.unitsAtStart[side] * figures().breakPercent + 99) / 100;
    }

    /// Any number at all may be asked about.
    bool inPlay(PieceId piece) const
    {
        return indexOf(piece) < m_state.pieces.size() && m_state[piece].bases > 0;
    }
    bool isUnitOf(Side side, PieceId piece) const
    {
        return m_setup.isUnit(piece) && inPlay(piece) && sideOf(piece) == side;
    }
    bool inMelee(PieceId piece) const
    {
        const PieceId unit = m_setup.isUnit(piece) ? piece : m_state[piece].with;
        return unit != PieceId::None && !m_state[unit].foes.empty();
    }

    /// A general with a unit sits across its rear edge.
    Box footprint(PieceId piece) const;

    /// The first enemy unit that may be within reach of the unit and passes the test.
    template <typename Test>
    PieceId findEnemy(PieceId unit, Length reach, const Test& test) const
    {
        return tabletop().find(tabletop()[unit].bounds().grown(reach + hair), enemyOf(unit), test);
    }
    template <typename Visit>
    void forEachEnemy(PieceId unit, Length reach, const Visit& visit) const
    {
        tabletop().forEach(tabletop()[unit].bounds().grown(reach + hair), enemyOf(unit), visit);
    }

    /// Why the side cannot act with the piece in this phase, if it cannot.
    Objection checkFree(Side side, PieceId piece) const
    {
        if (!inPlay(piece) || sideOf(piece) != side)
            return Refusal{CommonReason::NotYours};
        if (inMelee(piece))
            return Refusal{CommonReason::InMelee, piece};
        if (m_state[piece].done)
            return Refusal{CommonReason::AlreadyDone, piece};
        return std::nullopt;
    }

private:
    const Setup& m_setup;
    const State& m_state;
};

State deploy(const Setup& setup);
void setPresent(const Setup& setup, State& state, PieceId piece, bool present);

inline View viewOf(const Setup& setup, const State& state, Viewer /*viewer*/)
{
    return {setup, state};
}

} // namespace resolver::die_is_cast
