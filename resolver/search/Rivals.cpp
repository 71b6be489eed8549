#include "resolver/search/Rivals.h"

#include "resolver/core/Reckoning.h"

namespace resolver {
namespace {

/// A kind of move that is so many standard errors behind goes to the back of the queue.
constexpr double provenWorse = 3.0;

/// Those of the suggested piece, and those that the rules put forward.
std::vector<Action> otherMoves(const Action& suggestion, const Battle& battle,
                               const Question& question)
{
    std::vector<Action> listed;
    const Question aboutSuggested = question.about(suggestion.piece());
    battle.candidates(aboutSuggested, listed);
    if (aboutSuggested.piece != question.piece)
        battle.candidates(question, listed);
    if (question.finish)
        listed.push_back({*question.finish});

    std::vector<Action> moves;
    for (const Action& move : listed) {
        if (move != suggestion && std::ranges::find(moves, move) == moves.end()
            && !battle.check(question, move))
            moves.push_back(move);
    }
    return moves;
}

/// A candidate names only pieces that its side can see.
Length rangeOf(const Action& move, const Battle& battle)
{
    if (move.pieces.empty() || move.target == PieceId::None)
        return {};
    const std::optional<Point> from = battle.lot(move.piece()).at;
    const std::optional<Point> to = battle.lot(move.target).at;
    return from && to ? distance(*from, *to) : Length();
}

} // namespace

std::vector<Action> Rivals::to(const Action& suggestion, const Battle& battle,
                               const Question& question, Random& random) const
{
    std::vector<Action> moves = otherMoves(suggestion, battle, question);
    for (auto left = static_cast<int>(moves.size()); left > 1; --left)
        std::swap(moves[random.below(left)], moves[left - 1]);
    std::ranges::stable_sort(moves, {}, [&](const Action& move) { return rangeOf(move, battle); });

    std::map<Kind, int> seen;
    std::multimap<std::tuple<bool, int, double>, Action> queue;
    for (const Action& move : moves) {
        const Kind kind = kindOf(suggestion, move);
        const auto known = m_experience.find(kind);
        const bool isNew = known == m_experience.end();
        queue.emplace(std::tuple(!isNew && known->second.confidence() < -provenWorse, seen[kind]++,
                                 isNew ? -HUGE_VAL : -known->second.hope()),
                      move);
    }
    std::ranges::transform(queue, moves.begin(), [](const auto& entry) { return entry.second; });
    return moves;
}

double Rivals::usualGain(const Action& suggestion, const Action& rival) const
{
    const auto known = m_experience.find(kindOf(suggestion, rival));
    return known == m_experience.end() ? 0 : known->second.sum / known->second.tries;
}

void Rivals::learn(const Action& suggestion, const Action& rival, const Gains& gains)
{
    m_experience[kindOf(suggestion, rival)].add(gains);
}

Rivals::Kind Rivals::kindOf(const Action& suggestion, const Action& rival)
{
    return {suggestion.verb, rival.verb, suggestion.piece() == rival.piece()};
}

} // namespace resolver
