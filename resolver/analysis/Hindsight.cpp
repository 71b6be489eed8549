#include "resolver/analysis/Hindsight.h"

#include "resolver/analysis/Simulation.h"
#include "resolver/play/AutomaticTable.h"

#include <numbers>
#include <span>

namespace resolver {
namespace {

constexpr int refights = 400;
constexpr int mostProspects = 25;
constexpr int rethrows = 60;

/// Plays one step again with the decisions that led up to its dice, but with other dice.
class SecondThrow final : public AutomaticTable
{
public:
    SecondThrow(const Battle& before, std::span<const Answer> answers, std::vector<Event>& events)
        : AutomaticTable(before, Simulation().commanders, &events)
        , m_answers(answers)
    {
    }

    void play(Seed seed)
    {
        m_next = 0;
        begin(seed);
        step();
    }

    Action choose(const Question& question) override
    {
        // Once the tape reaches a roll or a card, what followed it may no longer be legal.
        const Action* taped =
            m_next < m_answers.size() ? std::get_if<Action>(&m_answers[m_next].value) : nullptr;
        if (!taped)
            return AutomaticTable::choose(question);
        ++m_next;
        return *taped;
    }

private:
    std::span<const Answer> m_answers;
    std::size_t m_next = 0;
};

PerSide<int> harmIn(std::span<const Event> events)
{
    PerSide<int> harm;
    for (const Event& event : events) {
        if (event.cue == Cue::Loss || event.cue == Cue::Removal)
            harm[event.side] += event.cue == Cue::Loss ? event.amount : 1;
    }
    return harm;
}

void weighDice(const Battle& before, std::span<const Answer> answers,
               std::span<const Event> happened, Seed seed, PerSide<Fortune>& fortunes)
{
    std::vector<Event> events;
    SecondThrow table(before, answers, events);
    PerSide<double> sum;
    PerSide<double> squares;
    for (int i = 0; i < rethrows; ++i) {
        events.clear();
        table.play(derive(seed, i));
        const PerSide<int> harm = harmIn(events);
        for (const Side side : bothSides) {
            sum[side] += harm[side];
            squares[side] += harm[side] * harm[side];
        }
    }
    for (const Side side : bothSides) {
        const double mean = sum[side] / rethrows;
        fortunes[side].suffered += harmIn(happened)[side];
        fortunes[side].expected += mean;
        fortunes[side].variance += (squares[side] - mean * sum[side]) / (rethrows - 1);
    }
}

double chanceFrom(const Battle& position, Seed seed, const std::stop_token& stop)
{
    const Tally tally = simulate(position, {position.result() ? 1 : refights, seed}, {}, stop);
    return shareOf(2 * tally.wins.first + tally.draws, 2 * tally.battles).estimate;
}

} // namespace

double Fortune::percentile() const
{
    if (variance <= 0)
        return 0.5;
    return std::erfc((expected - suffered) / std::sqrt(variance) / std::numbers::sqrt2) / 2;
}

std::size_t Hindsight::turningPoint() const
{
    const double toward = prospects.back().chance >= prospects.front().chance ? 1 : -1;
    std::size_t point = prospects.size() - 1;
    double greatest = 0;
    for (std::size_t i = 1; i < prospects.size(); ++i) {
        if (const double swing = (prospects[i].chance - prospects[i - 1].chance) * toward;
            swing > greatest) {
            greatest = swing;
            point = i;
        }
    }
    return point;
}

Hindsight lookBack(const Playthrough& play, const std::stop_token& stop)
{
    const std::vector<Playthrough::Step>& steps = play.steps();
    const int lastTurn = steps.empty() ? 0 : steps.back().moment.turn;
    const int stride = lastTurn / mostProspects + 1;
    const Seed seed = derive(play.seed(), 2);

    Hindsight hindsight;
    const std::unique_ptr<Battle> battle = play.battleAfter(0);
    const Luck luck(play.seed());
    TapeTable table(*battle, luck, play.tape(), {});
    hindsight.prospects.push_back({0, 0, chanceFrom(*battle, seed, stop)});

    Playthrough::Step last;
    for (std::size_t i = 0; i < steps.size() && !stop.stop_requested(); last = steps[i++]) {
        const auto answers =
            std::span(play.tape()).first(steps[i].tapeEnd.answers).subspan(last.tapeEnd.answers);
        if (std::ranges::any_of(answers, [](const Answer& answer) {
                return std::holds_alternative<Roll>(answer.value);
            })) {
            weighDice(*battle, answers,
                      std::span(play.events()).first(steps[i].eventEnd).subspan(last.eventEnd),
                      derive(seed, i), hindsight.fortunes);
        }
        battle->step(table);

        const int turn = steps[i].moment.turn;
        const bool endsTurn = battle->moment().turn != turn && turn > 0 && turn % stride == 0;
        if (endsTurn || i + 1 == steps.size())
            hindsight.prospects.push_back({turn, i + 1, chanceFrom(*battle, seed, stop)});
    }
    return hindsight;
}

} // namespace resolver
