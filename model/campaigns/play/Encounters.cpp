#include "model/campaigns/play/Phases.h"

using resolver::bothSides;
using resolver::PieceState;
using resolver::Side;

namespace model::campaign {
namespace {

/// The way it came if that is clear, and else a friendly province before any other. Only a friendly
/// port will take it in by sea.
ProvinceId lineOfRetreat(const Ledger& ledger, const FieldArmy& army)
{
    const auto armies = ledger.armiesByProvince();
    std::optional<std::tuple<bool, bool, bool, ProvinceId>> best;
    for (const Route& route : ledger.roads.from(army.at)) {
        const bool friendly = ledger.now.allied(army.faction, ledger.now.provinces[route.to].owner);
        const bool barred = std::ranges::any_of(
            armies[route.to], [&](ArmyId other) { return ledger.opposes(other, army.faction); });
        if (barred || (route.kind == Route::Kind::Sea && !friendly))
            continue;
        const std::tuple drawbacks(route.to != army.from, !friendly,
                                   route.kind != Route::Kind::Land, route.to);
        best = std::min(best.value_or(drawbacks), drawbacks);
    }
    return best ? std::get<ProvinceId>(*best) : ProvinceId::None;
}

void retreat(Ledger& ledger, const Encounter& encounter, Side side)
{
    for (const ArmyId id : encounter.sides[side].armies) {
        FieldArmy& army = ledger.now.armies[id];
        if (!army.exists())
            continue;
        const ProvinceId refuge = lineOfRetreat(ledger, army);
        if (refuge == ProvinceId::None) {
            ledger.destroy(id, Entry::Kind::Surrendered);
            continue;
        }
        army.from = std::exchange(army.at, refuge);
        ledger.confide({.kind = Entry::Kind::Retreated,
                        .faction = army.faction,
                        .province = refuge,
                        .army = id});
    }
}

/// The faction's armies there, with those of its allies who are the other's enemies.
Encounter::Host hostOf(const Ledger& ledger, const QList<ArmyId>& present, FactionId faction,
                       FactionId enemy)
{
    const Position& now = ledger.now;
    Encounter::Host host{faction};
    for (const ArmyId id : present) {
        const FieldArmy& army = now.armies[id];
        if (ledger.opposes(id, enemy) && now.allied(army.faction, faction)) {
            host.armies.append(id);
            host.generals += army.generals;
            host.units += army.units;
        }
    }
    std::ranges::stable_sort(host.generals, std::greater(),
                             [&](UnitId general) { return now.units[general].troop.grade; });
    host.generals = host.generals.mid(0, ledger.rates.generalsASide);
    // The worn are the first to be left in camp.
    std::ranges::stable_sort(host.units, {}, [&](UnitId unit) { return now.units[unit].worn; });
    host.units = host.units.mid(0, ledger.rates.unitsASide);
    std::ranges::sort(host.units);
    return host;
}

/// The strongest army that has an enemy there meets the strongest such enemy.
std::optional<Encounter> encounterAmong(const Ledger& ledger, QList<ArmyId> present, ProvinceId at)
{
    const Position& now = ledger.now;
    present.removeIf(
        [&](ArmyId id) { return now.armies[id].at != at || now.armies[id].sheltering; });
    std::ranges::stable_sort(present, std::greater(),
                             [&](ArmyId id) { return ledger.strengthOf({id}); });
    const auto claimToDefend = [&](const FieldArmy& army) {
        return std::pair(now.allied(army.faction, now.provinces[at].owner),
                         army.from == ProvinceId::None);
    };
    for (const ArmyId one : std::as_const(present)) {
        for (const ArmyId other : std::as_const(present)) {
            FactionId attacker = now.armies[one].faction;
            FactionId defender = now.armies[other].faction;
            if (now.allied(attacker, defender))
                continue;
            if (claimToDefend(now.armies[one]) > claimToDefend(now.armies[other]))
                std::swap(attacker, defender);
            return Encounter{.at = at,
                             .sides = {hostOf(ledger, present, attacker, defender),
                                       hostOf(ledger, present, defender, attacker)}};
        }
    }
    return std::nullopt;
}

/// A side that is hopelessly outnumbered falls back, and is harried as it goes.
bool overrun(Ledger& ledger, const Encounter& encounter)
{
    for (const Side side : bothSides) {
        const Encounter::Host& weak = encounter.sides[side];
        const Encounter::Host& strong = encounter.sides[opponent(side)];
        if (ledger.strengthOf(strong.armies)
            < ledger.strengthOf(weak.armies) * ledger.rates.overrunOdds)
            continue;
        ledger.confide({.kind = Entry::Kind::Dispersed,
                        .faction = strong.faction,
                        .other = weak.faction,
                        .province = encounter.at});
        for (const ArmyId army : weak.armies)
            ledger.testHardship(army, Hardship::Pursuit);
        retreat(ledger, encounter, side);
        return true;
    }
    return false;
}

/// What the chronicle will say of a unit that ended a battle in that state, if anything.
std::optional<Entry::Kind> tollOn(Ledger& ledger, const Unit& unit, PieceState state,
                                  bool holdsField)
{
    using enum Entry::Kind;
    if (unit.troop.isGeneral())
        return state >= PieceState::Shattered ? std::optional(GeneralKilled) : std::nullopt;
    if (state >= PieceState::Shattered) {
        const int needed =
            holdsField ? ledger.rates.victorsRallyOn : ledger.rates.vanquishedRallyOn;
        return ledger.rollDie() >= needed ? Straggled : Destroyed;
    }
    if (state == PieceState::Routed)
        return Straggled;
    if (state != PieceState::Fresh && !holdsField && !unit.worn)
        return WornInBattle;
    return std::nullopt;
}

/// True if it rises a grade.
bool gainExperience(Unit& unit, int gained, const Rates& rates)
{
    if (unit.troop.isGeneral() || unit.troop.grade == TroopGrade::Veteran)
        return false;
    unit.experience += gained;
    if (unit.experience < rates.experienceAGrade)
        return false;
    unit.experience = 0;
    unit.troop.grade = static_cast<TroopGrade>(static_cast<int>(unit.troop.grade) + 1);
    return true;
}

void countTheCost(Ledger& ledger, ArmyId army, const QList<UnitId>& fought,
                  const BattleOutcome& outcome, bool holdsField)
{
    using enum Entry::Kind;
    QMap<Entry::Kind, QList<UnitId>> fates;
    for (const UnitId id : fought) {
        Unit& unit = ledger.now.units[id];
        if (unit.army != army)
            continue;
        ++unit.battles;
        fates[Fought].append(id);
        const auto toll = tollOn(ledger, unit, outcome.states.value(id), holdsField);
        if (toll)
            fates[*toll].append(id);
        unit.worn |= toll == WornInBattle || toll == Straggled;
        if ((!toll || toll == WornInBattle)
            && gainExperience(unit, holdsField ? 2 : 1, ledger.rates))
            fates[Promoted].append(id);
    }

    for (const Entry::Kind kind : {Fought, WornInBattle, Straggled, Destroyed, Promoted})
        ledger.noteUnits(kind, army, fates[kind]);
    for (const UnitId general : std::as_const(fates[GeneralKilled])) {
        ledger.announce({.kind = GeneralKilled,
                         .faction = ledger.now.armies[army].faction,
                         .province = ledger.now.armies[army].at,
                         .units = {general}});
    }
    for (const UnitId id : fates[GeneralKilled] + fates[Destroyed])
        ledger.strikeOff(id, Unit::Status::Lost);
    for (const UnitId id : std::as_const(fates[Straggled]))
        ledger.strikeOff(id, Unit::Status::Straggling);
}

} // namespace

void findEncounters(Ledger& ledger)
{
    Position& now = ledger.now;
    // A retreat never ends beside an enemy, so it cannot bring on a battle somewhere else.
    const auto armies = ledger.armiesByProvince();
    for (const ProvinceId province : now.provinces.ids()) {
        if (armies[province].size() < 2
            || std::ranges::count(std::as_const(now.encounters), province, &Encounter::at) > 0)
            continue;
        while (auto encounter = encounterAmong(ledger, armies[province], province)) {
            if (overrun(ledger, *encounter))
                continue;
            encounter->number = ++now.battles;
            now.encounters.append(*encounter);
            break;
        }
    }
}

void carryBack(Ledger& ledger, const Encounter& encounter, const BattleOutcome& outcome)
{
    const auto announce = [&](Entry::Kind kind, Side side, int number) {
        ledger.announce({.kind = kind,
                         .faction = encounter.sides[side].faction,
                         .other = encounter.sides[opponent(side)].faction,
                         .province = encounter.at,
                         .number = number});
    };
    announce(outcome.field ? Entry::Kind::HeldField : Entry::Kind::DrawnField,
             outcome.field.value_or(Side::First), encounter.number);
    if (const auto winner = outcome.score.winner()) {
        const int aboveNarrow =
            static_cast<int>(outcome.score.grade) - static_cast<int>(resolver::Grade::Narrow);
        const int prestige = ledger.rates.forAGame + aboveNarrow * ledger.rates.forEachGrade;
        ledger.now.factions[encounter.sides[*winner].faction].prestige += prestige;
        announce(Entry::Kind::WonGame, *winner, prestige);
    }

    for (const Side side : bothSides) {
        const Encounter::Host& host = encounter.sides[side];
        for (const ArmyId army : host.armies)
            countTheCost(ledger, army, host.generals + host.units, outcome, outcome.field == side);
    }
    // An attack that decides nothing has failed.
    retreat(ledger, encounter, opponent(outcome.field.value_or(Side::Second)));
    ledger.now.encounters.removeOne(encounter);
}

} // namespace model::campaign
