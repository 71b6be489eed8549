#pragma once

#include "model/rules/Figures.h"
#include "model/rules/Roster.h"
#include "model/scenarios/ScenarioFile.h"
#include "resolver/rules/die-is-cast/Setup.h"

/// From the TOML files to the resolver's types.
namespace model::die_is_cast {

constexpr int mostBases = 24;

resolver::die_is_cast::Figures readFigures(const Figures& figures);
resolver::die_is_cast::Troop readTroop(const Figures& figures, const QString& troop);
int commandersDice(const Figures& figures, bool isCaesar);
resolver::die_is_cast::Setup readSetup(const ScenarioFile& file, const Figures& figures,
                                       Roster& roster);

} // namespace model::die_is_cast
