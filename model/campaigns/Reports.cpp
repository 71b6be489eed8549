#include "model/campaigns/Reports.h"

#include "model/base/TroopClasses.h"
#include "model/campaigns/Orders.h"
#include "model/campaigns/Seasons.h"

namespace model::campaign {
namespace {

/// Writes one faction's report from its view and its chronicle.
class Secretary
{
    Q_DECLARE_TR_FUNCTIONS(Reports)

public:
    Secretary(const Campaign& campaign, FactionId viewer)
        : m_campaign(campaign)
        , m_plan(campaign.plan)
        , m_view(viewOf(campaign, viewer))
    {
    }

    Report write() const
    {
        Report report{
            m_view.viewer == theUmpire
                ? tr("%1: the umpire's report, %2").arg(m_campaign.name, season())
                : tr("%1: report for %2, %3").arg(m_campaign.name, nameOf(m_view.viewer), season()),
            {{tr("Standings"), standings()}, {tr("Battles to fight"), battles()}}};
        report.sections += news();
        for (const View::Army& army : m_view.armies) {
            if (isOwn(army.faction))
                report.sections.append({whereabouts(army), muster(army)});
        }
        report.sections += {{tr("Stragglers"), stragglers()},
                            {tr("Other armies in sight"), sightings()},
                            {tr("Provinces"), provinces()}};
        report.sections.removeIf([](const Report::Section& each) { return each.lines.isEmpty(); });
        return report;
    }

private:
    QString season() const { return seasonName(m_plan, m_view.turn); }
    const QString& nameOf(FactionId faction) const { return m_plan.factions[faction].name; }
    bool isOwn(FactionId faction) const
    {
        return m_view.viewer == theUmpire || faction == m_view.viewer;
    }

    QStringList standings() const
    {
        QStringList lines;
        if (m_campaign.isOver())
            lines.append(stateText(m_campaign));
        for (const FactionId id : m_view.factions.ids()) {
            const View::Faction& faction = m_view.factions[id];
            if (faction.out) {
                lines.append(tr("%1 is out of the campaign.").arg(nameOf(id)));
                continue;
            }
            QStringList parts{
                tr("%3: %n province(s), prestige %L1, score %L2.", nullptr, faction.provinces)
                    .arg(faction.prestige)
                    .arg(faction.score)
                    .arg(nameOf(id))};
            if (faction.treasury && faction.income)
                parts.append(
                    tr("Treasury %L1, income %L2.").arg(*faction.treasury).arg(*faction.income));
            for (const FactionId ally : faction.allies)
                parts.append(tr("Allied with %1.").arg(nameOf(ally)));
            if (faction.offersAlliance)
                parts.append(tr("It offers you an alliance."));
            lines.append(parts.join(u' '));
        }
        return lines;
    }

    QStringList battles() const
    {
        QStringList lines;
        for (const Encounter& encounter : m_view.encounters) {
            lines.append(tr("%1: %2 attacks %3.")
                             .arg(battleTitle(m_campaign, encounter.number),
                                  nameOf(encounter.sides.first.faction),
                                  nameOf(encounter.sides.second.faction)));
        }
        return lines;
    }

    /// Of the last season, and of this one so far.
    QList<Report::Section> news() const
    {
        const int first = std::max(m_view.turn - 1, 0);
        QList<Report::Section> sections;
        for (int turn = first; turn <= m_view.turn; ++turn)
            sections.append({tr("News of %1").arg(seasonName(m_plan, turn)), {}});
        for (const ChronicleLine& line : chronicleOf(m_campaign, m_view.viewer, first))
            sections[line.turn - first].lines.append(line.text);
        return sections;
    }

    QString whereabouts(const View::Army& army) const
    {
        return tr("%1 (%2) in %3, %4")
            .arg(army.name, nameOf(army.faction), m_plan.provinces[army.at].name, sizeText(army));
    }

    QString lineFor(const Unit& unit) const { return tr("%1: %2").arg(unit.name, unitText(unit)); }

    QStringList muster(const View::Army& army) const
    {
        QStringList lines;
        if (m_view.stage == Position::Stage::Orders) {
            const Orders& orders = m_campaign.now.factions[army.faction].orders;
            lines.append(tr("Order: %1").arg(orderText(m_plan, orders, army.id)));
        }
        if (!army.supplied)
            lines.append(tr("It is out of supply."));
        for (const UnitId unit : army.generals + army.units)
            lines.append(lineFor(m_view.units[unit]));
        return lines;
    }

