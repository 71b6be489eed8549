#pragma once

#include "model/events/Show.h"

namespace model::events {

struct Standing
{
    /// Equal margins share one.
    int rank = 0;
    QString player;
    int games = 0;
    int won = 0;
    int drawn = 0;
    /// His sides' leads added up, each with its handicap.
    int margin = 0;

    int lost() const { return games - won - drawn; }
};

/// The best first. A player who sat on both sides of a game gets nothing from it.
QList<Standing> standingsOf(const Show& show);

/// Two games of one scenario between the same players, with their sides swapped.
struct TwoGameMatch
{
    QString title;
    /// By their sides in the first game.
    resolver::PerSide<QStringList> teams;
    /// The first team's lead in each game, if it has been played.
    std::array<std::optional<int>, 2> leads;

    bool isFinished() const { return leads[0] && leads[1]; }
    int lead() const { return leads[0].value_or(0) + leads[1].value_or(0); }
};

/// Each run is paired with the first later one that swaps its sides.
QList<TwoGameMatch> matchesOf(const Show& show);

} // namespace model::events
