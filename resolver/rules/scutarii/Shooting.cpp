#include "resolver/rules/scutarii/Shooting.h"

#include "resolver/analysis/ExactOdds.h"
#include "resolver/battlefield/Attacks.h"
#include "resolver/rules/scutarii/Casualties.h"
#include "resolver/rules/scutarii/Melee.h"
#include "resolver/rules/scutarii/Support.h"

namespace resolver::scutarii {
namespace {

/// The hits that are not saved.
int rollShot(const View& view, PieceId shooter, PieceId target, Happening kind, Table& table)
{
    Blow blow{shooter, target, view.troop(shooter).missiles * view.unit(shooter).bases,
              view.troop(target).defence + 1};
    if (view[shooter].disorganised) {
        addFactor(blow.factors, Factor::Disorganised, -blow.dice / 2);
        blow.dice -= blow.dice / 2;
    }
    const int hits = rollBlow(view, blow, kind, table);
    if (hits == 0 || view[target].order != Order::Open)
        return hits;

    const Side side = view.sideOf(target);
    const int need = view.figures().savesOn;
    const Roll saves =
        table.roll({Throw::Save, side, target, shooter, hits, dieFaces, Alike::from(need)});
    table.note({.kind = Happening::Saves,
                .side = side,
                .piece = target,
                .roll = saves,
                .need = need,
                .amount = saves.atLeast(need)});
    return hits - saves.atLeast(need);
}

} // namespace

Objection checkShot(const View& view, PieceId shooter, PieceId target)
{
    if (view.troop(shooter).missiles == 0)
        return Refusal{CommonReason::CannotShoot, shooter};
    if (!view.isUnitOf(view.enemyOf(shooter), target))
        return Refusal{CommonReason::NotAnEnemyUnit};
    if (view[shooter].inMelee()) {
        const bool receivesCharge = view[shooter].newToMelee && view[target].charged
                                    && view[shooter].foes.contains(target)
                                    && faceToFace(view.box(shooter), view.box(target));
        return receivesCharge ? Objection() : Refusal{CommonReason::InMelee, shooter};
    }
    if (view[target].inMelee())
        return Refusal{CommonReason::InMelee, target};
    return checkLineOfFire(view.tabletop(), shooter, target, view.troop(shooter).range);
}

bool hasShot(const View& view, PieceId shooter)
{
    if (view.troop(shooter).missiles == 0)
        return false;
    const Bounds reach = view.box(shooter).bounds().grown(view.troop(shooter).range + hair);
    const auto isTarget = [&](PieceId target) { return !checkShot(view, shooter, target); };
    return view.tabletop().find(reach, view.enemyOf(shooter), isTarget) != PieceId::None;
}

void shoot(const Play& play, PieceId shooter, PieceId target, Happening kind)
{
    play[shooter].done = true;
    takeHits(play, target, rollShot(play.view(), shooter, target, kind, play.table));
    destroyIfSpent(play, target);
}

Odds oddsOfShot(const View& view, PieceId shooter, PieceId target)
{
    return OddsTable().chancesOf([&](Table& table) {
        const int hits = rollShot(view, shooter, target, Happening::Shoots, table);
        return Outcome{fateAfter(view, shooter, 0), fateAfter(view, target, hits)};
    });
}

} // namespace resolver::scutarii
