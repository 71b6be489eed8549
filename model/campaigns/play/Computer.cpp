#include "model/campaigns/Orders.h"
#include "model/campaigns/play/Phases.h"

namespace model::campaign {
namespace {

/// An army smaller than this is a detachment, which would rather join another than campaign.
constexpr int leastFieldArmy = 8;

/// Plans one faction's marches, from its view alone. Each army makes for whatever is worth most for
/// the distance, and keeps out of the way of enemies that it cannot face.
class Strategist
{
public:
    Strategist(const Plan& plan, const View& view, resolver::Seed seed)
        : m_plan(plan)
        , m_view(view)
        , m_rates(plan.figures)
        , m_roads(plan)
        , m_random(seed)
        , m_enemies(plan.provinces.size())
        , m_threats(plan.provinces.size())
        , m_sent(plan.provinces.size())
        , m_sheltered(plan.provinces.size())
        , m_capital(plan.factions[view.viewer].capital)
    {
        for (const View::Army& army : view.armies) {
            if (army.faction == view.viewer)
                m_own.append(&army);
            else if (!view.isFriend(army.faction))
                m_enemies[army.at] += army.size;
        }
        for (const ProvinceId province : plan.provinces.ids()) {
            m_threats[province] = m_enemies[province];
            for (const Route& route : m_roads.from(province))
                m_threats[province] = std::max(m_threats[province], m_enemies[route.to]);
        }
        for (const View::Army* army : std::as_const(m_own))
            m_strengths.insert(army->id, strengthOf(*army));
        std::ranges::stable_sort(m_own, std::greater(), &View::Army::size);
    }

    QList<ArmyOrder> orders()
    {
        QList<ArmyOrder> orders;
        for (const View::Army* army : std::as_const(m_own)) {
            const ProvinceId to =
                seasonOf(m_view.turn) == Season::Winter ? army->at : destinationFor(*army);
            m_bound.append({to, army->size});
            if (to != army->at) {
                orders.append({army->id, ArmyOrder::Kind::March, to});
            } else if (!dares(*army, m_threats[to]) && hasShelter(*army)) {
                orders.append({army->id, ArmyOrder::Kind::Shelter});
                m_sheltered[to] += army->size;
            }
        }
        return orders;
    }

private:
    bool isFriendly(ProvinceId province) const
    {
        return m_view.isFriend(m_view.provinces[province].owner);
    }

    bool hasShelter(const View::Army& army) const
    {
        return isFriendly(army.at)
               && m_sheltered[army.at] + army.size
                      <= m_plan.provinces[army.at].walls * m_rates.shelterPerWall;
    }

    /// In quarters of a unit. A great captain adds a fifth.
    int strengthOf(const View::Army& army) const
    {
        int strength = 0;
        for (const UnitId unit : army.units)
            strength += m_view.units.find(unit)->worn ? 3 : 4;
        if (!army.generals.isEmpty()
            && m_view.units[army.generals.first()].troop.grade == TroopGrade::Veteran)
            strength += strength / 5;
        return strength;
    }

    /// It will take on odds of five to four. Numbers much past what can be fielded do not count.
    bool dares(const View::Army& army, int enemies, int comrades = 0) const
    {
        return enemies == 0
               || 5 * (m_strengths[army.id] + 4 * comrades)
                      >= 4 * 4 * std::min(enemies, m_rates.unitsASide + 4);
    }

    int prizeOfAttacking(const View::Army& army, ProvinceId id) const
    {
        const Province& province = m_plan.provinces[id];
        const View::Province& seen = m_view.provinces[id];
        if (m_sent[id] > m_enemies[id] || !dares(army, m_enemies[id], m_sent[id])
            || army.size < province.walls * m_rates.besiegersPerWall)
            return 0;
        int prize = 40 + 30 * province.worth;
        if (seen.owner != FactionId::None)
            prize += m_plan.factions[seen.owner].capital == id ? 200 : prize / 2;
        prize = prize * 3 / (3 + province.walls) + 5 * m_enemies[id];
        return seen.besieger == m_view.viewer ? prize * 2 : prize;
    }

    int prizeOfDefending(const View::Army& army, ProvinceId id) const
    {
        const bool vital = id == m_capital;
        if (m_enemies[id] == 0) {
            // The smallest of three armies or more keeps the capital.
            const bool isGuard = m_own.size() > 2 && &army == m_own.last() && m_sent[id] == 0;
            return vital && (isGuard || m_sent[id] < m_threats[id]) ? 600 : 0;
        }
        if (vital)
            return 3000;
        if (m_sent[id] > 2 * m_enemies[id] || !dares(army, m_enemies[id], m_sent[id]))
            return 0;
        const int prize = 120 + 40 * m_plan.provinces[id].worth + 5 * m_enemies[id];
        return m_view.provinces[id].owner == m_view.viewer ? prize : prize / 2;
    }

