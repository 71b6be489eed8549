#pragma once

#include "resolver/core/Scoring.h"
#include "resolver/rules/crossfire/Fire.h"
#include "resolver/rules/crossfire/Survey.h"

namespace resolver::crossfire {

/// What the standard commander makes of the situation: where his troops should go, by what way, and
/// at what risk. Chances are in hundredths.
class Appreciation
{
public:
    explicit Appreciation(const Setup& setup);

    /// The enemy, or who holds what, may have changed.
    void reconsider() { m_stale = true; }

    /// The battle has been rewound or begun again.
    void forget() { std::ranges::fill(m_routesTaken, std::nullopt); }

    struct Bound
    {
        Point to{};
        CellId feature = CellId::None;
        bool endsInCover = false;
        /// None for the last few steps into a goal.
        std::optional<std::size_t> route{};
    };
    /// A stand's next bound toward its side's goals, unless it has reached one.
    std::optional<Bound> nextBound(const View& view, PieceId stand);
    /// The same toward an objective that scores victory points.
    std::optional<Bound> nextBound(const View& view, PieceId stand, const Objective& objective);

    /// Whether the chance that reactive fire suppresses or kills is no more than so much.
    bool risksAtMost(int limit, const View& view, PieceId stand, const Bound& bound);

    /// That the shot suppresses or kills.
    int chanceOf(const Shot& shot);
    int chanceOf(const View& view, const Group& firers, PieceId target);
    /// Quicker, and never less, since it overlooks hedges and walls.
    int mostChanceOf(const View& view, const Group& firers, PieceId target);
    /// That reactive fire suppresses or kills a stand that goes straight there.
    int riskOf(const View& view, PieceId stand, Point to);

private:
    struct Threat
    {
        PieceId stand = PieceId::None;
        Survey::PostId post = 0;

        bool operator==(const Threat&) const = default;
    };
    struct Whereabouts
    {
        Point at{-longestTable, {}};
        Survey::PostId post = 0;
    };

    struct Errand
    {
        Objective objective{};
        std::vector<Survey::PostId> goals{};
        std::vector<Survey::Way> ways{};
        bool stale = true;
    };

    Errand& errandTo(const Objective& objective);
    std::optional<std::size_t> routeFor(const View& view, PieceId stand,
                                        const std::vector<Survey::Way>& ways);
    Bound boundAlong(std::size_t route) const;
    Survey::PostId postOf(const View& view, PieceId stand);
    std::array<int, 3> chancesByExposure(const View& view, PieceId enemy);
    void update(const View& view, Side side);
    void listGoals(const View& view, Side side, std::vector<Survey::PostId>& goals);
    void count(const View& view, const Threat& threat, int times);

    const Figures& m_figures;
    Survey m_survey;
    /// By dice and by the score needed; negative until first asked for.
    std::array<std::array<int, 8>, Roll::capacity + 1> m_chances{};
    std::vector<Whereabouts> m_whereabouts;
    /// The route that each stand was last given.
    std::vector<std::optional<std::size_t>> m_routesTaken;
    std::vector<std::vector<Survey::PostId>> m_objectivePosts;

    // All these follow from the position alone, and are kept only to spare working them out again.
    bool m_stale = true;
    std::vector<std::optional<Threat>> m_counted;
    std::vector<Threat> m_threats;
    /// For each stand, the place among the threats of the one that last kept it from moving.
    std::vector<std::size_t> m_deterrents;
    std::vector<int> m_dangers;
    std::vector<std::size_t> m_safer;
    std::vector<Survey::PostId> m_goals;
    std::vector<Survey::PostId> m_newGoals;
    std::vector<Survey::Way> m_ways;
    std::vector<Errand> m_errands;
};

/// Whether fighting stands of the side are known to be in the feature.
bool occupies(const View& view, Side side, CellId feature);

} // namespace resolver::crossfire
