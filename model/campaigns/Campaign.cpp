#include "model/campaigns/Campaign.h"

#include "model/campaigns/PlanEdits.h"
#include "model/campaigns/StoredForms.h"
#include "model/campaigns/play/Phases.h"

namespace model::campaign {
namespace {

struct CampaignWords
{
    Q_DECLARE_TR_FUNCTIONS(Campaign)
};

void requireSameCast(const Campaign& campaign, const Plan& plan)
{
    if (plan.provinces.size() != campaign.plan.provinces.size()
        || plan.factions.size() != campaign.plan.factions.size()) {
        throw InputError(CampaignWords::tr("Provinces and factions cannot be added or removed once "
                                           "play has begun. Rewind to the first season first."));
    }
    if (const QStringList problems = problemsOf(plan); !problems.isEmpty())
        throw InputError(problems.first());
    if (plan.rules == campaign.plan.rules)
        return;
    if (!campaign.now.encounters.isEmpty())
        throw InputError(CampaignWords::tr("Settle this season's battles before you change the "
                                           "rules under which they are fought."));
    QList<Troop> troops;
    for (const Unit& unit : campaign.now.units)
        troops.append(unit.troop);
    requireTroops(troops, ruleSet(plan.rules));
}

} // namespace

Campaign startCampaign(const QString& name, const Plan& plan, resolver::Seed seed)
{
    requireSound(plan);
    Campaign campaign{name, plan, {}, {}};
    campaign.now.seed = seed;
    for (const Province& province : plan.provinces)
        campaign.now.provinces.add({province.owner});
    for (const Faction& faction : plan.factions)
        campaign.now.factions.add({faction.treasury});

    Ledger ledger(campaign);
    for (const OpeningArmy& army : plan.armies) {
        if (!army.units.isEmpty())
            ledger.raiseArmy(army);
    }
    openSeason(ledger);
    return ledger.campaign;
}

void replan(Campaign& campaign, const Plan& plan)
{
    if (campaign.hasBegun()) {
        requireSound(plan);
        requireSameCast(campaign, plan);
    } else if (const Campaign afresh = startCampaign(campaign.name, plan, campaign.now.seed);
               afresh.seasons.first().opening != campaign.seasons.first().opening) {
        campaign = afresh;
    }
    campaign.plan = plan;
    dropIllegalOrders(campaign);
}

void rewind(Campaign& campaign, int turn)
{
    if (turn < 0 || turn > campaign.now.turn)
        throw InputError(CampaignWords::tr("The campaign has not reached that season."));
    if (turn == 0) {
        campaign = startCampaign(campaign.name, campaign.plan, campaign.now.seed);
        return;
    }
    campaign.now =
        positionFrom(campaign.seasons[turn].opening, campaign.plan, Place(campaign.name));
    campaign.seasons.resize(turn + 1);
    campaign.seasons.last().chronicle.clear();
    dropIllegalOrders(campaign);
}

} // namespace model::campaign