    int prizeAt(const View::Army& army, ProvinceId id) const
    {
        int prize = isFriendly(id) ? prizeOfDefending(army, id) : prizeOfAttacking(army, id);
        for (const auto& [province, size] : m_bound) {
            if (province == id && size + army.size <= m_rates.unitsASide)
                prize = std::max(prize, army.size < leastFieldArmy ? 300 : 40);
        }
        return prize;
    }

    /// For each province, the routes to it and the one before it, by ways that the army dares take.
    struct Reach
    {
        int routes = -1;
        ProvinceId before = ProvinceId::None;
    };
    ById<ProvinceId, Reach> reachOf(const View::Army& army) const
    {
        ById<ProvinceId, Reach> reach(m_plan.provinces.size());
        reach[army.at].routes = 0;
        QList<ProvinceId> queue{army.at};
        for (qsizetype next = 0; next < queue.size(); ++next) {
            const ProvinceId from = queue[next];
            if (from != army.at && m_enemies[from] > 0 && !dares(army, m_enemies[from]))
                continue;
            for (const Route& route : m_roads.from(from)) {
                if (reach[route.to].routes < 0) {
                    reach[route.to] = {reach[from].routes + 1, from};
                    queue.append(route.to);
                }
            }
        }
        return reach;
    }

    ProvinceId destinationFor(const View::Army& army)
    {
        const auto reach = reachOf(army);
        ProvinceId goal = army.at;
        int best = 0;
        for (const ProvinceId province : m_plan.provinces.ids()) {
            const int prize = reach[province].routes < 0 ? 0 : prizeAt(army, province);
            if (prize == 0)
                continue;
            // A little chance keeps it from being read like a book.
            const int worth = prize * (70 + m_random.below(60)) / (2 + 2 * reach[province].routes)
                              / (isSupplyNear(province) ? 1 : 6);
            if (worth > best)
                std::tie(goal, best) = std::pair(province, worth);
        }

        QList<ProvinceId> choices{army.at};
        for (const Roads::March& march : m_roads.marches(m_view, army.at, m_rates.routesASeason))
            choices.append(march.last().to);
        ProvinceId step = goal;
        while (!choices.contains(step))
            step = reach[step].before;
        const bool isLastChance = goal == m_capital && m_view.provinces[goal].siege > 2;
        if (!isLastChance && !isSafeFor(army, step))
            return refugeAmong(choices, army);
        m_sent[goal] += army.size;
        return step;
    }

    int comradesIn(ProvinceId province) const
    {
        int comrades = 0;
        for (const auto& [bound, size] : m_bound)
            comrades += bound == province ? size : 0;
        return comrades;
    }

    bool isSafeFor(const View::Army& army, ProvinceId province) const
    {
        return dares(army, m_threats[province], comradesIn(province))
               || (province == army.at && hasShelter(army));
    }

    bool isSupplyNear(ProvinceId province) const
    {
        return isFriendly(province)
               || std::ranges::any_of(m_roads.from(province),
                                      [&](const Route& route) { return isFriendly(route.to); });
    }

    /// Out of danger, and then to friends, and then at home, and then where it is.
    ProvinceId refugeAmong(const QList<ProvinceId>& choices, const View::Army& army) const
    {
        return std::ranges::max(choices, {}, [&](ProvinceId province) {
            return std::tuple(isSafeFor(army, province), m_enemies[province] == 0,
                              comradesIn(province) > 0, isFriendly(province));
        });
    }

