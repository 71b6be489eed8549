#include "resolver/rules/die-is-cast/Shooting.h"

#include "resolver/analysis/ExactOdds.h"
#include "resolver/battlefield/Attacks.h"
#include "resolver/rules/die-is-cast/Casualties.h"

namespace resolver::die_is_cast {
namespace {

int rollToShoot(const View& view, PieceId shooter, PieceId target, Table& table)
{
    const Side side = view.sideOf(shooter);
    const int need = view.troop(shooter).shootsOn;
    const Roll roll = table.roll(
        {Throw::Shooting, side, shooter, target, view[shooter].bases, 6, Alike::from(need)});
    const int hits = roll.atLeast(need);
    table.note({.kind = Happening::Shoots,
                .cue = Cue::Shot,
                .side = side,
                .piece = shooter,
                .other = target,
                .from = view.tabletop()[shooter].front(),
                .to = view.tabletop()[target].centre(),
                .roll = roll,
                .need = need,
                .amount = hits});
    return hits;
}

} // namespace

Objection checkShot(const View& view, PieceId shooter, PieceId target)
{
    const Length range = view.troop(shooter).range;
    if (range == Length())
        return Refusal{CommonReason::CannotShoot, shooter};
    if (!view.isUnitOf(view.enemyOf(shooter), target))
        return Refusal{CommonReason::NotAnEnemyUnit};
    if (view.inMelee(target))
        return Refusal{CommonReason::InMelee, target};
    return checkLineOfFire(view.tabletop(), shooter, target, range);
}

bool canShoot(const View& view, PieceId shooter)
{
    const Length range = view.troop(shooter).range;
    const auto isTarget = [&](PieceId target) { return !checkShot(view, shooter, target); };
    return range > Length() && view.findEnemy(shooter, range, isTarget) != PieceId::None;
}

void shoot(const Setup& setup, State& state, PieceId shooter, PieceId target, Table& table)
{
    state[shooter].done = true;
    const int hits = rollToShoot({setup, state}, shooter, target, table);
    takeHits(setup, state, target, hits, table);
    if (state[target].bases == 0)
        riskGeneral(setup, state, target, table);
}

Odds oddsOfShot(const View& view, PieceId shooter, PieceId target)
{
    return OddsTable().chancesOf([&](Table& table) {
        const int hits = rollToShoot(view, shooter, target, table);
        return Outcome{fateAfter(view, shooter, 0), fateAfter(view, target, hits)};
    });
}

} // namespace resolver::die_is_cast
