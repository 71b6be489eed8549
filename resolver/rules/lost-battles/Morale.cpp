#include "resolver/rules/lost-battles/Morale.h"

#include "resolver/rules/lost-battles/Command.h"

namespace resolver::lost_battles {
namespace {

bool isInspired(const View& view, Side side, Zone zone)
{
    for (const PieceId general : view.setup.armies[side].generals) {
        if (view.state[general].zone == zone && view.setup.general(general).inspires)
            return true;
    }
    return false;
}

template <typename Sum>
Sum unitMorale(const View& view, PieceId unit, Sum sum)
{
    const Troop& troop = view.setup.troop(unit);
    sum.addIf(troop.arm == Arm::HeavyInfantry, Factor::HeavyInfantry);
    sum.addIf(troop.type == Type::Legionaries, Factor::Legionaries);
    sum.addIf(troop.isVeteran(), Factor::Veteran);
    sum.addIf(troop.quality == Quality::Levy, Factor::Levy);
    sum.addIf(!view.state.isFresh(unit), Factor::Spent);
    return sum;
}

/// `standing` is the die with the army's factors. Returns whether the whole zone has fled.
bool testZone(const Setup& setup, State& state, Side side, Zone zone, int standing,
              const Adjustment& here, Table& table)
{
    Event event{.kind = Happening::Routs,
                .cue = Cue::Removal,
                .side = side,
                .cell = cellOf(zone),
                .to = centreOf(zone)};
    bool lineBroken = false;
    for (const PieceId unit : ZoneUnits(state[zone].units)) {
        const int morale =
            standing + here.total()
            + unitMorale({setup, state}, unit, PlainAdjustment(setup.figures)).total();
        if (morale > setup.figures.routsOn)
            continue;
        if (table.keepsEvents())
            event.modifiers = unitMorale({setup, state}, unit, here).modifiers();
        lineBroken = lineBroken || setup.troop(unit).arm == Arm::HeavyInfantry;
        retire(setup, state, unit, PieceState::Routed);
        event.piece = unit;
        event.need = standing;
        event.amount = morale;
        table.note(event);
    }
    while (lineBroken && !state[zone].units.empty()) {
        event.kind = Happening::CarriedAway;
        event.piece = state[zone].units[0];
        const PieceState fate =
            state.isFresh(event.piece) ? PieceState::Withdrawn : PieceState::Routed;
        event.amount = static_cast<int>(fate);
        event.modifiers = {};
        retire(setup, state, event.piece, fate);
        table.note(event);
    }
    return state[zone].units.empty();
}

} // namespace

Adjustment armyMorale(const View& view, Side side)
{
    const auto& [setup, state] = view;
    const Losses& losses = state.losses[side];
    const ZoneSet enemy = state.held[opponent(side)];
    int halvesLost = 0;
    for (const PieceId general : setup.armies[side].generals)
        halvesLost += state.inPlay(general) ? 0 : setup.general(general).halvesLost;

    Adjustment sum(setup.figures);
    sum.add(Factor::UnitsShattered, losses.shattered / setup.figures.shatteredPerStep);
    sum.add(Factor::UnitsRouted, losses.routed / setup.figures.routedPerStep);
    sum.addIf(halvesLost >= halves, Factor::GeneralLost);
    sum.addIf(enemy.contains(setup.armies[side].keyZone), Factor::KeyZoneLost);
    sum.addIf(losses.camp, Factor::CampTaken);
    sum.addIf((enemy & ZoneSet::central()).size() > (state.held[side] & ZoneSet::central()).size(),
              Factor::CentreLost);
    return sum;
}

void testMorale(const Setup& setup, State& state, Side side, Zone shaken, Table& table)
{
    const ZoneSet atFirst = state.held[side];
    if (atFirst.empty())
        return;
    const Adjustment army = armyMorale({setup, state}, side);
    const Roll roll = table.roll({Throw::Morale, side});
    const int standing = roll.sum() + army.total();
    table.note({.kind = Happening::MoraleTest,
                .side = side,
                .roll = roll,
                .amount = standing,
                .modifiers = army.modifiers()});

    // The rout spreads: zones beside one that has fled look at the same die again.
    bool spreading = false;
    for (ZoneSet testing = atFirst; !testing.empty(); spreading = true) {
        ZoneSet fled;
        for (const Zone zone : testing) {
            Adjustment here(setup.figures);
            here.addIf(zone == shaken, Factor::ShakenZone);
            here.addIf(encircles(state.held[opponent(side)], zone), Factor::Encircled);
            here.addIf(spreading, Factor::NeighboursFled);
            here.addIf(isInspired({setup, state}, side, zone), Factor::Inspired);
            if (testZone(setup, state, side, zone, standing, here, table))
                fled.add(zone);
        }
        testing = fled.around() & state.held[side];
    }
    for (const Zone zone : atFirst)
        regroupGenerals(setup, state, side, zone, table);
}

} // namespace resolver::lost_battles
