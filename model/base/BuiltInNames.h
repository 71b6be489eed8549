#pragma once

#include <QStringList>

#include <optional>

namespace model {

// The name of a built-in side, faction, list or unit may be typed in any language, so that a script
// or a table serves in all of them.

/// The name in every language, or nothing if no built-in scenario, campaign or list has it.
QStringList translationsOfName(const QString& typed);

/// The place of a name among those shown, as it was typed or else in another language.
std::optional<qsizetype> findShownName(const QString& typed, const QStringList& shown);

} // namespace model
