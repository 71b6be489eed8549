#pragma once

#include "resolver/battlefield/Hex.h"

#include <bit>

namespace resolver {

/// Hexes as bits, so that a whole front can take a step in a few instructions.
class HexSet
{
public:
    constexpr HexSet() = default;
    constexpr HexSet(Hex hex)
        : m_low(std::uint64_t{hex.index() < wordBits} << (hex.index() % wordBits))
        , m_high(std::uint64_t{hex.index() >= wordBits} << (hex.index() % wordBits))
    {
    }

    template <typename Test>
    static constexpr HexSet where(const Test& test)
    {
        HexSet set;
        for (int index = 0; index < Hex::count; ++index) {
            if (test(Hex(index)))
                set |= Hex(index);
        }
        return set;
    }
    static constexpr HexSet all()
    {
        return {~std::uint64_t{}, (std::uint64_t{1} << (Hex::count - wordBits)) - 1};
    }

    constexpr bool any() const { return (m_low | m_high) != 0; }
    constexpr bool empty() const { return !any(); }
    constexpr bool several() const { return withoutFirst().any(); }
    constexpr int size() const { return std::popcount(m_low) + std::popcount(m_high); }
    constexpr bool contains(Hex hex) const
    {
        return (((hex.index() < wordBits ? m_low : m_high) >> (hex.index() % wordBits)) & 1U) != 0;
    }
    constexpr bool meets(HexSet other) const { return (*this & other).any(); }

    /// The set must have that many.
    constexpr Hex first() const
    {
        return Hex(m_low != 0 ? std::countr_zero(m_low) : wordBits + std::countr_zero(m_high));
    }
    constexpr Hex last() const
    {
        return Hex(m_high != 0 ? 2 * wordBits - 1 - std::countl_zero(m_high)
                               : wordBits - 1 - std::countl_zero(m_low));
    }
    constexpr Hex operator[](int place) const
    {
        HexSet rest = *this;
        for (; place > 0; --place)
            rest = rest.withoutFirst();
        return rest.first();
    }

    friend constexpr HexSet operator|(HexSet a, HexSet b)
    {
        return {a.m_low | b.m_low, a.m_high | b.m_high};
    }
    friend constexpr HexSet operator&(HexSet a, HexSet b)
    {
        return {a.m_low & b.m_low, a.m_high & b.m_high};
    }
    friend constexpr HexSet operator-(HexSet a, HexSet b)
    {
        return {a.m_low & ~b.m_low, a.m_high & ~b.m_high};
    }
    constexpr HexSet& operator|=(HexSet other) { return *this = *this | other; }
    constexpr HexSet& operator&=(HexSet other) { return *this = *this & other; }
    constexpr HexSet& operator-=(HexSet other) { return *this = *this - other; }
    bool operator==(const HexSet&) const = default;

    // The hexes one step from any of these: towards the top, the bottom, or in any direction.
    constexpr HexSet above() const;
    constexpr HexSet below() const;
    constexpr HexSet around() const;

    /// Those of these that can be reached from a hex without leaving them.
    constexpr HexSet linkedTo(Hex hex) const
    {
        HexSet linked = hex;
        for (HexSet fresh = hex; fresh.any(); linked |= fresh)
            fresh = (fresh.around() & *this) - linked;
        return linked;
    }

    class Iterator;
    constexpr Iterator begin() const;
    static constexpr std::default_sentinel_t end() { return {}; }

private:
    static constexpr int wordBits = 64;

    constexpr HexSet(std::uint64_t low, std::uint64_t high)
        : m_low(low)
        , m_high(high)
    {
    }

    constexpr HexSet withoutFirst() const
    {
        return {m_low & (m_low - 1), m_high & (m_high - std::uint64_t{m_low == 0})};
    }
    constexpr HexSet later(int by) const
    {
        return HexSet(m_low << by, m_high << by | m_low >> (wordBits - by)) & all();
    }
    constexpr HexSet earlier(int by) const
    {
        return {m_low >> by | m_high << (wordBits - by), m_high >> by};
    }

    std::uint64_t m_low = 0;
    std::uint64_t m_high = 0;
};

class HexSet::Iterator
{
public:
    explicit constexpr Iterator(HexSet rest)
        : m_rest(rest)
    {
    }

    constexpr Hex operator*() const { return m_rest.first(); }
    constexpr void operator++() { m_rest = m_rest.withoutFirst(); }
    constexpr bool operator==(std::default_sentinel_t /*end*/) const { return m_rest.empty(); }

private:
    HexSet m_rest;
};

constexpr HexSet::Iterator HexSet::begin() const
{
    return Iterator(*this);
}

/// The hexes from `least` to `most` half hexes across the board.
constexpr HexSet hexesAcross(int least, int most)
{
    return HexSet::where([=](Hex hex) { return hex.across() >= least && hex.across() <= most; });
}

namespace hex_edges {
inline constexpr HexSet farLeft = hexesAcross(0, 0);
inline constexpr HexSet left = hexesAcross(0, 1);
inline constexpr HexSet right = hexesAcross(23, 24);
inline constexpr HexSet farRight = hexesAcross(24, 24);
} // namespace hex_edges

constexpr HexSet HexSet::above() const
{
    return (*this - hex_edges::farLeft).earlier(Hex::longRow)
           | (*this - hex_edges::farRight).earlier(Hex::longRow - 1);
}

constexpr HexSet HexSet::below() const
{
    return (*this - hex_edges::farLeft).later(Hex::longRow - 1)
           | (*this - hex_edges::farRight).later(Hex::longRow);
}

constexpr HexSet HexSet::around() const
{
    return above() | below() | (*this - hex_edges::left).earlier(1)
           | (*this - hex_edges::right).later(1);
}

constexpr int longestHexRange = 8;

/// For each hex and each distance, the other hexes that are no farther off.
extern const std::array<PerHex<HexSet>, longestHexRange + 1> hexRanges;

inline HexSet within(int range, Hex hex)
{
    return hexRanges[range][hex];
}

inline HexSet neighbours(Hex hex)
{
    return within(1, hex);
}

} // namespace resolver
