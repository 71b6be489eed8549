#pragma once

#include "resolver/rules/commands-colors/State.h"
#include "resolver/tactics/Garrisons.h"

namespace resolver::commands_colors {

/// What the standard commander makes of the victory points in this turn.
class Aims
{
public:
    /// Ground that a unit is to take and hold.
    struct Post
    {
        HexSet hexes{};
        /// Of standing there, where a block is about 100.
        int worth = 0;
    };

    void review(const Field& field, const Scoreboard& scoreboard);

    /// Null for a unit that stays with the army.
    const Post* postOf(const Unit& unit) const
    {
        const Post& post = m_posts[indexOf(unit.id)];
        return post.worth > 0 ? &post : nullptr;
    }
    bool isAtPost(const Unit& unit) const
    {
        return m_posts[indexOf(unit.id)].hexes.contains(unit.hex);
    }
    /// What any unit gains by standing in the hex, or by driving the enemy from it.
    int prizeOf(Hex hex) const { return m_prizes[hex]; }
    /// Up to 100 when a close fight would lose the game, and a little below 0 when it would win it.
    int boldness() const { return m_boldness; }

private:
    Garrisons m_garrisons;
    std::array<Post, std::size_t{2} * (mostUnits + mostLeaders)> m_posts{};
    PerHex<std::int16_t> m_prizes{};
    int m_boldness = 0;
};

} // namespace resolver::commands_colors
