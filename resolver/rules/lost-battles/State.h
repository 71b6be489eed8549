#pragma once

#include "resolver/core/Result.h"
#include "resolver/core/Table.h"
#include "resolver/rules/lost-battles/Setup.h"

namespace resolver::lost_battles {

using ZoneUnits = BoundedList<PieceId, mostUnitsInZone>;

/// Where a piece is, and what it may still do this turn.
struct Standing
{
    /// None for a piece that has yet to come on, or has left.
    Zone zone = Zone::None;
    std::uint8_t moves = 0;
    std::uint8_t freeTurns = 0;
    /// Its move has been paid for.
    bool ordered = false;

    // For a general.
    std::uint8_t exemptions = 0;
    bool mayRally = false;
    PieceId with = PieceId::None;
};

/// The attacks made from a zone this turn, which are paid for as one group.
struct Assault
{
    int units = 0;
    int weight = 0;
    bool veterans = true;

    int costOfOneMore(const Figures& figures, bool veteran) const
    {
        return std::max(figures.orderCost(units + 1, veterans && veteran)
                            - figures.orderCost(units, veterans),
                        0);
    }
};

/// A zone is held by one side at a time, whose units there share a facing.
struct Holding
{
    ZoneUnits units{};
    Heading facing{};
    PieceId lead = PieceId::None;
    int bulk = 0;
    Assault assault{};
};

struct Losses
{
    int shattered = 0;
    int routed = 0;
    bool camp = false;
};

struct State
{
    std::vector<Standing> pieces;
    std::vector<PieceState> states;
    PerZone<Holding> zones{};
    PerSide<ZoneSet> held{};
    PerSide<Losses> losses{};

    int turn = 0;
    Side first{};
    Side active{};
    bool orderReversed = false;
    /// The active side has rolled for its commands.
    bool underWay = false;
    int commands = 0;
    /// The zones whose lead unit has been named this turn.
    ZoneSet leadsNamed{};
    std::optional<Result> result{};

    Standing& operator[](PieceId piece) { return pieces[indexOf(piece)]; }
    const Standing& operator[](PieceId piece) const { return pieces[indexOf(piece)]; }
    Holding& operator[](Zone zone) { return zones[zone]; }
    const Holding& operator[](Zone zone) const { return zones[zone]; }

    PieceState& stateOf(PieceId piece) { return states[indexOf(piece)]; }
    PieceState stateOf(PieceId piece) const { return states[indexOf(piece)]; }
    bool isFresh(PieceId piece) const { return stateOf(piece) == PieceState::Fresh; }
    bool inPlay(PieceId piece) const { return stateOf(piece) <= PieceState::Spent; }
    bool isWaiting(PieceId piece) const
    {
        return inPlay(piece) && (*this)[piece].zone == Zone::None;
    }

    Zone ahead(Zone zone) const { return neighbour(zone, zones[zone].facing); }
    /// Fresh units while there are any, and otherwise all.
    ZoneUnits possibleLeads(Zone zone) const;
};

/// Nothing is hidden in this game, so a view is the whole position.
struct View
{
    const Setup& setup;
    const State& state;
};

inline View viewOf(const Setup& setup, const State& state, Viewer /*viewer*/)
{
    return {setup, state};
}

/// The set holds zones on two opposite sides of this one.
inline bool encircles(ZoneSet enemy, Zone zone)
{
    const auto across = [&](Heading way) {
        return enemy.contains(neighbour(zone, way))
               && enemy.contains(neighbour(zone, opposite(way)));
    };
    return across(Heading::North) || across(Heading::East);
}

/// The factors that apply to one roll.
class Adjustment
{
public:
    explicit Adjustment(const Figures& figures)
        : m_figures(&figures)
    {
    }

    void add(Factor factor, int times = 1)
    {
        const int amount = m_figures->factors[static_cast<std::size_t>(factor)] * times;
        m_total += amount;
        if (amount != 0 && !m_modifiers.full())
            m_modifiers.push_back({factor, static_cast<std::int8_t>(std::clamp(amount, -99, 99))});
    }
    void addIf(bool applies, Factor factor)
    {
        if (applies)
            add(factor);
    }

    int total() const { return m_total; }
    const Modifiers& modifiers() const { return m_modifiers; }

private:
    const Figures* m_figures;
    int m_total = 0;
    Modifiers m_modifiers;
};

/// The same when only the total is wanted, which is far quicker.
class PlainAdjustment
{
public:
    explicit PlainAdjustment(const Figures& figures)
        : m_figures(&figures)
    {
    }

    void add(Factor factor, int times = 1)
    {
        m_total += m_figures->factors[static_cast<std::size_t>(factor)] * times;
    }
    void addIf(bool applies, Factor factor) { add(factor, applies ? 1 : 0); }
    int total() const { return m_total; }

private:
    const Figures* m_figures;
    int m_total = 0;
};

/// Puts a unit in a zone. The facing counts only if it is the first there.
void place(const Setup& setup, State& state, PieceId unit, Zone zone, Heading facing);
/// Takes a unit out of its zone, if it is in one.
void lift(const Setup& setup, State& state, PieceId unit);
/// Takes a unit or a general out of the battle.
void retire(const Setup& setup, State& state, PieceId piece, PieceState fate);

} // namespace resolver::lost_battles
