#include "model/campaigns/play/Ledger.h"

#include "model/base/Spelling.h"

namespace model::campaign {

Ledger::Ledger(Campaign& original, int occasion)
    : campaign(original)
    , m_original(original)
    , m_random(derive(derive(now.seed, static_cast<std::uint64_t>(now.turn)),
                      static_cast<std::uint64_t>(occasion)))
{
}

void Ledger::announce(Entry entry)
{
    entry.knownTo = knownToAll;
    campaign.seasons.last().chronicle.append(entry);
}

void Ledger::confide(Entry entry)
{
    entry.knownTo = bitOf(entry.faction) | bitOf(entry.other);
    campaign.seasons.last().chronicle.append(entry);
}

void Ledger::noteUnits(Entry::Kind kind, ArmyId army, const QList<UnitId>& units, int number)
{
    if (units.isEmpty())
        return;
    confide({.kind = kind,
             .faction = now.armies[army].faction,
             .province = now.armies[army].at,
             .army = army,
             .units = units,
             .number = number});
}

ArmyId Ledger::raiseArmy(FactionId faction, ProvinceId at, const QString& name)
{
    QStringList taken;
    for (const FieldArmy& army : std::as_const(now.armies)) {
        if (army.exists() && army.faction == faction)
            taken.append(army.name);
    }
    const QString wanted =
        name.trimmed().isEmpty() ? tr("Army of %1").arg(plan.provinces[at].name) : name;
    return now.armies.add({unusedName(wanted, taken), faction, at});
}

ArmyId Ledger::raiseArmy(const OpeningArmy& army)
{
    const ArmyId raised = raiseArmy(army.faction, army.at, army.name);
    for (const Troop& troop : army.generals + army.units)
        enlist(raised, troop);
    return raised;
}

ArmyId Ledger::armyAt(FactionId faction, ProvinceId province) const
{
    const auto found = std::ranges::find_if(std::as_const(now.armies), [&](const FieldArmy& army) {
        return army.faction == faction && army.at == province;
    });
    return found == now.armies.cend() ? ArmyId::None
                                      : static_cast<ArmyId>(found - now.armies.cbegin());
}

QString Ledger::unusedUnitName(FactionId faction, const QString& wanted)
{
    if (m_unitNames.empty()) {
        for (const Unit& unit : std::as_const(now.units))
            m_unitNames.insert({unit.faction, unit.name});
    }
    int& number = m_lastNumbers.try_emplace({faction, wanted}, 1).first->second;
    QString name = wanted;
    while (m_unitNames.contains({faction, name}))
        name = wanted + u' ' + QString::number(++number);
    m_unitNames.insert({faction, name});
    return name;
}

UnitId Ledger::enlist(ArmyId army, const Troop& troop)
{
    const FactionId faction = now.armies[army].faction;
    const UnitId unit = now.units.add({unusedUnitName(faction, troop.name), troop, faction});
    place(unit, army);
    return unit;
}

void Ledger::leaveArmy(UnitId unit)
{
    if (now.units[unit].status != Unit::Status::Serving || now.units[unit].army == ArmyId::None)
        return;
    FieldArmy& army = now.armies[now.units[unit].army];
    army.generals.removeOne(unit);
    if (!army.units.removeOne(unit) || !army.units.isEmpty())
        return;
    for (const UnitId general : std::exchange(army.generals, {}))
        now.units[general].status = Unit::Status::Straggling;
    army.at = ProvinceId::None;
}

void Ledger::place(UnitId unit, ArmyId army)
{
    if (now.units[unit].status == Unit::Status::Serving && now.units[unit].army == army)
        return;
    leaveArmy(unit);
    now.units[unit].status = Unit::Status::Serving;
    now.units[unit].army = army;
    if (!now.units[unit].troop.isGeneral())
        return now.armies[army].units.append(unit);
    QList<UnitId>& generals = now.armies[army].generals;
    generals.append(unit);
    std::ranges::stable_sort(generals, std::greater(),
                             [&](UnitId general) { return now.units[general].troop.grade; });
}

void Ledger::strikeOff(UnitId unit, Unit::Status status)
{
    leaveArmy(unit);
    now.units[unit].status = status;
}

void Ledger::destroy(ArmyId army, Entry::Kind how)
{
    const QList<UnitId> all = now.armies[army].generals + now.armies[army].units;
    noteUnits(how, army, all);
    for (const UnitId unit : all)
        strikeOff(unit, Unit::Status::Lost);
}

void Ledger::testHardship(ArmyId army, Hardship cause)
{
    QList<UnitId> worn;
    QList<UnitId> lost;
    for (const UnitId unit : std::as_const(now.armies[army].units)) {
        if (rollDie() <= rates.hardshipOn)
            (std::exchange(now.units[unit].worn, true) ? lost : worn).append(unit);
    }
    noteUnits(Entry::Kind::Hardship, army, worn, static_cast<int>(cause));
    noteUnits(Entry::Kind::Deserted, army, lost, static_cast<int>(cause));
    for (const UnitId unit : std::as_const(lost))
        strikeOff(unit, Unit::Status::Lost);
}

ById<ProvinceId, QList<ArmyId>> Ledger::armiesByProvince() const
{
    ById<ProvinceId, QList<ArmyId>> armies(plan.provinces.size());
    for (const ArmyId army : now.armies.ids()) {
        if (now.armies[army].exists())
            armies[now.armies[army].at].append(army);
    }
    return armies;
}

bool Ledger::opposes(ArmyId army, FactionId faction) const
{
    const FieldArmy& other = now.armies[army];
    return other.exists() && !other.sheltering && !now.allied(other.faction, faction);
}

int Ledger::strengthOf(const QList<ArmyId>& armies) const
{
    int strength = 0;
    for (const ArmyId army : armies) {
        for (const UnitId unit : std::as_const(now.armies[army].units))
            strength += now.units[unit].worn ? 1 : 2;
    }
    return strength;
}

} // namespace model::campaign
