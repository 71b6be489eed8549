#pragma once

#include "model/rules/Figures.h"
#include "model/rules/Roster.h"
#include "model/scenarios/ScenarioFile.h"
#include "resolver/rules/crossfire/Setup.h"

namespace model::crossfire {

QList<resolver::Terrain> terrainKinds();
resolver::crossfire::Setup readSetup(const ScenarioFile& file, const Figures& figures,
                                     Roster& roster);

} // namespace model::crossfire
