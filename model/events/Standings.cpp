#include "model/events/Standings.h"

#include <QCollator>

using namespace resolver;

namespace model::events {
namespace {

/// A run, and who plays each of its sides.
struct Pairing
{
    const Run* run = nullptr;
    PerSide<QSet<QString>> teams;

    bool isSwappedIn(const Pairing& other) const
    {
        return run->title == other.run->title && run->rules == other.run->rules
               && teams.first == other.teams.second && teams.second == other.teams.first;
    }
};

/// Of the runs that have players on both sides, and nobody on both.
QList<Pairing> pairingsOf(const Show& show)
{
    QList<Pairing> pairings;
    for (const Run& run : show.runs) {
        const QSet<QString> first = playerKeys(run.players(Side::First));
        const QSet<QString> second = playerKeys(run.players(Side::Second));
        if (!first.isEmpty() && !second.isEmpty() && !first.intersects(second))
            pairings.append({&run, {first, second}});
    }
    return pairings;
}

std::optional<int> leadIn(const Run& run, Side side)
{
    return run.score ? std::optional(run.score->leadOf(side)) : std::nullopt;
}

void credit(QMap<QString, Standing>& standings, const Run& run, Side side)
{
    const QSet<QString> enemies = playerKeys(run.players(opponent(side)));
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
    for (QList<Pairing> left = pairingsOf(show); !left.isEmpty();) {
        const Pairing pairing = left.takeFirst();
        const Run& first = *pairing.run;
        const auto second = std::ranges::find_if(
            left, [&](const Pairing& other) { return pairing.isSwappedIn(other); });
        if (second == left.end())
            continue;
        matches.append({first.title,
                        {first.players(Side::First), first.players(Side::Second)},
                        {leadIn(first, Side::First), leadIn(*second->run, Side::Second)}});
        left.erase(second);
    }
    return matches;
}

} // namespace model::events
