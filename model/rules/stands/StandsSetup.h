#pragma once

#include "model/rules/Figures.h"
#include "model/rules/Roster.h"
#include "model/scenarios/ScenarioFile.h"
#include "resolver/rules/stands/Setup.h"

/// From the TOML files to the resolver's types.
namespace model::stands {

resolver::stands::Figures readFigures(const Figures& figures);
resolver::stands::Troop readTroop(const Figures& figures, const QString& troop);
QList<resolver::Terrain> terrainKinds(const Figures& figures);
resolver::stands::Setup readSetup(const ScenarioFile& file, const Figures& figures, Roster& roster);

} // namespace model::stands
