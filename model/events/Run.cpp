#include "model/events/Run.h"

#include "model/fielding/Needs.h"
#include "model/scenarios/ScenarioDocument.h"

#include <QRegularExpression>

#include <unordered_set>

using namespace resolver;

namespace model::events {
namespace {

QString textWithHouseRules(const Scenario& scenario)
{
    const ScenarioDocument written(scenario.text, Place(scenario.title));
    ScenarioDocument inForce = written;
    inForce.setHouseRules(scenario.figures);
    return inForce == written ? scenario.text : inForce.text();
}

QStringList eachOnce(const QStringList& players)
{
    QStringList names;
    for (std::unordered_set<QString> met; const QString& name : players) {
        if (met.insert(playerKey(name)).second)
            names.append(name);
    }
    return names;
}

} // namespace

void Run::setScenario(const Scenario& scenario)
{
    const QString text = textWithHouseRules(scenario);
    if (text == scenarioText)
        return;
    scenarioText = text;
    forecast = {};
    // A revision of the same game keeps what the user has written about it.
    if (title != scenario.title || rules != scenario.rules->id()) {
        description = scenario.briefing;
        period = needsOf(scenario).periods.value(0);
        mostPlayers = static_cast<int>(scenario.commands.size());
        leastPlayers = std::min(leastPlayers, mostPlayers);
    }
    title = scenario.title;
    rules = scenario.rules->id();
    sides = scenario.roster.sideNames();
    builtIn = scenario.builtIn;

    QList<Seat> fresh;
    for (const PlayerCommand& command : scenario.commands)
        fresh.append({command.side, command.name});
    if (std::ranges::equal(seats, fresh, [](const Seat& one, const Seat& other) {
            return one.side == other.side && one.command == other.command;
        }))
        return;
    const PerSide<QStringList> seated{players(Side::First), players(Side::Second)};
    seats = fresh;
    for (const Side side : bothSides)
        seat(side, seated[side]);
}

Scenario Run::scenario() const
{
    return parseScenario(scenarioText, Place(title), {}, builtIn);
}

QStringList Run::players(Side side) const
{
    QStringList names;
    for (const Seat& each : seats) {
        if (each.side == side)
            names += each.players;
    }
    return eachOnce(names);
}

QStringList Run::allPlayers() const
{
    return eachOnce(players(Side::First) + players(Side::Second));
}

void Run::seat(Side side, const QStringList& players)
{
    QList<Seat*> own;
    for (Seat& each : seats) {
        if (each.side == side) {
            each.players.clear();
            own.append(&each);
        }
    }
    for (qsizetype i = 0; i < players.size() && !own.isEmpty(); ++i)
        own[i % own.size()]->players.append(players[i]);
}

Run Run::again() const
{
    Run next = *this;
    next.id = 0;
    next.uid = QUuid::createUuid();
    next.sheet = 0;
    next.score.reset();
    next.turnsPlayed = 0;
    for (const Side side : bothSides)
        next.seat(side, {});
    return next;
}

Run Run::rematch() const
{
    Run next = again();
    for (const Side side : bothSides)
        next.seat(side, players(opponent(side)));
    return next;
}

QStringList playersIn(const QString& typed)
{
    static const QRegularExpression separator("[,;\n]");
    QStringList names;
    for (const QString& name : typed.split(separator))
        names.append(name.simplified());
    names.removeAll(QString());
    return names;
}

QString playerKey(const QString& name)
{
    return name.simplified().normalized(QString::NormalizationForm_C).toCaseFolded();
}

QSet<QString> playerKeys(const QStringList& names)
{
    QSet<QString> keys;
    for (const QString& name : names)
        keys.insert(playerKey(name));
    return keys;
}

} // namespace model::events
