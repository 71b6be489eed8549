#include "resolver/rules/crossfire/Drills.h"

#include "resolver/rules/crossfire/Choices.h"
#include "resolver/rules/crossfire/CloseCombat.h"
#include "resolver/rules/crossfire/Command.h"
#include "resolver/rules/crossfire/Hiding.h"
#include "resolver/rules/crossfire/Mortars.h"
#include "resolver/rules/crossfire/Movement.h"

namespace resolver::crossfire {
namespace {

std::optional<Action> bringUp(const View& view, PieceId commander, PieceId stand)
{
    if (!view.inPlay(commander) || view[commander].hidden || checkCanMove(view, commander)
        || view.within(contact * 4, commander, stand))
        return std::nullopt;
    const std::optional<Point> to = stepToward(view, commander, view.at(stand));
    return to ? std::optional(moveOf({commander}, *to)) : std::nullopt;
}

/// Before any who are caught in the blast.
int worthAsTarget(const View& view, const Troop& mortar, PieceId enemy)
{
    return mortarShot(view, mortar.dice, enemy).dice * (view[enemy].footing.bunker ? 4 : 10)
           + (view[enemy].condition == Condition::Suppressed ? 15 : 0)
           + (view.role(enemy) == Role::MachineGun ? 8 : 0);
}

int worthOfBlast(const View& view, const Troop& mortar, PieceId enemy)
{
    int worth = 0;
    if (mortar.blastDice > 0) {
        view.forEachNear(enemy, view.figures().blastGap, std::nullopt, [&](PieceId other) {
            if (view.role(other) != Role::Commander)
                worth += view.sideOf(other) == view.sideOf(enemy) ? 8 : -40;
        });
    }
    return worth;
}

/// Smoke is wasted unless there is a squad that could move behind it.
bool holdsUpAnAttack(const View& view, PieceId enemy)
{
    return view.role(enemy) == Role::MachineGun && canFire(view, enemy)
           && view.faces(enemy, [&](PieceId stand) {
                  return view.role(stand) == Role::Squad
                         && view[stand].condition == Condition::Unharmed;
              });
}

} // namespace

bool hasTarget(const View& view, PieceId stand)
{
    return view.faces(stand, [](PieceId) { return true; });
}

std::optional<Action> fireMission(const View& view, PieceId mortar, bool wantsSmoke)
{
    if (checkMortar(view, mortar))
        return std::nullopt;
    const Side side = view.sideOf(mortar);
    std::optional<Action> best;
    constexpr int smokeWorth = 100;
    int bestWorth = 0;
    // Observers often share a target, which need be weighed only once.
    Group weighed;
    const auto isNew = [&](PieceId enemy) {
        return bestWorth < smokeWorth && !weighed.contains(enemy);
    };
    const auto spotFrom = [&](PieceId spotter) {
        if (!view.inPlay(spotter) || view[spotter].condition == Condition::Suppressed)
            return;
        view.forEachFacing(spotter, isNew, [&](PieceId enemy) {
            if (!weighed.full())
                weighed.push_back(enemy);
            const Troop& troop = view.troop(mortar);
            const bool blinds = wantsSmoke && holdsUpAnAttack(view, enemy);
            const int worth =
                blinds ? smokeWorth
                       : worthAsTarget(view, troop, enemy) + worthOfBlast(view, troop, enemy);
            if (worth > bestWorth) {
                bestWorth = worth;
                best = Action{blinds ? Verb::Smoke : Verb::Bombard, {mortar}, enemy};
            }
        });
    };
    spotFrom(mortar);
    std::ranges::for_each(view.force(side).observers, spotFrom);
    return best;
}

std::optional<Action> takeCover(const View& view, PieceId stand)
{
    if (view[stand].footing.feature != CellId::None || view[stand].hugging || view[stand].hugged)
        return std::nullopt;
    const bool exposed = view.faces(stand, [&](PieceId enemy) {
        return !view.ground().shelters(view.at(stand), view.at(enemy));
    });
    return exposed ? std::optional(Action{Verb::HugGround, {stand}}) : std::nullopt;
}

std::optional<Action> probe(const View& view, Side side, Random& random)
{
    const Side enemy = opponent(side);
    if (view.hidden(enemy) == 0)
        return std::nullopt;
    const std::vector<PieceId>& stands = view.force(side).stands;
    const PieceId stand = stands[random.below(static_cast<int>(stands.size()))];
    if (!view.inPlay(stand) || view[stand].hidden || !canFire(view, stand))
        return std::nullopt;
    for (const CellId feature : view.force(enemy).hidingPlaces) {
        if (!view.mayConceal(enemy, feature) || !seesInto(view, stand, feature))
            continue;
        Group able;
        for (const PieceId other : moveGroupOf(view, stand)) {
            if (canFire(view, other) && !view[other].hidden && seesInto(view, other, feature))
                able.push_back(other);
        }
        return Action{Verb::Recon, bestVolley(view, able), PieceId::None, feature};
    }
    return std::nullopt;
}

Action moveWithPlatoon(const View& view, PieceId stand, Point to,
                       const std::function<bool(PieceId)>& isWilling)
{
    const Point step = to - view.at(stand);
    const bool inCover = view.ground().footingAt(to).feature != CellId::None;
    Group group{stand};
    for (const PieceId other : moveGroupOf(view, stand)) {
        if (other == stand || !isWilling(other))
            continue;
        const Point its = view.at(other) + step;
        if ((!inCover || view.ground().footingAt(its).feature != CellId::None)
            && !checkLeg(view, other, its, group) && !checkCanMove(view, other))
            group.push_back(other);
    }
    return moveOf(group, to);
}

std::optional<Assault> planWithPlatoon(const View& view, PieceId squad, PieceId enemy)
{
    constexpr int mostAbreast = 3;
    Group group;
    for (const PieceId stand : moveGroupOf(view, squad)) {
        if (view.role(stand) == Role::Squad && group.size() < mostAbreast
            && (stand == squad || !checkCanMove(view, stand)))
            group.push_back(stand);
    }
    Legs legs;
    while (planAssault(view, view.sideOf(squad), group, enemy, legs)) {
        if (group.size() == 1)
            return std::nullopt;
        group.remove(PieceId(group[group.size() - 1]));
    }
    const auto [attackers, defenders] = partiesOf(view, legs, enemy);
    return Assault{{Verb::Assault, group, enemy},
                   legs[0].to,
                   totalOf(modifiersOf(view.figures(), attackers))
                       - totalOf(modifiersOf(view.figures(), defenders))};
}

std::optional<Action> sendForCommander(const View& view, PieceId stand, Length reach)
{
    for (const PieceId commander : view.setup().commandersOf(stand)) {
        if (view.inPlay(commander) && view.within(reach, commander, stand))
            return bringUp(view, commander, stand);
    }
    return std::nullopt;
}

std::optional<Action> rejoinPlatoon(const View& view, PieceId commander)
{
    if (view[commander].hidden || isSheltered(view, commander))
        return std::nullopt;
    PieceId nearest = PieceId::None;
    const auto away = [&](PieceId stand) { return squared(view.at(stand) - view.at(commander)); };
    for (const PieceId stand : view.force(view.sideOf(commander)).stands) {
        if (view.inPlay(stand) && view.troop(stand).firesDirect() && !view[stand].hidden
            && view.setup().commands(commander, stand)
            && (nearest == PieceId::None || away(stand) < away(nearest)))
            nearest = stand;
    }
    return nearest == PieceId::None ? std::nullopt : bringUp(view, commander, nearest);
}

} // namespace resolver::crossfire
