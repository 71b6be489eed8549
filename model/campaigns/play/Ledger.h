#pragma once

#include "model/campaigns/play/Rates.h"
#include "model/campaigns/play/Roads.h"

#include <map>
#include <set>

namespace model::campaign {

/// Why an army takes a hardship test. Stored by number.
enum class Hardship : std::uint8_t { Pass, Storm, Unsupplied, Crowded, Winter, Pursuit };

/// The books of a campaign while it is being changed. Every unit that joins or leaves an army does
/// so here, which is what keeps them all accounted for. It works on a copy, so a change that is
/// refused half way leaves no trace.
class Ledger
{
    Q_DECLARE_TR_FUNCTIONS(Ledger)

public:
    /// Its dice depend only on the seed, the turn and the occasion.
    explicit Ledger(Campaign& original, int occasion = 0);
    Q_DISABLE_COPY_MOVE(Ledger)

    void commit() { m_original = campaign; }

    int rollDie() { return m_random.below(6) + 1; }

    // The chronicle.
    void announce(Entry entry);
    /// Only its `faction` and `other` learn of it.
    void confide(Entry entry);
    /// For the army's own faction. With no units there is nothing to tell.
    void noteUnits(Entry::Kind kind, ArmyId army, const QList<UnitId>& units, int number = 0);

    /// With no name, it is called after the province. It must be given a unit at once.
    ArmyId raiseArmy(FactionId faction, ProvinceId at, const QString& name = {});
    ArmyId raiseArmy(const OpeningArmy& army);
    /// The faction's first army there, or None.
    ArmyId armyAt(FactionId faction, ProvinceId province) const;
    QString unusedUnitName(FactionId faction, const QString& wanted);
    UnitId enlist(ArmyId army, const Troop& troop);
    /// Takes it out of any other.
    void place(UnitId unit, ArmyId army);
    void strikeOff(UnitId unit, Unit::Status status);
    /// All that it holds are lost.
    void destroy(ArmyId army, Entry::Kind how);

    /// A die for each unit. One that fails is worn or, if it was already, lost.
    void testHardship(ArmyId army, Hardship cause);

    /// For each province.
    ById<ProvinceId, QList<ArmyId>> armiesByProvince() const;
    /// Hostile to the faction, and not behind walls.
    bool opposes(ArmyId army, FactionId faction) const;
    /// In half units, a worn one being one.
    int strengthOf(const QList<ArmyId>& armies) const;

    Campaign campaign;
    const Plan& plan = campaign.plan;
    Position& now = campaign.now;
    const Rates rates{plan.figures};
    const Roads roads{plan};

private:
    /// An army left with no units is no more, and its generals straggle.
    void leaveArmy(UnitId unit);

    Campaign& m_original;
    resolver::Random m_random;
    /// Filled when first needed.
    std::set<std::pair<FactionId, QString>> m_unitNames;
    /// The last put after each name, so that a large army is not counted through for every unit.
    std::map<std::pair<FactionId, QString>, int> m_lastNumbers;
};

constexpr quint8 knownToAll = 0xff;

constexpr quint8 bitOf(FactionId faction)
{
    return faction == FactionId::None ? 0 : static_cast<quint8>(1 << static_cast<int>(faction));
}

} // namespace model::campaign
