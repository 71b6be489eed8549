#pragma once

#include <QStringList>

#include <optional>

// Finding the user's things by what he types, whatever the case and accents.
namespace model {

/// Whether each of the words typed is somewhere in the texts.
bool holdsWords(const QStringList& texts, const QString& typed);

/// The name that is, or failing that alone contains, what was typed.
std::optional<qsizetype> findName(const QString& typed, const QStringList& names);

} // namespace model
