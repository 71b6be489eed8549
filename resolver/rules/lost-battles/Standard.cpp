#include "resolver/rules/lost-battles/Standard.h"

#include "resolver/rules/lost-battles/Command.h"
#include "resolver/rules/lost-battles/Envelopment.h"
#include "resolver/rules/lost-battles/Judgement.h"
#include "resolver/rules/lost-battles/Marches.h"

#include <utility>

namespace resolver::lost_battles {

void Standard::beginTurn(const View& view, const Scoreboard& scoreboard)
{
    const State& state = view.state;
    m_turn = state.turn;
    m_quitting = m_quitting || shouldQuit(view, state.active);
    if (m_quitting)
        m_aims.abandon();
    else
        m_aims.review(view, scoreboard);
    m_mayBringOn = !m_quitting;
    m_toRetreat = m_quitting ? state.held[state.active] : ZoneSet();
    m_enemy = {};
    m_attacksPlanned = false;
}

std::optional<Action> Standard::nextRetreatOrder(const View& view)
{
    // The back row goes first, to make room.
    for (int row = 0; row < zoneRows && !m_toRetreat.empty(); ++row) {
        for (const Zone zone : m_toRetreat) {
            if (rowsFromHome(view.state.active, zone) != row)
                continue;
            if (auto order = nextRetreat(view, zone, m_aims)) {
                m_toRetreat.add(zoneOf(order->cell));
                return order;
            }
            m_toRetreat.remove(zone);
        }
    }
    return std::nullopt;
}

/// Foot who advance into contact are struck first, so the side that is ahead waits for the other.
bool Standard::staysPut(const View& view, Zone zone) const
{
    const auto& [setup, state] = view;
    const Zone ahead = state.ahead(zone);
    const Zone beyond = neighbour(ahead, state[zone].facing);
    if (m_enemy.around().contains(zone))
        return false;
    const int refusedUntil = m_aims.style().pick(Matter::RefusedColumn,
                                                 {3, 2, 0, 5, setup.figures.turns}, columnOf(zone));
    if (state.turn > 1 && state.turn <= refusedUntil)
        return true;
    if (setup.troop(state[zone].lead).moves > 1 || !state[ahead].units.empty())
        return false;
    const bool opposed = m_enemy.contains(beyond) && state.ahead(beyond) == ahead;
    if (m_aims.prizeOf(ahead) > m_aims.prizeOf(zone))
        return false;
    return (opposed || setup.ground[zone] == Ground::Hill) && m_aims.isAhead();
}

std::optional<Action> Standard::nextManoeuvre(const View& view)
{
    const State& state = view.state;
    for (const Zone zone : m_toManoeuvre) {
        if (state[zone].units.empty() || facesEnemy(state, zone) || staysPut(view, zone)) {
            m_toManoeuvre.remove(zone);
            continue;
        }
        const auto best = bestManoeuvre(view, zone, Distances(view, state.active), m_aims);
        // A move that brings on a new attack is worth as much as one that is ready.
        constexpr int pressing = 9;
        if (!best
            || (best->gain < pressing && best->cost > exemptionsIn(view, zone)
                && best->cost + commandsForAttacks(view)
                       > state.commands + exemptionsIn(view, zone))) {
            m_toManoeuvre.remove(zone);
            continue;
        }
        m_toManoeuvre.add(zoneOf(best->order.cell));
        return best->order;
    }
    return std::nullopt;
}

std::optional<Action> Standard::nextAttack(const View& view)
{
    const State& state = view.state;
    if (!std::exchange(m_attacksPlanned, true)) {
        planAttacks(view, m_attacks);
        m_nextAttack = 0;
    }
    while (m_nextAttack < m_attacks.size()) {
        const PlannedAttack& planned = m_attacks[m_nextAttack++];
        const PieceId target = state[state.ahead(state[planned.unit].zone)].lead;
        if (!checkAttack(view, planned.unit, target, planned.bonus))
            return Action{Verb::Attack, {planned.unit},       target, CellId::None,
                          {},           planned.bonus ? 1 : 0};
    }
    return std::nullopt;
}

Action Standard::choose(const View& view, const Question& question, Random& /*random*/,
                        const Scoreboard& scoreboard)
{
    if (question.prompt != Prompt::Orders)
        return decide(view, question);
    const State& state = view.state;
    if (m_turn != state.turn)
        beginTurn(view, scoreboard);

    if (m_mayBringOn) {
        if (const auto order = nextEntry(view))
            return *order;
        if (const auto order = nextRide(view))
            return *order;
        m_mayBringOn = false;
    }
    if (const auto order = nextRetreatOrder(view))
        return *order;

    // A zone that the enemy has lost may open the way for units that were passed over.
    if (const ZoneSet enemy = state.held[opponent(state.active)]; m_enemy != enemy) {
        m_enemy = enemy;
        m_toManoeuvre = m_quitting ? ZoneSet() : state.held[state.active];
        m_attacksPlanned = false;
    }
    if (const auto order = m_attacksPlanned ? std::nullopt : m_aims.nextErrand(view))
        return *order;
    if (const auto order = nextManoeuvre(view))
        return *order;
    if (!m_attacksPlanned && !m_quitting) {
        // A ring is worth one zone's attack.
        const int spare =
            state.commands - commandsForAttacks(view) + view.setup.figures.costs.group;
        if (const auto order = nextEnvelopment(view, m_aims, spare))
            return *order;
    }
    return nextAttack(view).value_or(Action{Verb::EndTurn});
}

} // namespace resolver::lost_battles
