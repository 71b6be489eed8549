#pragma once

#include "resolver/battlefield/Zones.h"
#include "resolver/core/Scoring.h"
#include "resolver/core/TroopClass.h"
#include "resolver/rules/lost-battles/Codes.h"

namespace resolver::lost_battles {

enum class Quality : std::uint8_t { Levy, Average, Veteran };

/// The main types, which are the rows and columns of the combat table.
enum class Arm : std::uint8_t {
    HeavyInfantry,
    LightInfantry,
    HeavyCavalry,
    LightCavalry,
    Elephants,
    Chariots,
    ScythedChariots,
};

constexpr int armCount = static_cast<int>(Arm::ScythedChariots) + 1;

enum class Type : std::uint8_t {
    HeavyInfantry,
    Hoplites,
    Phalangites,
    Legionaries,
    Archers,
    LightInfantry,
    HeavyCavalry,
    Cataphracts,
    LightCavalry,
    Chariots,
    IndianElephants,
    AfricanElephants,
    ScythedChariots,
};

constexpr Arm armOf(Type type)
{
    using enum Arm;
    constexpr std::array arms{HeavyInfantry,  HeavyInfantry, HeavyInfantry, HeavyInfantry,
                              HeavyInfantry,  LightInfantry, HeavyCavalry,  HeavyCavalry,
                              LightCavalry,   Chariots,      Elephants,     Elephants,
                              ScythedChariots};
    return arms[static_cast<std::size_t>(type)];
}

/// Attack weights and the limit on them are counted in halves.
constexpr int halves = 2;

/// The most that any house rule may let a zone hold.
constexpr int mostUnitsInZone = 16;

struct Troop
{
    Type type{};
    Arm arm{};
    Quality quality = Quality::Average;
    TroopClass troopClass{};
    std::uint8_t moves = 1;
    std::uint8_t freeTurns = 0;
    /// How much of a zone's room it takes.
    std::uint8_t bulk = 1;
    /// Against the attack limit, in halves.
    std::uint8_t weight = halves;
    std::uint8_t weightLeadingFresh = halves;
    std::uint8_t weightLeadingSpent = halves;

    bool isVeteran() const { return quality == Quality::Veteran; }
    bool isMounted() const
    {
        return arm != Arm::HeavyInfantry && arm != Arm::LightInfantry && arm != Arm::Elephants;
    }
};

enum class Ground : std::uint8_t { Open, Hill, Wood, Marsh, Stream, River };

/// What an order costs in commands.
struct Costs
{
    int group = 0;
    int doubleMove = 0;
    int bonus = 0;
};

struct Figures
{
    int turns = 0;
    int valuePerCommand = 1;
    int singleCost = 0;
    Costs costs{};
    Costs veteranCosts{};
    int zoneRoom = 0;
    /// Extra moves for units that come on by their own rear zone.
    int march = 0;
    int ride = 0;
    int withdrawFrom = 0;
    /// In halves.
    int attackLimit = 0;
    int hamperedAttackLimit = 0;
    int allOutMiss = 0;
    int doubleHitMargin = 0;
    int shatteredPerStep = 1;
    int routedPerStep = 1;
    int routsOn = 0;
    /// By attacker, then lead unit.
    std::array<std::array<std::int8_t, armCount>, armCount> toHit{};
    std::array<std::int8_t, factorCount> factors{};

    /// Before the die.
    auto commandsFor(auto fightingValue) const { return fightingValue / valuePerCommand; }
    const Costs& costsFor(bool veterans) const { return veterans ? veteranCosts : costs; }
    /// To move or attack with so many units together.
    int orderCost(int units, bool veterans) const
    {
        return units > 1 ? costsFor(veterans).group : units * singleCost;
    }
};

struct UnitSetup
{
    Troop troop{};
    /// Where it stands, or where it will come on.
    Zone zone = Zone::None;
    Heading facing{};
    /// The first turn on which it may come on, or 0 if it starts on the field.
    std::uint8_t arrives = 0;
    /// It comes on by its own rear zone, and may march on from there.
    bool marches = false;
};

struct GeneralSetup
{
    int exemptions = 0;
    /// 0 if he cannot.
    int ralliesOn = 0;
    int diesOn = 0;
    bool inspires = false;
    bool reverses = false;
    /// Half of a lost general, to morale, or the whole of one.
    int halvesLost = halves;
    bool isLeader = false;
    /// A leader's unit, or one that a commander starts beside.
    PieceId with = PieceId::None;
};

/// A run of ids.
struct PieceRange
{
    struct Iterator
    {
        std::size_t index = 0;

        PieceId operator*() const { return pieceAt(index); }
        void operator++() { ++index; }
        bool operator==(const Iterator&) const = default;
    };

    std::size_t from = 0;
    std::size_t to = 0;

    Iterator begin() const { return {from}; }
    Iterator end() const { return {to}; }
};

struct Army
{
    PieceRange units{};
    PieceRange generals{};
    Zone keyZone = Zone::None;
    Zone camp = Zone::None;
    bool fatigued = false;
};

/// The first side's units have the first ids, then the second's, then the generals in that order.
struct Setup
{
    Figures figures{};
    Side first{};
    PerZone<Ground> ground{};
    ZoneSet impassable{};
    PerSide<Army> armies{};
    std::vector<UnitSetup> units{};
    std::vector<GeneralSetup> generals{};
    Scoring scoring{};

    std::size_t pieceCount() const { return scoring.stakes.size(); }
    bool isUnit(PieceId piece) const { return indexOf(piece) < units.size(); }
    Side sideOf(PieceId piece) const { return scoring.stakes[indexOf(piece)].side; }
    int valueOf(PieceId piece) const { return scoring.stakes[indexOf(piece)].value; }
    const UnitSetup& unit(PieceId id) const { return units[indexOf(id)]; }
    const Troop& troop(PieceId id) const { return unit(id).troop; }
    const GeneralSetup& general(PieceId id) const { return generals[indexOf(id) - units.size()]; }
};

// The first side has the top of the table.

constexpr Heading forwardFor(Side side)
{
    return side == Side::First ? Heading::South : Heading::North;
}

/// 0 on the side's own back row.
constexpr int rowsFromHome(Side side, Zone zone)
{
    return side == Side::First ? rowOf(zone) : zoneRows - 1 - rowOf(zone);
}

constexpr Zone homeZone(Side side, int column, int rowsOut)
{
    return zoneAt(column, side == Side::First ? rowsOut : zoneRows - 1 - rowsOut);
}

constexpr Zone rearZoneOf(Side side)
{
    return homeZone(side, zoneColumns / 2, 0);
}

} // namespace resolver::lost_battles
