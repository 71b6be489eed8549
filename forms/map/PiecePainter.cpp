#include "forms/map/MapPainter.h"
#include "forms/map/MapStyle.h"

using namespace resolver;

namespace forms {
namespace {

/// In the unit's own frame: a rectangle for each base, with gaps where the rear rank has lost some.
void paintBases(const MapCanvas& canvas, const Piece& piece, const QRectF& body, const QColor& fill)
{
    QPainter& painter = canvas.painter();
    const int files = std::max(piece.files, 1);
    const int bases = piece.files > 0 ? piece.strength : 1;
    const int ranks = std::max((bases + files - 1) / files, 1);
    const QSizeF base(body.width() / files, body.height() / ranks);

    painter.fillRect(body, QColor(fill.red(), fill.green(), fill.blue(), 70));
    painter.setPen(canvas.pen(fill.darker(135), 0.7));
    painter.setBrush(fill);
    for (int i = 0; i < bases; ++i) {
        const int rank = i / files;
        painter.drawRect(
            QRectF(body.topLeft() + QPointF(i % files * base.width(), rank * base.height()), base));
    }
}

void paintFront(const MapCanvas& canvas, const QRectF& body, const QColor& line)
{
    QPainter& painter = canvas.painter();
    const qreal nose = std::min(body.width(), body.height() * 3) / 11;
    painter.setPen(canvas.pen(line, 1.8));
    painter.drawLine(body.topLeft(), body.topRight());
    painter.setPen(Qt::NoPen);
    painter.setBrush(line);
    painter.drawPolygon(QPolygonF{{-nose, body.top()}, {0, body.top() - nose}, {nose, body.top()}});
}

/// For a unit whose strength is not shown by its bases.
void paintPips(const MapCanvas& canvas, const Piece& piece, const QRectF& body, const QColor& ink)
{
    QPainter& painter = canvas.painter();
    const qreal pitch = std::min(body.width() / (piece.fullStrength + 1), body.height() / 3.5);
    painter.setPen(canvas.pen(ink, 0.8));
    for (int i = 0; i < piece.fullStrength; ++i) {
        painter.setBrush(i < piece.strength ? QBrush(ink) : QBrush());
        painter.drawEllipse(
            QPointF((i - (piece.fullStrength - 1) / 2.0) * pitch, body.bottom() - pitch * 0.6),
            pitch * 0.3, pitch * 0.3);
    }
}

/// The symbol that hits the unit, as it is on the dice.
void paintWeight(const MapCanvas& canvas, Weight weight, QPointF centre, qreal radius)
{
    QPainter& painter = canvas.painter();
    painter.setPen(canvas.pen(Qt::white, 1));
    if (weight == Weight::Light) {
        painter.setBrush(QColor(0x2e9b4a));
        painter.drawEllipse(centre, radius, radius);
    } else if (weight == Weight::Medium) {
        painter.setBrush(QColor(0x2b6fd6));
        painter.drawPolygon(
            QPolygonF{{0, -1.2 * radius}, {1.2 * radius, radius}, {-1.2 * radius, radius}}
                .translated(centre));
    } else if (weight == Weight::Heavy) {
        painter.setBrush(QColor(0xd32f2f));
        painter.drawRect(QRectF(-radius, -radius, 2 * radius, 2 * radius).translated(centre));
    }
}

/// A square stand has room for its symbol above its label.
void paintSquareFace(const MapCanvas& canvas, const Piece& piece, const QString& label)
{
    const qreal side = toMap(piece.footprint.width());
    const QColor ink = sideColours(piece.side).ink;
    const QPointF centre = toMap(piece.footprint.centre());
    const bool labelled = !label.isEmpty() && side >= canvas.pixels(15);
    const QPointF apart(0, labelled ? side * 0.23 : 0);
    canvas.drawSymbol(troopSymbol(piece.troopClass), centre - apart, side * (labelled ? 0.18 : 0.3),
                      canvas.pen(ink, std::clamp(side / canvas.pixels(22), 1.0, 2.5)));
    // On a small stand the label fills its half, which on paper keeps it to 6 points.
    const qreal height = std::clamp(canvas.pixels(10), side * 0.46, side * 0.64);
    if (labelled)
        canvas.drawText(label, centre + apart, label.size() > 2 ? side * 0.46 : height, ink);
}

void paintUnit(const MapCanvas& canvas, const Piece& piece, const QString& label)
{
    QPainter& painter = canvas.painter();
    const Box& box = piece.footprint;
    const SideColours colours = sideColours(piece.side);
    const QRectF body(-toMap(box.halfWidth()), -toMap(box.halfDepth()), toMap(box.width()),
                      toMap(box.depth()));
    const bool pips = piece.files == 0 && piece.fullStrength > 0;
    const QRectF face = pips ? body.adjusted(0, 0, 0, -body.height() / 4) : body;
    const qreal size = std::min(face.height(), face.width() / 2.3);

    QTransform frame = QTransform::fromTranslate(toMap(box.centre().x), toMap(box.centre().y));
    frame.rotate(box.facing().degrees());
    {
        const PainterScope scope(painter);
        painter.setTransform(frame, true);
        if (size < canvas.pixels(2.5)) {
            painter.fillRect(body, colours.line);
            return;
        }
        paintBases(canvas, piece, body, colours.fill);
        if (piece.markers.contains(Marker::Spent))
            painter.fillRect(body, QColor(128, 128, 128, 150));
        painter.setPen(
            canvas.pen(colours.line, 1,
                       piece.troopClass == TroopClass::Skirmishers ? Qt::DotLine : Qt::SolidLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(body);
        paintFront(canvas, body, colours.line);
        if (pips)
            paintPips(canvas, piece, body, colours.ink);
    }

    const qreal badge = body.height() / 6;
    paintWeight(canvas, piece.weight, frame.map(body.bottomLeft() + QPointF(badge, -badge) * 0.7),
                badge);

    // The symbol and the number stay upright, whichever way the unit faces.
    if (!pips && piece.files == 0 && box.width() == box.depth())
        return paintSquareFace(canvas, piece, label);
    const bool numbered = !label.isEmpty() && size >= canvas.pixels(8);
    const qreal aside = numbered ? (box.ahead().y > 0 ? -1 : 1) * face.width() / 4.6 : 0;
    // A code of three letters takes most of the face, and leaves the symbol its edge.
    const bool coded = numbered && label.size() > 2;
    canvas.drawSymbol(
        troopSymbol(piece.troopClass),
        frame.map(face.center() - QPointF(coded ? aside * 1.55 : aside, 0)),
        size * (coded ? 0.2 : 0.33),
        canvas.pen(colours.ink, std::clamp(size / canvas.pixels(coded ? 20 : 13), 1.0, 2.5)));
    if (numbered)
        canvas.drawText(label, frame.map(face.center() + QPointF(coded ? aside * 0.55 : aside, 0)),
                        size * (coded ? (box.ahead().y == 0 ? 0.46 : 0.58) : 0.74), colours.ink);
}

void paintGeneral(const MapCanvas& canvas, const Piece& piece, const QString& label)
{
    const SideColours colours = sideColours(piece.side);
    const QPointF centre = toMap(piece.footprint.centre());
    const qreal radius = generalsRadius(piece, canvas.pixels(1));
    canvas.painter().setPen(canvas.pen(colours.line, 1.6));
    canvas.painter().setBrush(QColor(0xf6cf57));
    canvas.painter().drawEllipse(centre, radius, radius);
    canvas.drawText(label, centre, radius * 1.4, colours.line);
}

} // namespace

qreal generalsRadius(const Piece& general, qreal pixel)
{
    const qreal own = toMap(general.footprint.halfWidth() + general.footprint.halfDepth()) / 2;
    return std::clamp(6 * pixel, own, own * 2);
}

void paintPiece(const MapCanvas& canvas, const Piece& piece, const QString& label)
{
    const PainterScope scope(canvas.painter());
    if (piece.done || piece.markers.contains(Marker::Hidden))
        canvas.painter().setOpacity(canvas.painter().opacity() * 0.72);
    if (piece.troopClass == TroopClass::General)
        paintGeneral(canvas, piece, label);
    else
        paintUnit(canvas, piece, label);
}

void paintPieces(const MapCanvas& canvas, const Board& board, const model::Roster& roster)
{
    for (const bool generals : {false, true}) {
        for (const Piece& piece : board.pieces) {
            if ((piece.troopClass == TroopClass::General) == generals
                && canvas.shows(toMap(piece.footprint).boundingRect()))
                paintPiece(canvas, piece, roster[piece.id].label);
        }
    }
    for (const Piece& piece : board.pieces)
        paintMarkers(canvas, piece);
}

} // namespace forms
