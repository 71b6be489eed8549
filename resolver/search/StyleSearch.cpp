#include "resolver/search/StyleSearch.h"

#include <cmath>
#include <numeric>

namespace resolver {
namespace {

constexpr std::array<double, Style::leanings> openMind{0.075, 0.075, 0.7, 0.075, 0.075};
/// How much of what he has learnt he doubts again at each turn, as the battle has moved on.
constexpr double shareRelaxed = 0.3;
/// No leaning is ever ruled out.
constexpr double leastChance = 0.005;
/// So many styles are tried with the same luck, and each is judged against the rest.
constexpr int triesInHeat = 8;
/// Drawing a style and learning from it cost about so many steps, which tells near a battle's end.
constexpr int stepsToDraw = 12;
/// If style has made no difference in so many tries, it is too late for it to make any.
constexpr int triesToTell = 80;

/// Each style that was tried, and its worth.
using Heat = std::array<std::pair<Style, double>, triesInHeat>;

bool isDeadHeat(const Heat& heat)
{
    return std::ranges::all_of(
        heat, [&](const auto& each) { return each.second == heat.front().second; });
}

/// What a try that is a standard deviation better adds to a chance. The more tries there will be,
/// the less each may count, or luck alone would settle matters.
double rateFor(double tries)
{
    constexpr double fastest = 0.06;
    return std::min(1.2 / std::sqrt(tries), fastest);
}

} // namespace

StyleSearch::StyleSearch()
{
    m_chances.fill(openMind);
}

std::optional<Style> StyleSearch::run(const Position& position, Lookahead& lookahead,
                                      Commander& plans, std::int64_t steps, Random random,
                                      const std::stop_token& stop)
{
    const auto before = m_chances;
    relax();
    std::int64_t spent = 0;
    double squares = 0;
    for (int tries = triesInHeat; spent < steps; tries += triesInHeat) {
        const Seed luck{random.below(std::numeric_limits<int>::max())};
        Heat heat;
        double mean = 0;
        for (auto& [style, worth] : heat) {
            if (stop.stop_requested()) {
                m_chances = before;
                return std::nullopt;
            }
            if (spent >= steps)
                return favourite();
            style = draw(random);
            plans.adoptStyle(style);
            const Line line = lookahead.fightOut(position, plans, luck);
            spent += line.steps + stepsToDraw;
            worth = line.worth;
            mean += worth / triesInHeat;
        }
        if (squares == 0 && isDeadHeat(heat)) {
            if (tries >= triesToTell)
                break;
            continue;
        }
        for (const auto& [style, worth] : heat)
            squares += (worth - mean) * (worth - mean);
        const double rate =
            rateFor(tries * static_cast<double>(steps) / static_cast<double>(spent));
        for (const auto& [style, worth] : heat)
            favour(style, rate * (worth - mean) / std::sqrt(squares / tries));
    }
    return favourite();
}

void StyleSearch::relax()
{
    for (Chances& chances : m_chances) {
        for (std::size_t nth = 0; nth < chances.size(); ++nth)
            chances[nth] += (openMind[nth] - chances[nth]) * shareRelaxed;
    }
}

Style StyleSearch::draw(Random& random) const
{
    constexpr int grains = 1 << 16;
    Style style;
    for (std::size_t matter = 0; matter < m_chances.size(); ++matter) {
        const Chances& chances = m_chances[matter];
        double left = random.below(grains) / static_cast<double>(grains);
        int nth = 0;
        for (; nth + 1 < std::ssize(chances) && left >= chances[nth]; ++nth)
            left -= chances[nth];
        style.lean(matter, nth - Style::furthest);
    }
    return style;
}

void StyleSearch::favour(const Style& style, double amount)
{
    for (std::size_t matter = 0; matter < m_chances.size(); ++matter) {
        Chances& chances = m_chances[matter];
        double& chance = chances[style.leaningIn(matter) + Style::furthest];
        chance = std::max(chance + amount, leastChance);
        const double sum = std::accumulate(chances.begin(), chances.end(), 0.0);
        for (double& each : chances)
            each /= sum;
    }
}

Style StyleSearch::favourite() const
{
    Style style;
    for (std::size_t matter = 0; matter < m_chances.size(); ++matter) {
        const Chances& chances = m_chances[matter];
        const auto nth = std::ranges::max_element(chances) - chances.begin();
        style.lean(matter, static_cast<int>(nth) - Style::furthest);
    }
    return style;
}

} // namespace resolver
