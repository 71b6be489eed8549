#include "tests/support/BattleWindow.h"

#include "forms/battle/BattleWorkspace.h"

#include <QApplication>
#include <QTest>

using namespace resolver;

namespace tests {

void BattleWindow::start(const model::Scenario& scenario, const Players& players, Seed seed)
{
    findChild<forms::BattleWorkspace*>()->start(scenario, seed, players);
    page().setPlaying(false);
    QApplication::processEvents();
}

QStringList BattleWindow::log() const
{
    QStringList lines;
    for (const model::LogLine& line : page().story()->log())
        lines.append(line.text);
    return lines;
}

Piece BattleWindow::piece(const QString& name) const
{
    for (const Piece& each : board().pieces) {
        if (page().story()->roster().fullName(each.id) == name)
            return each;
    }
    qFatal("%s is not on the map", qPrintable(name));
}

void BattleWindow::clickMap(Point point, Qt::KeyboardModifiers modifiers) const
{
    QTest::mouseClick(page().map(), Qt::LeftButton, modifiers, page().map()->toScreen(point));
}

/// Qt Test's own mouseMove goes through the cursor, which an offscreen window does not follow.
void BattleWindow::moveMouse(Point point, Qt::MouseButtons buttons) const
{
    const QPoint at = page().map()->toScreen(point);
    QMouseEvent move(QEvent::MouseMove, at, page().map()->mapToGlobal(at), Qt::NoButton, buttons,
                     {});
    QApplication::sendEvent(page().map(), &move);
}

void BattleWindow::pointAt(Point point) const
{
    moveMouse(point, {});
}

void BattleWindow::pickUp(Point from, Point to) const
{
    QTest::mousePress(page().map(), Qt::LeftButton, {}, page().map()->toScreen(from));
    moveMouse(to, Qt::LeftButton);
}

void BattleWindow::drag(Point from, Point to) const
{
    pickUp(from, to);
    QTest::mouseRelease(page().map(), Qt::LeftButton, {}, page().map()->toScreen(to));
}

void BattleWindow::playOn() const
{
    while (page().canPlayOn()) {
        page().step();
        QTRY_VERIFY(!page().isThinking());
    }
}

} // namespace tests
