#pragma once

#include <QStringList>

class QMainWindow;
class QWidget;

// Each gives a sentence for every fault that it finds in what can now be seen.
namespace tests {

/// A window that will not fit 1280 x 720, or a label or button too small for its text.
QStringList faultsOfLayout(const QWidget& window);

/// A control that takes the focus and has no name for a screen reader.
QStringList unnamedControls(const QWidget& window);

/// An action of the page, or a button, that the keyboard cannot reach.
QStringList unreachableActions(const QWidget& page);

/// Two menus with one letter, or two of their actions with one shortcut.
QStringList clashingKeys(const QMainWindow& window);

} // namespace tests
