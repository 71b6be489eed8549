#pragma once

#include <QLocale>

#include <array>
#include <optional>

namespace model {

/// Those that Muster has words for.
inline constexpr std::array languages{QLocale::English, QLocale::German, QLocale::French};

/// None if the user leaves it to the system.
std::optional<QLocale::Language> chosenLanguage();
void chooseLanguage(std::optional<QLocale::Language> language);

/// Loads Muster's words and Qt's own, in place of any loaded before, for a language or else for the
/// system's. Call it once the application object exists.
void installTranslations(std::optional<QLocale::Language> language = {});

/// A title, name or label from a built-in TOML file, in the user's language. Other text is
/// unchanged.
QString translatedData(const QString& text);

/// The place of a name among those shown. That of a built-in side or faction may also be typed in
/// English, so that a script or a table serves in any language.
std::optional<qsizetype> findShownName(const QString& typed, const QStringList& shown);

} // namespace model
