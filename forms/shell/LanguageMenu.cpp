#include "forms/shell/LanguageMenu.h"

#include "model/base/Translations.h"

#include <QActionGroup>
#include <QMessageBox>

namespace forms {

LanguageMenu::LanguageMenu(QWidget* parent)
    : QMenu(tr("&Language"), parent)
{
    auto* group = new QActionGroup(this);
    const auto offer = [&](const QString& text, std::optional<QLocale::Language> language) {
        QAction* action = group->addAction(text);
        action->setCheckable(true);
        action->setChecked(language == model::chosenLanguage());
        connect(action, &QAction::triggered, this, [this, language] {
            model::chooseLanguage(language);
            QMessageBox::information(parentWidget(), tr("Language"),
                                     tr("The language will change when Muster next starts."));
        });
    };
    // Each is named in itself, so that it can be found from any other.
    offer(tr("The &System's"), std::nullopt);
    offer("English", QLocale::English);
    offer(QStringLiteral("Deutsch (maschinell übersetzt)"), QLocale::German);
    offer(QStringLiteral("Français (traduction automatique)"), QLocale::French);
    addActions(group->actions());
}

} // namespace forms
