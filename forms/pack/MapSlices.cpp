#include "forms/map/MapPainter.h"
#include "forms/map/MapStyle.h"
#include "forms/pack/Slices.h"
#include "model/base/TroopClasses.h"

#include <QCoreApplication>

#include <set>

using namespace model;
using namespace resolver;

namespace forms {
namespace {

/// What the map's painters take for a pixel, which sets the weight of lines and the least text.
constexpr qreal mapPixel = onPaper(0.21);

void paintRings(const MapCanvas& canvas, const page::Map& map)
{
    for (const auto& [colour, width] : {std::pair(Qt::black, 10.0), std::pair(Qt::white, 7.5)}) {
        canvas.painter().setPen(canvas.pen(colour, width));
        canvas.painter().setBrush(Qt::white);
        for (const PieceId id : map.own) {
            if (const Piece* piece = map.board.find(id))
                canvas.painter().drawPolygon(toMap(piece->footprint));
        }
    }
}

void paintTable(QPainter& painter, const page::Map& map, const QRectF& into)
{
    const PainterScope scope(painter);
    painter.scale(mapPixel, mapPixel);
    painter.setFont(Face().font());
    const QRectF pixels(into.topLeft() / mapPixel, into.size() / mapPixel);
    const QPointF table = toMap(map.board.size);
    const MapCanvas canvas(painter, fitTable({table.x(), table.y()}, pixels), pixels);
    paintGround(canvas, map.board);
    paintPlaceNames(canvas, map.board, map.roster);
    paintRings(canvas, map);
    paintPieces(canvas, map.board, map.roster);
    paintSigns(canvas, map.board);
}

void paintTicks(QPainter& painter, const page::Map& map, const QRectF& table)
{
    const Face face{7};
    const qreal room = onPaper(14);
    const qreal tick = onPaper(1.2);
    for (const auto& [at, text] : map.ticks) {
        const qreal along = toMap(at) * table.width() / toMap(map.board.size.x);
        if (at <= map.board.size.x) {
            const QPointF foot = table.topLeft() + QPointF(along, 0);
            painter.setPen(rulePen());
            painter.drawLine(foot, foot - QPointF(0, tick));
            Lettering(text, face, room, Qt::AlignHCenter)
                .paint(painter, foot - QPointF(room / 2, tick + face.lineHeight()));
        }
        if (at <= map.board.size.y) {
            const QPointF foot = table.topLeft() + QPointF(0, along);
            painter.setPen(rulePen());
            painter.drawLine(foot, foot - QPointF(tick, 0));
            Lettering(text, face, room, Qt::AlignRight)
                .paint(painter, foot - QPointF(room + 1.5 * tick, face.lineHeight() / 2));
        }
    }
}

struct KeyEntry
{
    QString name;
    QColor fill;
    QPainterPath symbol = {};
    qreal border = 0.15;
};

/// Only what is on this map, so that the key betrays nothing.
QList<KeyEntry> keyOf(const page::Map& map)
{
    QList<KeyEntry> key;
    for (const Side side : bothSides)
        key.append({map.roster.sideName(side), sideColours(side).fill});
    if (!map.own.isEmpty())
        key.append({QCoreApplication::translate("Map", "Your command"), Qt::white, {}, 0.5});
    std::set<TroopClass> troops;
    for (const Piece& piece : map.board.pieces)
        troops.insert(piece.troopClass);
    troops.erase(TroopClass::General);
    for (const TroopClass troop : troops)
        key.append({troopClassName(troop), Qt::white, troopSymbol(troop)});
    if (std::ranges::count(map.board.pieces, TroopClass::General, &Piece::troopClass) > 0) {
        QPainterPath disc;
        disc.addEllipse({}, 1, 1);
        key.append({troopClassName(TroopClass::General), Qt::white, disc});
    }
    for (const auto& [terrain, name] : map.terrainNames.asKeyValueRange())
        key.append({name, groundStyle(terrain).fill, groundStyle(terrain).motif});
    return key;
}

Drawing keyDrawing(const KeyEntry& entry, const Lettering& name, qreal left)
{
    return [=](QPainter& painter) {
        const QRectF swatch(left, 0, onPaper(5), onPaper(3.5));
        painter.setPen(rulePen(Qt::black, entry.border));
        painter.setBrush(entry.fill);
        painter.drawRect(swatch);
        const qreal radius = onPaper(1.2);
        const QTransform place(radius, 0, 0, radius, swatch.center().x(), swatch.center().y());
        painter.strokePath(place.map(entry.symbol), rulePen());
        name.paint(painter, {left + onPaper(6), 0});
    };
}

/// Centred, in as many rows as it takes.
QList<Slice> keySlices(const page::Map& map, const Measure& measure)
{
    const Face face{7.5};
    const qreal beside = onPaper(9.5);
    QList<Slice> slices;
    QList<Drawing> row;
    QSizeF taken(0, 0);
    const auto endRow = [&] {
        const qreal indent = (measure.width - taken.width()) / 2;
        const auto paint = [indent, entries = std::exchange(row, {})](QPainter& painter) {
            painter.translate(indent, 0);
            for (const Drawing& entry : entries)
                entry(painter);
        };
        slices.append({taken.height(), paint, onPaper(slices.isEmpty() ? 2.5 : 1), true});
        taken = {0, 0};
    };
    for (const KeyEntry& entry : keyOf(map)) {
        const qreal width = std::min(face.widthOf(entry.name), measure.width - beside);
        if (!row.isEmpty() && taken.width() + width + beside > measure.width)
            endRow();
        const Lettering name(entry.name, face, width);
        row.append(keyDrawing(entry, name, taken.width()));
        taken = {taken.width() + width + beside, std::max(taken.height(), name.height())};
    }
    endRow();

    if (std::ranges::any_of(map.board.pieces, &Piece::done)) {
        const Lettering note(
            QCoreApplication::translate("Map", "Faint units are hidden, or come on later."), face,
            measure.width, Qt::AlignHCenter);
        slices.append({note.height(), [=](QPainter& painter) { note.paint(painter); }, onPaper(1)});
    }
    slices.last().staysWithNext = false;
    return slices;
}

} // namespace

QList<Slice> slicesOf(const page::Map& map, const Measure& measure)
{
    const QMarginsF rulers =
        map.ticks.isEmpty() ? QMarginsF() : QMarginsF(12, 5, 4, 0) * onPaper(1);
    const QPointF far = toMap(map.board.size);

    const QSizeF room(measure.width - rulers.left() - rulers.right(),
                      onPaper(map.mostHeight) * measure.mapScale);
    const QSizeF size = QSizeF(far.x(), far.y()).scaled(room, Qt::KeepAspectRatio);
    const QRectF table({rulers.left() + (room.width() - size.width()) / 2, rulers.top()}, size);

    const auto paint = [=](QPainter& painter) {
        paintTable(painter, map, table);
        paintTicks(painter, map, table);
    };
    return QList<Slice>{{table.bottom(), paint, measure.space(3), true}} + keySlices(map, measure);
}

} // namespace forms
