#include "model/campaigns/Orders.h"

#include "model/campaigns/play/Phases.h"

namespace model::campaign {
namespace {

/// Checks a faction's orders one after another, against what it knows. Each function gives the
/// reason for refusing one, or nothing, and then counts it against those that follow.
class Adjutant
{
    Q_DECLARE_TR_FUNCTIONS(Orders)

public:
    Adjutant(const Plan& plan, const View& view)
        : m_plan(plan)
        , m_view(view)
        , m_rates(plan.figures)
        , m_roads(plan)
        , m_serving(unitsByTroop(view))
        , m_grounds(recruitingGrounds(view))
        , m_purse(view.factions[view.viewer].treasury.value_or(0))
    {
    }

    static QString refusalToAct(const Plan& plan, const View& view)
    {
        if (view.viewer == theUmpire)
            return tr("Choose a faction to give orders for.");
        if (view.stage == Position::Stage::Over)
            return tr("The campaign is over. Rewind it to play on.");
        if (view.stage == Position::Stage::Battles)
            return tr("This season's orders have been carried out. Settle its battles first.");
        if (view.factions[view.viewer].out)
            return tr("%1 is out of the campaign.").arg(plan.factions[view.viewer].name);
        return {};
    }

    QString take(const ArmyOrder& order)
    {
        const View::Army* army = m_view.army(order.army);
        if (!army || army->faction != m_view.viewer)
            return tr("%1 has no such army.").arg(m_plan.factions[m_view.viewer].name);
        if (m_ordered.contains(order.army))
            return tr("%1 can have only one order.").arg(army->name);
        m_ordered.append(order.army);
        return order.kind == ArmyOrder::Kind::Shelter ? takeShelter(*army)
                                                      : takeMarch(*army, order.to);
    }

    QString take(const Levy& levy)
    {
        const QList<Recruit>& recruits = m_plan.factions[m_view.viewer].recruits;
        if (seasonOf(m_view.turn) != Season::Winter)
            return tr("Troops are raised only in winter.");
        if (levy.recruit < 0 || levy.recruit >= recruits.size())
            return tr("The faction's list has no such troops.");
        if (!m_grounds.contains(levy.at))
            return tr("Troops are raised only in a province of your own with no enemy in it.");
        const Province& province = m_plan.provinces[levy.at];
        if (const int most = province.worth * m_rates.leviesPerWorth; m_raised[levy.at] >= most)
            return tr("%1 can raise only %n unit(s) in a winter.", nullptr, most)
                .arg(province.name);
        const auto& [troop, cost, most] = recruits[levy.recruit];
        if (most > 0 && m_serving[troop.name] >= most)
            return tr("The list allows only %n unit(s) of %1.", nullptr, most).arg(troop.name);
        if (cost > m_purse)
            return tr("A unit of %1 costs %L2, and the treasury has only %L3 left.")
                .arg(troop.name)
                .arg(cost)
                .arg(m_purse);
        ++m_raised[levy.at];
        ++m_serving[troop.name];
        m_purse -= cost;
        return {};
    }

    QString take(FactionId wanted)
    {
        if (!m_view.factions.has(wanted) || wanted == m_view.viewer || m_friends.contains(wanted))
            return tr("An alliance needs another faction, named once.");
        if (m_view.factions[wanted].out)
            return tr("%1 is out of the campaign.").arg(m_plan.factions[wanted].name);
        m_friends.append(wanted);
        return {};
    }

private:
    QString takeMarch(const View::Army& army, ProvinceId to) const
    {
        if (seasonOf(m_view.turn) == Season::Winter)
            return tr("Armies do not march in winter.");
        if (!m_plan.provinces.has(to))
            return tr("There is no such province.");
        if (to == army.at)
            return tr("%1 is in %2 already.").arg(army.name, m_plan.provinces[to].name);
        if (!m_roads.march(m_view, army.at, to, m_rates.routesASeason).isEmpty())
            return {};
        return tr("%1 cannot reach %2 this season. An army takes one route of any kind, or up to "
                  "%n land route(s) through friendly provinces.",
                  nullptr, m_rates.routesASeason)
            .arg(army.name, m_plan.provinces[to].name);
    }

    QString takeShelter(const View::Army& army)
    {
        const Province& province = m_plan.provinces[army.at];
        if (!m_view.isFriend(m_view.provinces[army.at].owner))
            return tr("%1 will not open its gates to %2.").arg(province.name, army.name);
        if (province.walls == 0)
            return tr("%1 has no walls to shelter behind.").arg(province.name);
        const int room = province.walls * m_rates.shelterPerWall;
        if (m_sheltered[army.at] + army.size > room)
            return tr("The walls of %1 shelter only %n unit(s).", nullptr, room).arg(province.name);
        m_sheltered[army.at] += army.size;
        return {};
    }

