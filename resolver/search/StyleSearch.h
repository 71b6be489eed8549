#pragma once

#include "resolver/search/Lookahead.h"

#include <stop_token>

namespace resolver {

/// Learns which Style suits a battle, by fighting it out again and again. Each try draws a leaning
/// in every matter, and all those drawn grow likelier or less likely with how it went. So one try
/// tells of every matter at once, where a try of one order tells only of that order.
class StyleSearch
{
public:
    StyleSearch();

    /// Goes on from what earlier turns taught. `plans` are tried in each style, and left in any.
    /// Nothing if it is stopped, and then it has learnt nothing.
    std::optional<Style> run(const Position& position, Lookahead& lookahead, Commander& plans,
                             std::int64_t steps, Random random, const std::stop_token& stop);

private:
    using Chances = std::array<double, Style::leanings>;

    void relax();
    Style draw(Random& random) const;
    void favour(const Style& style, double amount);
    Style favourite() const;

    /// Of each leaning, by matter.
    std::array<Chances, Style::mostMatters> m_chances{};
};

} // namespace resolver
