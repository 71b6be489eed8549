#pragma once

#include "resolver/battlefield/Detours.h"
#include "resolver/core/Board.h"
#include "resolver/geometry/Polygon.h"

namespace resolver::stands {

/// The rules' ground scale.
constexpr Length yards(double count)
{
    return millimetres(count);
}

constexpr int mostStandsInAUnit = 24;

/// Between the stands of a unit, so that rounding never makes them overlap.
constexpr Length interval = yards(1);

struct Troop
{
    TroopClass troopClass{};
    Length depth{};
    Length normal{};
    Length charge{};
    Length rout{};
    /// Nothing for troops that cannot fire.
    Length range{};
    /// The least score on which they stand to meet an attack.
    int standsOn = 0;
    int melee = 0;
    int whenCharging = 0;
    int againstCavalry = 0;
    int againstInfantry = 0;
    /// To their own fire, out to the middle range.
    int firing = 0;
    /// To fire at them.
    int armour = 0;
    bool cavalry = false;
    bool evades = false;
    bool pursues = false;
    bool impetuous = false;

    bool shoots() const { return range > Length(); }
    bool infantry() const { return !cavalry && troopClass != TroopClass::Elephants; }
};

/// A row of the firing chart.
struct RangeBand
{
    Length range{};
    int haltsOn = 0;
    /// Never, if 0.
    int eliminatesOn = 0;
};

struct Figures
{
    Length frontage{};

    Length courierMove{};
    Length generalMove{};
    /// An enemy this near is a circumstance that lets a unit's orders be changed.
    Length alarm{};

    int slices = 0;
    int columnPercent = 0;
    int bogPercent = 0;
    int formationPercent = 0;
    /// An attack becomes a charge at so many charge moves from its target.
    int chargeFrom = 0;

    std::array<RangeBand, 3> chart{};
    int atCavalry = 0;
    int atCover = 0;
    int firerHalted = 0;
    int secondRank = 0;
    int haltedRoutsOn = 0;

    int flankOrRear = 0;
    int defendingCover = 0;
    int pushedLastMove = 0;
    int contactedHalted = 0;
    int blown = 0;
    int blownAfter = 0;
    int pursuing = 0;
    int pushesOn = 0;
    int eliminatesOn = 0;
    Length pushBack{};
    int pushesToRout = 0;
    int stalemateMoves = 0;

    int regulars = 0;
    int irregulars = 0;
    int pursuitDice = 0;
    int impetuousOn = 0;
    int ralliesAMove = 0;
    int ralliesOn = 0;

    int breakPercent = 0;
    int moves = 0;
};

struct Feature
{
    Terrain kind{};
    Polygon shape{};
    bool slows = false;
    bool cover = false;
    /// A line that takes a move to cross.
    bool obstacle = false;
};

struct Formation
{
    int files = 1;
    /// One stand wide, and open: there is a frontage from each stand's front to the next one's.
    bool column = false;

    /// Where the nth stand goes, counting along each rank from the left.
    Box place(int nth, int stands, const Pose& front, Length frontage, Length depth) const
    {
        const int abreast = column ? 1 : std::min(files, stands);
        const Length right = (frontage + interval) * (2 * (nth % abreast) + 1 - abreast) / 2;
        const Length back =
            ((column ? std::max(frontage, depth) : depth) + interval) * (nth / abreast);
        const Direction ahead = front.facing.ahead();
        return Box::behind({front.at + ahead.right() * right - ahead * back, front.facing},
                           frontage, depth);
    }
};

struct UnitSetup
{
    Side side{};
    Troop troop{};
    int stands = 0;
    Formation formation{};
    bool regular = false;
    /// The middle of its front edge.
    Pose front{};
};

struct ArmySetup
{
    /// Toward the enemy. Routers run the other way.
    Facing forward{};
    Point general{};
    Point camp{};
};

/// Each stand is a piece. Ids run through the units in order, and then come the two generals. The
/// units of the army nearer the top of the table come first, whichever side that is, so that no tie
/// is ever broken by the order of the scenario's file.
struct Setup
{
    Figures figures{};
    Point table{};
    std::vector<Feature> features{};
    Waters waters{};
    /// Worked out by makeBattle.
    Detours detours{};
    std::vector<UnitSetup> units{};
    PerSide<ArmySetup> armies{};
};

} // namespace resolver::stands
