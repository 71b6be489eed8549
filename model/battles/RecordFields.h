#pragma once

#include "model/battles/Story.h"
#include "resolver/play/Playthrough.h"

#include <QJsonArray>
#include <QJsonObject>

/// The parts of a battle record, to and from JSON. docs/battle-records.md gives the format.
namespace model::record {

/// Thrown by the readers.
struct BadField
{
    QString name;
};

int readInteger(const QJsonValue& value, int least, int most, const char* name);

QJsonArray toJson(const resolver::Tape& tape);
resolver::Tape readTape(const QJsonValue& json);

QJsonObject toJson(const resolver::Players& players);
resolver::Players readPlayers(const QJsonValue& json);

QJsonValue toJson(const std::optional<resolver::Result>& result);
std::optional<resolver::Result> readResult(const QJsonValue& json);

QJsonObject toJson(const Roster& roster);
Roster readRoster(const QJsonValue& json);

/// Only what means the same under any version of the rules. Ground that has not changed since the
/// board before is left out.
QJsonObject toJson(const resolver::Board& board, const resolver::Board& before);
resolver::Board readBoard(const QJsonValue& json, const resolver::Board& before,
                          const Roster& roster);

} // namespace model::record
