#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

namespace fuzz {

/// Reads any bytes and then uses what it read, since a value that should have been refused often
/// does its harm later. It may throw InputError, and must fail in no other way.
using Parser = void (*)(const QByteArray& bytes);

/// By the names of their folders in tests/data/findings.
const QMap<QString, Parser>& parsers();

} // namespace fuzz
