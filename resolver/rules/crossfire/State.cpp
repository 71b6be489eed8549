#include "resolver/rules/crossfire/State.h"

namespace resolver::crossfire {

State deploy(const Setup& setup)
{
    const std::size_t count = setup.stands.size();
    State state{.phasing = setup.first,
                .stands = std::vector<Stand>(count, {.condition = Condition::Killed}),
                .tabletop = Tabletop(setup.ground.size(), count),
                .fields = FieldsOfFire(count),
                .holdings = std::vector<Holding>(setup.ground.features().size(), {setup.defender})};
    for (std::size_t i = 0; i < count; ++i) {
        const StandSetup& stand = setup.stands[i];
        state.stands[i] = {.hidden = stand.hidden, .missionsLeft = stand.troop.missions};
        state.hidden[stand.side] += stand.hidden ? 1 : 0;
        const Footing footing = setup.ground.footingAt(stand.pose.at);
        place(setup, state, pieceAt(i), footing, stand.pose.facing);
    }
    for (const CellId objective : setup.objectives) {
        for (const StandSetup& stand : setup.stands) {
            if (stand.troop.fights() && !stand.hidden && !state[objective].holder
                && setup.ground[objective].shape.contains(stand.pose.at))
                state[objective].holder = stand.side;
        }
    }
    return state;
}

void place(const Setup& setup, State& state, PieceId stand, const Footing& footing, Facing facing)
{
    // Facing has no effect, so stands stay square to the table and never jostle as they turn.
    const Facing square((facing.degrees() + 45) / 90 * 90);
    const Length width = setup.widthOf(stand);
    const Side side = setup[stand].side;
    state[stand].footing = footing;
    state.tabletop.place(stand, side, Box({footing.at, square}, width, width));

    if (setup[stand].troop.role == Role::Commander)
        return;
    CellId screen = CellId::None;
    for (const PieceId enemy : setup.forces[opponent(side)].stands) {
        const Footing& theirs = state[enemy].footing;
        if (state[enemy].condition == Condition::Killed
            || setup[enemy].troop.role == Role::Commander)
            continue;
        const bool level = Ground::levelsAllowFire(footing, theirs);
        if (level)
            screen = setup.ground.obstruction(footing.at, theirs.at, screen);
        state.fields.setLink(stand, enemy, level && screen == CellId::None);
    }
}

void setPresent(const Setup& setup, State& state, PieceId piece, bool present)
{
    state[piece].condition = present ? Condition::Unharmed : Condition::Killed;
    if (state[piece].hidden)
        state.hidden[setup[piece].side] += present ? 1 : -1;
    if (present)
        place(setup, state, piece, state[piece].footing, setup[piece].pose.facing);
    else
        state.tabletop.remove(piece);
}

} // namespace resolver::crossfire
