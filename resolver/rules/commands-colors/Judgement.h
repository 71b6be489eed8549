#pragma once

#include "resolver/rules/commands-colors/Aims.h"
#include "resolver/rules/commands-colors/Throws.h"

#include <limits>

/// What the computer commanders think things are worth. A block is about 100.
namespace resolver::commands_colors {

constexpr int bannerWorth = 330;

/// Keeps the option worth most. Ties go by chance, so that neither wing or seat is favoured.
template <typename Option>
class Best
{
public:
    explicit Best(Random& random)
        : m_random(&random)
    {
    }

    void consider(const Option& option, int worth)
    {
        if (worth < m_worth)
            return;
        m_ties = worth == m_worth ? m_ties + 1 : 1;
        m_worth = worth;
        if (m_ties == 1 || m_random->below(m_ties) == 0)
            m_choice = option;
    }

    bool any() const { return m_ties > 0; }
    const Option& choice() const { return m_choice; }
    int worth() const { return m_worth; }

private:
    Random* m_random;
    Option m_choice{};
    int m_worth = std::numeric_limits<int>::min();
    int m_ties = 0;
};

/// The distance to the nearest of some hexes, counted no farther than just beyond the longest
/// range.
inline int gapBetween(Hex hex, HexSet others)
{
    int gap = 1;
    while (gap <= longestHexRange && !within(gap, hex).meets(others))
        ++gap;
    return gap;
}

inline Unit placedAt(Unit unit, Hex hex)
{
    unit.hex = hex;
    return unit;
}

/// What a blow is likely to do.
struct Prospect
{
    int harm = 0;
    /// The chance in a hundred that its target is still there to reply.
    int stays = 0;
};

Prospect prospectOf(const Field& field, const Blow& blow);

/// To the attacker, with the battle back, if the defender stands.
int worthOfStandUpFight(const Field& field, const Unit& attacker, const Unit& defender,
                        int bonusDice);
/// The same, if the defender evades.
int worthOfChase(const Field& field, const Unit& attacker, const Unit& defender, int bonusDice);
/// Whether the defender does better to evade, allowing something for the ground that he gives up.
bool shouldEvade(const Field& field, const Unit& attacker, const Unit& defender, int bonusDice);

/// Of fighting a target in whichever way the distance allows.
int worthOfFight(const Field& field, const Unit& unit, Hex target, bool moved,
                 const Orders& orders);
/// Of the best fight that a unit has from where it stands; 0 if it does better to stay out.
int worthOfBestFight(const Field& field, const Unit& unit, bool moved, const Orders& orders);

/// Of standing in a hex when the enemy's turn comes: support, ground, danger and nearness.
class Outlook
{
public:
    Outlook(const Field& field, const Aims& aims, const Unit& unit);

    int worthOf(Hex hex) const;

private:
    /// What an enemy could throw at the unit next turn, and from how far.
    struct Menace
    {
        std::uint8_t dice = 0;
        std::uint8_t reach = 0;
    };
    Menace menaceFrom(Hex hex) const;

    const Field& m_field;
    const Aims& m_aims;
    Unit m_unit;
    HexSet m_friends;
    /// Friends who have yet to move, and can follow.
    HexSet m_followers;
    HexSet m_enemies;
    /// Friends near the enemy who would be supported if this unit stood beside them, or nearly.
    HexSet m_needy;
    int m_wantedGap;
    int m_urge;
    int m_caution;
    mutable HexSet m_sizedUp;
    mutable PerHex<Menace> m_menaces;
};

int worthOfLeadersPost(const Field& field, const Unit& leader, Hex hex);
/// Roughly what an order would let a piece do this turn.
int worthOfOrder(const Field& field, const Aims& aims, const Unit& piece, const Orders& orders);

} // namespace resolver::commands_colors
