#pragma once

#include "resolver/battlefield/Detours.h"
#include "resolver/core/Board.h"
#include "resolver/geometry/Polygon.h"

#include <vector>

namespace resolver::scutarii {

constexpr int dieFaces = 10;
constexpr int pacesPerInch = 50;

constexpr Length paces(double count)
{
    return inches(count / pacesPerInch);
}

enum class Grade : std::int8_t { Poor = -1, Average, Elite };

enum class Order : std::uint8_t { Close, Open };

struct Troop
{
    TroopClass troopClass{};
    Length baseDepth{};
    /// A charge goes as far.
    Length move{};
    /// Dice for each base.
    int attack = 0;
    int defence = 0;
    int morale = 0;
    /// Dice for each base; none for troops that cannot shoot.
    int missiles = 0;
    Length range{};
    /// More dice in the melee phase that follows its own charge.
    int impetus = 0;
    /// How many units in a file, counting this one in front, share its hits.
    int depth = 1;
    /// For each base.
    int points = 0;
    Grade grade = Grade::Average;
    /// That in which it deploys.
    Order order = Order::Close;
    bool mounted = false;
    bool drilled = false;
    bool roman = false;
    bool terrifiesHorse = false;
    bool terrifiesUndrilled = false;
};

struct Figures
{
    Length baseWidth{};
    Length keepAway{};
    Length leastContact{};
    /// How near a friend must stand to be in the same file, or to overlap.
    Length supportGap{};
    Length recoveryDistance{};

    int gradeBonus = 0;
    int overlapDice = 0;
    int pilaDice = 0;
    int enthusiasmDice = 0;
    int uphillDefence = 0;
    int outflankedDefence = 0;
    int openOrderDefence = 0;
    int savesOn = 0;

    Length panicDistance{};
    int nearRouters = 0;
    int nearGeneral = 0;
    int routsBy = 0;
    int enthusedOn = 0;

    Length generalSize{};
    Length generalMove{};
    Length commandDistance{};

    int breakPercent = 0;
    int turns = 0;
};

struct UnitSetup
{
    Side side{};
    Troop troop{};
    /// Abreast.
    int bases = 1;
    /// The middle of its front edge. It flees toward the table's edge behind this.
    Pose front{};
    bool disorganised = false;

    int points() const { return troop.points * bases; }
    /// One more destroys it.
    int mostHits() const { return troop.morale * bases; }
};

struct GeneralSetup
{
    Side side{};
    PieceId with = PieceId::None;
    /// Where he stands if he is with no unit.
    Pose pose{};
};

struct Feature
{
    Terrain kind{};
    Polygon shape;
};

/// Units take the first piece ids and generals the rest.
struct Setup
{
    Figures figures{};
    Point table{};
    std::vector<Feature> terrain{};
    Waters waters{};
    /// Worked out by makeBattle.
    Detours detours{};
    /// The side that has the initiative without dicing for it, and for how many turns.
    Side initiative{};
    int turnsOfInitiative = 0;
    std::vector<UnitSetup> units{};
    std::vector<GeneralSetup> generals{};

    Box footprintOf(const UnitSetup& unit, const Pose& front) const
    {
        return Box::behind(front, figures.baseWidth * unit.bases, unit.troop.baseDepth);
    }
};

} // namespace resolver::scutarii
