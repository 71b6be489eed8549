#pragma once

#include "resolver/core/Deck.h"
#include "resolver/core/Random.h"

namespace resolver {

/// Everything that a seed decides in one battle. The nth roll depends on the seed and n alone, so
/// undo and redo give the same dice, and a commander's whims never shift them.
class Luck
{
public:
    explicit Luck(Seed seed)
        : m_dice(derive(seed, 0))
        , m_whims(derive(seed, 1))
    {
    }

    Roll roll(const Pool& pool, std::size_t rollsSoFar) const
    {
        return roll(pool, derive(m_dice, rollsSoFar));
    }
    static Roll roll(const Pool& pool, Seed seed)
    {
        Random random(seed);
        Roll roll;
        for (int die = 0; die < pool.dice; ++die)
            roll.push_back(static_cast<std::uint8_t>(1 + random.below(pool.faces)));
        return roll;
    }

    /// A draw counts as a roll.
    CardId draw(const Deck& deck, std::size_t rollsSoFar) const
    {
        return deck.cardFor(roll(deck.die(), rollsSoFar));
    }

    Random whims(std::size_t choicesSoFar) const { return Random(derive(m_whims, choicesSoFar)); }

private:
    Seed m_dice;
    Seed m_whims;
};

} // namespace resolver
