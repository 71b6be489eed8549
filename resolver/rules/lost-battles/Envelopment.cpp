#include "resolver/rules/lost-battles/Envelopment.h"

#include "resolver/rules/lost-battles/Assaults.h"
#include "resolver/rules/lost-battles/Combat.h"
#include "resolver/rules/lost-battles/Command.h"
#include "resolver/rules/lost-battles/Movement.h"

namespace resolver::lost_battles {
namespace {

/// The empty zones that lie across an enemy from friends.
ZoneSet gapsInRings(const View& view)
{
    const State& state = view.state;
    const ZoneSet own = state.held[state.active];
    const ZoneSet foes = state.held[opponent(state.active)];
    ZoneSet gaps;
    for (const Zone zone : foes& own.around()) {
        for (const Heading way : headings) {
            if (own.contains(neighbour(zone, way)))
                gaps.add(neighbour(zone, opposite(way)));
        }
    }
    return gaps - own - foes - view.setup.impassable;
}

int worthOfClosing(const View& view, Zone gap)
{
    const auto& [setup, state] = view;
    const Side enemy = opponent(state.active);
    const ZoneSet own = state.held[state.active];
    int worth = 0;
    for (const Zone zone : ZoneSet(gap).around() & state.held[enemy]) {
        if (!encircles(own, zone) && encircles(own | ZoneSet(gap), zone))
            worth += 2 + 4 * state[zone].units.size();
    }
    const bool vital = gap == setup.armies[enemy].keyZone || gap == setup.armies[enemy].camp;
    return worth > 0 && vital ? worth + 10 : worth;
}

/// A spent unit is missed less, but is more easily shattered out on its own.
int priceOfSending(const View& view, PieceId unit, int threat)
{
    const int value = view.setup.valueOf(unit) / 2;
    if (!view.state.isFresh(unit))
        return value + threat * 5 / 2;
    return value + threat + (facesEnemy(view.state, view.state[unit].zone) ? 4 : 0);
}

bool mayReach(const View& view, PieceId unit, const Route& route)
{
    const Standing& standing = view.state[unit];
    return route.movesFor(standing)
           <= standing.moves + (standing.ordered ? 0 : view.setup.troop(unit).moves);
}

} // namespace

std::optional<Action> nextEnvelopment(const View& view, const Aims& aims, int commands)
{
    constexpr int longestRide = 4;
    const auto& [setup, state] = view;
    std::optional<Action> best;
    int bestGain = 0;
    for (const Zone gap : gapsInRings(view)) {
        const int worth = worthOfClosing(view, gap);
        if (worth <= bestGain)
            continue;
        const int threat = threatTo(view, gap);
        const Distances way(ZoneSet(gap), barredZones(view));
        for (const Zone from : state.held[state.active]) {
            const int steps = way[from];
            if (state[from].units.size() < 2 || steps > longestRide
                || commands + exemptionsIn(view, from) < 0)
                continue;
            std::optional<Route> route;
            for (const PieceId unit : state[from].units) {
                const int gain = worth - priceOfSending(view, unit, threat);
                if (gain <= bestGain || !mayReach(view, unit, {steps}) || hasLeader(view, unit)
                    || aims.isPosted(unit))
                    continue;
                if (!route)
                    route = routeBetween(view, from, state[from].facing, gap, steps);
                if (!route || !mayReach(view, unit, *route))
                    continue;
                const March plan = planMove(view, {unit}, gap);
                if (!plan.objection && plan.cost <= commands + exemptionsIn(view, from)) {
                    best = moveOrder({unit}, gap);
                    bestGain = gain;
                }
            }
        }
    }
    return best;
}

} // namespace resolver::lost_battles
