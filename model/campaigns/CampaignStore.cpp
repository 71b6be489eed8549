#include "model/campaigns/CampaignStore.h"

#include "model/base/Limits.h"
#include "model/base/Spelling.h"
#include "model/campaigns/PlanFile.h"
#include "model/campaigns/Reports.h"
#include "model/campaigns/StoredForms.h"
#include "model/exchange/Names.h"

namespace model::campaign {
namespace {

struct StoreWords
{
    Q_DECLARE_TR_FUNCTIONS(CampaignStore)
};

void requireFreeName(const Database& database, const QString& name, RowId own)
{
    if (name.trimmed().isEmpty() || name.size() > limits::nameLength)
        throw InputError(
            StoreWords::tr("A campaign needs a name of up to %1 letters.").arg(limits::nameLength));
    for (const CampaignSummary& other : campaignSummaries(database)) {
        if (other.id != own && asKey(other.name) == asKey(name))
            throw InputError(StoreWords::tr("There is a campaign called %1 already. Choose "
                                            "another name.")
                                 .arg(quoted(other.name)));
    }
}

QString textWithoutPicture(Plan plan)
{
    plan.chart.picture.clear();
    return planText(plan);
}

void savePlan(Database& database, RowId id, const Plan& plan, const Plan& saved)
{
    database.run("INSERT INTO campaign_plans VALUES (?1, ?2) ON CONFLICT DO UPDATE SET plan = ?2",
                 {id, textWithoutPicture(plan)});
    if (plan.chart.picture == saved.chart.picture)
        return;
    database.run("DELETE FROM campaign_pictures WHERE campaign = ?", {id});
    if (!plan.chart.picture.isEmpty())
        database.run("INSERT INTO campaign_pictures VALUES (?, ?)", {id, plan.chart.picture});
}

} // namespace

QString CampaignSummary::state() const
{
    return over ? endingText(winner) : seasonName(firstYear, turn);
}

QList<CampaignSummary> campaignSummaries(const Database& database, const QString& typed)
{
    QList<CampaignSummary> summaries;
    for (Query row =
             database.select("SELECT id, name, title, rules, first_year, turn, over, winner "
                             "FROM campaigns ORDER BY name COLLATE NOCASE");
         row.next();) {
        if (holdsWords({row.text(1), row.text(2)}, typed))
            summaries.append({row.integer(0), row.text(1), row.text(2), row.text(3),
                              row.value(4).toInt(), row.value(5).toInt(), row.integer(6) != 0,
                              row.text(7)});
    }
    return summaries;
}

RowId campaignNamed(const Database& database, const QString& typed)
{
    const QList<CampaignSummary> all = campaignSummaries(database);
    QStringList names;
    for (const CampaignSummary& summary : all)
        names.append(summary.name);
    if (const auto found = findName(typed, names))
        return all[*found].id;
    if (names.isEmpty())
        throw InputError(StoreWords::tr("There is no campaign called %1: the archive has none.")
                             .arg(quoted(typed)));
    throw InputError(StoreWords::tr("There is no campaign called %1. %2")
                         .arg(quoted(typed), suggestion(typed, names)));
}

RowId addCampaign(Database& database, const Campaign& campaign)
{
    const RowId id = database.insert("INSERT INTO campaigns (name) VALUES (?)", {campaign.name});
    requireFreeName(database, campaign.name, id);
    savePlan(database, id, campaign.plan, {});
    saveCampaign(database, id, campaign, {campaign.name, campaign.plan, {}, {}});
    return id;
}

Campaign loadCampaign(const Database& database, RowId id)
{
    Query row = database.select("SELECT name, position, plan, picture FROM campaigns "
                                "JOIN campaign_plans ON campaign_plans.campaign = id "
                                "LEFT JOIN campaign_pictures ON campaign_pictures.campaign = id "
                                "WHERE id = ?",
                                {id});
    if (!row.next())
        throw InputError(StoreWords::tr("That campaign is no longer in the archive."));
    const Place place(row.text(0));
    Campaign campaign{row.text(0), parsePlan(row.text(2), place), {}, {}};
    campaign.plan.chart.picture = row.bytes(3);
    campaign.now = positionFrom(row.bytes(1), campaign.plan, place);
    for (Query season = database.select(
             "SELECT opening, record FROM campaign_seasons WHERE campaign = ? ORDER BY turn", {id});
         season.next();) {
        campaign.seasons.append(recordFrom(season.bytes(1), campaign.now, place));
        campaign.seasons.last().opening = season.bytes(0);
    }
    if (campaign.seasons.size() != campaign.now.turn + 1)
        throw InputError(place,
                         StoreWords::tr("seasons are missing. Restore a backup of the archive."));
    return campaign;
}

void saveCampaign(Database& database, RowId id, const Campaign& campaign, const Campaign& saved)
{
    const Plan& plan = campaign.plan;
    const Position& now = campaign.now;
    if (campaign == saved)
        return;
    if (campaign.name != saved.name)
        requireFreeName(database, campaign.name, id);
    database.run("UPDATE campaigns SET name = ?, title = ?, rules = ?, first_year = ?, turn = ?, "
                 "over = ?, winner = ?, position = ?, revision = revision + 1 WHERE id = ?",
                 {campaign.name, plan.title, plan.rules, plan.firstYear, now.turn,
                  campaign.isOver() ? 1 : 0,
                  now.winner == FactionId::None ? QString() : plan.factions[now.winner].name,
                  stored(now), id});
    if (plan != saved.plan)
        savePlan(database, id, plan, saved.plan);

    database.run("DELETE FROM campaign_seasons WHERE campaign = ? AND turn > ?", {id, now.turn});
    for (int turn = 0; turn <= now.turn; ++turn) {
        const SeasonRecord& season = campaign.seasons[turn];
        if (turn >= saved.seasons.size() || season != saved.seasons[turn])
            database.run(
                "INSERT INTO campaign_seasons (campaign, turn, opening, record) "
                "VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET opening = ?3, record = ?4",
                {id, turn, season.opening, stored(season)});
    }
}

void removeCampaign(Database& database, RowId id)
{
    database.run("DELETE FROM campaigns WHERE id = ?", {id});
}

} // namespace model::campaign
