#include "forms/map/MapPainter.h"
#include "forms/map/MapStyle.h"
#include "forms/pack/Slices.h"
#include "model/base/TroopClasses.h"
#include "model/scenarios/TerrainFile.h"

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
    std::set<Terrain> ground;
    for (const Area& area : map.board.areas)
        ground.insert(area.terrain);
    ground.erase(Terrain::Open);
    for (const Terrain terrain : ground) {
        const QString name = terrainName(terrain);
        key.append({name.left(1).toUpper() + name.mid(1), groundStyle(terrain).fill,
                    groundStyle(terrain).motif});
    }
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

QList<Slice> keySlices(const page::Map& map, const Measure& measure)
{
    const Face face{7.5};
    const qreal beside = onPaper(9.5);
    QList<Slice> slices;
    qreal left = measure.width;
    for (const KeyEntry& entry : keyOf(map)) {
        const qreal width = std::min(face.widthOf(entry.name), measure.width - beside);
        if (left + width + beside > measure.width) {
            slices.append({0, [](QPainter&) {}, onPaper(slices.isEmpty() ? 2 : 1), true});
            left = 0;
        }
        const Lettering name(entry.name, face, width);
        Slice& row = slices.last();
        row.height = std::max(row.height, name.height());
        row.drawing = [before = row.drawing,
                       own = keyDrawing(entry, name, left)](QPainter& painter) {
            before(painter);
            own(painter);
        };
        left += width + beside;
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
    // A map gives way faster than the words around it.
    const QSizeF room(measure.width - rulers.left() - rulers.right(),
                      measure.space(map.mostHeight) * measure.scale);
    const QSizeF size = QSizeF(far.x(), far.y()).scaled(room, Qt::KeepAspectRatio);
    const QRectF table({rulers.left() + (room.width() - size.width()) / 2, rulers.top()}, size);

    const auto paint = [=](QPainter& painter) {
        paintTable(painter, map, table);
        paintTicks(painter, map, table);
    };
    const QList<Slice> picture{{table.bottom(), paint, measure.space(3), map.hasKey}};
    return map.hasKey ? picture + keySlices(map, measure) : picture;
}

} // namespace forms
