#include "resolver/rules/lost-battles/Aims.h"

#include "resolver/rules/lost-battles/Assaults.h"
#include "resolver/rules/lost-battles/Combat.h"
#include "resolver/rules/lost-battles/Movement.h"

namespace resolver::lost_battles {
namespace {

ZoneSet zonesOf(const Objective& objective)
{
    ZoneSet zones;
    for (const Zone zone : ZoneSet::all()) {
        if (objective.covers(centreOf(zone)))
            zones.add(zone);
    }
    return zones;
}

/// The way to those of an objective's zones that can be entered.
Distances wayTo(const View& view, const Objective& objective)
{
    return {zonesOf(objective) - barredZones(view), barredZones(view)};
}

std::optional<int> turnsTo(const View& view, PieceId unit, const Objective& objective)
{
    const auto& [setup, state] = view;
    const Zone zone = state[unit].zone;
    if (zone == Zone::None || hasLeader(view, unit))
        return std::nullopt;
    const int steps = wayTo(view, objective)[zone];
    const int moves = std::max<int>(setup.troop(unit).moves, 1);
    const int turns = (steps + moves - 1) / moves;
    if (steps == Distances::unreachable || state.turn + turns > setup.figures.turns + 1)
        return std::nullopt;
    const bool leavesAGap = steps > 0 && state[zone].units.size() == 1 && facesEnemy(state, zone);
    return turns + (leavesAGap ? 2 : 0);
}

} // namespace

void Aims::review(const View& view, const Scoreboard& scoreboard)
{
    const auto& [setup, state] = view;
    constexpr int endless = 9999;
    m_ahead = scoreboard.lead() > m_style.pick(Matter::Patience, {endless, 20, 0, -20, -endless});
    m_wary = m_ahead || state.turn <= m_style.pick(Matter::Wariness, {0, 1, 2, 4, endless});

    constexpr int mostPrize = 10;
    m_prizes = {};
    for (const Objective& objective : scoreboard.objectives()) {
        for (const Zone zone : zonesOf(objective))
            m_prizes[zone] = std::min(m_prizes[zone] + objective.points / 4, mostPrize);
    }
    m_garrisons.choose(scoreboard, [&](PieceId unit, const Objective& objective) {
        return turnsTo(view, unit, objective);
    });
}

void Aims::abandon()
{
    m_prizes = {};
    m_garrisons.clear();
}

std::optional<Action> Aims::nextErrand(const View& view) const
{
    for (const auto& [unit, objective] : m_garrisons.posts()) {
        const Standing& standing = view.state[unit];
        if (standing.zone == Zone::None || standing.moves == 0
            || objective.covers(centreOf(standing.zone)))
            continue;
        const Distances way = wayTo(view, objective);
        const Distances fromHere(ZoneSet(standing.zone), barredZones(view));
        // Nearest to the post, and then cheapest.
        std::tuple best{way[standing.zone], 0, Zone::None};
        for (const Zone to : ZoneSet::all() - barredZones(view)) {
            if (way[to] >= way[standing.zone] || fromHere[to] > 2 * standing.moves)
                continue;
            if (const March plan = planMove(view, {unit}, to); !plan.objection)
                best = std::min(best, {way[to], plan.cost, to});
        }
        if (const Zone to = std::get<Zone>(best); to != Zone::None)
            return moveOrder({unit}, to);
    }
    return std::nullopt;
}

} // namespace resolver::lost_battles
