#include "resolver/rules/lost-battles/Rules.h"

#include "resolver/core/BattleOf.h"
#include "resolver/rules/lost-battles/Choices.h"
#include "resolver/rules/lost-battles/Combat.h"
#include "resolver/rules/lost-battles/Layout.h"
#include "resolver/rules/lost-battles/Reckless.h"
#include "resolver/rules/lost-battles/Standard.h"
#include "resolver/rules/lost-battles/Turn.h"

namespace resolver::lost_battles {

inline Lot lotOf(const View& view, PieceId piece)
{
    const Zone zone = view.state[piece].zone;
    return {view.state.stateOf(piece),
            zone == Zone::None ? std::nullopt : std::optional(centreOf(zone))};
}

std::unique_ptr<Battle> makeBattle(Setup setup)
{
    constexpr Foresight foresight{.turns = 10, .stepCost = 3, .stepsInTurn = 3, .onStyle = 15};
    return std::make_unique<BattleOf<Setup, State, Standard, Reckless, foresight>>(
        std::move(setup));
}

Duel makeDuel(const Figures& figures, const Combatant& attacker, const Combatant& defender)
{
    const Setup setup{.figures = figures,
                      .units = {{attacker.troop, zoneAt(2, 1), Heading::South},
                                {defender.troop, zoneAt(2, 2),
                                 attacker.flanking ? Heading::East : Heading::North}},
                      .scoring = {.stakes = {{Side::First}, {Side::Second}}}};
    State start = deploy(setup);
    start.states = {attacker.spent ? PieceState::Spent : PieceState::Fresh,
                    defender.spent ? PieceState::Spent : PieceState::Fresh};
    return [=](Table& table) {
        return tryAttack(setup, start, pieceAt(0), attacker.bonus, attacker.allOut, table);
    };
}

} // namespace resolver::lost_battles
