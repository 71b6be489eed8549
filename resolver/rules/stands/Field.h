#pragma once

#include "resolver/battlefield/Tabletop.h"
#include "resolver/core/Action.h"
#include "resolver/rules/stands/Codes.h"
#include "resolver/rules/stands/Setup.h"

#include <span>

namespace resolver::stands {

/// The scenario's units come first, and then those formed by rallying.
enum class UnitId : std::uint16_t { None = 0xffff };

/// Stands whose facings differ by so many degrees or more meet front to front.
constexpr int headOn = 120;

enum class Status : std::uint8_t { Fighting, Routing, Straggling, Gone };

struct Stand
{
    PieceId id{};
    Side side{};
    /// One that has left its unit still remembers it.
    UnitId unit{};
    Status status = Status::Fighting;

    /// The enemies along its front edge, the squarest first.
    BoundedList<PieceId, 3> touching{};
    /// It touches an enemy, or one touches it.
    bool engaged = false;
    /// Its neighbours in its file.
    PieceId ahead = PieceId::None;
    PieceId behind = PieceId::None;

    bool haltedLastMove = false;
    bool pushedLastMove = false;
    int pushes = 0;
    int stalemates = 0;
    /// Where its attack began, if it is the attacker in its melee.
    std::optional<Pose> attackedFrom{};

    struct ThisMove
    {
        Pose from{};
        bool beganEngaged = false;
        bool fired = false;
        Harm harm = Harm::None;
        bool halted = false;
        /// It moved up to contact.
        bool attacks = false;
        /// It is among those that must test before contact.
        bool tested = false;
        PieceId opponent = PieceId::None;
        bool pushed = false;
        bool appealedTo = false;
    } now{};

    bool fighting() const { return status == Status::Fighting; }
    bool onTable() const { return status <= Status::Routing; }
};

struct Unit
{
    UnitId id{};
    Side side{};
    /// Itself, or the scenario's unit whose stands were rallied to form it.
    UnitId parent{};
    /// Those that are still fighting.
    Group stands{};
    int fullStrength = 0;
    bool regular = false;
    Formation formation{};
    /// The ground that its stands cover, and the way that it faces.
    Box outline{};

    /// What the last survey found, which holds until one of its stands moves or goes.
    struct Survey
    {
        Group stands{};
        Box outline{};
        bool stale = true;
    } surveyed{};

    /// Its stands have fought or moved one by one, and must re-form to march together.
    bool disordered = false;
    /// How far its stands have got with a change of formation.
    Length reformed{};
    /// It went forward in its last move, as anyone could see.
    bool advancing = false;
    int movesCharged = 0;
    bool bogged = false;
    /// The obstacle that it has paid a move to cross, and the slices that it still owes.
    const Feature* crossing = nullptr;
    int slicesToCross = 0;

    bool engaged = false;
    /// The enemy units that it was in contact with when movement last ended.
    BoundedList<UnitId, 8> foes{};
    int pursuitMoves = 0;
    UnitId quarry = UnitId::None;
    bool impetuous = false;
    /// Out of play, but not lost: it has yet to arrive.
    bool awaited = false;

    struct ThisMove
    {
        bool moved = false;
        bool charged = false;
        bool lostAStand = false;
        bool routed = false;
        /// By fire to which it could not reply.
        bool stung = false;
    } now{};

    bool inPlay() const { return !stands.empty(); }
    bool outOfHand() const { return pursuitMoves > 0 || impetuous; }
};

struct Army
{
    int firstStand = 0;
    int standCount = 0;
    /// Eliminated, straggling, captured, routing or fled.
    int lost = 0;
    int shotDown = 0;
    int stragglers = 0;
    int cutDownInPursuit = 0;
    /// Its own men, in the enemy's hands.
    int prisoners = 0;
    Point general{};
    std::vector<UnitId> units{};
};

/// All that lies open on the table for both players to see.
struct Field
{
    int move = 1;
    /// The last move in which a unit of either army was routed or destroyed.
    int lastBreak = 0;
    /// The side nearer the top of the table.
    Side upper{};
    /// Moves first in the first slice of the battle.
    Side wonTheToss{};

    std::vector<Stand> stands;
    std::vector<Unit> units;
    PerSide<Army> armies;
    Tabletop tabletop;

    Stand& operator[](PieceId stand) { return stands[indexOf(stand)]; }
    const Stand& operator[](PieceId stand) const { return stands[indexOf(stand)]; }
    Unit& operator[](UnitId unit) { return units[static_cast<std::size_t>(unit)]; }
    const Unit& operator[](UnitId unit) const { return units[static_cast<std::size_t>(unit)]; }
    const Box& box(PieceId stand) const { return tabletop[stand]; }
    Unit& unitOf(PieceId stand) { return (*this)[(*this)[stand].unit]; }
    const Unit& unitOf(PieceId stand) const { return (*this)[(*this)[stand].unit]; }

    bool isStand(PieceId piece) const { return indexOf(piece) < stands.size(); }
    /// Any number at all may be asked about.
    bool fightsFor(Side side, PieceId piece) const
    {
        return isStand(piece) && (*this)[piece].fighting() && (*this)[piece].side == side;
    }
    PieceId generalOf(Side side) const
    {
        return pieceAt(stands.size() + static_cast<std::size_t>(side));
    }
    std::span<const Stand> standsOf(Side side) const
    {
        return std::span(stands).subspan(armies[side].firstStand, armies[side].standCount);
    }

    /// The sides take it in turns to be dealt with first, by the move and by any other count.
    std::array<Side, 2> sidesInTurn(int count = 0) const
    {
        const Side first = (move + count) % 2 == 1 ? wonTheToss : opponent(wonTheToss);
        return {first, opponent(first)};
    }
    template <typename Visit>
    void forEachStand(const Visit& visit)
    {
        for (const Side side : sidesInTurn()) {
            for (const Stand& stand : standsOf(side))
                visit((*this)[stand.id]);
        }
    }
    /// Those in play.
    template <typename Visit>
    void forEachUnit(const Visit& visit, int count = 0)
    {
        for (const Side side : sidesInTurn(count)) {
            for (const UnitId id : armies[side].units) {
                if (Unit& unit = (*this)[id]; unit.inPlay())
                    visit(unit);
            }
        }
    }

    /// The nearest of those in play that pass the test, or null.
    template <typename Test>
    const Unit* nearestEnemy(const Unit& unit, const Test& test) const
    {
        const Unit* nearest = nullptr;
        std::int64_t least = squared(longestTable * 2);
        for (const UnitId id : armies[opponent(unit.side)].units) {
            const Unit& enemy = (*this)[id];
            if (!enemy.inPlay() || !test(enemy))
                continue;
            const std::int64_t apart = enemy.outline.squaredDistanceTo(unit.outline.front());
            if (apart < least) {
                least = apart;
                nearest = &enemy;
            }
        }
        return nearest;
    }
    const Unit* nearestEnemy(const Unit& unit) const
    {
        return nearestEnemy(unit, [](const Unit&) { return true; });
    }

    void place(PieceId stand, const Box& to)
    {
        tabletop.place(stand, (*this)[stand].side, to);
        unitOf(stand).surveyed.stale = true;
    }
    /// The ground that some stands cover, seen from a facing.
    Box outlineOf(const Group& group, Facing facing) const;
    /// Finds who touches whom, and each unit's files and outline.
    void survey();
};

inline const Troop& troopOf(const Setup& setup, const Unit& unit)
{
    return setup.units[static_cast<std::size_t>(unit.parent)].troop;
}

} // namespace resolver::stands
