#pragma once

#include "resolver/battlefield/HexSet.h"
#include "resolver/core/Board.h"
#include "resolver/core/Deck.h"
#include "resolver/rules/commands-colors/Codes.h"

#include <optional>

namespace resolver::commands_colors {

constexpr int mostUnits = 56;
constexpr int mostLeaders = 8;
constexpr int mostCommand = 12;
constexpr int mostBlocks = 8;
constexpr int mostDice = 8;
constexpr int mostBonusDice = 3;

/// Whom a troop may evade. Each takes in those before it.
enum class Evasion : std::uint8_t { Nobody, FootAndElephants, HeavyMounted, Anyone };

/// What a troop may do on winning a close combat. Each takes in those before it.
enum class Momentum : std::uint8_t { None, Advances, FightsAgain, RidesOn };

struct Troop
{
    TroopClass troopClass{};
    Weight weight{};
    int blocks = 0;
    int move = 0;
    /// The farthest that it may move and still fight.
    int fightingMove = 0;
    /// The farthest that it may move into a close combat that it must then fight.
    int charge = 0;
    int range = 0;
    int dice = 0;
    int replyDice = 0;
    bool swordsHit = false;
    Evasion evasion{};
    int hexesPerFlag = 0;
    Momentum momentum{};

    bool is(TroopClass other) const { return troopClass == other; }
    bool isHorse() const
    {
        return is(TroopClass::LightHorse) || is(TroopClass::HeavyHorse) || is(TroopClass::Chariots);
    }
    bool isMounted() const
    {
        return isHorse() || is(TroopClass::Camels) || is(TroopClass::Elephants);
    }
    bool isLightFoot() const { return weight == Weight::Light && !isMounted(); }
    Face colour() const { return static_cast<Face>(weight); }
};

struct Figures
{
    Deck::Copies deck{};
    int standingShot = 0;
    int movingShot = 0;
    int supporters = 0;
    int warriorsBonus = 0;
    int rampageDice = 0;
    int leaderMove = 0;
    /// The most dice in close combat in or out of bad ground, and uphill.
    int badGroundDice = 0;
    int hillFootDice = 0;
    int hillMountedDice = 0;
    int hinderedShot = 0;
    int inspiredHexes = 0;
    int leadershipHexes = 0;
    int doubleTimeUnits = 0;
    int clashDice = 0;
    int chargeDice = 0;
    int spartacusDice = 0;
    /// Pikes fight by Severns' rules, and not as plain heavy infantry.
    bool phalanxVariant = false;
    /// Unsupported pikes battle back against other heavy or medium infantry with fewer dice.
    bool romanFlexibility = false;
    int flexibilityDice = 0;
    int turns = 0;
};

struct Ground
{
    HexSet forest{};
    HexSet hills{};
    HexSet steepHills{};
    HexSet broken{};
    HexSet fords{};
    HexSet water{};
    HexSet marsh{};
    HexSet camps{};
    HexSet ramparts{};
    /// For a rampart, the neighbours that it has a wall against.
    PerHex<HexSet> walls{};

    HexSet impassable() const { return water | steepHills; }
    HexSet bad() const { return forest | broken | fords | marsh; }
    HexSet clear() const { return HexSet::all() - bad() - hills - camps - ramparts; }
};

/// A unit or a leader.
struct Unit
{
    /// None for a leader.
    const Troop* troop = nullptr;
    PieceId id{};
    Side side{};
    /// Off the board once it has left the battle.
    Hex hex{};
    std::uint8_t blocks = 0;
    std::uint8_t fullBlocks = 0;
    bool picked = false;

    bool isLeader() const { return troop == nullptr; }
    bool is(TroopClass troopClass) const { return troop && troop->is(troopClass); }
    bool isFullWarriors() const { return is(TroopClass::Warband) && blocks == fullBlocks; }
};

struct UnitSetup
{
    Side side{};
    Hex hex{};
    /// None for a leader.
    std::optional<Troop> troop{};
    int blocks = 0;
    bool picked = false;
};

struct Army
{
    /// The size of its hand.
    int command = 0;
    int bannersToWin = 0;
    /// Each is worth a banner while one of its units stands there.
    HexSet objectives{};
};

/// The first side sits at the top of the board.
struct Setup
{
    Figures figures{};
    Side first{};
    PerSide<Army> armies{};
    Ground ground{};
    /// In order of id.
    std::vector<UnitSetup> pieces{};
    /// For odds away from any battle: a unit that gives way has all the room it needs, and leaves.
    bool endlessRear = false;
};

} // namespace resolver::commands_colors
