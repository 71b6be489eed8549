#include "resolver/rules/stands/Fire.h"

#include "resolver/battlefield/Attacks.h"
#include "resolver/rules/stands/Ground.h"
#include "resolver/rules/stands/Intent.h"

namespace resolver::stands {
namespace {

Length rangeTo(const Field& field, PieceId firer, PieceId target)
{
    return distance(field.box(firer), field.box(target));
}

PieceId nearestTarget(const Setup& setup, const Field& field, const Stand& firer)
{
    const Box& box = field.box(firer.id);
    const Length range = troopOf(setup, field[firer.unit]).range;

    // Lines of fire are dear to trace, and it is nearly always one of the nearest few that is
    // clear.
    Shortlist<6> nearest;
    field.tabletop.forEach(box.bounds().grown(range), opponent(firer.side), [&](PieceId enemy) {
        if (!field[enemy].fighting() || field[enemy].engaged)
            return;
        const Box& mark = field.box(enemy);
        const Offset offset = box.locate(mark.centre());
        const std::pair entry{mark.squaredDistanceTo(box.front()), enemy};
        if (abs(offset.right) > offset.ahead + box.width()
            || entry.first > squared(range + box.halfWidth()))
            return;
        nearest.offer(entry);
    });
    for (const auto& [apart, enemy] : nearest) {
        if (!checkShot(setup, field, firer.id, enemy))
            return enemy;
    }
    return PieceId::None;
}

void shoot(const Setup& setup, State& state, Volley volley, Table& table)
{
    const Side side = state[volley.firer].side;
    if (!state.firesAtWill[side]) {
        Question question{Phase::Fire, side, volley.firer};
        question.finish = Verb::FireAtWill;
        const Action action = table.choose(question);
        if (action.verb == Verb::Shoot)
            volley.target = action.target;
        else
            state.firesAtWill[side] = true;
    }

    const Shot shot = shotAt(setup, state, volley.firer, volley.target);
    const Harm harm = throwForFire(setup.figures, shot.firer, shot.target, shot.range, table);
    Stand& target = state[volley.target];
    if (harm == Harm::None)
        return;
    if (target.now.harm == Harm::None)
        state.standsDue.push_back(target.id);
    target.now.harm = std::max(target.now.harm, harm);
    if (shot.target.troop->range < shot.range)
        state[target.unit].now.stung = true;
}

void takeHarm(const Setup& setup, State& state, Stand& stand, Table& table)
{
    if (stand.now.harm == Harm::Halted) {
        stand.now.halted = true;
        const Fighter halted{
            .id = stand.id, .side = stand.side, .at = state.box(stand.id).centre()};
        if (throwForHalt(setup.figures, halted, table))
            state.lose(stand.id, Status::Routing);
        return;
    }
    Army& army = state.armies[stand.side];
    const bool straggles = ++army.shotDown % 2 == 0;
    army.stragglers += straggles ? 1 : 0;
    table.note(eventAbout(state, stand.id, straggles ? Happening::Straggles : Happening::Eliminated,
                          Cue::Removal));
    state.lose(stand.id, straggles ? Status::Straggling : Status::Gone);
}

} // namespace

Objection checkShot(const Setup& setup, const Field& field, PieceId firer, PieceId target)
{
    const Stand& stand = field[firer];
    if (!field.fightsFor(opponent(stand.side), target))
        return Refusal{CommonReason::NotAnEnemyUnit};
    if (field[target].engaged)
        return Refusal{CommonReason::InMelee, target};

    const Length range = troopOf(setup, field[stand.unit]).range;
    if (rangeTo(field, firer, target) > range + hair)
        return Refusal{
            .reason = CommonReason::OutOfRange, .piece = firer, .other = target, .limit = range};
    // The second rank fires over the first, at whatever that can see.
    return checkLineOfFire(field.tabletop, stand.ahead == PieceId::None ? firer : stand.ahead,
                           target, range);
}

Shot shotAt(const Setup& setup, const Field& field, PieceId firer, PieceId target)
{
    const auto fighter = [&](PieceId id) {
        return Fighter{&troopOf(setup, field.unitOf(id)), id, field[id].side,
                       field.box(id).centre()};
    };
    Shot shot{fighter(firer), fighter(target), rangeTo(field, firer, target)};
    shot.firer.halted = field[firer].haltedLastMove;
    shot.firer.secondRank = field[firer].ahead != PieceId::None;
    shot.target.inCover = inCover(setup, field.box(target));
    return shot;
}

void beginFire(const Setup& setup, State& state)
{
    state.volleys.clear();
    state.standsDue.clear();
    state.firesAtWill = {};
    state.forEachUnit([&](const Unit& unit) {
        if (!troopOf(setup, unit).shoots() || intentOf(setup, state, unit).intent != Intent::Stand)
            return;
        for (const PieceId id : unit.stands) {
            Stand& stand = state[id];
            const Stand* ahead = stand.ahead == PieceId::None ? nullptr : &state[stand.ahead];
            if (stand.engaged || (ahead && (ahead->engaged || ahead->ahead != PieceId::None)))
                continue;
            const PieceId target = nearestTarget(setup, state, stand);
            stand.now.fired = target != PieceId::None;
            if (stand.now.fired)
                state.volleys.push_back({id, target});
        }
    });
}

bool playFire(const Setup& setup, State& state, Table& table)
{
    // All fire is at once, so no stand is halted or taken off until every shot has been thrown.
    const std::size_t shots = state.volleys.size();
    if (state.cursor == shots + state.standsDue.size())
        return false;
    if (state.cursor < shots)
        shoot(setup, state, state.volleys[state.cursor], table);
    else
        takeHarm(setup, state, state[state.standsDue[state.cursor - shots]], table);
    ++state.cursor;
    return true;
}

} // namespace resolver::stands
