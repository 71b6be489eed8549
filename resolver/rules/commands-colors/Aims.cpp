#include "resolver/rules/commands-colors/Aims.h"

#include "resolver/rules/commands-colors/Judgement.h"

namespace resolver::commands_colors {
namespace {

HexSet hexesOf(const Field& field, const Objective& objective)
{
    return HexSet::where([&](Hex hex) { return objective.covers(hex.centre()); })
           - field.ground().impassable();
}

} // namespace

void Aims::review(const Field& field, const Scoreboard& scoreboard)
{
    const Side side = scoreboard.side();
    const HexSet banners = field.setup().armies[side].objectives;
    const bool forGround = !scoreboard.objectives().empty() || banners.any();
    if (!forGround && scoreboard.handicap() == 0)
        return;

    const int usual = Garrisons::usualValue(scoreboard);
    // The rules' own verdict takes care of the losses, unless a handicap or ground can overturn it.
    const int edge = scoreboard.lead({.drawn = true});
    m_boldness = std::clamp(-100 * edge / (8 * usual), -30, 100);
    if (!forGround)
        return;

    const auto worthOf = [&](const Objective& objective) {
        return std::clamp(50 * objective.points / usual, 1, bannerWorth);
    };
    m_prizes = {};
    for (const Objective& objective : scoreboard.objectives()) {
        for (const Hex hex : hexesOf(field, objective))
            m_prizes[hex] =
                static_cast<std::int16_t>(std::max<int>(m_prizes[hex], worthOf(objective) / 6));
    }

    // Every unit in turn is asked about the same objective.
    std::optional<Objective> known;
    HexSet hexes;
    const auto turnsTo = [&](PieceId id, const Objective& objective) -> std::optional<int> {
        if (std::exchange(known, objective) != objective)
            hexes = hexesOf(field, objective);
        const Unit& unit = field[id];
        if (!field.inPlay(id) || hexes.empty())
            return std::nullopt;
        const int move = std::max(unit.troop->move, 1);
        const int gap = hexes.contains(unit.hex) ? 0 : gapBetween(unit.hex, hexes);
        return (gap + move - 1) / move + (field.isLed(unit) ? 2 : 0) + (unit.blocks == 1 ? 2 : 0);
    };
    m_garrisons.choose(scoreboard, turnsTo);
    // A banner is worth more than a unit's loss, since it can also be had without a fight.
    for (const Hex hex : banners)
        m_garrisons.add(scoreboard, {hex.centre(), {}, 4 * usual}, turnsTo);
    m_posts = {};
    for (const auto& [unit, objective] : m_garrisons.posts())
        m_posts[indexOf(unit)] = {hexesOf(field, objective), worthOf(objective)};
}

} // namespace resolver::commands_colors
