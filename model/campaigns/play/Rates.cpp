#include "model/campaigns/play/Rates.h"

namespace model::campaign {

Rates::Rates(const Figures& figures)
    : routesASeason(figures.integer("marches.routes-a-season", 1, 6))
    , stormOn(figures.integer("marches.storm-on", 0, 6))
    , scoutsRoundTo(figures.integer("marches.scouts-round-to", 1, 20))
    , feeds(figures.integer("supply.feeds", 0, 1000))
    , feedsPerWorth(figures.integer("supply.feeds-per-worth", 0, 100))
    , hardshipOn(figures.integer("supply.hardship-on", 0, 6))
    , overrunOdds(figures.integer("battles.overrun-odds", 2, 100))
    , unitsASide(figures.integer("battles.units-a-side", 4, 30))
    , generalsASide(figures.integer("battles.generals-a-side", 1, 4))
    , handicapFactor(figures.integer("battles.handicap-factor", 0, 10))
    , victorsRallyOn(figures.integer("battles.victors-rally-on", 1, 7))
    , vanquishedRallyOn(figures.integer("battles.vanquished-rally-on", 1, 7))
    , stragglersReturnOn(figures.integer("battles.stragglers-return-on", 1, 6))
    , experienceAGrade(figures.integer("battles.experience-a-grade", 1, 1000))
    , fallsOn(figures.integer("sieges.falls-on", 0, 20))
    , fallsOnPerWall(figures.integer("sieges.falls-on-per-wall", 0, 10))
    , fallsOnWithGarrison(figures.integer("sieges.falls-on-with-garrison", 0, 10))
    , besiegersPerWall(figures.integer("sieges.besiegers-per-wall", 0, 20))
    , shelterPerWall(figures.integer("sieges.shelter-per-wall", 0, 100))
    , taxPerWorth(figures.integer("winter.tax-per-worth", 0, 100))
    , upkeepAUnit(figures.integer("winter.upkeep-a-unit", 0, 100))
    , leviesPerWorth(figures.integer("winter.levies-per-worth", 0, 10))
    , forAGame(figures.integer("prestige.for-a-game", 0, 100))
    , forEachGrade(figures.integer("prestige.for-each-grade", 0, 100))
    , forEachWall(figures.integer("prestige.for-each-wall", 0, 100))
    , forACapital(figures.integer("prestige.for-a-capital", 0, 100))
    , forTreachery(figures.integer("prestige.for-treachery", 0, 100))
    , percentOfProvinces(figures.integer("victory.percent-of-provinces", 51, 100))
    , prestigeToWin(figures.integer("victory.prestige-to-win", 0, 10'000))
{
}

} // namespace model::campaign
