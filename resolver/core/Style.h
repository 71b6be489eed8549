#pragma once

#include <array>
#include <cstdint>

namespace resolver {

/// How a standard commander leans in each matter that is one of taste: when to go in, how boldly,
/// and so on. His rule set names the matters. Left as it is made, he is his usual self.
class Style
{
public:
    static constexpr std::size_t mostMatters = 80;
    /// A leaning runs from so much below the usual to so much above.
    static constexpr int furthest = 2;
    static constexpr std::size_t leanings = 2 * furthest + 1;

    /// A matter that each unit settles for itself has a run of places, and `nth` is the unit's.
    template <typename Matter>
    int leaningIn(Matter matter, std::size_t nth = 0) const
    {
        return m_leanings[static_cast<std::size_t>(matter) + nth];
    }
    /// The one of these that goes with his leaning. The usual one is in the middle.
    template <typename Matter>
    int pick(Matter matter, const std::array<int, leanings>& values, std::size_t nth = 0) const
    {
        return values[leaningIn(matter, nth) + furthest];
    }

    void lean(std::size_t matter, int leaning)
    {
        m_leanings[matter] = static_cast<std::int8_t>(leaning);
    }

private:
    std::array<std::int8_t, mostMatters> m_leanings{};
};

} // namespace resolver
