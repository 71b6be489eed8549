#pragma once

#include "model/campaigns/Campaign.h"

// The JSON in which the archive keeps a campaign. Readers check every id against what it leads to,
// and throw InputError for a damaged document.
namespace model::campaign {

QByteArray stored(const Position& position);
Position positionFrom(const QByteArray& bytes, const Plan& plan, const Place& place);

/// Its tallies and chronicle, without its opening.
QByteArray stored(const SeasonRecord& record);
SeasonRecord recordFrom(const QByteArray& bytes, const Position& latest, const Place& place);

} // namespace model::campaign
