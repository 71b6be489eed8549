#include "resolver/search/Lookahead.h"

#include "resolver/core/Reckoning.h"

namespace resolver {
namespace {

/// Sets a commander's whims apart from every kind of roll.
constexpr int whimsKind = 255;
/// Beside the points, as a share of both armies' value.
constexpr double prizeForWinning = 0.15;
constexpr double weightOfWear = 0.7;

} // namespace

Lookahead::Lookahead(const Battle& battle)
    : m_battle(battle.clone())
    , m_commanders{battle.makeCommander(CommanderKind::Standard),
                   battle.makeCommander(CommanderKind::Standard)}
{
}

void Lookahead::begin(const Position& position, const Action* option, const Commander& plans,
                      Seed seed)
{
    const Side side = position.question.side;
    m_battle->restore(position.stepStart);
    m_commanders[side]->adoptPlans(plans);
    m_commanders[opponent(side)]->forget();
    m_position = &position;
    m_taped = position.answers;
    m_option = option;
    m_answered = false;
    m_seed = seed;
    m_calls = {};
    m_line = {};
    m_firstTurn = position.now.moment().turn;
}

Line Lookahead::fightOut(const Position& position, const Commander& plans, Seed seed)
{
    begin(position, nullptr, plans, seed);
    playUntil(std::numeric_limits<int>::max(), position.question.side);
    judge(position.question.side);
    return m_line;
}

Line Lookahead::play(const Position& position, const Action& option, const Commander& plans,
                     Seed seed, int turns)
{
    const Side side = position.question.side;
    begin(position, &option, plans, seed);
    double sum = 0;
    for (int ahead = 1; ahead <= turns; ++ahead) {
        if (playUntil(m_firstTurn + ahead, side))
            judge(side);
        sum += m_line.worth;
    }
    // The end matters most, but the turns on the way there owe less to the dice.
    m_line.worth = (m_line.worth + sum / turns) / 2;
    return m_line;
}

/// Stops when the side is about to act in that turn, or at the end of the battle. False if there
/// was nothing to play.
bool Lookahead::playUntil(int turn, Side side)
{
    const int before = m_line.steps;
    const int from = m_battle->moment().turn;
    for (Moment now = m_battle->moment();
         (now.turn < turn || (now.turn == turn && now.side != side)) && !m_battle->result();
         now = m_battle->moment()) {
        m_inFirstTurn = now.turn <= m_firstTurn;
        m_battle->step(*this);
        ++m_line.steps;
    }
    if (m_line.steps == before)
        return false;
    const int turns = m_battle->moment().turn - from + (m_battle->result() ? 1 : 0);
    m_line.steps += turns * m_battle->foresight().stepsInTurn;
    return true;
}

void Lookahead::judge(Side side)
{
    if (const std::optional<Result> result = m_battle->result()) {
        const PerSide<int> armies = m_battle->scoring()->fightingValues();
        const double prize = (armies.first + armies.second) * prizeForWinning;
        m_line.lead = result->score->leadOf(side);
        m_line.worth = m_line.lead
                       + (!result->winner          ? 0
                          : result->winner == side ? prize
                                                   : -prize);
        return;
    }
    m_line.lead = m_battle->points(Viewer::Umpire, {}).leadOf(side);
    m_line.worth = m_line.lead + wearOn(opponent(side)) - wearOn(side);
}

/// The points go up in jumps, so this adds some for losses that have yet to score.
double Lookahead::wearOn(Side side) const
{
    const Scoring& scoring = *m_battle->scoring();
    double wear = 0;
    for (std::size_t i = 0; i < scoring.stakes.size(); ++i) {
        if (scoring.stakes[i].side != side)
            continue;
        const Lot lot = m_battle->lot(pieceAt(i));
        const double due = scoring.pointsFor(pieceAt(i), PieceState::Shattered) * lot.wear / 100.0;
        wear += std::max(due - scoring.pointsFor(pieceAt(i), lot.state), 0.0);
    }
    return wear * weightOfWear;
}

const Answer* Lookahead::nextTaped()
{
    if (m_taped.empty())
        return nullptr;
    const Answer* answer = &m_taped.front();
    m_taped = m_taped.subspan(1);
    return answer;
}

/// Luck goes by the piece and not by the order of events. So two options tried with one seed differ
/// only where the options matter, and a few tries can tell them apart.
Seed Lookahead::seedFor(int kind, Side side, PieceId piece)
{
    const std::uint64_t key = (indexOf(piece) * 256 + kind) * 2 + static_cast<int>(side);
    const Seed own = derive(m_seed, key);
    return derive(own, m_calls[static_cast<std::uint64_t>(own) % m_calls.size()]++);
}

Roll Lookahead::roll(const Pool& pool)
{
    if (const Answer* taped = nextTaped())
        return std::get<Roll>(taped->value);
    return Luck::roll(pool, seedFor(pool.kind.number(), pool.side, pool.piece));
}

CardId Lookahead::draw(const Deck& deck)
{
    if (m_taped.empty() || !std::holds_alternative<CardId>(m_taped.front().value))
        return Table::draw(deck);
    return std::get<CardId>(nextTaped()->value);
}

Action Lookahead::choose(const Question& question)
{
    if (const Answer* taped = nextTaped())
        return std::get<Action>(taped->value);
    if (m_inFirstTurn && question.side == m_position->question.side && !question.interruptsMove)
        ++m_line.questions;
    if (!std::exchange(m_answered, true)) {
        Random dealer(m_seed);
        m_battle->dealAgain(question.side, dealer);
        if (m_option)
            return *m_option;
    }
    Random whims(seedFor(whimsKind, question.side, question.piece));
    return m_commanders[question.side]->choose(*m_battle, question, whims);
}

} // namespace resolver
