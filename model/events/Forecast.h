#pragma once

#include "resolver/core/Side.h"

#include <QString>

#include <map>
#include <stop_token>

namespace model {
struct Scenario;
}

namespace model::events {

/// How often each whole number came up.
struct Spread
{
    std::map<int, std::int64_t> times;

    /// The least number at or below which so many in a hundred fell.
    int percentile(int percent) const;
    double shareBelow(int value) const;
    double shareAbove(int value) const { return times.empty() ? 0 : 1 - shareBelow(value + 1); }

    bool operator==(const Spread&) const = default;
};

/// What a playtest says of a game. A run keeps it, so that a later Muster cannot rewrite what was
/// foretold.
struct Forecast
{
    std::int64_t battles = 0;
    resolver::PerSide<std::int64_t> wins;
    Spread turns;
    /// The first side's lead, with the handicap.
    Spread margins;

    /// Always from the same seed. If stopped, it holds the battles that were finished.
    static Forecast of(const Scenario& scenario, const std::stop_token& stop = {});
    static Forecast fromJson(const QString& text);
    QString toJson() const;

    bool isEmpty() const { return battles == 0; }
    bool operator==(const Forecast&) const = default;
};

} // namespace model::events
