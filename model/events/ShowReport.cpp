#include "model/events/ShowReport.h"

#include "model/battles/CombatOdds.h"
#include "model/events/Standings.h"
#include "model/rules/RuleSet.h"
#include "resolver/analysis/Tally.h"

#include <QLocale>

using namespace resolver;

namespace model::events {
namespace {

QString withSign(int lead)
{
    return (lead > 0 ? QLocale().positiveSign() : QString()) + QLocale().toString(lead);
}

QString leadText(int lead, const PerSide<QString>& names)
{
    if (lead == 0)
        return ShowReport::tr("Level");
    return ShowReport::tr("%1 by %2")
        .arg(lead > 0 ? names.first : names.second, QLocale().toString(std::abs(lead)));
}

QString resultText(const Run& run)
{
    if (!run.score)
        return {};
    return run.score->winner() ? leadText(run.score->leadOf(Side::First), run.sides)
                               : ShowReport::tr("Drawn");
}

/// How far out among the playtests the real margin lies.
QString surpriseText(const Run& run)
{
    const int lead = run.score->leadOf(Side::First);
    const Spread& margins = run.forecast.margins;
    const Side favoured = lead >= margins.percentile(50) ? Side::First : Side::Second;
    const double better =
        favoured == Side::First ? margins.shareAbove(lead) : margins.shareBelow(lead);
    return ShowReport::tr("%1 did better in %2").arg(run.sides[favoured], percent(better, 0));
}

} // namespace

ShowReport::Table ShowReport::schedule(const Show& show)
{
    Table rows{{tr("When"), tr("Table"), tr("Game"), tr("Rules"), tr("Players"), tr("Result")}};
    for (const Run& run : show.runs) {
        const ShowTable* table = show.tableOf(run);
        const qsizetype seated = run.players(Side::First).size() + run.players(Side::Second).size();
        rows.append({Show::timeText(show.timeOf(run)), table ? table->name : QString(), run.title,
                     ruleSet(run.rules).title(), tr("%1 of %2").arg(seated).arg(run.mostPlayers),
                     resultText(run)});
    }
    return rows;
}

ShowReport::Table ShowReport::standings(const Show& show)
{
    Table rows{{tr("Rank"), tr("Player"), tr("Margin"), tr("Won"), tr("Drawn"), tr("Lost")}};
    for (const Standing& standing : standingsOf(show)) {
        rows.append({QString::number(standing.rank), standing.player, withSign(standing.margin),
                     QString::number(standing.won), QString::number(standing.drawn),
                     QString::number(standing.lost())});
    }
    return rows;
}

ShowReport::Table ShowReport::matches(const Show& show)
{
    QList<TwoGameMatch> all = matchesOf(show);
    std::ranges::stable_sort(all, std::greater(), [](const TwoGameMatch& match) {
        return match.isFinished() ? std::abs(match.lead()) : -1;
    });
    Table rows{{tr("Ahead"), tr("Behind"), tr("First"), tr("Second"), tr("Match"), tr("Game")}};
    for (const TwoGameMatch& match : std::as_const(all)) {
        const Side ahead = match.lead() >= 0 ? Side::First : Side::Second;
        const auto game = [&](std::optional<int> lead) {
            return lead ? withSign(ahead == Side::First ? *lead : -*lead) : tr("To play");
        };
        rows.append({match.teams[ahead].join(", "), match.teams[opponent(ahead)].join(", "),
                     game(match.leads[0]), game(match.leads[1]),
                     match.isFinished() ? withSign(std::abs(match.lead())) : QString(),
                     match.title});
    }
    return rows;
}

ShowReport::Table ShowReport::againstForecast(const Show& show)
{
    Table rows{{tr("No."), tr("Game"), tr("Result"), tr("Forecast"), tr("In the playtests"),
                tr("Turns"), tr("Forecast turns")}};
    for (const Run& run : show.runs) {
        if (!run.score)
            continue;
        const auto foretold = [&](const QString& text) {
            return run.forecast.isEmpty() ? QString() : text;
        };
        const Spread& turns = run.forecast.turns;
        rows.append({QString::number(rows.size()), run.title, resultText(run),
                     foretold(leadText(run.forecast.margins.percentile(50), run.sides)),
                     foretold(surpriseText(run)),
                     run.turnsPlayed > 0 ? QString::number(run.turnsPlayed) : QString(),
                     foretold(tr("%1 to %2").arg(turns.percentile(5)).arg(turns.percentile(95)))});
    }
    return rows;
}

QString ShowReport::seating(const Run& run)
{
    QStringList sentences;
    for (const Side side : bothSides) {
        const QStringList players = run.players(side);
        sentences.append(players.isEmpty()
                             ? tr("Nobody plays %1 yet.").arg(run.sides[side])
                             : tr("%1: %2.").arg(run.sides[side], players.join(", ")));
    }
    return sentences.join(u' ');
}

QString ShowReport::forecast(const Run& run)
{
    const Forecast& forecast = run.forecast;
    if (forecast.isEmpty())
        return tr("This game has not been playtested, so its length is not checked.");
    const auto wins = [&](Side side) {
        return percent(shareOf(forecast.wins[side], forecast.battles).estimate, 0);
    };
    const int turns = forecast.turns.percentile(50);
    return tr("In the playtest %1 won %2 and %3 won %4. The usual game took %n turn(s), which at "
              "your pace is %5 of play.",
              nullptr, turns)
        .arg(run.sides.first, wins(Side::First), run.sides.second, wins(Side::Second),
             Show::lengthText(run.aTurn * turns));
}

} // namespace model::events
