#pragma once

#include "model/campaigns/Plan.h"

// A plan as TOML, which docs/campaign-rules.md describes. Readers throw InputError.
namespace model::campaign {

/// "second-punic-war", "successors".
QStringList builtInPlanIds();
/// By its built-in id or the path of its file.
Plan loadPlan(const QString& name);

Plan parsePlan(const QString& text, const Place& place, bool builtIn = false);
/// It holds its own lists and picture, so it can be mailed.
QString planText(const Plan& plan);

} // namespace model::campaign
