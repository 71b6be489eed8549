#pragma once

#include "model/rules/Figures.h"
#include "model/rules/Roster.h"
#include "model/scenarios/ScenarioFile.h"
#include "resolver/rules/scutarii/Setup.h"

/// From the TOML files to the resolver's types.
namespace model::scutarii {

// With every bonus at its greatest, a unit's dice still make one roll.
constexpr int mostBases = 2;
constexpr int mostDice = 10;
constexpr int mostBonus = 2;

constexpr int mostDefence = 12;
constexpr int mostMorale = 20;

resolver::scutarii::Figures readFigures(const Figures& figures);
resolver::scutarii::Troop readTroop(const Figures& figures, const QString& troop);
QList<resolver::Terrain> terrainKinds();
resolver::scutarii::Setup readSetup(const ScenarioFile& file, const Figures& figures,
                                    Roster& roster);

} // namespace model::scutarii
