#include "resolver/rules/stands/Rules.h"

#include "resolver/core/BattleOf.h"
#include "resolver/rules/stands/Choices.h"
#include "resolver/rules/stands/Commanders.h"
#include "resolver/rules/stands/Display.h"
#include "resolver/rules/stands/Turn.h"

namespace resolver::stands {

Lot lotOf(const View& view, PieceId piece)
{
    const Field& field = view.field();
    for (const Side side : bothSides) {
        if (piece == field.generalOf(side))
            return {.at = field.armies[side].general};
    }
    const Stand& stand = field[piece];
    if (!stand.onTable())
        return Lot::lost();
    const PieceState state = stand.pushes > 1 ? PieceState::Spent : PieceState::Fresh;
    return {stand.fighting() ? state : PieceState::Routed, field.box(piece).centre()};
}

std::unique_ptr<Battle> makeBattle(Setup setup)
{
    const Length frontage = setup.figures.frontage;
    setup.detours = Detours(setup.waters, setup.table, frontage * 5 / 2, frontage * 7 / 4);
    constexpr Foresight foresight{
        .turns = 5, .stepCost = 5, .stepsInTurn = 45, .pieces = 150, .onStyle = 90};
    return std::make_unique<BattleOf<Setup, State, Standard, Reckless, foresight>>(
        std::move(setup));
}

Duel makeDuel(const Figures& figures, const Combatant& attacker, const Combatant& defender,
              std::optional<Length> range)
{
    return [=](Table& table) {
        Fighter one = attacker.fighter;
        Fighter other = defender.fighter;
        one.troop = &attacker.troop;
        other.troop = &defender.troop;
        return range ? fireAlone(figures, one, other, *range, table)
                     : fightAlone(figures, one, other, table);
    };
}

} // namespace resolver::stands
