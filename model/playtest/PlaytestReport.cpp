#include "model/playtest/PlaytestReport.h"

#include "model/battles/CombatOdds.h"
#include "model/battles/Commanders.h"

#include <QLocale>

using namespace resolver;

namespace model {

PlaytestReport::PlaytestReport(Roster roster, const Simulation& simulation, Tally tally)
    : m_roster(std::move(roster))
    , m_simulation(simulation)
    , m_tally(std::move(tally))
{
}

QString PlaytestReport::share(std::int64_t count) const
{
    const Share share = shareOf(count, m_tally.battles);
    return tr("%1 (%2 to %3)")
        .arg(percent(share.estimate), percent(share.low), percent(share.high));
}

QString PlaytestReport::headline() const
{
    const Side leader = m_tally.wins.first >= m_tally.wins.second ? Side::First : Side::Second;
    const auto battles = static_cast<int>(m_tally.battles);
    if (shareOf(m_tally.wins[leader], m_tally.battles - m_tally.draws).low <= 0.5)
        return tr("Neither side is clearly ahead after %Ln battle(s).", nullptr, battles);
    return tr("%1 won %2 of %Ln battle(s).", nullptr, battles)
        .arg(m_roster.sideName(leader), percent(shareOf(m_tally.wins[leader], battles).estimate));
}

QStringList PlaytestReport::findings() const
{
    const auto mean = [](const Histogram& histogram) {
        return QLocale().toString(histogram.mean(), 'f', 1);
    };
    const auto rate = [&](std::int64_t count) {
        return percent(shareOf(count, m_tally.battles).estimate);
    };

    QStringList lines;
    for (const Side side : bothSides) {
        lines.append(tr("%1: the game in %2, the field in %3; on average %4 of %5 units lost.")
                         .arg(m_roster.sideName(side), share(m_tally.wins[side]),
                              rate(m_tally.fieldWins[side]), mean(m_tally.unitsLost[side]),
                              QString::number(m_roster.unitCount(side))));
    }
    lines.append(
        tr("Battles lasted %1 turns on average; %2 reached the turn limit and %3 were drawn.")
            .arg(mean(m_tally.turns), rate(m_tally.reachedTurnLimit), rate(m_tally.draws)));
    if (!m_tally.margins.empty()) {
        const double lead = m_tally.meanMargin();
        lines.append(tr("%1 ended %2 points ahead on average, counting any handicap.")
                         .arg(m_roster.sideName(lead >= 0 ? Side::First : Side::Second),
                              QLocale().toString(std::abs(lead), 'f', 1)));
    }
    lines.append(tr("Intervals are 95%. The computer played both sides, %1 against %2, from seed "
                    "%3; people will differ.")
                     .arg(commanderName(m_simulation.commanders.first),
                          commanderName(m_simulation.commanders.second),
                          QString::number(static_cast<qint64>(m_simulation.seed))));
    const auto [first, second] = m_simulation.commanders;
    if (m_simulation.thought != Thought::Full
        && (first == CommanderKind::Strong || second == CommanderKind::Strong))
        lines.append(tr("The strong commander had a thought of %L1, where his usual is %L2.")
                         .arg(static_cast<qint64>(m_simulation.thought))
                         .arg(static_cast<qint64>(Thought::Full)));
    return lines;
}

} // namespace model
