#include "resolver/rules/die-is-cast/State.h"

#include "resolver/battlefield/Paths.h"
#include "resolver/rules/die-is-cast/Turn.h"

namespace resolver::die_is_cast {

Box View::footprint(PieceId piece) const
{
    if (m_setup.isUnit(piece))
        return tabletop()[piece];

    const PieceId unit = m_state[piece].with;
    const Pose pose = unit == PieceId::None
                          ? m_state.lonePoses[indexOf(piece) - m_setup.units.size()]
                          : generalsPlaceIn(tabletop()[unit]);
    return {pose, figures().generalWidth, figures().generalDepth};
}

State deploy(const Setup& setup)
{
    State state;
    state.tabletop = Tabletop(setup.table, setup.units.size());
    for (const UnitSetup& unit : setup.units) {
        state.tabletop.place(pieceAt(state.pieces.size()), unit.side,
                             setup.footprint(unit.troop, unit.bases, unit.front));
        state.pieces.push_back({.bases = unit.bases});
        ++state.unitsAtStart[unit.side];
    }
    for (const GeneralSetup& general : setup.generals) {
        if (general.with != PieceId::None)
            state[general.with].with = pieceAt(state.pieces.size());
        state.pieces.push_back({.bases = 1, .with = general.with});
        state.lonePoses.push_back(general.pose);
    }
    beginPhase(setup, state);
    return state;
}

void setPresent(const Setup& setup, State& state, PieceId piece, bool present)
{
    state[piece].bases = !present ? 0 : setup.isUnit(piece) ? setup.unit(piece).bases : 1;
    if (setup.isUnit(piece))
        state.tabletop.setPresent(piece, setup.sideOf(piece), present);
}

} // namespace resolver::die_is_cast
