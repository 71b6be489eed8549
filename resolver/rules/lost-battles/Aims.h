#pragma once

#include "resolver/rules/lost-battles/Marches.h"
#include "resolver/rules/lost-battles/Matters.h"
#include "resolver/tactics/Garrisons.h"

namespace resolver::lost_battles {

/// What the standard commander makes of the victory points in this turn.
class Aims
{
public:
    void review(const View& view, const Scoreboard& scoreboard);
    /// An army that is leaving the field gives up its objectives.
    void abandon();

    const Style& style() const { return m_style; }
    void adoptStyle(const Style& style) { m_style = style; }

    bool isAhead() const { return m_ahead; }
    /// He can afford to wait for the first blow: he is ahead, or the day is young.
    bool isWary() const { return m_wary; }

    /// What holding the zone adds to a position, on the scale of a Manoeuvre's gain.
    int prizeOf(Zone zone) const { return m_prizes[zone]; }
    /// It is to hold an objective, and does not move with the rest of its zone.
    bool isPosted(PieceId unit) const { return m_garrisons.objectiveOf(unit) != nullptr; }
    /// A move that takes such a unit nearer to its post.
    std::optional<Action> nextErrand(const View& view) const;

private:
    Style m_style;
    bool m_ahead = false;
    bool m_wary = false;
    PerZone<int> m_prizes;
    Garrisons m_garrisons;
};

} // namespace resolver::lost_battles
