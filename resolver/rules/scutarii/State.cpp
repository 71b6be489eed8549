#include "resolver/rules/scutarii/State.h"

#include "resolver/battlefield/Paths.h"
#include "resolver/rules/scutarii/Ground.h"

namespace resolver::scutarii {

Box View::footprint(PieceId piece) const
{
    if (isUnit(piece))
        return box(piece);
    const PieceId own = m_state[piece].with;
    return {own == PieceId::None ? m_state.lonePoses[indexOf(piece) - m_setup.units.size()]
                                 : generalsPlaceIn(box(own)),
            figures().generalSize, figures().generalSize};
}

PieceId View::nearestEnemy(PieceId unit) const
{
    return tabletop().nearest(box(unit).centre(), enemyOf(unit),
                              [&](PieceId enemy) { return !m_state[enemy].routing(); });
}

Objection View::checkReady(Side side, PieceId piece) const
{
    if (!inPlay(piece) || sideOf(piece) != side)
        return Refusal{CommonReason::NotYours};
    if (m_state[piece].routing())
        return Refusal{Reason::Routing, piece};
    if (m_state[piece].done)
        return Refusal{CommonReason::AlreadyDone, piece};
    return std::nullopt;
}

Objection View::checkFree(Side side, PieceId piece) const
{
    if (const Objection objection = checkReady(side, piece))
        return objection;
    if (m_state[piece].inMelee())
        return Refusal{CommonReason::InMelee, piece};
    return std::nullopt;
}

State deploy(const Setup& setup)
{
    State state;
    state.tabletop = Tabletop(setup.table, setup.units.size());
    for (const UnitSetup& unit : setup.units) {
        const PieceId id = pieceAt(state.pieces.size());
        state.pieces.push_back({.side = unit.side, .order = unit.troop.order});
        setDown(setup, state, id, setup.footprintOf(unit, unit.front));
        state[id].disorganised =
            unit.disorganised || (state[id].onBadGround && mindsBadGround({setup, state}, id));
        state.points[unit.side] += unit.points();
    }
    for (const GeneralSetup& general : setup.generals) {
        if (general.with != PieceId::None)
            state[general.with].with = pieceAt(state.pieces.size());
        state.pieces.push_back({.side = general.side, .with = general.with});
        state.lonePoses.push_back(general.pose);
    }
    return state;
}

void setPresent(const Setup& setup, State& state, PieceId piece, bool present)
{
    state[piece].onField = present;
    state[piece].awaited = !present;
    if (View(setup, state).isUnit(piece))
        state.tabletop.setPresent(piece, state[piece].side, present);
}

} // namespace resolver::scutarii
