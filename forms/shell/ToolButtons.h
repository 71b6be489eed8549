#pragma once

#include "forms/shell/WrappingRow.h"

#include <QBoxLayout>
#include <QToolButton>

namespace forms {

/// A flat button for each action, before whatever the row already holds.
inline void addToolButtons(QBoxLayout* row, const QList<QAction*>& actions)
{
    auto* buttons = new WrappingRow;
    row->insertLayout(0, buttons);
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
        buttons->addWidget(button);
    }
}

} // namespace forms
