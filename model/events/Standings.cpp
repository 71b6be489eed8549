#include "model/events/Standings.h"

#include <QCollator>

using namespace resolver;

namespace model::events {
namespace {

QSet<QString> teamOf(const Run& run, Side side)
{
    QSet<QString> team;
    for (const QString& player : run.players(side))
        team.insert(playerKey(player));
    return team;
}

bool swapsSides(const Run& one, const Run& other)
{
    return one.title == other.title && one.rules == other.rules
           && std::ranges::all_of(bothSides, [&](Side side) {
                  const QSet<QString> team = teamOf(one, side);
                  return !team.isEmpty() && team == teamOf(other, opponent(side))
                         && !team.intersects(teamOf(other, side));
              });
}

std::optional<int> leadIn(const Run& run, Side side)
{
    return run.score ? std::optional(run.score->leadOf(side)) : std::nullopt;
}

void credit(QMap<QString, Standing>& standings, const Run& run, Side side)
{
    const QSet<QString> enemies = teamOf(run, opponent(side));
    for (const QString& player : run.players(side)) {
        if (enemies.contains(playerKey(player)))
            continue;
        Standing& standing = standings[playerKey(player)];
        if (standing.games++ == 0)
            standing.player = player;
        standing.won += run.score->winner() == side ? 1 : 0;
        standing.drawn += run.score->winner() ? 0 : 1;
        standing.margin += run.score->leadOf(side);
    }
}

} // namespace

QList<Standing> standingsOf(const Show& show)
{
    QMap<QString, Standing> byPlayer;
    for (const Run& run : show.runs) {
        for (const Side side : bothSides) {
            if (run.score)
                credit(byPlayer, run, side);
        }
    }
    QList<Standing> standings = byPlayer.values();
    QCollator collator;
    collator.setNumericMode(true);
    std::ranges::sort(standings, collator, &Standing::player);
    std::ranges::stable_sort(standings, std::greater(), &Standing::margin);
    for (int i = 0; i < standings.size(); ++i) {
        const bool tied = i > 0 && standings[i].margin == standings[i - 1].margin;
        standings[i].rank = tied ? standings[i - 1].rank : i + 1;
    }
    return standings;
}

QList<TwoGameMatch> matchesOf(const Show& show)
{
    QList<TwoGameMatch> matches;
    for (QList<Run> left = show.runs; !left.isEmpty();) {
        const Run first = left.takeFirst();
        const auto second =
            std::ranges::find_if(left, [&](const Run& run) { return swapsSides(first, run); });
        if (second == left.end())
            continue;
        matches.append({first.title,
                        {first.players(Side::First), first.players(Side::Second)},
                        {leadIn(first, Side::First), leadIn(*second, Side::Second)}});
        left.erase(second);
    }
    return matches;
}

} // namespace model::events
