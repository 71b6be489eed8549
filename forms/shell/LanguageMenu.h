#pragma once

#include <QMenu>

namespace forms {

/// Chooses the language in which Muster next starts.
class LanguageMenu : public QMenu
{
    Q_OBJECT

public:
    explicit LanguageMenu(QWidget* parent);
};

} // namespace forms
