#pragma once

#include "model/rules/Figures.h"

namespace model::campaign {

/// The figures of the campaign rules, checked. resources/rules/campaigns.toml says what each is.
struct Rates
{
    /// Throws FigureError.
    explicit Rates(const Figures& figures);

    int routesASeason;
    int stormOn;
    int scoutsRoundTo;

    int feeds;
    int feedsPerWorth;
    int hardshipOn;

    int overrunOdds;
    int unitsASide;
    int generalsASide;
    int handicapFactor;
    int victorsRallyOn;
    int vanquishedRallyOn;
    int stragglersReturnOn;
    int experienceAGrade;

    int fallsOn;
    int fallsOnPerWall;
    int fallsOnWithGarrison;
    int besiegersPerWall;
    int shelterPerWall;

    int taxPerWorth;
    int upkeepAUnit;
    int leviesPerWorth;

    int forAGame;
    int forEachGrade;
    int forEachWall;
    int forACapital;
    int forTreachery;

    int percentOfProvinces;
    int prestigeToWin;
};

} // namespace model::campaign
