#include "model/battles/Orders.h"

#include "resolver/core/CommonReason.h"

#include <span>

using namespace resolver;

namespace model {

Orders::Orders(const Battle& battle, const Question& question)
    : m_battle(battle)
    , m_question(question)
    , m_board(battle.board(viewerOf(question.side)))
{
    battle.candidates(question, m_candidates);
}

std::vector<Action> Orders::candidatesOf(PieceId piece) const
{
    std::vector<Action> actions;
    if (m_question.anyPiece && piece != PieceId::None)
        m_battle.candidates(m_question.about(piece), actions);
    else
        actions = m_candidates;
    std::erase_if(actions, [&](const Action& action) {
        return piece == PieceId::None ? !action.pieces.empty() : !action.pieces.contains(piece);
    });
    return actions;
}

std::vector<Action> Orders::optionsFor(const Group& pieces) const
{
    if (pieces.empty() && !m_question.anyPiece)
        return m_candidates;
    std::vector<Action> options = candidatesOf(pieces.empty() ? PieceId::None : pieces[0]);
    if (pieces.size() < 2)
        return options;

    // The first may be hemmed in by those that move with it, so the others' straight moves count
    // too.
    for (const PieceId member : std::span(pieces).subspan(1)) {
        const Pose& from = m_board.find(member)->footprint.pose();
        for (Action option : candidatesOf(member)) {
            if (option.verb != m_question.drag || option.to.facing != from.facing)
                continue;
            option.to = {leaderOf(pieces).at + (option.to.at - from.at), leaderOf(pieces).facing};
            options.push_back(option);
        }
    }

    std::vector<Action> together;
    for (Action option : options) {
        option.pieces = pieces;
        if (!check(option) && std::ranges::find(together, option) == together.end())
            together.push_back(option);
    }
    return together;
}

std::vector<PieceId> Orders::readyPieces() const
{
    std::vector<PieceId> ready;
    for (const Piece& piece : m_board.pieces) {
        // Merely passing is nothing to do, unless there is no other way to end the phase.
        const auto worthDoing = [&](const Action& action) {
            return m_question.drag || !m_question.finish || action.target != PieceId::None
                   || action.cell != CellId::None || !m_question.anyPiece;
        };
        if (piece.side == m_question.side && standIn(piece.id) == piece.id
            && std::ranges::any_of(candidatesOf(piece.id), worthDoing))
            ready.push_back(piece.id);
    }
    return ready;
}

PieceId Orders::standIn(PieceId piece) const
{
    const Piece* found = m_question.wholeUnits ? m_board.find(piece) : nullptr;
    return found && found->partOf != PieceId::None ? found->partOf : piece;
}

std::vector<PieceId> Orders::membersOf(PieceId piece) const
{
    std::vector<PieceId> members{piece};
    for (const Piece& other : m_board.pieces) {
        if (m_question.wholeUnits && other.partOf == piece && other.id != piece)
            members.push_back(other.id);
    }
    return members;
}

Objection Orders::check(const Action& action) const
{
    return m_battle.check(m_question, action);
}

Odds Orders::forecast(const Action& action) const
{
    return m_battle.forecast(m_question, action);
}

Objection Orders::whyNot(const Group& pieces, PieceId target, CellId cell) const
{
    if (pieces.empty())
        return std::nullopt;

    // Some legal action of the same shape says which verb to try.
    std::vector<Action> examples = candidatesOf(pieces[0]);
    examples.insert(examples.end(), m_candidates.begin(), m_candidates.end());
    const auto example = std::ranges::find_if(examples, [&](const Action& action) {
        return !action.pieces.empty()
               && (action.target == PieceId::None) == (target == PieceId::None)
               && (action.cell == CellId::None) == (cell == CellId::None);
    });
    if (example == examples.end())
        return std::nullopt;
    return check({example->verb, pieces, target, cell, example->to, example->amount});
}

const Pose& Orders::leaderOf(const Group& pieces) const
{
    return m_board.find(pieces[0])->footprint.pose();
}

Action Orders::dragTo(const Group& pieces, const Pose& to) const
{
    constexpr Length forgiven = inches(1);
    constexpr Length stride = inches(0.05);
    const Action wanted{.verb = *m_question.drag, .pieces = pieces, .to = to};
    const Point from = leaderOf(pieces).at;
    const Direction back = Direction::of(from - to.at);
    for (Length shortBy; shortBy <= std::min(forgiven, distance(from, to.at) / 4);
         shortBy += stride) {
        Action shorter = wanted;
        shorter.to.at = to.at + back * shortBy;
        if (!check(shorter))
            return shorter;
    }
    return wanted;
}

std::vector<Sight> Orders::sightsOf(const Group& pieces) const
{
    std::vector<Sight> sights;
    for (const PieceId piece : pieces) {
        if (std::optional<Sight> sight = m_battle.sight(viewerOf(m_question.side), piece))
            sights.push_back(std::move(*sight));
    }
    return sights;
}

bool Orders::facingMatters(const Group& pieces) const
{
    const Pose& from = leaderOf(pieces);
    const Objection objection = check(
        {.verb = *m_question.drag, .pieces = {pieces[0]}, .to = {from.at, from.facing.turned(90)}});
    return !objection || objection->reason != CommonReason::GoesNowhere;
}

bool Orders::mayReach(const Group& pieces, Point point) const
{
    return !check(
        {.verb = *m_question.drag, .pieces = pieces, .to = {point, leaderOf(pieces).facing}});
}

} // namespace model
