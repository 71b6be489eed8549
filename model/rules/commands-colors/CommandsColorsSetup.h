#pragma once

#include "model/rules/Figures.h"
#include "model/rules/Roster.h"
#include "model/scenarios/ScenarioFile.h"
#include "resolver/rules/commands-colors/Setup.h"

/// From a scenario's file to the resolver's types.
namespace model::commands_colors {

struct GroundKind
{
    QString key;
    resolver::HexSet resolver::commands_colors::Ground::*hexes = nullptr;
};

QList<GroundKind> groundKinds();

resolver::commands_colors::Setup readSetup(const ScenarioFile& file, const Figures& figures,
                                           Roster& roster);

} // namespace model::commands_colors
