#include "model/base/Translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QScopedValueRollback>
#include <QSettings>
#include <QTranslator>

namespace model {
namespace {

constexpr auto languageKey = "language";
constexpr QLatin1String catalogueFolder(":/translations");

QLocale::Language shownLanguage = QLocale::English;
thread_local const QTranslator* borrowedCatalogue = nullptr;

/// Installed last, it is asked first, and answers only within forEachLanguage().
class Borrower final : public QTranslator
{
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* comment,
                      int count) const override
    {
        if (!borrowedCatalogue)
            return {};
        const QString text = borrowedCatalogue->translate(context, source, comment, count);
        return text.isNull() ? QString::fromUtf8(source) : text;
    }
};

void installCatalogue(const QLocale& locale, const QString& name, const QString& folder)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (!translator->load(locale, name, "_", folder))
        return;
    QCoreApplication::installTranslator(translator);
    if (name == u"muster")
        shownLanguage = QLocale(translator->language()).language();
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
    installCatalogue(QLocale::English, "muster", catalogueFolder);
    installCatalogue(locale, "muster", catalogueFolder);
    installCatalogue(locale, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    QCoreApplication::installTranslator(new Borrower(QCoreApplication::instance()));
}

QString translatedData(const QString& text)
{
    return QCoreApplication::translate("Data", text.toUtf8().constData());
}

QString inSentence(const QString& label)
{
    return shownLanguage == QLocale::German ? label : label.left(1).toLower() + label.mid(1);
}

void forEachLanguage(const std::function<void()>& work)
{
    static const auto catalogues = [] {
        auto all = std::make_unique<std::array<QTranslator, languages.size()>>();
        for (std::size_t i = 0; i < languages.size(); ++i)
            std::ignore = (*all)[i].load(QLocale(languages[i]), "muster", "_", catalogueFolder);
        return all;
    }();
    for (const QTranslator& catalogue : *catalogues) {
        const QScopedValueRollback borrowing(borrowedCatalogue, &catalogue);
        work();
    }
}

std::optional<qsizetype> findInAnyLanguage(const QString& typed, const QList<QStringList>& words)
{
    const QString word = typed.trimmed();
    for (const QStringList& inOne : words) {
        const auto found = std::ranges::find_if(inOne, [&](const QString& each) {
            return each.size() == word.size() && each.compare(word, Qt::CaseInsensitive) == 0;
        });
        if (found != inOne.end())
            return found - inOne.begin();
    }
    return std::nullopt;
}

} // namespace model
