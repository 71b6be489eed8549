#include "model/campaigns/Umpire.h"

#include "model/campaigns/PlanEdits.h"
#include "model/campaigns/Reports.h"
#include "model/campaigns/play/Phases.h"

namespace model::campaign {

Umpire::Umpire(Campaign& campaign, QString reason)
    : m_campaign(campaign)
    , m_reason(std::move(reason))
{
}

void Umpire::requireFree(ArmyId army) const
{
    for (const Encounter& encounter : std::as_const(m_campaign.now.encounters)) {
        if ((encounter.sides.first.armies + encounter.sides.second.armies).contains(army))
            throw InputError(tr("%1 has a battle to fight. Settle that first, or rewind.")
                                 .arg(std::as_const(m_campaign.now.armies)[army].name));
    }
}

void Umpire::requireInField(ArmyId army) const
{
    const Position& now = m_campaign.now;
    if (!now.armies.has(army) || !now.armies[army].exists())
        throw InputError(tr("That army is no longer in the field."));
    requireFree(army);
}

void Umpire::record(Ledger& ledger, const QString& text, FactionId concerned,
                    const QList<UnitId>& units) const
{
    ledger.announce({.kind = Entry::Kind::Corrected,
                     .faction = concerned,
                     .units = units,
                     .text = (text + u' ' + m_reason).simplified()});
    dropIllegalOrders(ledger.campaign);
    ledger.commit();
}

void Umpire::setOwner(ProvinceId province, FactionId owner)
{
    Ledger ledger(m_campaign);
    const QString& name = ledger.plan.provinces[province].name;
    const FactionId loser = ledger.now.provinces[province].owner;
    ledger.now.provinces[province] = {owner};
    if (owner == FactionId::None) {
        record(ledger, tr("%1 is independent.").arg(name), FactionId::None);
        return;
    }
    const Faction& faction = ledger.plan.factions[owner];
    if (faction.capital == province)
        ledger.now.factions[owner].out = false;
    if (ledger.now.factions[owner].out && owner != loser)
        throw InputError(
            tr("%1 is out of the campaign. Give it back its capital first.").arg(faction.name));
    record(ledger, tr("%1 belongs to %2.").arg(name, faction.name), FactionId::None);
}

void Umpire::setTreasury(FactionId faction, int treasury)
{
    if (treasury < 0 || treasury > mostMoney)
        throw InputError(tr("A treasury holds from 0 to %L1.").arg(mostMoney));
    Ledger ledger(m_campaign);
    ledger.now.factions[faction].treasury = treasury;
    record(
        ledger,
        tr("The treasury of %2 holds %L1.").arg(treasury).arg(ledger.plan.factions[faction].name),
        faction);
}

void Umpire::setPrestige(FactionId faction, int prestige)
{
    Ledger ledger(m_campaign);
    ledger.now.factions[faction].prestige = prestige;
    record(ledger,
           tr("The prestige of %2 is %L1.").arg(prestige).arg(ledger.plan.factions[faction].name),
           FactionId::None);
}

void Umpire::setAlliance(FactionId one, FactionId other, bool allied)
{
    Ledger ledger(m_campaign);
    if (one == other || ledger.now.factions[one].out || ledger.now.factions[other].out)
        throw InputError(tr("An alliance needs two factions that are still in the campaign."));
    for (const auto& [faction, partner] : {std::pair(one, other), std::pair(other, one)}) {
        Standing& standing = ledger.now.factions[faction];
        for (QList<FactionId>* friends : {&standing.friends, &standing.orders.friends}) {
            friends->removeOne(partner);
            if (allied)
                friends->append(partner);
        }
    }
    record(ledger,
           (allied ? tr("%1 and %2 are allies.") : tr("%1 and %2 are not allies."))
               .arg(ledger.plan.factions[one].name, ledger.plan.factions[other].name),
           FactionId::None);
}

ArmyId Umpire::addArmy(const OpeningArmy& army)
{
    Ledger ledger(m_campaign);
    if (army.units.isEmpty())
        throw InputError(tr("An army needs at least one unit."));
    if (ledger.now.factions[army.faction].out)
        throw InputError(tr("%1 is out of the campaign. Give it back its capital first.")
                             .arg(ledger.plan.factions[army.faction].name));
    requireTroops(army.units, ruleSet(ledger.plan.rules));
    const ArmyId id = ledger.raiseArmy(army);
    const FieldArmy added = ledger.now.armies[id];
    record(ledger,
           tr("%1 takes the field in %2.").arg(added.name, ledger.plan.provinces[army.at].name),
           army.faction, added.generals + added.units);
    return id;
}

void Umpire::moveArmy(ArmyId army, ProvinceId to)
{
    requireInField(army);
    Ledger ledger(m_campaign);
    FieldArmy& moved = ledger.now.armies[army];
    moved.at = to;
    moved.from = ProvinceId::None;
    moved.sheltering = false;
    record(ledger, tr("%1 is in %2.").arg(moved.name, ledger.plan.provinces[to].name),
           moved.faction);
}

void Umpire::renameArmy(ArmyId army, const QString& name)
{
    requireName(name);
    Ledger ledger(m_campaign);
    FieldArmy& renamed = ledger.now.armies[army];
    const QString old = std::exchange(renamed.name, name.simplified());
    record(ledger, tr("%1 is now called %2.").arg(old, renamed.name), renamed.faction);
}

void Umpire::removeArmy(ArmyId army)
{
    requireInField(army);
    Ledger ledger(m_campaign);
    const FieldArmy removed = ledger.now.armies[army];
    for (const UnitId unit : removed.generals + removed.units)
        ledger.strikeOff(unit, Unit::Status::Lost);
    record(ledger, tr("%1 is struck off.").arg(removed.name), removed.faction,
           removed.generals + removed.units);
}

UnitId Umpire::addUnit(ArmyId army, const Troop& troop)
{
    requireInField(army);
    requireName(troop.name);
    Ledger ledger(m_campaign);
    requireTroops({troop}, ruleSet(ledger.plan.rules));
    const UnitId unit = ledger.enlist(army, troop);
    record(ledger,
           tr("%1 joins %2.").arg(ledger.now.units[unit].name, ledger.now.armies[army].name),
           ledger.now.armies[army].faction, {unit});
    return unit;
}

void Umpire::setUnit(UnitId unit, const QString& name, TroopGrade grade, bool worn)
{
    requireName(name);
    Ledger ledger(m_campaign);
    Unit& changed = ledger.now.units[unit];
    requireFree(changed.army);
    const QString old = changed.name;
    if (name.simplified() != old)
        changed.name = ledger.unusedUnitName(changed.faction, name.simplified());
    changed.troop.grade = grade;
    changed.worn = worn && !changed.troop.isGeneral();
    record(ledger, tr("%1 is now %2 (%3).").arg(old, changed.name, unitText(changed)),
           changed.faction, {unit});
}

void Umpire::placeUnit(UnitId unit, ArmyId army)
{
    requireInField(army);
    Ledger ledger(m_campaign);
    const Unit placed = ledger.now.units[unit];
    if (placed.status == Unit::Status::Serving)
        requireFree(placed.army);
    if (ledger.now.armies[army].faction != placed.faction)
        throw InputError(tr("A unit can join only an army of its own faction."));
    ledger.place(unit, army);
    record(ledger, tr("%1 joins %2.").arg(placed.name, ledger.now.armies[army].name),
           placed.faction, {unit});
}

void Umpire::removeUnit(UnitId unit)
{
    Ledger ledger(m_campaign);
    const Unit removed = ledger.now.units[unit];
    if (removed.status == Unit::Status::Serving)
        requireFree(removed.army);
    ledger.strikeOff(unit, Unit::Status::Lost);
    record(ledger, tr("%1 is struck off.").arg(removed.name), removed.faction, {unit});
}

} // namespace model::campaign