    const Plan& m_plan;
    const View& m_view;
    const Rates m_rates;
    const Roads m_roads;
    resolver::Random m_random;
    // All in units: the enemies there, the most that stand there or a route away, its own that are
    // making for it, and its own behind the walls.
    ById<ProvinceId, int> m_enemies;
    ById<ProvinceId, int> m_threats;
    ById<ProvinceId, int> m_sent;
    ById<ProvinceId, int> m_sheltered;
    const ProvinceId m_capital;
    /// The largest first.
    QList<const View::Army*> m_own;
    QMap<ArmyId, int> m_strengths;
    /// Where those that have their orders will be, and their sizes.
    QList<std::pair<ProvinceId, int>> m_bound;
};

/// One ally at most, sought against whoever leads, and dropped if he comes to lead by far himself.
QList<FactionId> friendsWanted(const View& view, resolver::Random& random)
{
    QList<FactionId> rivals = view.factions.ids();
    rivals.removeIf([&](FactionId faction) { return view.factions[faction].out; });
    if (rivals.size() <= 2)
        return {};
    const auto score = [&](FactionId faction) { return view.factions[faction].score; };
    const FactionId leader = std::ranges::max(rivals, {}, score);

    QList<FactionId> allies = view.factions[view.viewer].allies;
    if (allies.contains(leader) && 2 * score(leader) > 3 * score(view.viewer))
        allies.removeOne(leader);
    if (!allies.isEmpty() || leader == view.viewer)
        return allies;

    rivals.removeIf([&](FactionId faction) {
        return faction == leader || faction == view.viewer
               || !view.factions[faction].allies.isEmpty();
    });
    for (const FactionId faction : std::as_const(rivals)) {
        if (view.factions[faction].offersAlliance)
            return {faction};
    }
    // An offer stands for the year.
    if (seasonOf(view.turn) != Season::Spring || rivals.isEmpty())
        return view.orders.friends;
    return {rivals[random.below(static_cast<int>(rivals.size()))]};
}

enum class Arm : std::uint8_t { Line, Horse, Light, Other };

Arm armOf(const Troop& troop)
{
    using enum resolver::TroopClass;
    if (troop.troopClass <= Warband)
        return Arm::Line;
    if (troop.troopClass <= Skirmishers)
        return Arm::Light;
    return troop.troopClass <= Camels ? Arm::Horse : Arm::Other;
}

/// Spends what it has on whichever arm is furthest below its share, where an army has room.
QList<Levy> leviesWanted(const Plan& plan, const View& view, resolver::Random& random)
{
    const Rates rates(plan.figures);
    const QMap<Arm, int> shares{{Arm::Line, 12}, {Arm::Horse, 5}, {Arm::Light, 3}, {Arm::Other, 1}};
    QMap<Arm, int> arms;
    QHash<QString, int> serving = unitsByTroop(view);
    for (const Unit& unit : view.units) {
        if (unit.faction == view.viewer && unit.status != Unit::Status::Lost
            && !unit.troop.isGeneral())
            ++arms[armOf(unit.troop)];
    }
    ById<ProvinceId, int> garrisons(plan.provinces.size());
    for (const View::Army& army : view.armies)
        garrisons[army.at] += army.faction == view.viewer ? army.size : 0;
    QList<ProvinceId> grounds = recruitingGrounds(view);
    std::ranges::stable_sort(grounds, std::greater(), [&](ProvinceId province) {
        return std::tuple(garrisons[province] > 0 && garrisons[province] < rates.unitsASide - 4,
                          garrisons[province] == 0, plan.provinces[province].worth);
    });

    const QList<Recruit>& recruits = plan.factions[view.viewer].recruits;
    int purse = view.factions[view.viewer].treasury.value_or(0);
    QList<Levy> levies;
    for (const ProvinceId province : std::as_const(grounds)) {
        for (int room = plan.provinces[province].worth * rates.leviesPerWorth; room > 0; --room) {
            std::optional<std::tuple<int, int, int>> best;
            for (int index = 0; index < recruits.size(); ++index) {
                const auto& [troop, cost, most] = recruits[index];
                if (most > 0 && serving.value(troop.name) >= most)
                    continue;
                const std::tuple rank((arms[armOf(troop)] + 1) * 100 / shares[armOf(troop)],
                                      random.below(100), index);
                best = std::min(best.value_or(rank), rank);
            }
            if (!best || recruits[std::get<2>(*best)].cost > purse)
                return levies;
            const Recruit& recruit = recruits[std::get<2>(*best)];
            levies.append({std::get<2>(*best), province});
            purse -= recruit.cost;
            ++arms[armOf(recruit.troop)];
            ++serving[recruit.troop.name];
        }
    }
    return levies;
}

} // namespace

Orders computerOrders(const Plan& plan, const View& view, resolver::Seed seed)
{
    resolver::Random random(derive(seed, 0));
    return {Strategist(plan, view, derive(seed, 1)).orders(),
            seasonOf(view.turn) == Season::Winter ? leviesWanted(plan, view, random)
                                                  : QList<Levy>(),
            friendsWanted(view, random), true};
}

void tidyArmies(Ledger& ledger, FactionId faction)
{
    auto& armies = ledger.now.armies;
    const int most = ledger.rates.unitsASide;
    for (const ArmyId id : armies.ids()) {
        const FieldArmy army = armies[id];
        if (!army.exists() || army.faction != faction)
            continue;
        const ArmyId first = ledger.armyAt(faction, army.at);
        if (first != id && armies[first].units.size() + army.units.size() <= most) {
            transfer(ledger, army.units, first);
        } else if (army.units.size() > most + most / 4) {
            QList<UnitId> detached = army.generals.mid(1, 1);
            for (qsizetype index = 0; index < army.units.size(); index += 3)
                detached.append(army.units[index]);
            transfer(ledger, detached, ledger.raiseArmy(faction, army.at));
        }
    }
}

} // namespace model::campaign
