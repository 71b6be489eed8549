#include "model/events/Forecast.h"

#include "model/scenarios/Scenario.h"
#include "resolver/analysis/Simulation.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace model::events {
namespace {

std::int64_t totalOf(const Spread& spread)
{
    std::int64_t total = 0;
    for (const auto& [value, count] : spread.times)
        total += count;
    return total;
}

QJsonObject spreadToJson(const Spread& spread)
{
    QJsonObject json;
    for (const auto& [value, count] : spread.times)
        json[QString::number(value)] = qint64{count};
    return json;
}

Spread spreadFromJson(const QJsonObject& json)
{
    Spread spread;
    for (auto entry = json.begin(); entry != json.end(); ++entry)
        spread.times[entry.key().toInt()] = entry->toInteger();
    return spread;
}

} // namespace

int Spread::percentile(int percent) const
{
    const std::int64_t total = totalOf(*this);
    std::int64_t seen = 0;
    for (const auto& [value, count] : times) {
        seen += count;
        if (seen * 100 >= total * percent)
            return value;
    }
    return 0;
}

double Spread::shareBelow(int value) const
{
    const Spread lower{{times.begin(), times.lower_bound(value)}};
    return resolver::shareOf(totalOf(lower), totalOf(*this)).estimate;
}

Forecast Forecast::of(const Scenario& scenario, const std::stop_token& stop)
{
    // Enough to give any share to within three in a hundred.
    const resolver::Simulation simulation{.battles = 1000, .seed = resolver::Seed{1}};
    const resolver::Tally tally = resolver::simulate(*scenario.start, simulation, {}, stop);
    Forecast forecast{tally.battles, tally.wins, {}, {tally.margins}};
    for (int turns = 0; const std::int64_t count : tally.turns.counts()) {
        if (count > 0)
            forecast.turns.times[turns] = count;
        ++turns;
    }
    return forecast;
}

Forecast Forecast::fromJson(const QString& text)
{
    const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8());
    return {json["battles"].toInteger(),
            {json["wins"][0].toInteger(), json["wins"][1].toInteger()},
            spreadFromJson(json["turns"].toObject()),
            spreadFromJson(json["margins"].toObject())};
}

QString Forecast::toJson() const
{
    const QJsonObject json{{"battles", qint64{battles}},
                           {"wins", QJsonArray{qint64{wins.first}, qint64{wins.second}}},
                           {"turns", spreadToJson(turns)},
                           {"margins", spreadToJson(margins)}};
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

} // namespace model::events
