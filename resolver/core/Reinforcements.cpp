#include "resolver/core/Reinforcements.h"

namespace resolver {
namespace {

bool hasRoom(const Arrival& arrival, const Board& board)
{
    return std::ranges::none_of(board.pieces, [&](const Piece& standing) {
        return std::ranges::any_of(arrival.pieces, [&](const Piece& coming) {
            return overlap(standing.footprint, coming.footprint);
        });
    });
}

} // namespace

bool Reinforcements::anyDue(int turn) const
{
    return turn != m_lastTurn && std::ranges::any_of(m_waiting, [=](const Arrival& arrival) {
               return arrival.turn <= turn;
           });
}

void Reinforcements::arrive(int turn, const Board& board, Table& table,
                            const std::function<void(PieceId)>& bringOn)
{
    m_lastTurn = turn;
    std::erase_if(m_waiting, [&](const Arrival& arrival) {
        if (arrival.turn > turn || !hasRoom(arrival, board))
            return false;
        for (const Piece& piece : arrival.pieces)
            bringOn(piece.id);
        const Piece& first = arrival.pieces.front();
        table.note({.cue = arrival.ambush ? Cue::Ambush : Cue::Arrival,
                    .side = first.side,
                    .piece = first.id,
                    .to = first.footprint.centre()});
        return true;
    });
}

void Reinforcements::callOffAmbushes(Side side)
{
    for (Arrival& arrival : m_waiting) {
        if (arrival.ambush && arrival.pieces.front().side == side)
            arrival.turn = std::numeric_limits<int>::max();
    }
}

void Reinforcements::signOn(Board& board, Viewer viewer) const
{
    for (const Arrival& arrival : m_waiting) {
        const Piece& first = arrival.pieces.front();
        const Box& box = first.footprint;
        if (!arrival.ambush || seesSecretsOf(viewer, first.side)) {
            board.signs.push_back({Sign::Kind::OrderToCome, first.side,
                                   box.centre() - box.ahead() * box.halfWidth(), box.front(),
                                   arrival.turn});
        }
    }
}

std::vector<PieceId> Reinforcements::waitingPieces() const
{
    std::vector<PieceId> ids;
    for (const Arrival& arrival : m_waiting) {
        for (const Piece& piece : arrival.pieces)
            ids.push_back(piece.id);
    }
    return ids;
}

} // namespace resolver
