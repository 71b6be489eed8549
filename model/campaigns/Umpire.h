#pragma once

#include "model/campaigns/Campaign.h"

namespace model::campaign {

class Ledger;

/// Corrections, each of which the chronicle records. They throw InputError, as for an army that
/// has a battle to settle. Orders that a correction has made illegal are dropped.
///
///     Umpire(campaign, tr("The dice were misread.")).setTreasury(rome, 40);
class Umpire
{
    Q_DECLARE_TR_FUNCTIONS(Umpire)

public:
    explicit Umpire(Campaign& campaign, QString reason = {});

    /// None makes it independent. A faction that is given back its capital is in again.
    void setOwner(ProvinceId province, FactionId owner);
    void setTreasury(FactionId faction, int treasury);
    void setPrestige(FactionId faction, int prestige);
    void setAlliance(FactionId one, FactionId other, bool allied);

    ArmyId addArmy(const OpeningArmy& army);
    void moveArmy(ArmyId army, ProvinceId to);
    void renameArmy(ArmyId army, const QString& name);
    void removeArmy(ArmyId army);

    /// A unit or a general.
    UnitId addUnit(ArmyId army, const Troop& troop);
    void setUnit(UnitId unit, const QString& name, TroopGrade grade, bool worn);
    /// Into any army of its faction, wherever it was, even if it was lost.
    void placeUnit(UnitId unit, ArmyId army);
    void removeUnit(UnitId unit);

private:
    void requireFree(ArmyId army) const;
    void requireInField(ArmyId army) const;
    /// Commits the change. If it concerns one faction, the others learn only that there was one.
    void record(Ledger& ledger, const QString& text, FactionId concerned,
                const QList<UnitId>& units = {}) const;

    Campaign& m_campaign;
    QString m_reason;
};

} // namespace model::campaign
