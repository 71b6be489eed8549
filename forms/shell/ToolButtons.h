#pragma once

#include <QBoxLayout>
#include <QToolButton>

namespace forms {

/// A flat button for each action, before whatever the row already holds.
inline void addToolButtons(QBoxLayout* row, const QList<QAction*>& actions)
{
    for (int position = 0; QAction * action : actions) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
        row->insertWidget(position++, button);
    }
}

} // namespace forms
