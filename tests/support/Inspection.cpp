#include "tests/support/Inspection.h"

#include <QtWidgets>

namespace tests {
namespace {

constexpr QSize smallestScreen(1280, 720);

QString pathOf(const QObject* object)
{
    QStringList path;
    for (; object && path.size() < 3; object = object->parent()) {
        path.prepend(object->objectName().isEmpty()
                         ? QString::fromLatin1(object->metaObject()->className())
                         : object->objectName());
    }
    return path.join(u'/');
}

QString sizeText(QSize size)
{
    return QString("%1 x %2").arg(size.width()).arg(size.height());
}

/// Qt's own controls answer for their parts.
bool isPartOfAControl(const QWidget* widget)
{
    const QWidget* whole = widget->parentWidget();
    return whole->inherits("QAbstractSpinBox") || whole->inherits("QComboBox")
           || whole->inherits("QLineEdit") || whole->inherits("QTabBar")
           || whole->inherits("QMenuBar") || whole->inherits("QAbstractScrollArea")
           || widget->inherits("QTabBar");
}

QList<QWidget*> controlsOn(const QWidget& page)
{
    QList<QWidget*> controls = page.findChildren<QWidget*>();
    controls.removeIf([&](const QWidget* widget) {
        return !widget->isVisible() || widget->window() != page.window()
               || isPartOfAControl(widget);
    });
    return controls;
}

bool isClipped(const QWidget* widget)
{
    if (const auto* label = qobject_cast<const QLabel*>(widget)) {
        return label->wordWrap() ? label->heightForWidth(label->width()) > label->height()
                                 : label->minimumSizeHint().width() > label->width();
    }
    return widget->inherits("QAbstractButton") && widget->sizeHint().width() > widget->width();
}

bool hasName(QWidget* control)
{
    const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(control);
    // On Unix a combo box gives its value for its name, and is known by its label.
    if (face->role() == QAccessible::ComboBox)
        return !control->accessibleName().isEmpty() || !face->relations(QAccessible::Label).empty();
    return !face->text(QAccessible::Name).isEmpty();
}

bool isReachable(const QAction* action)
{
    return std::ranges::any_of(action->associatedObjects(), [&](const QObject* holder) {
        const auto* widget = qobject_cast<const QWidget*>(holder);
        if (const auto* menu = qobject_cast<const QMenu*>(holder))
            return isReachable(menu->menuAction());
        const bool offersIt = holder->inherits("QAbstractButton")
                              || widget->contextMenuPolicy() == Qt::ActionsContextMenu;
        return holder->inherits("QMenuBar") || !action->shortcut().isEmpty()
               || (offersIt && widget->focusPolicy() != Qt::NoFocus);
    });
}

QList<QAction*> actionsUnder(const QWidget& menu)
{
    QList<QAction*> all = menu.actions();
    for (const QAction* action : menu.actions()) {
        if (action->menu())
            all += actionsUnder(*action->menu());
    }
    return all;
}

} // namespace

QStringList faultsOfLayout(const QWidget& window)
{
    QStringList faults;
    const QSize needed = window.minimumSizeHint().expandedTo(window.size());
    if (needed.boundedTo(smallestScreen) != needed)
        faults.append(pathOf(&window) + " takes " + sizeText(needed));
    for (const QWidget* widget : controlsOn(window)) {
        if (isClipped(widget))
            faults.append(pathOf(widget) + " is clipped at " + sizeText(widget->size()));
    }
    return faults;
}

QStringList unnamedControls(const QWidget& window)
{
    QStringList faults;
    for (QWidget* widget : controlsOn(window)) {
        if ((widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy() && !hasName(widget))
            faults.append(pathOf(widget) + " has no accessible name");
    }
    return faults;
}

QStringList unreachableActions(const QWidget& page)
{
    QStringList faults;
    for (const QAction* action : page.findChildren<QAction*>()) {
        if (!action->text().isEmpty() && action->isEnabled() && !isReachable(action))
            faults.append(pathOf(action) + " cannot be reached: " + action->text());
    }
    for (const QWidget* widget : controlsOn(page)) {
        if (widget->inherits("QAbstractButton") && widget->focusPolicy() == Qt::NoFocus
            && std::ranges::none_of(widget->actions(), isReachable))
            faults.append(pathOf(widget) + " cannot take the focus");
    }
    return faults;
}

QStringList clashingKeys(const QMainWindow& window)
{
    QStringList faults;
    QHash<QKeySequence, const QAction*> taken;
    const auto claim = [&](const QKeySequence& keys, const QAction* action) {
        if (const QAction* other = std::exchange(taken[keys], action);
            other && other != action && !keys.isEmpty())
            faults.append(keys.toString() + " is both " + other->text() + " and " + action->text());
    };
    for (const QAction* menu : window.menuBar()->actions()) {
        if (menu->isVisible())
            claim(QKeySequence::mnemonic(menu->text()), menu);
    }
    for (const QAction* action : actionsUnder(*window.menuBar())) {
        if (action->isEnabled())
            claim(action->shortcut(), action);
    }
    return faults;
}

} // namespace tests
