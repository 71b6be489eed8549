#include "resolver/rules/lost-battles/Assaults.h"

#include "resolver/rules/lost-battles/Command.h"
#include "resolver/rules/lost-battles/Judgement.h"

namespace resolver::lost_battles {
namespace {

struct Attacker
{
    PieceId unit{};
    int need = 0;
    int merit = 0;
};

using Attackers = BoundedList<Attacker, mostUnitsInZone>;

/// In 36ths, counting a double hit twice.
int hitsFor(const Figures& figures, int need)
{
    return throwsOf(need) + throwsOf(need + figures.doubleHitMargin);
}

bool fightAlike(const View& view, PieceId one, PieceId other)
{
    const Troop& troop = view.setup.troop(one);
    return troop.type == view.setup.troop(other).type
           && troop.quality == view.setup.troop(other).quality
           && view.state.stateOf(one) == view.state.stateOf(other) && !hasLeader(view, one)
           && !hasLeader(view, other);
}

/// The units of a zone that should attack, in order. The first will also have to take the reply.
Attackers attackersOf(const View& view, Zone zone)
{
    const auto& [setup, state] = view;
    const Holding& holding = state[zone];
    const PieceId enemy = state[state.ahead(zone)].lead;
    const bool opening = holding.assault.units == 0;
    Attackers ready;
    Attacker lead{PieceId::None, 0, std::numeric_limits<int>::min()};
    for (const PieceId unit : holding.units) {
        if (state[unit].moves == 0)
            continue;
        if (!ready.empty() && fightAlike(view, unit, ready[ready.size() - 1].unit)) {
            const Attacker& like = ready[ready.size() - 1];
            ready.push_back({unit, like.need, like.merit});
            continue;
        }
        const Troop& troop = setup.troop(unit);
        const int need = needOf(view, {unit, enemy});
        const int hits = hitsFor(setup.figures, need);
        // A fresh unit can go all out, which settles a tie.
        ready.push_back({unit, need, hits * 24 / troop.weight + (state.isFresh(unit) ? 3 : 0)});
        if (!opening || (!state.isFresh(unit) && state.isFresh(holding.lead)))
            continue;
        const int needInLead = needOf(view, {unit, enemy, true});
        const int gain = hitsFor(setup.figures, needInLead) - hits
                         + 4 * (troop.weight - weightOf(view, unit, true));
        const int risk = troop.arm == Arm::ScythedChariots ? 0 : riskOfLeading(view, unit, enemy);
        if (const int merit = 5 * gain - risk - (state.isFresh(unit) ? 0 : 1000);
            merit > lead.merit)
            lead = {unit, needInLead, merit};
    }

    Attackers chosen;
    int room = attackLimitOf(view, zone) - holding.assault.weight;
    if (opening) {
        // Attacking would put a spent unit in the lead while fresh ones stand by.
        if (lead.unit == PieceId::None)
            return {};
        chosen.push_back(lead);
        room -= weightOf(view, lead.unit, true);
    }
    std::ranges::sort(ready, [](const Attacker& one, const Attacker& other) {
        return std::pair(other.merit, one.unit) < std::pair(one.merit, other.unit);
    });
    for (const Attacker& each : ready) {
        const int weight = weightOf(view, each.unit, false);
        if (each.unit != lead.unit && throwsOf(each.need) > 0 && weight <= room) {
            chosen.push_back(each);
            room -= weight;
        }
    }
    return chosen;
}

/// Per cent. Hits count for more the sooner they will shatter something.
int urgencyOf(const View& view, Zone enemy)
{
    const auto fresh = std::ranges::count_if(
        view.state[enemy].units, [&](PieceId unit) { return view.state.isFresh(unit); });
    return 100 + 100 / static_cast<int>(fresh + 1);
}

/// Commands and exemptions, as a plan uses them up.
class Purse
{
public:
    explicit Purse(const View& view)
        : m_commands(view.state.commands)
    {
        for (const Zone zone : view.state.held[view.state.active]) {
            m_exemptions[zone] = exemptionsIn(view, zone);
            m_allExemptions += m_exemptions[zone];
        }
    }

    bool isEmpty() const { return m_commands + m_allExemptions == 0; }
    bool take(Zone zone, int cost)
    {
        const int free = std::min(m_exemptions[zone], cost);
        if (cost - free > m_commands)
            return false;
        m_exemptions[zone] -= free;
        m_allExemptions -= free;
        m_commands -= cost - free;
        return true;
    }

private:
    int m_commands;
    int m_allExemptions = 0;
    PerZone<int> m_exemptions;
};

} // namespace

void planAttacks(const View& view, std::vector<PlannedAttack>& attacks)
{
    const auto& [setup, state] = view;
    const Figures& figures = setup.figures;
    const auto bonusCost = [&](PieceId unit) {
        return figures.costsFor(setup.troop(unit).isVeteran()).bonus;
    };

    // The fullest zones come first, in case the commands run out.
    BoundedList<Zone, zoneCount> zones;
    for (const Zone zone : state.held[state.active]) {
        if (facesEnemy(state, zone))
            zones.push_back(zone);
    }
    std::ranges::sort(zones, {},
                      [&](Zone zone) { return std::pair(-state[zone].units.size(), zone); });

    attacks.clear();
    Purse purse(view);
    for (const Zone zone : zones) {
        Assault group = state[zone].assault;
        const int urgency = urgencyOf(view, state.ahead(zone));
        for (const Attacker& each : attackersOf(view, zone)) {
            const bool veteran = setup.troop(each.unit).isVeteran();
            if (!purse.take(zone, group.costOfOneMore(figures, veteran)))
                break;
            ++group.units;
            group.veterans = group.veterans && veteran;
            const int better = each.need - figures.factors[static_cast<std::size_t>(Factor::Bonus)];
            const int gain = hitsFor(figures, better) - hitsFor(figures, each.need);
            attacks.push_back(
                {each.unit, false, gain * urgency / std::max(bonusCost(each.unit), 1)});
        }
    }

    const bool bonusesCost = figures.costs.bonus > 0 && figures.veteranCosts.bonus > 0;
    while (!purse.isEmpty() || !bonusesCost) {
        const auto best = std::ranges::max_element(attacks, {}, &PlannedAttack::bonusWorth);
        if (best == attacks.end() || best->bonusWorth <= 0)
            return;
        best->bonus = purse.take(state[best->unit].zone, bonusCost(best->unit));
        best->bonusWorth = 0;
    }
}

int commandsForAttacks(const View& view)
{
    int needed = 0;
    for (const Zone zone : view.state.held[view.state.active]) {
        const Holding& holding = view.state[zone];
        if (!facesEnemy(view.state, zone) || holding.assault.units > 0)
            continue;
        const int cost = view.setup.figures.orderCost(holding.units.size(),
                                                      view.setup.troop(holding.lead).isVeteran());
        needed += std::max(cost - exemptionsIn(view, zone), 0);
    }
    return needed;
}

} // namespace resolver::lost_battles
