#include "resolver/rules/die-is-cast/Rules.h"

#include "resolver/core/BattleOf.h"
#include "resolver/rules/die-is-cast/Charge.h"
#include "resolver/rules/die-is-cast/Choices.h"
#include "resolver/rules/die-is-cast/Melee.h"
#include "resolver/rules/die-is-cast/Reckless.h"
#include "resolver/rules/die-is-cast/Shooting.h"
#include "resolver/rules/die-is-cast/Standard.h"
#include "resolver/rules/die-is-cast/Turn.h"

namespace resolver::die_is_cast {

Board boardOf(const View& view)
{
    const Setup& setup = view.setup();
    Board board{.size = setup.table};
    for (std::size_t i = 0; i < setup.pieceCount(); ++i) {
        const PieceId id = pieceAt(i);
        if (!view.inPlay(id))
            continue;
        Piece piece{id, view.sideOf(id), TroopClass::General, view.footprint(id)};
        piece.done = view[id].done && !view.inMelee(id);
        if (setup.isUnit(id)) {
            piece.troopClass = view.troop(id).troopClass;
            piece.strength = view[id].bases;
            piece.fullStrength = setup.unit(id).bases;
            piece.files = std::min(view[id].bases, view.figures().files);
        } else {
            piece.with = view[id].with;
        }
        if (view.inMelee(id))
            piece.conditions.push_back(Condition::InMelee);
        if (view[id].flanked)
            piece.conditions.push_back(Condition::Flanked);
        board.pieces.push_back(piece);

        for (const PieceId foe : view[id].foes) {
            if (id < foe)
                board.contacts.push_back({id, foe});
        }
    }
    for (const Side side : bothSides)
        board.counters.push_back(
            {Count::UnitsLost, side, view.unitsLost(side), view.breakPoint(side)});
    return board;
}

Lot lotOf(const View& view, PieceId piece)
{
    if (!view.inPlay(piece))
        return Lot::lost();
    if (!view.setup().isUnit(piece))
        return {.at = view.footprint(piece).centre()};
    return Lot::standing(view.tabletop()[piece].centre(), view[piece].bases,
                         view.setup().unit(piece).bases);
}

std::unique_ptr<Battle> makeBattle(Setup setup)
{
    constexpr Foresight foresight{.stepCost = 24};
    return std::make_unique<BattleOf<Setup, State, Standard, Reckless, foresight>>(
        std::move(setup));
}

Duel makeDuel(const Figures& figures, const Combatant& attacker, const Combatant& defender,
              bool shooting)
{
    constexpr PerSide<PieceId> ids{pieceAt(0), pieceAt(1)};
    const PerSide<Combatant> combatants{attacker, defender};
    Setup setup{figures, {longestTable, longestTable}};
    for (const Side side : bothSides) {
        const Combatant& unit = combatants[side];
        const Pose front{setup.table / 2, Facing(side == Side::First ? 0 : 180)};
        setup.units.push_back({side, unit.troop, unit.bases, front});
        if (unit.generalsDice > 0)
            setup.generals.push_back({side, unit.generalsDice, ids[side]});
    }
    State start = deploy(setup);
    for (const Side side : bothSides)
        start[ids[side]].flanked = combatants[side].flanked;
    if (!shooting)
        engage(start, ids.first, ids.second);

    return [=](Table& table) {
        State state = start;
        if (shooting)
            shoot(setup, state, ids.first, ids.second, table);
        else
            fightMelee(setup, state, ids.first, table);
        const auto fateOf = [&](PieceId unit) {
            return Fate{start[unit].bases - state[unit].bases,
                        state[unit].bases > 0 ? Condition::Standing : Condition::Destroyed};
        };
        return Outcome{fateOf(ids.first), fateOf(ids.second)};
    };
}

} // namespace resolver::die_is_cast
