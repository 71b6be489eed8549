#include "resolver/rules/lost-battles/Marches.h"

#include "resolver/rules/lost-battles/Aims.h"
#include "resolver/rules/lost-battles/Movement.h"

namespace resolver::lost_battles {
namespace {

Action faceOrder(PieceId unit, Heading way)
{
    return {.verb = Verb::Face, .pieces = {unit}, .amount = static_cast<int>(way)};
}

/// What it is worth to stand in a zone that friends do not hold, facing one way.
int worthOf(const View& view, Zone zone, Heading facing, bool mayAttack, const Distances& distances,
            const Aims& aims)
{
    const auto& [setup, state] = view;
    const Side side = state.active;
    const Army& enemy = setup.armies[opponent(side)];
    const Zone ahead = neighbour(zone, facing);

    const Style& style = aims.style();
    int worth =
        (zone == enemy.keyZone ? style.pick(Matter::KeyZones, {0, 2, 4, 10, 20}) : 0)
        + (ZoneSet::central().contains(zone) ? 1 : 0)
        + (zone == enemy.camp && !state.losses[opponent(side)].camp ? 5 : 0)
        + (setup.ground[zone] == Ground::Hill ? style.pick(Matter::Hills, {-4, 0, 2, 8, 20}) : 0)
        + aims.prizeOf(zone);
    if (aims.isWary())
        worth -= style.pick(Matter::FearOfBlows, {0, 1, 2, 4, 8}) * threatTo(view, zone);
    if (!state.held[opponent(side)].contains(ahead)) {
        const int distance = distances[zone];
        const int haste = style.pick(Matter::Haste, {1, 4, 6, 8, 12});
        return worth + 8 - haste * (distance - 1) + (distances[ahead] < distance ? 7 : 0)
               + aims.prizeOf(ahead) / 2;
    }
    const bool encircling = state.held[side].contains(neighbour(ahead, facing));
    worth += style.pick(Matter::Contact, {6, 12, 17, 22, 30});
    return worth + (state.ahead(ahead) != zone ? 9 : 0) + (mayAttack ? 4 : 0) + (encircling ? 8 : 0)
           + aims.prizeOf(ahead);
}

/// Reserves are wanted by friends in the fight who have few fresh units.
int worthOfJoining(const View& view, Zone zone, const Distances& distances)
{
    const State& state = view.state;
    if (distances[zone] > 1)
        return 9 - 6 * distances[zone];
    const auto fresh =
        std::ranges::count_if(state[zone].units, [&](PieceId unit) { return state.isFresh(unit); });
    return fresh < 4 ? 18 : 17;
}

/// Those with a move left. Horse that are the greater part leave the foot to follow.
Group readyUnits(const View& view, Zone zone, const Aims& aims)
{
    Group all;
    Group fast;
    for (const PieceId unit : view.state[zone].units) {
        const int moves = aims.isPosted(unit) ? 0 : view.state[unit].moves;
        if (moves > 0)
            all.push_back(unit);
        if (moves > 1)
            fast.push_back(unit);
    }
    return 2 * fast.size() > all.size() ? fast : all;
}

/// As many of the units as a zone has room for.
Group thoseThatFit(const View& view, const Group& units, Zone zone)
{
    Group fitting;
    int bulk = view.state[zone].bulk;
    for (const PieceId unit : units) {
        if (bulk + view.setup.troop(unit).bulk <= view.setup.figures.zoneRoom) {
            bulk += view.setup.troop(unit).bulk;
            fitting.push_back(unit);
        }
    }
    return fitting;
}

std::optional<Action> entryFor(const View& view, const Group& units, Zone post)
{
    const Side side = view.state.active;
    const Zone gate = view.setup.unit(units[0]).zone;
    const int inward = columnOf(post) < zoneColumns / 2 ? 1 : -1;
    for (const Zone to : {post, homeZone(side, columnOf(post) + inward, 1),
                          homeZone(side, columnOf(post), 0), gate}) {
        const Group fitting = thoseThatFit(view, units, to);
        if (!planMove(view, fitting, to).objection)
            return moveOrder(fitting, to);
    }
    return std::nullopt;
}

} // namespace

Distances::Distances(ZoneSet goals, ZoneSet barred)
{
    for (ZoneSet& ring : m_within) {
        ring = goals;
        goals = goals | (goals.around() - barred);
    }
}

// An enemy who has yet to come on will do so by his rear zone.
Distances::Distances(const View& view, Side side)
    : Distances(view.state.held[opponent(side)].empty() ? ZoneSet(rearZoneOf(opponent(side)))
                                                        : view.state.held[opponent(side)],
                view.setup.impassable)
{
}

int threatTo(const View& view, Zone zone)
{
    const auto& [setup, state] = view;
    const ZoneSet own = state.held[state.active];
    int threat = 0;
    for (const Zone near : ZoneSet(zone).around() & state.held[opponent(state.active)]) {
        const Holding& enemy = state[near];
        const Troop& lead = setup.troop(enemy.lead);
        const bool mayTurn = !own.contains(state.ahead(near)) && lead.moves + lead.freeTurns > 1;
        if (state.ahead(near) == zone || mayTurn)
            threat += std::min(enemy.units.size(), setup.figures.attackLimit / halves);
    }
    return threat;
}

std::optional<Action> nextEntry(const View& view)
{
    const auto& [setup, state] = view;
    std::array<Group, zoneColumns> columns;
    Group ambush;
    std::size_t foot = 0;
    std::size_t horse = 0;
    for (const PieceId id : setup.armies[state.active].units) {
        const UnitSetup& unit = setup.unit(id);
        if (unit.arrives == 0)
            continue;
        constexpr std::array<std::size_t, 3> middle{2, 1, 3};
        const std::size_t column =
            unit.troop.moves > 1 ? horse++ % 2 * (zoneColumns - 1) : middle[foot++ % middle.size()];
        if (!state.isWaiting(id) || unit.arrives > state.turn)
            continue;
        Group& group = unit.marches ? columns[column] : ambush;
        if (!group.full() && (group.empty() || comeOnTogether(unit, setup.unit(group[0]))))
            group.push_back(id);
    }
    for (const int column : {2, 1, 3, 0, 4}) {
        const Group& group = columns[static_cast<std::size_t>(column)];
        if (group.empty())
            continue;
        if (auto entry = entryFor(view, group, homeZone(state.active, column, 1)))
            return entry;
    }
    return ambush.empty() ? std::nullopt : entryFor(view, ambush, setup.unit(ambush[0]).zone);
}

std::optional<Manoeuvre> bestManoeuvre(const View& view, Zone zone, const Distances& distances,
                                       const Aims& aims)
{
    const auto& [setup, state] = view;
    const Side side = state.active;
    const Holding& holding = state[zone];
    const int present = worthOf(view, zone, holding.facing, false, distances, aims);
    const Group units = readyUnits(view, zone, aims);

    // The group goes at the pace of its slowest.
    Standing pace = state[units.empty() ? holding.lead : units[0]];
    for (const PieceId unit : units) {
        pace.moves = std::min(pace.moves, state[unit].moves);
        pace.freeTurns = std::min(pace.freeTurns, state[unit].freeTurns);
    }
    if (pace.moves + pace.freeTurns == 0)
        return std::nullopt;

    std::optional<Manoeuvre> best;
    const auto beats = [&](int worth) { return worth - present > (best ? best->gain : 0); };
    for (const Heading way : headings) {
        const int left = pace.moves - Route{0, 1}.movesFor(pace);
        const int worth = worthOf(view, zone, way, left > 0, distances, aims);
        if (way == holding.facing || !beats(worth))
            continue;
        if (const March plan = planTurn(view, zone, way); !plan.objection)
            best = {faceOrder(holding.lead, way), plan.cost, worth - present};
    }

    ZoneSet reach(zone);
    for (int step = pace.freeTurns > 0 ? 0 : 1; step < pace.moves; ++step)
        reach = reach | (reach.around() - state.held[opponent(side)]);
    for (Zone at = zone; at != Zone::None && stepsBetween(zone, at) <= pace.moves;
         at = neighbour(at, holding.facing))
        reach.add(at);
    for (const Zone to : reach - state.held[opponent(side)] - ZoneSet(zone)) {
        const std::optional<Route> route = routeBetween(view, zone, holding.facing, to, pace.moves);
        if (!route || route->movesFor(pace) > pace.moves)
            continue;
        int worth = 0;
        if (state.held[side].contains(to)) {
            worth = worthOfJoining(view, to, distances) + aims.prizeOf(to) / 2;
        } else {
            worth = worthOf(view, to, route->facing, route->movesFor(pace) < pace.moves, distances,
                            aims);
            const int left = pace.moves - Route{route->steps, route->turns + 1}.movesFor(pace);
            for (const Heading way : headings) {
                if (left >= 0)
                    worth = std::max(worth, worthOf(view, to, way, left > 0, distances, aims));
            }
        }
        if (!beats(worth))
            continue;
        const Group fitting = thoseThatFit(view, units, to);
        if (const March plan = planMove(view, fitting, to); !plan.objection)
            best = {moveOrder(fitting, to), plan.cost, worth - present};
    }
    return best;
}

std::optional<Action> nextRetreat(const View& view, Zone zone, const Aims& aims)
{
    const State& state = view.state;
    const Heading home = opposite(forwardFor(state.active));
    const Group units = readyUnits(view, zone, aims);
    if (units.empty())
        return std::nullopt;
    if (!planWithdrawal(view, units).objection)
        return Action{Verb::Withdraw, units};

    const Zone behind = neighbour(zone, home);
    if (state.held[opponent(state.active)].contains(behind)
        || view.setup.impassable.contains(behind))
        return std::nullopt;
    for (const Zone to : {neighbour(behind, home), behind}) {
        const Group fitting = thoseThatFit(view, units, to);
        if (!planMove(view, fitting, to).objection)
            return moveOrder(fitting, to);
    }
    if (!planTurn(view, zone, home).objection)
        return faceOrder(units[0], home);
    return std::nullopt;
}

std::optional<Action> nextRide(const View& view)
{
    const auto& [setup, state] = view;
    const ZoneSet enemy = state.held[opponent(state.active)];
    for (const PieceId general : setup.armies[state.active].generals) {
        const Standing& standing = state[general];
        if (standing.zone == Zone::None || standing.ordered || setup.general(general).isLeader
            || enemy.around().contains(standing.zone))
            continue;
        std::pair best{0, Zone::None};
        for (const Zone zone : state.held[state.active] & enemy.around()) {
            if (state[zone].units.size() > best.first && !checkRide(view, general, zone))
                best = {state[zone].units.size(), zone};
        }
        if (best.second != Zone::None)
            return moveOrder({general}, best.second);
    }
    return std::nullopt;
}

} // namespace resolver::lost_battles
