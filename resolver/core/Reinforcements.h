#pragma once

#include "resolver/core/Board.h"
#include "resolver/core/Table.h"

#include <functional>

namespace resolver {

/// A unit that is not on the table at the start.
struct Arrival
{
    int turn = 0;
    /// The enemy's map does not show where it is expected.
    bool ambush = false;
    /// As they will stand when they come.
    std::vector<Piece> pieces{};
};

/// The units that have yet to come, under any rules. Each appears at the start of its turn or, if
/// any piece is then standing on its ground, of the first turn that the ground is clear.
class Reinforcements
{
public:
    Reinforcements() = default;
    explicit Reinforcements(std::vector<Arrival> arrivals)
        : m_waiting(std::move(arrivals))
    {
    }

    bool anyWaiting() const { return !m_waiting.empty(); }
    bool anyDue(int turn) const;
    void arrive(int turn, const Board& board, Table& table,
                const std::function<void(PieceId)>& bringOn);

    /// For one who knows nothing of them, the side's ambushes never come.
    void callOffAmbushes(Side side);

    /// Marks where each is expected, and on which turn.
    void signOn(Board& board, Viewer viewer) const;
    std::vector<PieceId> waitingPieces() const;
    bool isWaiting(PieceId piece) const
    {
        return anyWaiting() && std::ranges::any_of(m_waiting, [=](const Arrival& arrival) {
                   return std::ranges::count(arrival.pieces, piece, &Piece::id) > 0;
               });
    }

private:
    std::vector<Arrival> m_waiting;
    int m_lastTurn = 0;
};

} // namespace resolver
