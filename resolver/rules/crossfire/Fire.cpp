#include "resolver/rules/crossfire/Fire.h"

#include "resolver/analysis/ExactOdds.h"
#include "resolver/rules/crossfire/Casualties.h"
#include "resolver/rules/crossfire/Command.h"
#include "resolver/rules/crossfire/Hiding.h"

namespace resolver::crossfire {
namespace {

bool joinsFireGroup(const View& view, PieceId leader, PieceId stand)
{
    return view.within(view.figures().fireGroupGap, leader, stand);
}

PieceId fireGroupLeader(const View& view, const Group& shooters)
{
    const PieceId* leader = std::ranges::find_if(shooters, [&](PieceId one) {
        return std::ranges::all_of(shooters,
                                   [&](PieceId other) { return joinsFireGroup(view, one, other); });
    });
    return leader == shooters.end() ? PieceId::None : *leader;
}

bool joinsCrossfire(const View& view, PieceId commander, Platoon platoon, PieceId stand)
{
    return view.setup()[stand].platoon == platoon && view.inPlay(commander)
           && view[commander].condition < Condition::Suppressed
           && view.lineOfSight(view.at(commander), view.at(stand));
}

PieceId crossfireCommander(const View& view, const Group& shooters)
{
    const Platoon platoon = view.setup()[shooters[0]].platoon;
    for (const PieceId commander : view.setup().commandersOf(shooters[0])) {
        if (std::ranges::all_of(shooters, [&](PieceId stand) {
                return joinsCrossfire(view, commander, platoon, stand);
            }))
            return commander;
    }
    return PieceId::None;
}

void declare(const Setup& setup, State& state, const Group& shooters, PieceId target, Table& table)
{
    const View view(setup, state);
    const PieceId leader = fireGroupLeader(view, shooters);
    const PieceId director = leader != PieceId::None ? leader : crossfireCommander(view, shooters);
    reveal(setup, state, director, table);
    for (const PieceId shooter : shooters)
        reveal(setup, state, shooter, table);
    if (shooters.size() > 1) {
        Event event =
            eventOf(setup, state, director == leader ? Happening::FireGroup : Happening::Crossfire,
                    director);
        event.other = target;
        event.amount = shooters.size();
        table.note(event);
    }
}

} // namespace

Shot shotOf(const Figures& figures, int dice, Cover cover)
{
    Shot shot{dice, cover == Cover::Bunker ? figures.bunkerHitsOn : figures.hitsOn};
    if (cover != Cover::None) {
        shot.dice = std::max(dice - figures.coverDice, 1);
        add(shot.modifiers, cover == Cover::Bunker ? Factor::Bunker : Factor::Cover,
            shot.dice - dice);
    }
    return shot;
}

Shot directShot(const Figures& figures, const Troop& firer, bool pointBlank, Cover cover)
{
    const int dice = pointBlank ? firer.pointBlankDice : firer.dice;
    Shot shot = shotOf(figures, dice, cover);
    add(shot.modifiers, Factor::PointBlank, dice - firer.dice);
    return shot;
}

Shot directShot(const View& view, PieceId firer, PieceId target, const Footing& footing)
{
    const bool covered = footing.coverFromDirectFire || view[target].hugging
                         || view.ground().shelters(footing.at, view.at(firer));
    return directShot(view.figures(), view.troop(firer),
                      view.within(view.figures().pointBlank, target, footing.at, firer),
                      coverOf(footing.bunker, covered));
}

int rollShot(const Shot& shot, Throw kind, Event event, Table& table)
{
    event.roll = table.roll(
        {kind, event.side, event.piece, event.other, shot.dice, 6, Alike::from(shot.need)});
    event.need = shot.need;
    event.modifiers = shot.modifiers;
    event.amount = event.roll.atLeast(shot.need);
    table.note(event);
    return event.amount;
}

/// Shot by shot, since a large fire group has too many ways for all its dice to fall.
Chances<Condition> chancesUnder(const Figures& figures, const std::vector<Shot>& shots,
                                Condition before)
{
    Chances<Condition> chances{{before, 1}};
    for (const Shot& shot : shots) {
        const Chances<int> hits = OddsTable().chancesOf(
            [&](Table& table) { return rollShot(shot, Throw::Fire, {}, table); });
        Chances<Condition> after;
        for (const auto& [condition, p] : chances) {
            for (const auto& [count, q] : hits)
                after[afterHits(figures, condition, count)] += p * q;
        }
        chances = std::move(after);
    }
    return chances;
}

Group shootersAmong(const View& view, const Group& firers)
{
    Group shooters;
    for (const PieceId stand : firers) {
        if (view.role(stand) != Role::Commander)
            shooters.push_back(stand);
    }
    return shooters;
}

Objection checkFirers(const View& view, Side side, const Group& firers)
{
    if (const Objection objection = view.checkOwn(side, firers))
        return objection;
    const Group shooters = shootersAmong(view, firers);
    if (shooters.empty())
        return Refusal{CommonReason::CannotShoot, firers[0]};
    for (const PieceId stand : shooters) {
        if (!view.troop(stand).firesDirect())
            return Refusal{CommonReason::CannotShoot, stand};
        if (!canFire(view, stand))
            return Refusal{view[stand].noFire ? Reason::NoFire : Reason::Suppressed, stand};
    }
    if (fireGroupLeader(view, shooters) == PieceId::None
        && crossfireCommander(view, shooters) == PieceId::None)
        return Refusal{.reason = Reason::NotAFireGroup, .limit = view.figures().fireGroupGap};
    return std::nullopt;
}

Objection checkTarget(const View& view, Side side, PieceId target)
{
    if (!view.isOf(opponent(side), target))
        return Refusal{CommonReason::NotAnEnemyUnit};
    if (view.role(target) == Role::Commander && isSheltered(view, target))
        return Refusal{Reason::CommanderSheltered, target};
    return std::nullopt;
}

Objection checkFire(const View& view, Side side, const Group& firers, PieceId target)
{
    if (const Objection objection = checkFirers(view, side, firers))
        return objection;
    if (const Objection objection = checkTarget(view, side, target))
        return objection;
    for (const PieceId stand : shootersAmong(view, firers)) {
        if (!view.lineOfFire(stand, target)) {
            const bool seen = view.lineOfSight(view.at(stand), view.at(target));
            return Refusal{seen ? Reason::InDepression : Reason::OutOfSight, stand, target};
        }
    }
    return std::nullopt;
}

Group bestVolley(const View& view, const Group& able, PieceId including)
{
    Group best;
    int mostDice = 0;
    const auto diceOf = [&](const Group& stands) {
        int dice = 0;
        for (const PieceId stand : stands)
            dice += view.troop(stand).dice;
        return dice;
    };
    const auto consider = [&](PieceId commander, const Group& among, const auto& joins) {
        if (including == PieceId::None ? diceOf(among) <= mostDice : !joins(including))
            return;
        Group volley = including == PieceId::None ? Group() : Group{including};
        for (const PieceId stand : among) {
            if (stand != including && joins(stand))
                volley.push_back(stand);
        }
        const int dice = diceOf(volley);
        if (dice <= mostDice)
            return;
        if (commander != PieceId::None && !volley.full())
            volley.push_back(commander);
        mostDice = dice;
        best = volley;
    };

    // Most of a large force are plainly too far apart, or in other platoons.
    std::array<Point, Group::capacity> places;
    std::array<Platoon, Group::capacity> platoons{};
    for (int i = 0; i < able.size(); ++i) {
        places[i] = view.at(able[i]);
        platoons[i] = view.setup()[able[i]].platoon;
    }
    const auto those = [&](const auto& test) {
        Group some;
        for (int i = 0; i < able.size(); ++i) {
            if (test(i))
                some.push_back(able[i]);
        }
        return some;
    };

    const Length reach = view.figures().fireGroupGap + view.figures().standWidth + hair;
    for (int i = 0; i < able.size(); ++i) {
        const Bounds near = Bounds::around(places[i]).grown(reach);
        consider(PieceId::None, those([&](int other) { return near.contains(places[other]); }),
                 [&](PieceId stand) { return joinsFireGroup(view, able[i], stand); });
        if (best.size() == able.size())
            return best;
    }
    for (int i = 0; i < able.size(); ++i) {
        if (std::ranges::find(platoons, platoons[i]) != platoons.begin() + i)
            continue;
        const Group platoon = those([&](int other) { return platoons[other] == platoons[i]; });
        if (platoon.size() < 2)
            continue;
        for (const PieceId commander : view.setup().commandersOf(able[i])) {
            consider(commander, platoon, [&](PieceId stand) {
                return joinsCrossfire(view, commander, platoons[i], stand);
            });
        }
    }
    return best;
}

bool fire(const Setup& setup, State& state, const Group& firers, PieceId target, bool reactive,
          Table& table)
{
    const View view(setup, state);
    const Group shooters = shootersAmong(view, firers);
    declare(setup, state, shooters, target, table);

    // Each stand rolls for itself: hits are never pooled.
    bool told = false;
    for (const PieceId shooter : shooters) {
        if (!view.inPlay(target))
            break;
        Event event = eventOf(setup, state, reactive ? Happening::Reacts : Happening::Fires,
                              shooter, Cue::Shot);
        event.other = target;
        event.to = view.at(target);
        const int hits = rollShot(directShot(view, shooter, target, view[target].footing),
                                  Throw::Fire, event, table);
        if (reactive && hits == 0) {
            state[shooter].noFire = true;
            table.note(eventOf(setup, state, Happening::NoFire, shooter));
        }
        takeHits(setup, state, target, hits, table);
        told |= afterHits(setup.figures, Condition::Unharmed, hits) >= Condition::Suppressed;
    }
    return told;
}

Odds oddsOfShots(const View& view, PieceId firer, const std::vector<Shot>& shots, PieceId target)
{
    Odds odds;
    for (const auto& [condition, p] : chancesUnder(view.figures(), shots, view[target].condition))
        odds[{fateOf(view[firer].condition), fateOf(condition)}] = p;
    return odds;
}

Odds oddsOfFire(const View& view, const Group& firers, PieceId target)
{
    std::vector<Shot> shots;
    for (const PieceId shooter : shootersAmong(view, firers))
        shots.push_back(directShot(view, shooter, target, view[target].footing));
    return oddsOfShots(view, firers[0], shots, target);
}

} // namespace resolver::crossfire
