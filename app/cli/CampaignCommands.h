#pragma once

#include "app/cli/Command.h"
#include "model/archive/Database.h"

namespace app {

/// What "list" shows of campaigns.
Report listCampaigns(const model::Database& database, const Arguments& arguments);

} // namespace app
