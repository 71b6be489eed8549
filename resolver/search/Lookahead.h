#pragma once

#include "resolver/core/Tape.h"

#include <span>

namespace resolver {

/// A question and how it came about. The rules can be taken up only between steps, so a choice in
/// the middle of one is reached by playing the step again.
struct Position
{
    const Battle& stepStart;
    /// Those given in this step so far.
    std::span<const Answer> answers;
    /// As it stands at the question.
    const Battle& now;
    Question question;
};

/// How one imagined course of the battle turned out for the side that was asked.
struct Line
{
    /// In victory points.
    double lead = 0;
    /// The same, with more for winning the game and less for losing it.
    double worth = 0;
    /// With those that the Foresight adds for each turn.
    int steps = 0;
    /// Those put to the side before the turn was out.
    int questions = 0;
};

/// Plays on from a position by the real rules, between standard commanders, with dice of its own.
/// All that the side cannot see is dealt again before anything is tried.
class Lookahead final : public Table
{
public:
    explicit Lookahead(const Battle& battle);

    /// Answers with the option and plays until the side is about to act so many turns later. Its
    /// commander starts with the plans given.
    Line play(const Position& position, const Action& option, const Commander& plans, Seed seed,
              int turns);
    /// The same, but its commander answers for himself, and the battle is fought out.
    Line fightOut(const Position& position, const Commander& plans, Seed seed);

    Roll roll(const Pool& pool) override;
    CardId draw(const Deck& deck) override;
    Action choose(const Question& question) override;

private:
    void begin(const Position& position, const Action* option, const Commander& plans, Seed seed);
    const Answer* nextTaped();
    Seed seedFor(int kind, Side side, PieceId piece);
    double wearOn(Side side) const;
    bool playUntil(int turn, Side side);
    void judge(Side side);

    std::unique_ptr<Battle> m_battle;
    PerSide<std::unique_ptr<Commander>> m_commanders;

    const Position* m_position = nullptr;
    std::span<const Answer> m_taped;
    const Action* m_option = nullptr;
    /// The position's question has been answered.
    bool m_answered = false;
    Seed m_seed{};
    /// How often each kind of luck has been called for by each piece, by a hash of the two.
    std::array<std::uint16_t, 1024> m_calls{};
    int m_firstTurn = 0;
    bool m_inFirstTurn = false;
    Line m_line;
};

} // namespace resolver
