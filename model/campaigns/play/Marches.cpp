#include "model/campaigns/play/Phases.h"

namespace model::campaign {
namespace {

struct Column
{
    ArmyId army{};
    /// What is left of its march.
    Roads::March routes;
};

void shelter(Ledger& ledger, ArmyId id)
{
    FieldArmy& army = ledger.now.armies[id];
    // An ally may have turned against it since the order was given.
    army.sheltering = ledger.now.allied(army.faction, ledger.now.provinces[army.at].owner);
    if (army.sheltering)
        ledger.confide({.kind = Entry::Kind::Sheltered,
                        .faction = army.faction,
                        .province = army.at,
                        .army = id});
}

/// Of two enemies who take one route from its two ends, the weaker is caught before it leaves.
void catchCrossing(Ledger& ledger, QList<Column>& columns)
{
    const auto rank = [&](const Column& column) {
        return std::pair(ledger.strengthOf({column.army}), column.army);
    };
    const QList<Column> all = columns;
    columns.removeIf([&](const Column& column) {
        const FieldArmy& army = ledger.now.armies[column.army];
        const bool caught = std::ranges::any_of(all, [&](const Column& other) {
            return other.routes.first().to == army.at
                   && other.routes.first().from == column.routes.first().to
                   && ledger.opposes(other.army, army.faction) && rank(other) > rank(column);
        });
        if (caught)
            ledger.confide({.kind = Entry::Kind::Caught,
                            .faction = army.faction,
                            .province = army.at,
                            .army = column.army});
        return caught;
    });
}

void takeRoute(Ledger& ledger, ArmyId id, const Route& route)
{
    FieldArmy& army = ledger.now.armies[id];
    army.from = std::exchange(army.at, route.to);
    Entry entry{.kind = route.kind == Route::Kind::Sea ? Entry::Kind::Sailed : Entry::Kind::Marched,
                .faction = army.faction,
                .province = army.at,
                .army = id};
    ledger.confide(entry);
    if (route.kind == Route::Kind::Pass) {
        ledger.testHardship(id, Hardship::Pass);
    } else if (route.kind == Route::Kind::Sea && ledger.rollDie() <= ledger.rates.stormOn) {
        entry.kind = Entry::Kind::Storm;
        ledger.confide(entry);
        ledger.testHardship(id, Hardship::Storm);
    }
}

void declareFriends(Ledger& ledger, const Position& before, FactionId faction, FactionId other)
{
    const bool wasFriend = before.factions[faction].friends.contains(other);
    const bool isFriend = ledger.now.factions[faction].friends.contains(other);
    Entry entry{.faction = faction, .other = other};
    if (before.allied(faction, other) && !isFriend) {
        ledger.now.factions[faction].prestige -= ledger.rates.forTreachery;
        entry.kind = Entry::Kind::BrokeAlliance;
        ledger.announce(entry);
    } else if (ledger.now.allied(faction, other) && !before.allied(faction, other)) {
        entry.kind = Entry::Kind::Allied;
        if (faction < other)
            ledger.announce(entry);
    } else if (isFriend && !wasFriend) {
        entry.kind = Entry::Kind::OfferedAlliance;
        ledger.confide(entry);
    }
}

} // namespace

void makeAlliances(Ledger& ledger)
{
    Position& now = ledger.now;
    const Position before = now;
    for (Standing& standing : now.factions)
        standing.friends = standing.orders.friends;
    for (const FactionId faction : now.factions.ids()) {
        for (const FactionId other : now.factions.ids()) {
            if (other != faction)
                declareFriends(ledger, before, faction, other);
        }
    }
    // One who has been betrayed does not go on offering friendship.
    for (const FactionId faction : now.factions.ids()) {
        const Position declared = now;
        now.factions[faction].friends.removeIf([&](FactionId other) {
            return before.allied(faction, other) && !declared.allied(faction, other);
        });
    }
}

void gatherStragglers(Ledger& ledger)
{
    Position& now = ledger.now;
    QMap<ArmyId, QList<UnitId>> returned;
    for (const UnitId id : now.units.ids()) {
        if (now.units[id].status != Unit::Status::Straggling
            || ledger.rollDie() < ledger.rates.stragglersReturnOn)
            continue;
        const Unit unit = now.units[id];
        const ProvinceId capital = ledger.plan.factions[unit.faction].capital;
        ArmyId army = unit.army;
        if (!now.armies[army].exists()) {
            if (now.provinces[capital] != Holding{unit.faction})
                continue;
            army = ledger.armyAt(unit.faction, capital);
        }
        if (army == ArmyId::None && unit.troop.isGeneral())
            continue;
        if (army == ArmyId::None)
            army = ledger.raiseArmy(unit.faction, capital);
        ledger.place(id, army);
        returned[army].append(id);
    }
    for (const auto& [army, units] : returned.asKeyValueRange())
        ledger.noteUnits(Entry::Kind::Rejoined, army, units);
}

void raiseLevies(Ledger& ledger)
{
    for (const FactionId faction : ledger.now.factions.ids()) {
        QMap<ArmyId, QList<UnitId>> raised;
        for (const Levy& levy : QList(ledger.now.factions[faction].orders.levies)) {
            const Recruit& recruit = ledger.plan.factions[faction].recruits[levy.recruit];
            ArmyId army = ledger.armyAt(faction, levy.at);
            if (army == ArmyId::None)
                army = ledger.raiseArmy(faction, levy.at);
            raised[army].append(ledger.enlist(army, recruit.troop));
            ledger.now.factions[faction].treasury -= recruit.cost;
        }
        for (const auto& [army, units] : raised.asKeyValueRange())
            ledger.noteUnits(Entry::Kind::Raised, army, units);
    }
}

void marchArmies(Ledger& ledger, const ById<FactionId, View>& views)
{
    Position& now = ledger.now;
    QList<Column> columns;
    for (const FactionId faction : now.factions.ids()) {
        for (const ArmyOrder& order : QList(now.factions[faction].orders.armies)) {
            if (order.kind == ArmyOrder::Kind::Shelter)
                shelter(ledger, order.army);
            else
                columns.append(
                    {order.army, ledger.roads.march(views[faction], now.armies[order.army].at,
                                                    order.to, ledger.rates.routesASeason)});
        }
    }

    // All take one route together. Those that then find an enemy go no further.
    while (!columns.isEmpty()) {
        catchCrossing(ledger, columns);
        for (Column& column : columns)
            takeRoute(ledger, column.army, column.routes.takeFirst());
        const auto armies = ledger.armiesByProvince();
        columns.removeIf([&](const Column& column) {
            const FieldArmy& army = now.armies[column.army];
            return column.routes.isEmpty() || !army.exists()
                   || std::ranges::any_of(armies[army.at], [&](ArmyId other) {
                          return ledger.opposes(other, army.faction);
                      });
        });
    }
}

} // namespace model::campaign
