#pragma once

#include "model/rules/Figures.h"
#include "model/rules/Roster.h"
#include "model/scenarios/ScenarioFile.h"
#include "resolver/rules/lost-battles/Setup.h"

namespace model::lost_battles {

resolver::lost_battles::Setup readSetup(const ScenarioFile& file, const Figures& figures,
                                        Roster& roster);

} // namespace model::lost_battles
