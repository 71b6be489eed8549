#pragma once

#include "model/archive/Database.h"
#include "model/campaigns/Campaign.h"

// Writes belong inside an edit of the archive. Everything throws InputError.
namespace model::campaign {

/// The table to listen for. Every change to a campaign touches its row there.
inline const QString campaignsTable = QStringLiteral("campaigns");

struct CampaignSummary
{
    RowId id = 0;
    QString name;
    QString title;
    /// The id of the rule set.
    QString rules;
    int firstYear = 0;
    int turn = 0;
    bool over = false;
    QString winner;

    /// "Summer 217 BC", "Rome has won".
    QString state() const;
};

/// By name; only those whose name or title holds each of the words typed.
QList<CampaignSummary> campaignSummaries(const Database& database, const QString& typed = {});
/// The one whose name is, or failing that alone contains, what was typed.
RowId campaignNamed(const Database& database, const QString& typed);

/// Refuses a name that another has.
RowId addCampaign(Database& database, const Campaign& campaign);
Campaign loadCampaign(const Database& database, RowId id);
/// Writes what differs from the campaign as it was loaded or last saved.
void saveCampaign(Database& database, RowId id, const Campaign& campaign, const Campaign& saved);
void removeCampaign(Database& database, RowId id);

} // namespace model::campaign
