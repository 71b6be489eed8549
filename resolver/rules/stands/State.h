#pragma once

#include "resolver/core/Random.h"
#include "resolver/core/Result.h"
#include "resolver/core/Table.h"
#include "resolver/rules/stands/Combat.h"
#include "resolver/rules/stands/Field.h"

namespace resolver::stands {

struct Order
{
    Task task = Task::Hold;
    UnitId target = UnitId::None;
    /// Where an advance takes the middle of the unit.
    Pose to{};
    /// The unit holds its ground until this move.
    int start = 1;
    bool column = false;
};

/// A unit's papers, which only its own side may read.
struct Orders
{
    Order current{};
    int receivedIn = 1;
    bool carriedOut = false;
    /// What its general has written in this phase, and may still change.
    std::optional<Order> draft{};
    bool considered = false;
    /// What a courier is bringing, and where he has got to.
    std::optional<Order> letter{};
    Point courier{};
};

/// What a general means to do in this move.
struct Errand
{
    bool decided = false;
    std::optional<Point> rideTo{};
    bool rallies = false;
    /// Whose routers he is after. None means the stragglers in the camp.
    UnitId routers = UnitId::None;
    int appeals = 0;
};

/// What its orders come to for a unit in this move.
enum class Intent : std::uint8_t { Stand, March, Attack, Pursue, Approach, Evade };

/// A unit's move while it is being made.
struct March
{
    enum class Gait : std::uint8_t { Still, InBody, ByStands, Reforming };

    Intent intent = Intent::Stand;
    Gait gait = Gait::Still;
    /// The enemy that it makes for or backs away from.
    UnitId enemy = UnitId::None;
    Pose goal{};
    /// Where it must go first, if there is water in the way.
    std::optional<Point> detour{};
    Pose from{};
    /// The stands that are free to go.
    Group movers{};
    bool charging = false;
    /// The ground that a slice of the move is worth, and what is saved from blocked slices.
    Length pace{};
    Length saved{};

    /// It will go on into any enemy that it meets.
    bool presses() const
    {
        return intent == Intent::March || intent == Intent::Attack || intent == Intent::Pursue;
    }
};

struct Volley
{
    PieceId firer{};
    PieceId target{};
};

struct Threat
{
    UnitId unit{};
    PieceId attacker{};
    int defenders = 0;
    int attackers = 0;
};

struct State : Field
{
    /// The place in the sequence of play, and how far that phase has got.
    int stage = 0;
    std::size_t cursor = 0;
    std::optional<Result> result;
    /// It makes no difference, since orders are sealed.
    Side firstToWrite{};

    /// By unit.
    std::vector<Orders> orders;
    PerSide<Errand> errands;
    PerSide<bool> firesAtWill;

    // The work of the phase in hand.
    std::vector<Volley> volleys;
    std::vector<March> marches;
    std::vector<Length> savedByStand;
    std::vector<Threat> threats;
    std::vector<Melee> melees;
    std::vector<PieceId> standsDue;
    std::vector<UnitId> unitsDue;

    Orders& ordersOf(const Unit& unit) { return orders[static_cast<std::size_t>(unit.id)]; }
    const Orders& ordersOf(const Unit& unit) const
    {
        return orders[static_cast<std::size_t>(unit.id)];
    }
    March& marchOf(const Unit& unit) { return marches[static_cast<std::size_t>(unit.id)]; }

    Unit& addUnit(Unit unit);
    /// Takes a stand out of the fight, or a router off the table.
    void lose(PieceId stand, Status status);
};

/// The field, with the papers of the viewer's own side.
class View
{
public:
    View(const Setup& setup, const State& state, Viewer viewer)
        : m_setup(setup)
        , m_state(state)
        , m_viewer(viewer)
    {
    }

    const Setup& setup() const { return m_setup; }
    const Figures& figures() const { return m_setup.figures; }
    const Field& field() const { return m_state; }
    const Troop& troop(const Unit& unit) const { return troopOf(m_setup, unit); }

    /// Null for the enemy's.
    const Orders* ordersOf(const Unit& unit) const
    {
        return seesSecretsOf(m_viewer, unit.side) ? &m_state.ordersOf(unit) : nullptr;
    }
    const Errand* errandOf(Side side) const
    {
        return seesSecretsOf(m_viewer, side) ? &m_state.errands[side] : nullptr;
    }
    /// Anyone can see a courier, though not what he carries.
    std::optional<Point> courierTo(const Unit& unit) const
    {
        const Orders& orders = m_state.ordersOf(unit);
        return orders.letter ? std::optional(orders.courier) : std::nullopt;
    }

    /// The number of stands whose loss breaks the army.
    int breakPoint(Side side) const
    {
        return (m_state.armies[side].standCount * figures().breakPercent + 99) / 100;
    }

private:
    const Setup& m_setup;
    const State& m_state;
    Viewer m_viewer;
};

State deploy(const Setup& setup);
void setPresent(const Setup& setup, State& state, PieceId piece, bool present);

inline View viewOf(const Setup& setup, const State& state, Viewer viewer)
{
    return {setup, state, viewer};
}

void dealHiddenAgain(const Setup& setup, State& state, Side side, Random& random);

/// An event about a stand, where it is now.
inline Event eventAbout(const Field& field, PieceId stand, Happening kind, Cue cue = Cue::None)
{
    return {.kind = kind,
            .cue = cue,
            .side = field[stand].side,
            .piece = stand,
            .to = field.box(stand).centre()};
}

} // namespace resolver::stands
