#pragma once

#include "resolver/rules/lost-battles/State.h"

/// Where the computer's commanders send their units. Every order returned is legal.
namespace resolver::lost_battles {

class Aims;

/// How far each zone is from the nearest of some goals.
class Distances
{
public:
    static constexpr int unreachable = 8;

    Distances(ZoneSet goals, ZoneSet barred);
    /// From the enemy, going round impassable ground.
    Distances(const View& view, Side side);

    int operator[](Zone zone) const
    {
        int steps = 0;
        for (const ZoneSet ring : m_within)
            steps += ring.contains(zone) ? 0 : 1;
        return steps;
    }

private:
    std::array<ZoneSet, unreachable> m_within;
};

struct Manoeuvre
{
    Action order;
    int cost = 0;
    /// How much better a position it gives.
    int gain = 0;
};

inline Action moveOrder(const Group& units, Zone to)
{
    return {.verb = Verb::Move, .pieces = units, .cell = cellOf(to)};
}

/// Those that the active side cannot enter.
inline ZoneSet barredZones(const View& view)
{
    return view.state.held[opponent(view.state.active)] | view.setup.impassable;
}

/// How many enemy units could attack the zone in their next turn, roughly.
int threatTo(const View& view, Zone zone);

/// Brings on the next group that is due: foot to the three middle columns, horse to the wings.
std::optional<Action> nextEntry(const View& view);

/// The best move or turn for a zone with no enemy ahead. It seeks flanks, rears, key zones and
/// objectives.
std::optional<Manoeuvre> bestManoeuvre(const View& view, Zone zone, const Distances& distances,
                                       const Aims& aims);

/// The next order that takes a zone's units toward their own edge, and off it.
std::optional<Action> nextRetreat(const View& view, Zone zone, const Aims& aims);

/// A commander's ride to where his exemptions will be used.
std::optional<Action> nextRide(const View& view);

} // namespace resolver::lost_battles
