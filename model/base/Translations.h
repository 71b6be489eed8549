#pragma once

#include <QLocale>

#include <array>
#include <functional>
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

/// A heading or label as it stands within a sentence: with a small letter, unless the language
/// gives its nouns capitals.
QString inSentence(const QString& label);

/// Calls a function once in each of `languages`, on this thread alone. It must not keep the words
/// that it gets, as a static would.
void forEachLanguage(const std::function<void()>& work);

/// What a function of words gives in each language, so that what was written in one can be read in
/// any.
template <typename Words>
auto inEveryLanguage(const Words& words)
{
    QList<std::decay_t<decltype(words())>> all;
    forEachLanguage([&] { all.append(words()); });
    return all;
}

/// The place of a word in a list of them, whichever language it is in.
std::optional<qsizetype> findInAnyLanguage(const QString& typed, const QList<QStringList>& words);

} // namespace model
