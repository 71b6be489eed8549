#include "forms/pack/TopDown.h"

#include "forms/map/MapCanvas.h"

using namespace resolver;

// Each figure is drawn about its middle, in a frame in which a man is two across.
namespace forms {
namespace {

void paintOval(QPainter& painter, const QColor& fill, QPointF centre, qreal across, qreal along)
{
    painter.setBrush(fill);
    painter.drawEllipse(centre, across, along);
}

void paintMan(QPainter& painter, TroopClass troopClass, const QColor& livery)
{
    using enum TroopClass;
    if (troopClass == Archers)
        painter.drawPolyline(QPolygonF{{-0.8, -0.6},
                                       {-0.5, -1},
                                       {0, -1.1},
                                       {0, -1.4},
                                       {0, -0.5},
                                       {0, -1.1},
                                       {0.5, -1},
                                       {0.8, -0.6}});
    else if (troopClass == General)
        painter.drawPolyline(QPolygonF{{0.75, 0}, {0.75, -1.35}, {0, -1.1}, {0.75, -0.85}});
    else
        painter.drawLine(QLineF(0.75, 0.6, 0.75, troopClass == Pikes ? -2 : -1.3));
    painter.setBrush(livery);
    painter.drawRoundedRect(QRectF(-0.9, -0.3, 1.8, 0.85), 0.35, 0.35);
    if (troopClass == Skirmishers || troopClass == LightFoot)
        paintOval(painter, Qt::white, {-0.55, -0.55}, 0.35, 0.15);
    else if (troopClass == HeavyFoot || troopClass == Pikes || troopClass == Warband)
        paintOval(painter, Qt::white, {-0.2, -0.7}, 0.75, 0.2);
    paintOval(painter, QColor(0xd9c98f), {0, -0.12}, 0.44, 0.5);
    painter.drawLine(QLineF(0, -0.62, 0, 0.38));
}

void paintMount(QPainter& painter, const QColor& coat)
{
    painter.drawLine(QLineF(0, 1.6, 0, 2.3));
    paintOval(painter, coat, {0, 0.3}, 0.62, 1.55);
    paintOval(painter, coat, {0, -1.55}, 0.28, 0.75);
}

void paintElephant(QPainter& painter, const QColor& livery)
{
    const QColor hide(0xbdbdbd);
    paintOval(painter, hide, {0, -2.5}, 0.2, 0.7);
    paintOval(painter, hide, {0, -1.3}, 1.6, 0.4);
    paintOval(painter, hide, {0, 0.8}, 1.35, 2.1);
    paintOval(painter, hide, {0, -1.5}, 0.75, 0.75);
    painter.setBrush(livery);
    painter.drawRect(QRectF(-0.8, -0.1, 1.6, 1.8));
}

/// The room that one figure takes.
QSizeF roomOf(TroopClass troopClass)
{
    using enum TroopClass;
    switch (troopClass) {
    case Elephants:
    case Chariots:
        return {3.6, 6.8};
    case Cataphracts:
    case HeavyHorse:
    case LightHorse:
    case Camels:
        return {2.3, 5};
    case Pikes:
    case Artillery:
    case MachineGuns:
    case Mortars:
        return {2.3, 4.2};
    default:
        return {2.3, 2.9};
    }
}

void paintFigure(QPainter& painter, TroopClass troopClass, const QColor& livery)
{
    using enum TroopClass;
    const QColor bay(0xb98a5a);
    if (troopClass == Elephants)
        return paintElephant(painter, livery);
    if (troopClass == Chariots) {
        for (const qreal across : {-0.7, 0.7}) {
            const PainterScope scope(painter);
            painter.translate(across, -1);
            paintMount(painter, bay);
        }
        painter.setBrush(Qt::white);
        painter.drawRect(QRectF(-1.6, 1.8, 3.2, 1));
        painter.drawRect(QRectF(-1.2, 1.3, 2.4, 1.9));
        painter.translate(0, 2.4);
    } else if (troopClass == Artillery || troopClass == MachineGuns || troopClass == Mortars) {
        painter.setBrush(Qt::darkGray);
        painter.drawRect(QRectF(-0.8, -0.6, 1.6, 0.3));
        painter.drawRect(QRectF(-0.2, -1.9, 0.4, 2.2));
        painter.translate(0, 1.2);
    } else if (roomOf(troopClass) == roomOf(HeavyHorse)) {
        paintMount(painter, troopClass == Cataphracts ? QColor(Qt::lightGray) : bay);
    }
    paintMan(painter, troopClass, livery);
}

} // namespace

void paintFromAbove(QPainter& painter, TroopClass troopClass, int figures, const QRectF& ground,
                    const QColor& livery)
{
    using enum TroopClass;
    // A general on a long base rides, and a weapon's crew serve one between them.
    if (troopClass == General && ground.height() > 1.2 * ground.width())
        troopClass = HeavyHorse;
    const bool isWeapon =
        troopClass == Artillery || troopClass == MachineGuns || troopClass == Mortars;
    const int ranks = figures > 4 ? 2 : 1;
    const int files = (figures + ranks - 1) / ranks;
    const QSizeF room = roomOf(troopClass);
    const QSizeF pitch(ground.width() / files, ground.height() / ranks);
    const qreal scale = std::min(pitch.width() / room.width(), pitch.height() / room.height());
    for (int figure = 0; figure < figures; ++figure) {
        const int rank = figure / files;
        const PainterScope scope(painter);
        painter.translate(
            ground.topLeft()
            + QPointF(pitch.width() * (figure % files + 0.5), pitch.height() * (rank + 0.5)));
        painter.scale(scale, scale);
        painter.setPen(QPen(Qt::black, 0.09));
        paintFigure(painter, isWeapon && figure != files / 2 ? Riflemen : troopClass, livery);
    }
}

} // namespace forms
