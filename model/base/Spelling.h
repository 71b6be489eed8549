#pragma once

#include <QStringList>

#include <optional>

namespace model {

/// A word as Muster's keys spell it: "Light Cavalry" and "light_cavalry" give "light-cavalry".
QString asKey(const QString& typed);

/// Which of the known words was typed, whatever its case and spacing.
std::optional<qsizetype> findWord(const QString& typed, const QStringList& known);

/// The cure for an unknown word, as a sentence: the likeliest of the known words, or all of them.
QString suggestion(const QString& typed, const QStringList& known);

/// The user's text in quotation marks, cut short if it would swamp a message.
QString quoted(const QString& text);

/// As `wanted`, with a number after it if it is among those taken, and short enough for a scenario.
QString unusedName(const QString& wanted, const QStringList& taken);

} // namespace model
