#include "resolver/rules/crossfire/Rules.h"

#include "resolver/core/BattleOf.h"
#include "resolver/rules/crossfire/Casualties.h"
#include "resolver/rules/crossfire/Choices.h"
#include "resolver/rules/crossfire/CloseCombat.h"
#include "resolver/rules/crossfire/Fire.h"
#include "resolver/rules/crossfire/Hiding.h"
#include "resolver/rules/crossfire/Initiative.h"
#include "resolver/rules/crossfire/Picture.h"
#include "resolver/rules/crossfire/Reckless.h"
#include "resolver/rules/crossfire/Standard.h"

namespace resolver::crossfire {
namespace {

std::vector<std::vector<PieceId>> chainsOfCommand(const Setup& setup, Side side)
{
    const auto placeOf = [&](PieceId stand) {
        return static_cast<std::size_t>(setup[stand].platoon);
    };
    const Force& force = setup.forces[side];
    std::vector<std::vector<PieceId>> chains(placeOf(std::ranges::max(force.stands, {}, placeOf))
                                             + 1);
    for (const PieceId commander : force.commanders)
        chains[placeOf(commander)].push_back(commander);
    for (std::size_t platoon = 1; platoon < chains.size(); ++platoon)
        chains[platoon].insert(chains[platoon].end(), chains[0].begin(), chains[0].end());
    return chains;
}

/// Fills in the lists that follow from the stands and the ground.
Setup completed(Setup setup)
{
    for (std::size_t i = 0; i < setup.stands.size(); ++i) {
        Force& force = setup.forces[setup.stands[i].side];
        force.stands.push_back(pieceAt(i));
        if (setup.stands[i].troop.role == Role::Commander)
            force.commanders.push_back(pieceAt(i));
        if (setup.stands[i].troop.role == Role::Observer)
            force.observers.push_back(pieceAt(i));
    }
    for (const Side side : bothSides) {
        setup.forces[side].chains = chainsOfCommand(setup, side);
        setup.forces[side].hidingPlaces = findHidingPlaces(setup, side);
    }
    for (std::size_t i = 0; i < setup.ground.features().size(); ++i) {
        if (setup.ground[cellAt(i)].objective)
            setup.objectives.push_back(cellAt(i));
    }
    return setup;
}

} // namespace

inline Lot lotOf(const View& view, PieceId stand)
{
    if (!view.inPlay(stand))
        return view.isLost(stand) ? Lot::lost() : Lot{};
    const bool suppressed = view[stand].condition == Condition::Suppressed;
    return {suppressed ? PieceState::Spent : PieceState::Fresh, view.at(stand)};
}

std::unique_ptr<Battle> makeBattle(Setup setup)
{
    constexpr Foresight foresight{.turns = 4, .stepCost = 16, .pieces = 40};
    return std::make_unique<BattleOf<Setup, State, Standard, Reckless, foresight>>(
        completed(std::move(setup)));
}

Duel makeDuel(const Figures& figures, const Combatant& attacker, const Combatant& defender,
              bool shooting)
{
    if (!shooting) {
        const auto party = [](Side side, const Combatant& stand) {
            return Party{side,
                         PieceId::None,
                         stand.troop,
                         stand.quality,
                         stand.condition == Condition::Suppressed,
                         stand.stands,
                         stand.rating};
        };
        return [=](Table& table) {
            const bool won = rollOff(figures, party(Side::First, attacker),
                                     party(Side::Second, defender), table);
            return outcomeOf(won, attacker.condition, defender.condition);
        };
    }

    const bool pointBlank =
        attacker.troop.firesDirect() && (attacker.pointBlank || defender.pointBlank);
    const Shot shot =
        directShot(figures, attacker.troop, pointBlank, coverOf(defender.bunker, defender.covered));
    return [=](Table& table) {
        Condition target = defender.condition;
        for (int i = 0; i < attacker.stands && target != Condition::Killed; ++i)
            target = afterHits(figures, target, rollShot(shot, Throw::Fire, {}, table));
        return Outcome{fateOf(attacker.condition), fateOf(target)};
    };
}

} // namespace resolver::crossfire
