#include "resolver/rules/scutarii/Melee.h"

#include "resolver/analysis/ExactOdds.h"
#include "resolver/battlefield/Approach.h"
#include "resolver/rules/scutarii/Casualties.h"
#include "resolver/rules/scutarii/Support.h"

#include <utility>

namespace resolver::scutarii {
namespace {

/// As even as can be, with the odd ones going to the first.
int evenShare(int total, int among, int place)
{
    return total / among + (place < total % among ? 1 : 0);
}

/// All the unit's dice, not yet shared among its foes.
Blow gatherDice(const View& view, PieceId unit)
{
    const Standing& standing = view[unit];
    const Troop& troop = view.troop(unit);
    const Figures& figures = view.figures();
    Blow all{.striker = unit, .dice = troop.attack * view.unit(unit).bases};
    const auto add = [&](Factor factor, int dice) {
        addFactor(all.factors, factor, dice);
        all.dice += dice;
    };

    add(Factor::Overlaps, overlapsFor(view, unit) * figures.overlapDice);
    const auto onFoot = [&](PieceId foe) { return !view.troop(foe).mounted; };
    if (troop.roman && standing.newToMelee && std::ranges::any_of(standing.foes, onFoot))
        add(Factor::Pila, figures.pilaDice);
    if (standing.charged)
        add(Factor::Impetus, troop.impetus);
    if (standing.nerve == Nerve::Enthusiastic)
        add(Factor::Enthusiasm, figures.enthusiasmDice);
    if (standing.disorganised)
        add(Factor::Disorganised, -all.dice / 2);
    return all;
}

Blow aimAtFoe(const View& view, Blow blow, int place)
{
    const PieceId unit = blow.striker;
    const Foes& foes = view[unit].foes;
    const PieceId foe = blow.target = foes[place];
    const int share = evenShare(blow.dice, foes.size(), place);
    addFactor(blow.factors, Factor::OtherEnemies, share - blow.dice);
    blow.dice = share;

    const Figures& figures = view.figures();
    const int bonus = static_cast<int>(view.troop(unit).grade) * figures.gradeBonus;
    addFactor(blow.factors, Factor::Grade, bonus);

    int defence = view.troop(foe).defence;
    const auto modify = [&](Factor factor, int amount) {
        addFactor(blow.factors, factor, amount);
        defence += amount;
    };
    if (view[foe].height > view[unit].height)
        modify(Factor::Uphill, figures.uphillDefence);
    if (!faceToFace(view.box(unit), view.box(foe))
        && frontalContact(view.box(unit), view.box(foe)) > hair)
        modify(Factor::Outflanked, figures.outflankedDefence);
    if (view[foe].order == Order::Open && view[unit].order == Order::Close)
        modify(Factor::OpenOrder, figures.openOrderDefence);

    // A die must beat the defence, not merely equal it.
    blow.need = defence + 1 - bonus;
    return blow;
}

/// Each foe's dice are independent, so their odds are found apart and then added up.
Chances<Fate> fatesInMelee(const View& view, PieceId unit)
{
    OddsTable dice;
    Chances<int> total{{0, 1}};
    for (const PieceId foe : view[unit].foes) {
        const Foes& its = view[foe].foes;
        const Blow blow = aimAtFoe(view, gatherDice(view, foe),
                                   static_cast<int>(std::ranges::find(its, unit) - its.begin()));
        const Chances<int> more = dice.chancesOf(
            [&](Table& table) { return rollBlow(view, blow, Happening::Strikes, table); });
        total = combined(total, more, std::plus());
    }

    const int sharers = hitSharers(view, unit).size();
    Chances<Fate> fates;
    for (const auto& [hits, p] : total)
        fates[fateAfter(view, unit, evenShare(hits, sharers, 0))] += p;
    return fates;
}

} // namespace

int rollBlow(const View& view, const Blow& blow, Happening kind, Table& table)
{
    if (blow.dice == 0)
        return 0;
    const bool inMelee = kind == Happening::Strikes;
    const Side side = view.sideOf(blow.striker);
    const Roll roll = table.roll({inMelee ? Throw::Melee : Throw::Shooting, side, blow.striker,
                                  blow.target, blow.dice, dieFaces, Alike::from(blow.need)});
    const int hits = roll.atLeast(blow.need);
    table.note({.kind = kind,
                .cue = inMelee ? Cue::Strike : Cue::Shot,
                .side = side,
                .piece = blow.striker,
                .other = blow.target,
                .from = view.box(blow.striker).centre(),
                .to = view.box(blow.target).centre(),
                .roll = roll,
                .need = blow.need,
                .amount = hits,
                .modifiers = blow.factors});
    return hits;
}

void strike(const Play& play, PieceId unit)
{
    const View view = play.view();
    play[unit].done = true;
    const Blow all = gatherDice(view, unit);
    for (int place = 0; place < view[unit].foes.size(); ++place) {
        const Blow blow = aimAtFoe(view, all, place);
        play[blow.target].hitsComing += rollBlow(view, blow, Happening::Strikes, play.table);
    }
}

void takeMeleeHits(const Play& play)
{
    const View view = play.view();
    for (const PieceId unit : view.units()) {
        play[unit].newToMelee = play[unit].charged = false;
        const int hits = std::exchange(play[unit].hitsComing, 0);
        if (hits == 0)
            continue;
        const Group file = hitSharers(view, unit);
        for (int place = 0; place < file.size(); ++place)
            takeHits(play, file[place], evenShare(hits, file.size(), place),
                     place == 0 ? PieceId::None : unit);
    }
    for (const PieceId unit : view.units())
        destroyIfSpent(play, unit);
}

Odds oddsOfMelee(const View& view, PieceId attacker, PieceId defender)
{
    return combined(fatesInMelee(view, attacker), fatesInMelee(view, defender),
                    [](const Fate& one, const Fate& other) {
                        return Outcome{one, other};
                    });
}

} // namespace resolver::scutarii
