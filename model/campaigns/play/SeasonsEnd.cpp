#include "model/campaigns/StoredForms.h"
#include "model/campaigns/play/Phases.h"

namespace model::campaign {
namespace {

struct SeasonWords
{
    Q_DECLARE_TR_FUNCTIONS(Seasons)
};

void knockOut(Ledger& ledger, FactionId loser, FactionId conqueror)
{
    Position& now = ledger.now;
    ledger.announce({.kind = Entry::Kind::FactionOut, .faction = loser, .other = conqueror});
    now.factions[conqueror].prestige += ledger.rates.forACapital;
    now.factions[loser].out = true;
    now.factions[loser].friends.clear();
    for (Standing& standing : now.factions)
        standing.friends.removeOne(loser);
    for (Holding& holding : now.provinces) {
        if (holding.owner == loser)
            holding.owner = FactionId::None;
        if (holding.besieger == loser)
            holding = {holding.owner};
    }

    QList<UnitId> left;
    for (const UnitId unit : now.units.ids()) {
        if (now.units[unit].faction == loser && now.units[unit].status != Unit::Status::Lost)
            left.append(unit);
    }
    for (const UnitId unit : std::as_const(left))
        ledger.strikeOff(unit, Unit::Status::Lost);
    if (!left.isEmpty())
        ledger.confide({.kind = Entry::Kind::Disbanded, .faction = loser, .units = left});
}

void capture(Ledger& ledger, ProvinceId province, FactionId taker, const QList<ArmyId>& present)
{
    Position& now = ledger.now;
    const FactionId loser = std::exchange(now.provinces[province], {taker}).owner;
    now.factions[taker].prestige +=
        ledger.plan.provinces[province].walls * ledger.rates.forEachWall;
    ledger.announce(
        {.kind = Entry::Kind::Taken, .faction = taker, .other = loser, .province = province});
    for (const ArmyId army : present) {
        if (now.armies[army].exists() && !now.allied(now.armies[army].faction, taker))
            ledger.destroy(army, Entry::Kind::Surrendered);
    }
    if (loser != FactionId::None && ledger.plan.factions[loser].capital == province)
        knockOut(ledger, loser, taker);
}

/// The faction that has the province at its mercy, or None.
FactionId besiegerOf(const Ledger& ledger, ProvinceId province, QList<ArmyId> present)
{
    const Position& now = ledger.now;
    const Holding& holding = now.provinces[province];
    present.removeIf([&](ArmyId army) { return !ledger.opposes(army, holding.owner); });
    qsizetype units = 0;
    for (const ArmyId army : std::as_const(present))
        units += now.armies[army].units.size();
    if (present.isEmpty()
        || units < qsizetype{ledger.plan.provinces[province].walls} * ledger.rates.besiegersPerWall)
        return FactionId::None;
    const ArmyId foremost = std::ranges::max(present, {}, [&](ArmyId army) {
        return std::pair(now.armies[army].faction == holding.besieger, ledger.strengthOf({army}));
    });
    return now.armies[foremost].faction;
}

void pressSiege(Ledger& ledger, ProvinceId province, const QList<ArmyId>& present)
{
    Holding& holding = ledger.now.provinces[province];
    const FactionId besieger = besiegerOf(ledger, province, present);
    const auto tell = [&](Entry::Kind kind) {
        ledger.confide({.kind = kind,
                        .faction = holding.besieger,
                        .other = holding.owner,
                        .province = province});
    };
    if (holding.besieger != besieger && holding.besieger != FactionId::None) {
        tell(Entry::Kind::SiegeLifted);
        holding = {holding.owner};
    }
    if (besieger == FactionId::None || seasonOf(ledger.now.turn) == Season::Winter)
        return;

    const int walls = ledger.plan.provinces[province].walls;
    const bool garrisoned = std::ranges::any_of(
        present, [&](ArmyId army) { return ledger.now.armies[army].sheltering; });
    const int needed = ledger.rates.fallsOn + walls * ledger.rates.fallsOnPerWall
                       + (garrisoned ? ledger.rates.fallsOnWithGarrison : 0);
    if (walls == 0 || ledger.rollDie() + holding.siege >= needed)
        return capture(ledger, province, besieger, present);
    holding.besieger = besieger;
    if (++holding.siege == 1)
        tell(Entry::Kind::SiegeBegun);
}

std::optional<Hardship> wantOf(const Ledger& ledger, const FieldArmy& army,
                               const QList<ArmyId>& present)
{
    const Position& now = ledger.now;
    if (!isSupplied(now, ledger.roads, army))
        return Hardship::Unsupplied;
    if (seasonOf(now.turn) == Season::Winter
        && !now.allied(army.faction, now.provinces[army.at].owner))
        return Hardship::Winter;
    qsizetype mouths = 0;
    for (const ArmyId other : present) {
        if (now.allied(army.faction, now.armies[other].faction))
            mouths += now.armies[other].units.size();
    }
    const int food =
        ledger.rates.feeds + ledger.plan.provinces[army.at].worth * ledger.rates.feedsPerWorth;
    return mouths > food ? std::optional(Hardship::Crowded) : std::nullopt;
}

void refit(Ledger& ledger, ArmyId army)
{
    QList<UnitId> refitted;
    for (const UnitId unit : std::as_const(ledger.now.armies[army].units)) {
        if (std::exchange(ledger.now.units[unit].worn, false))
            refitted.append(unit);
    }
    ledger.noteUnits(Entry::Kind::Refitted, army, refitted);
}

void feedArmies(Ledger& ledger)
{
    for (const QList<ArmyId>& present : ledger.armiesByProvince()) {
        QList<std::optional<Hardship>> wants;
        for (const ArmyId army : present)
            wants.append(wantOf(ledger, ledger.now.armies[army], present));
        for (qsizetype index = 0; index < present.size(); ++index) {
            if (wants[index])
                ledger.testHardship(present[index], *wants[index]);
            else if (seasonOf(ledger.now.turn) == Season::Winter)
                refit(ledger, present[index]);
        }
    }
}

void appointGenerals(Ledger& ledger)
{
    for (const ArmyId id : ledger.now.armies.ids()) {
        const FieldArmy army = ledger.now.armies[id];
        if (!army.exists() || !army.generals.isEmpty())
            continue;
        const Troop nameless{SeasonWords::tr("General"), resolver::TroopClass::General};
        const Troop general = ledger.plan.factions[army.faction].successors.value(
            ledger.now.factions[army.faction].successors++, nameless);
        ledger.noteUnits(Entry::Kind::Appointed, id, {ledger.enlist(id, general)});
    }
}

void collectTaxes(Ledger& ledger)
{
    for (const FactionId faction : ledger.now.factions.ids()) {
        if (ledger.now.factions[faction].out)
            continue;
        const int income = incomeOf(ledger.campaign, ledger.rates, faction);
        int& treasury = ledger.now.factions[faction].treasury;
        treasury = std::max(0, treasury + income);
        ledger.confide({.kind = Entry::Kind::Taxed, .faction = faction, .number = income});
    }
}

/// Nothing while it goes on, and None for a draw.
std::optional<FactionId> victorOf(const Ledger& ledger)
{
    const Position& now = ledger.now;
    QList<FactionId> rivals = now.factions.ids();
    rivals.removeIf([&](FactionId faction) { return now.factions[faction].out; });
    QList<FactionId> claimants = rivals;
    claimants.removeIf([&](FactionId faction) {
        const int prestige = ledger.rates.prestigeToWin;
        return qsizetype{provincesOf(now, faction)} * 100
                   < now.provinces.size() * ledger.rates.percentOfProvinces
               && (prestige == 0 || now.factions[faction].prestige < prestige);
    });
    if (!claimants.isEmpty())
        rivals = claimants;
    else if (rivals.size() > 1 && now.turn + 1 < ledger.plan.years * seasonsInYear)
        return std::nullopt;

    const auto score = [&](FactionId faction) { return scoreOf(ledger.campaign, faction); };
    std::ranges::stable_sort(rivals, std::greater(), score);
    const bool level = rivals.size() > 1 && score(rivals[0]) == score(rivals[1]);
    return level ? FactionId::None : rivals.value(0, FactionId::None);
}

/// Nothing is carried over but friendships, and the order to shelter in a city still besieged.
void clearOrders(Position& now)
{
    for (Standing& standing : now.factions)
        standing.orders = {.friends = standing.friends};
    for (const ArmyId id : now.armies.ids()) {
        FieldArmy& army = now.armies[id];
        if (army.exists() && army.sheltering && now.provinces[army.at].besieger != FactionId::None)
            now.factions[army.faction].orders.armies.append({id, ArmyOrder::Kind::Shelter});
        army.sheltering = false;
        army.from = ProvinceId::None;
    }
}

} // namespace

bool isSupplied(const Position& now, const Roads& roads, const FieldArmy& army)
{
    const auto isDepot = [&](ProvinceId province) {
        return now.allied(army.faction, now.provinces[province].owner)
               && now.provinces[province].besieger == FactionId::None;
    };
    return isDepot(army.at)
           || (!army.sheltering && std::ranges::any_of(roads.from(army.at), isDepot, &Route::to));
}

int incomeOf(const Campaign& campaign, const Rates& rates, FactionId faction)
{
    int income = 0;
    for (const ProvinceId province : campaign.now.provinces.ids()) {
        const Holding& holding = campaign.now.provinces[province];
        if (holding.owner == faction && holding.besieger == FactionId::None)
            income += campaign.plan.provinces[province].worth * rates.taxPerWorth;
    }
    for (const FieldArmy& army : campaign.now.armies) {
        if (army.faction == faction)
            income -= static_cast<int>(army.units.size()) * rates.upkeepAUnit;
    }
    return income;
}

int scoreOf(const Campaign& campaign, FactionId faction)
{
    int score = campaign.now.factions[faction].prestige;
    for (const ProvinceId province : campaign.now.provinces.ids()) {
        if (campaign.now.provinces[province].owner == faction)
            score += campaign.plan.provinces[province].worth;
    }
    return score;
}

int provincesOf(const Position& now, FactionId faction)
{
    return static_cast<int>(std::ranges::count(now.provinces, faction, &Holding::owner));
}

void endSeason(Ledger& ledger)
{
    Position& now = ledger.now;
    const auto armies = ledger.armiesByProvince();
    for (const ProvinceId province : now.provinces.ids())
        pressSiege(ledger, province, armies[province]);
    feedArmies(ledger);
    if (seasonOf(now.turn) == Season::Winter)
        appointGenerals(ledger);

    const std::optional<FactionId> victor = victorOf(ledger);
    now.stage = victor ? Position::Stage::Over : Position::Stage::Orders;
    if (victor) {
        now.winner = *victor;
        ledger.announce(
            {.kind = *victor == FactionId::None ? Entry::Kind::Stalemate : Entry::Kind::Victory,
             .faction = *victor});
    } else if (seasonOf(now.turn) == Season::Autumn) {
        collectTaxes(ledger);
    }
    clearOrders(now);
    ++now.turn;
    openSeason(ledger);
}

void openSeason(Ledger& ledger)
{
    const Position& now = ledger.now;
    SeasonRecord record{stored(now), {}, {}};
    for (const FactionId faction : now.factions.ids())
        record.tallies.add({provincesOf(now, faction), 0, now.factions[faction].prestige});
    for (const ArmyId army : now.armies.ids())
        record.tallies[now.armies[army].faction].strength += ledger.strengthOf({army}) / 2.0;
    ledger.campaign.seasons.append(record);
}

} // namespace model::campaign
