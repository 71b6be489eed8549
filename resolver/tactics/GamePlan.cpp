#include "resolver/tactics/GamePlan.h"

namespace resolver {
namespace {

// What a unit's absence costs, as percentages of its value.
constexpr int costInTheLine = 300;
constexpr int costIfSpare = 100;
/// More, if it had to march for every turn of the game.
constexpr int costOfMarching = 450;

/// A guess, which errs on the short side so that garrisons leave in good time.
int turnsLeftIn(const Outlook& outlook)
{
    const int fightLeft = std::max(100 - std::max(outlook.wear.first, outlook.wear.second), 0);
    const int beforeLosses =
        std::max(outlook.lastTurn * 45 / 100 - outlook.turn, outlook.lastTurn * 3 / 10);
    const int guess = fightLeft == 100 ? beforeLosses : 1 + outlook.lastTurn * fightLeft / 500;
    return std::min(outlook.lastTurn - outlook.turn + 1, guess);
}

int turnsToReach(const Objective& objective, const Contender& unit)
{
    const std::int64_t ground = (distance(unit.at, objective.at) - objective.radius).ticks();
    const std::int64_t move = std::max(unit.move, hair).ticks();
    return ground <= 0 ? 0 : static_cast<int>((ground + move - 1) / move);
}

} // namespace

void GamePlan::takeStance(const Scoreboard& scoreboard, const Outlook& outlook)
{
    m_stance = Stance::Even;
    // Until it is late, only points that were not won by fighting can make waiting pay.
    m_late = outlook.turn * 3 > outlook.lastTurn * 2;
    if (!m_late && scoreboard.handicap() == 0 && scoreboard.objectives().empty())
        return;

    Ending nightfall{.drawn = outlook.wear.first == outlook.wear.second};
    if (!nightfall.drawn)
        nightfall.victor = outlook.wear.first < outlook.wear.second ? Side::First : Side::Second;
    if (const int lead = scoreboard.lead(nightfall); lead != 0)
        m_stance = lead > 0 ? Stance::Guarding : Stance::Pressing;
}

void GamePlan::postGarrisons(const Scoreboard& scoreboard, const Outlook& outlook)
{
    listRichestFirst(scoreboard.objectives(), m_richestFirst);
    for (const Objective* objective : m_richestFirst)
        postGarrison(*objective, scoreboard, outlook);
}

/// Sends the units that will be least missed, until they outnumber the enemy who are on it or cost
/// more than the objective is worth.
void GamePlan::postGarrison(const Objective& objective, const Scoreboard& scoreboard,
                            const Outlook& outlook)
{
    const Side side = scoreboard.side();
    const int turnsLeft = turnsLeftIn(outlook);
    const int longestMarch =
        std::min(turnsLeft + outlook.lastTurn / 8, outlook.lastTurn - outlook.turn + 1);

    int wanted = 1;
    bool contested = false;
    m_recruits.clear();
    for (std::size_t i = 0; i < m_contenders.size(); ++i) {
        const Contender& unit = m_contenders[i];
        const int turns = turnsToReach(objective, unit);
        if (unit.side != side || !unit.free) {
            if (turns == 0)
                wanted += unit.side == side ? -unit.pieces : unit.pieces;
            contested = contested || (turns == 0 && unit.side != side);
        } else if (turns <= longestMarch) {
            const bool sentAlready =
                std::ranges::count(m_formerPostings, Posting{unit.unit, objective}) > 0;
            const int value = scoreboard.scoring().stakes[indexOf(unit.unit)].value * unit.pieces;
            const int rate = (unit.spare ? costIfSpare : costInTheLine)
                             + turns * costOfMarching / outlook.lastTurn;
            m_recruits.push_back({value * rate, turns, i, sentAlready});
        }
    }
    std::ranges::sort(m_recruits);

    // Points that are taken from the enemy count twice.
    std::int64_t budget = std::int64_t{objective.points} * (contested ? 200 : 100);
    std::size_t sent = 0;
    for (; sent < m_recruits.size() && wanted > 0 && m_recruits[sent].cost <= budget; ++sent) {
        budget -= m_recruits[sent].cost;
        wanted -= m_contenders[m_recruits[sent].contender].pieces;
    }
    // Too few even to deny it to the enemy would be thrown away.
    if (wanted > 1)
        return;

    for (const Recruit& recruit : std::span(m_recruits).first(sent)) {
        Contender& unit = m_contenders[recruit.contender];
        // It counts only at the end, so the unit fights on until it is time to go. Once it has gone
        // it is not called back.
        if (recruit.sentAlready || recruit.turnsAway + (unit.spare ? 2 : 1) >= turnsLeft)
            m_postings.push_back({unit.unit, objective});
        unit.free = false;
    }
}

} // namespace resolver