    const Plan& m_plan;
    const View& m_view;
    const Rates m_rates;
    const Roads m_roads;
    QHash<QString, int> m_serving;
    const QList<ProvinceId> m_grounds;
    int m_purse;
    QList<ArmyId> m_ordered;
    QList<FactionId> m_friends;
    QMap<ProvinceId, int> m_raised;
    QMap<ProvinceId, int> m_sheltered;
};

/// Takes the illegal ones out, and gives the reason for each.
QStringList sift(const Plan& plan, const View& view, Orders& orders)
{
    Adjutant adjutant(plan, view);
    QStringList refusals;
    const auto keepLegal = [&](auto& list) {
        for (const auto& order : std::exchange(list, {})) {
            if (const QString refusal = adjutant.take(order); refusal.isEmpty())
                list.append(order);
            else
                refusals.append(refusal);
        }
    };
    keepLegal(orders.armies);
    keepLegal(orders.levies);
    keepLegal(orders.friends);
    return refusals;
}

QList<Roads::March> marchesOf(const Plan& plan, const View& view, ArmyId id)
{
    const View::Army* army = view.army(id);
    if (!army || army->faction != view.viewer || seasonOf(view.turn) == Season::Winter)
        return {};
    return Roads(plan).marches(view, army->at, Rates(plan.figures).routesASeason);
}

} // namespace

QString refusalOf(const Plan& plan, const View& view, const Orders& orders)
{
    Orders sifted = orders;
    const QString refusal = Adjutant::refusalToAct(plan, view);
    return refusal.isEmpty() ? sift(plan, view, sifted).value(0) : refusal;
}

void dropIllegalOrders(Campaign& campaign)
{
    if (campaign.now.stage != Position::Stage::Orders)
        return;
    for (const FactionId faction : campaign.now.factions.ids()) {
        const View view = viewOf(campaign, faction);
        sift(campaign.plan, view, campaign.now.factions[faction].orders);
    }
}

QList<ProvinceId> destinationsOf(const Plan& plan, const View& view, ArmyId army)
{
    QList<ProvinceId> destinations;
    for (const Roads::March& march : marchesOf(plan, view, army))
        destinations.append(march.last().to);
    return destinations;
}

QList<ProvinceId> pathOf(const Plan& plan, const View& view, ArmyId army, ProvinceId to)
{
    QList<ProvinceId> path;
    for (const Roads::March& march : marchesOf(plan, view, army)) {
        if (march.last().to == to)
            std::ranges::transform(march, std::back_inserter(path), &Route::to);
    }
    return path;
}

QList<ProvinceId> recruitingGrounds(const View& view)
{
    QList<ProvinceId> grounds = view.provinces.ids();
    grounds.removeIf([&](ProvinceId id) { return view.provinces[id].owner != view.viewer; });
    for (const View::Army& army : view.armies) {
        if (!view.isFriend(army.faction))
            grounds.removeOne(army.at);
    }
    return grounds;
}

QHash<QString, int> unitsByTroop(const View& view)
{
    QHash<QString, int> counts;
    for (const Unit& unit : view.units) {
        if (unit.faction == view.viewer && unit.status != Unit::Status::Lost)
            ++counts[unit.troop.name];
    }
    return counts;
}

int costOf(const Plan& plan, FactionId faction, const QList<Levy>& levies)
{
    int cost = 0;
    for (const Levy& levy : levies)
        cost += plan.factions[faction].recruits.value(levy.recruit).cost;
    return cost;
}

Orders withOrder(Orders orders, const ArmyOrder& order)
{
    orders.armies.removeIf([&](const ArmyOrder& earlier) { return earlier.army == order.army; });
    if (order.kind != ArmyOrder::Kind::March || order.to != ProvinceId::None)
        orders.armies.append(order);
    return orders;
}

QString orderText(const Plan& plan, const Orders& orders, ArmyId army)
{
    const auto order = std::ranges::find(orders.armies, army, &ArmyOrder::army);
    if (order == orders.armies.end())
        return Adjutant::tr("Stands");
    return order->kind == ArmyOrder::Kind::Shelter
               ? Adjutant::tr("Shelters behind the walls")
               : Adjutant::tr("Marches to %1").arg(plan.provinces[order->to].name);
}

void giveOrders(Campaign& campaign, FactionId faction, const Orders& orders)
{
    const QString refusal = refusalOf(campaign.plan, viewOf(campaign, faction), orders);
    if (!refusal.isEmpty())
        throw InputError(refusal);
    campaign.now.factions[faction].orders = orders;
}

void transfer(Ledger& ledger, const QList<UnitId>& units, ArmyId into)
{
    const FieldArmy from = ledger.now.armies[ledger.now.units[units.first()].army];
    const bool takesAll =
        std::ranges::all_of(from.units, [&](UnitId unit) { return units.contains(unit); });
    const QList<UnitId> moved = takesAll ? from.generals + from.units : units;
    for (const UnitId unit : moved)
        ledger.place(unit, into);
    ledger.noteUnits(Entry::Kind::Regrouped, into, moved);
}

ArmyId regroup(Campaign& campaign, const QList<UnitId>& units, ArmyId into, const QString& newName)
{
    Ledger ledger(campaign);
    const Position& now = ledger.now;
    const auto servesWithFirst = [&](UnitId unit) {
        return now.units.has(unit) && now.units[unit].status == Unit::Status::Serving
               && now.units[unit].army == now.units[units.first()].army;
    };
    if (units.isEmpty() || !std::ranges::all_of(units, servesWithFirst))
        throw InputError(Adjutant::tr("Choose the units to move, all from one army."));
    const ArmyId source = now.units[units.first()].army;
    const FieldArmy from = now.armies[source];
    const QString refusal = Adjutant::refusalToAct(campaign.plan, viewOf(campaign, from.faction));
    if (!refusal.isEmpty())
        throw InputError(refusal);

    if (into == ArmyId::None) {
        if (std::ranges::all_of(units, [&](UnitId unit) { return from.generals.contains(unit); }))
            throw InputError(Adjutant::tr("A new army needs at least one unit besides generals."));
        into = ledger.raiseArmy(from.faction, from.at, newName);
    } else if (!now.armies.has(into) || into == source || now.armies[into].faction != from.faction
               || now.armies[into].at != from.at) {
        throw InputError(
            Adjutant::tr("Units can join only another army of their own in the same province."));
    }
    transfer(ledger, units, into);
    dropIllegalOrders(ledger.campaign);
    ledger.commit();
    return into;
}

} // namespace model::campaign
