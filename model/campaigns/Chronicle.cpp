#include "model/campaigns/Reports.h"
#include "model/campaigns/play/Ledger.h"

namespace model::campaign {
namespace {

/// Puts an entry into words.
class Chronicler
{
    Q_DECLARE_TR_FUNCTIONS(Chronicle)

public:
    Chronicler(const Campaign& campaign, const Entry& entry)
        : m_campaign(campaign)
        , m_entry(entry)
        , m_faction(nameOf(entry.faction))
        , m_other(nameOf(entry.other))
        , m_province(campaign.plan.provinces.has(entry.province)
                         ? campaign.plan.provinces[entry.province].name
                         : QString())
        , m_army(campaign.now.armies.has(entry.army) ? campaign.now.armies[entry.army].name
                                                     : QString())
    {
    }

    QString forChronicle(FactionId viewer) const
    {
        using enum Entry::Kind;
        const int number = m_entry.number;
        switch (m_entry.kind) {
        case Marched:
            return tr("%1 marched to %2.").arg(m_army, m_province);
        case Sailed:
            return tr("%1 sailed to %2.").arg(m_army, m_province);
        case Caught:
            return tr("%1 was caught in %2 before it could leave.").arg(m_army, m_province);
        case Storm:
            return tr("A storm struck %1 off %2.").arg(m_army, m_province);
        case Sheltered:
            return tr("%1 sheltered behind the walls of %2.").arg(m_army, m_province);
        case HeldField:
            return tr("%1 beat %2 in %3 and held the field.").arg(m_faction, m_other, m_province);
        case DrawnField:
            return tr("%1 attacked %2 in %3, and could not take the field.")
                .arg(m_faction, m_other, m_province);
        case WonGame:
            return tr("%1 won the game in %2, and %n point(s) of prestige.", nullptr, number)
                .arg(m_faction, m_province);
        case Retreated:
            return tr("%1 retreated to %2.").arg(m_army, m_province);
        case Dispersed:
            return tr("%1 drove %2 from %3 without a battle.").arg(m_faction, m_other, m_province);
        case SiegeBegun:
            return tr("%1 laid siege to %2.").arg(m_faction, m_province);
        case SiegeLifted:
            return tr("%1 gave up the siege of %2.").arg(m_faction, m_province);
        case Taken:
            return m_other.isEmpty()
                       ? tr("%1 took %2.").arg(m_faction, m_province)
                       : tr("%1 took %2 from %3.").arg(m_faction, m_province, m_other);
        case FactionOut:
            return tr("%1 lost its capital and submitted to %2.").arg(m_faction, m_other);
        case OfferedAlliance:
            return tr("%1 offered %2 an alliance.").arg(m_faction, m_other);
        case Allied:
            return tr("%1 and %2 became allies.").arg(m_faction, m_other);
        case BrokeAlliance:
            return tr("%1 broke its alliance with %2.").arg(m_faction, m_other);
        case Taxed:
            return tr("The taxes of %2, less upkeep, came to %L1.").arg(number).arg(m_faction);
        case Fought:
            return tr("%1 fought in %2.").arg(m_army, m_province);
        case Surrendered:
            return tr("%1 had no way out of %2, and surrendered.").arg(m_army, m_province);
        case Disbanded:
            return tr("The armies of %1 laid down their arms.").arg(m_faction);
        case GeneralKilled:
            if (unitNames() == m_faction)
                return tr("%1 fell in %2.").arg(m_faction, m_province);
            return tr("%1, a general of %2, fell in %3.").arg(unitNames(), m_faction, m_province);
        case Corrected:
            return viewer == theUmpire || m_entry.faction == FactionId::None
                           || m_entry.faction == viewer
                       ? forUnit()
                       : tr("The umpire made a correction.");
        case Victory:
            return tr("%1 won the campaign.").arg(m_faction);
        case Stalemate:
            return tr("The campaign ended with no winner.");
        default:
            //: An army, its units, and what befell them: "Army of Italy (Equites): Refitted."
            return tr("%1 (%2): %3").arg(m_army, unitNames(), forUnit());
        }
    }

