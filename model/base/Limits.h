#pragma once

#include <QtGlobal>

/// The sizes past which input is refused. docs/limits.md states them for users.
namespace model::limits {

constexpr qint64 fileMegabytes = 100;
constexpr qint64 unpackedMegabytes = 200;
constexpr qint64 rows = 1'000'000;
constexpr qint64 columns = 1'000;
constexpr qint64 cells = 25'000'000;
constexpr qint64 battles = 1'000'000'000;
constexpr int unitsPerSide = 1'000;
constexpr int terrainFeatures = 1'000;
constexpr int corners = 200;
constexpr int pieceValue = 100;
constexpr int handicap = 100'000;
constexpr int objectives = 100;
constexpr int nameLength = 200;
constexpr int optionsPerEntry = 100'000;
constexpr int nesting = 100;

constexpr int showTables = 250;
constexpr int timeSlots = 250;
constexpr int runs = 1'000;
constexpr int playersInGame = 200;
constexpr int descriptionLength = 20'000;

} // namespace model::limits
