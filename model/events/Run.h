#pragma once

#include "model/archive/Database.h"
#include "model/events/Forecast.h"
#include "resolver/core/Score.h"

#include <QSet>
#include <QUuid>

#include <chrono>

namespace model::events {

/// A command, and whoever is to lead it.
struct Seat
{
    resolver::Side side{};
    QString command;
    QStringList players{};

    bool operator==(const Seat&) const = default;
};

/// One playing of a scenario at a show. It keeps its own copy of the scenario.
struct Run
{
    /// 0 until it has been kept.
    RowId id = 0;
    /// By which calendars know it, however it is changed.
    QUuid uid = QUuid::createUuid();
    /// These two are 0 while it has none.
    RowId timeSlot = 0;
    RowId table = 0;

    QString title;
    /// The id of the rule set.
    QString rules;
    resolver::PerSide<QString> sides;
    QString scenarioText;
    bool builtIn = false;

    QString description;
    QString period;
    QString scale;
    int leastPlayers = 2;
    int mostPlayers = 2;
    std::chrono::minutes aTurn{20};
    QList<Seat> seats;
    Forecast forecast;

    /// Its score sheet, once it has been played, and what that adds up to.
    RowId sheet = 0;
    std::optional<resolver::Score> score;
    /// 0 if nobody counted.
    int turnsPlayed = 0;

    /// Takes a copy, with the house rules in force. If it is another scenario the forecast goes,
    /// and the players keep their sides.
    void setScenario(const Scenario& scenario);
    /// Throws InputError.
    Scenario scenario() const;

    /// Each once.
    QStringList players(resolver::Side side) const;
    QStringList allPlayers() const;
    /// Shares them out among the side's commands, in order.
    void seat(resolver::Side side, const QStringList& players);

    /// The same game, yet to be played, with empty seats.
    Run again() const;
    /// The same, but for these players with their sides swapped.
    Run rematch() const;
};

/// Names as typed in one box, between commas or semicolons.
QStringList playersIn(const QString& typed);
/// What two spellings of one player's name have in common.
QString playerKey(const QString& name);
QSet<QString> playerKeys(const QStringList& names);

} // namespace model::events