    /// What befell each of its units.
    QString forUnit() const
    {
        using enum Entry::Kind;
        switch (m_entry.kind) {
        case Regrouped:
            return tr("Joined %1 in %2.").arg(m_army, m_province);
        case Surrendered:
            return tr("Surrendered in %1.").arg(m_province);
        case Raised:
            return tr("Raised in %1.").arg(m_province);
        case Appointed:
            return tr("Took command in %1.").arg(m_province);
        case Fought:
            return tr("Fought in %1.").arg(m_province);
        case WornInBattle:
            return tr("Worn by the battle.");
        case Straggled:
            return tr("Scattered in the battle.");
        case Destroyed:
            return tr("Destroyed in the battle.");
        case GeneralKilled:
            return tr("Fell in the battle.");
        case Promoted:
            return tr("Rose a grade by experience.");
        case Hardship:
        case Deserted:
            return hardship();
        case Rejoined:
            return tr("Came back to the standards in %1.").arg(m_province);
        case Refitted:
            return tr("Brought up to strength in winter quarters.");
        case Disbanded:
            return tr("Disbanded.");
        default:
            return tr("The umpire made a correction: %1").arg(m_entry.text);
        }
    }

private:
    QString nameOf(FactionId faction) const
    {
        return faction == FactionId::None ? QString() : m_campaign.plan.factions[faction].name;
    }

    QString unitNames() const
    {
        QStringList names;
        for (const UnitId unit : m_entry.units)
            names.append(m_campaign.now.units[unit].name);
        return names.join(", ");
    }

    QString hardship() const
    {
        // In the order of the causes.
        const QStringList worn{tr("Worn by the hard road to %1."),
                               tr("Worn by the storm off %1."),
                               tr("Worn by want of supply in %1."),
                               tr("Worn by hunger in %1, which cannot feed so many."),
                               tr("Worn by wintering among enemies in %1."),
                               tr("Worn by the pursuit from %1.")};
        const QStringList lost{tr("Lost on the hard road to %1."),
                               tr("Lost in the storm off %1."),
                               tr("Lost for want of supply in %1."),
                               tr("Lost to hunger in %1, which cannot feed so many."),
                               tr("Lost by wintering among enemies in %1."),
                               tr("Lost in the pursuit from %1.")};
        return (m_entry.kind == Entry::Kind::Hardship ? worn : lost)
            .value(m_entry.number)
            .arg(m_province);
    }

    const Campaign& m_campaign;
    const Entry& m_entry;
    const QString m_faction;
    const QString m_other;
    const QString m_province;
    const QString m_army;
};

bool isHeadline(const Entry& entry)
{
    return entry.knownTo == knownToAll || entry.kind == Entry::Kind::Surrendered;
}

} // namespace

QList<ChronicleLine> chronicleOf(const Campaign& campaign, FactionId viewer, int fromTurn)
{
    QList<ChronicleLine> lines;
    for (int turn = std::max(fromTurn, 0); turn < campaign.seasons.size(); ++turn) {
        for (const Entry& entry : campaign.seasons[turn].chronicle) {
            if (viewer == theUmpire || (entry.knownTo & bitOf(viewer)) != 0)
                lines.append({turn, Chronicler(campaign, entry).forChronicle(viewer), entry.kind,
                              entry.province, isHeadline(entry)});
        }
    }
    return lines;
}

QList<ChronicleLine> historyOf(const Campaign& campaign, UnitId unit)
{
    QList<ChronicleLine> lines;
    for (int turn = 0; turn < campaign.seasons.size(); ++turn) {
        for (const Entry& entry : campaign.seasons[turn].chronicle) {
            if (entry.units.contains(unit))
                lines.append({turn, Chronicler(campaign, entry).forUnit(), entry.kind,
                              entry.province, isHeadline(entry)});
        }
    }
    return lines;
}

} // namespace model::campaign
