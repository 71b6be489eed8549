#include "model/base/Translations.h"

#include "model/base/Spelling.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QSettings>
#include <QTranslator>

namespace model {
namespace {

constexpr auto languageKey = "language";

void installCatalogue(const QLocale& locale, const QString& name, const QString& folder)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(locale, name, "_", folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

std::optional<QLocale::Language> chosenLanguage()
{
    const auto found = std::ranges::find(
        languages, QLocale::codeToLanguage(QSettings().value(languageKey).toString()));
    return found == languages.end() ? std::nullopt : std::optional(*found);
}

void chooseLanguage(std::optional<QLocale::Language> language)
{
    QSettings().setValue(languageKey, language ? QLocale::languageToCode(*language) : QString());
}

void installTranslations(std::optional<QLocale::Language> language)
{
    qDeleteAll(
        QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QLocale locale = language ? QLocale(*language) : QLocale();
    // English goes first, to give its plurals wherever the user's language has no catalogue.
    installCatalogue(QLocale::English, "muster", ":/translations");
    installCatalogue(locale, "muster", ":/translations");
    installCatalogue(locale, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

QString translatedData(const QString& text)
{
    return QCoreApplication::translate("Data", text.toUtf8().constData());
}

std::optional<qsizetype> findShownName(const QString& typed, const QStringList& shown)
{
    const QString name = typed.simplified();
    for (const QString& spelling :
         {name, translatedData(name),
          translatedData(name.left(1).toUpper() + name.mid(1).toLower())}) {
        if (const auto found = findWord(spelling, shown))
            return found;
    }
    return std::nullopt;
}

} // namespace model