    QStringList stragglers() const
    {
        QStringList lines;
        for (const Unit& unit : m_view.units) {
            if (unit.status == Unit::Status::Straggling)
                lines.append(lineFor(unit));
        }
        return lines;
    }

    QStringList sightings() const
    {
        QStringList lines;
        for (const View::Army& army : m_view.armies) {
            if (!isOwn(army.faction))
                lines.append(army.commander.isEmpty()
                                 ? whereabouts(army)
                                 : tr("%1, under %2").arg(whereabouts(army), army.commander));
        }
        return lines;
    }

    QStringList provinces() const
    {
        ById<FactionId, QStringList> held(m_plan.factions.size());
        QStringList sieges;
        for (const ProvinceId id : m_view.provinces.ids()) {
            const View::Province& province = m_view.provinces[id];
            if (province.owner != FactionId::None)
                held[province.owner].append(m_plan.provinces[id].name);
            if (province.besieger != FactionId::None)
                sieges.append(tr("%1 has besieged %2 for %n season(s).", nullptr, province.siege)
                                  .arg(nameOf(province.besieger), m_plan.provinces[id].name));
        }
        QStringList lines;
        for (const FactionId faction : held.ids()) {
            if (!held[faction].isEmpty())
                lines.append(tr("%1: %2").arg(nameOf(faction), held[faction].join(", ")));
        }
        return lines + sieges;
    }

    const Campaign& m_campaign;
    const Plan& m_plan;
    const View m_view;
};

} // namespace

QString unitText(const Unit& unit)
{
    QStringList parts{unit.troop.isGeneral() ? Secretary::tr("General")
                                             : troopClassName(unit.troop.troopClass)};
    if (unit.troop.grade == TroopGrade::Veteran)
        parts.append(Secretary::tr("veteran"));
    if (unit.troop.grade == TroopGrade::Levy)
        parts.append(Secretary::tr("levy"));
    if (unit.status == Unit::Status::Lost)
        parts.append(Secretary::tr("lost"));
    else if (unit.status == Unit::Status::Straggling)
        parts.append(Secretary::tr("straggling"));
    else if (unit.worn)
        parts.append(Secretary::tr("worn"));
    return parts.join(", ");
}

QString sizeText(const View::Army& army)
{
    return army.known ? Secretary::tr("%n unit(s)", nullptr, army.size)
                      : Secretary::tr("about %n unit(s)", nullptr, army.size);
}

QString endingText(const QString& winner)
{
    return winner.isEmpty() ? Secretary::tr("Ended with no winner")
                            : Secretary::tr("%1 has won").arg(winner);
}

QString stateText(const Campaign& campaign)
{
    const Position& now = campaign.now;
    if (campaign.isOver())
        return endingText(now.winner == FactionId::None ? QString()
                                                        : campaign.plan.factions[now.winner].name);
    return (now.stage == Position::Stage::Orders ? Secretary::tr("%1: orders")
                                                 : Secretary::tr("%1: battles"))
        .arg(seasonName(campaign.plan, now.turn));
}

QString Report::toText() const
{
    QString text = title + u'\n';
    for (const Section& section : sections)
        text += u'\n' + section.heading + "\n  " + section.lines.join("\n  ") + u'\n';
    return text;
}

Report reportFor(const Campaign& campaign, FactionId viewer)
{
    return Secretary(campaign, viewer).write();
}

QList<Series> seriesOf(const Campaign& campaign, FactionId viewer, Plotted plotted)
{
    QList<Series> all;
    for (const FactionId faction : campaign.plan.factions.ids()) {
        if (plotted == Plotted::Strength && viewer != theUmpire && viewer != faction
            && !campaign.isOver())
            continue;
        Series& series = all.emplace_back(Series{faction, {}});
        for (const SeasonRecord& season : campaign.seasons) {
            const Tally& tally = season.tallies[faction];
            series.values.append(plotted == Plotted::Strength    ? tally.strength
                                 : plotted == Plotted::Provinces ? tally.provinces
                                                                 : tally.prestige);
        }
    }
    return all;
}

} // namespace model::campaign
