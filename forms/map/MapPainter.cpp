#include "forms/map/MapPainter.h"

#include "forms/map/MapStyle.h"

#include <QtMath>

#include <map>
#include <numbers>

using namespace resolver;

namespace forms {
namespace {

QColor faded(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

/// Marks are drawn smaller when a great battle is seen from afar.
qreal markScale(const MapCanvas& canvas, const Board& board)
{
    if (board.pieces.empty())
        return 1;
    return std::clamp(toMap(board.pieces.front().footprint.width()) / canvas.pixels(36), 0.2, 1.5);
}

void paintClash(const MapCanvas& canvas, QPointF centre, qreal radius)
{
    constexpr int points = 12;
    QPolygonF burst;
    for (int i = 0; i < points; ++i) {
        const qreal angle = 2 * std::numbers::pi * i / points;
        burst.append(centre + QPointF(qCos(angle), qSin(angle)) * radius * (i % 2 == 0 ? 1 : 0.45));
    }
    canvas.painter().setPen(canvas.pen(0x4a3000, 0.7));
    canvas.painter().setBrush(QColor(0xffe9a0));
    canvas.painter().drawPolygon(burst);
}

} // namespace

void paintPlaceNames(const MapCanvas& canvas, const Board& board, const model::Roster& roster)
{
    for (const Area& area : board.areas) {
        const QString name = roster.placeName(area.cell);
        if (name.isEmpty())
            continue;
        const QRectF bounds = toMap(area).boundingRect();
        const qreal height = std::min(canvas.pixels(12), bounds.width() / 4);
        canvas.drawText(name, {bounds.center().x(), bounds.top() - height * 0.85}, height,
                        groundStyle(Terrain::Open).fill.darker(300));
    }
}

void paintTracks(const MapCanvas& canvas, const model::Frame& frame)
{
    const qreal scale = markScale(canvas, frame.board);
    for (const Event& event : frame.events) {
        const QColor line = sideColours(event.side).line;
        if (event.cue == Cue::Removal) {
            canvas.drawSymbol(troopSymbol(TroopClass::HeavyFoot), toMap(event.to),
                              canvas.pixels(4.5 * scale), canvas.pen(faded(line, 130), 2 * scale));
        } else if (event.cue == Cue::Move || event.cue == Cue::Charge) {
            // It stops at the piece's edge, where its head can be seen.
            const Piece* piece = frame.board.find(event.piece);
            const Direction way = Direction::of(event.to - event.from);
            const Length inset = piece ? piece->footprint.reach(way) : Length();
            if (distance(event.from, event.to) <= inset)
                continue;
            const bool charge = event.cue == Cue::Charge;
            canvas.drawArrow(toMap(event.from), toMap(event.to - way * inset),
                             canvas.pen(faded(line, charge ? 170 : 85), (charge ? 5 : 3) * scale));
        }
    }
}

void paintFighting(const MapCanvas& canvas, const model::Frame& frame)
{
    const qreal scale = markScale(canvas, frame.board);
    for (const Contact& contact : frame.board.contacts) {
        const Piece* one = frame.board.find(contact.piece);
        const Piece* other = frame.board.find(contact.other);
        if (!one || !other)
            continue;
        const Point between = (one->footprint.centre() + other->footprint.centre()) / 2;
        const Point touch = one->footprint.nearestTo(other->footprint.nearestTo(between));
        paintClash(canvas, toMap(touch), canvas.pixels(4.5 * scale));
    }

    std::map<PieceId, Event> losses;
    for (const Event& event : frame.events) {
        if (event.cue == Cue::Shot) {
            canvas.drawArrow(toMap(event.from), toMap(event.to),
                             canvas.pen(sideColours(event.side).line, 1.5 * scale, Qt::DashLine));
        } else if (event.cue == Cue::Strike && frame.board.contacts.empty()) {
            // Where pieces are not locked together, nothing else shows who struck whom.
            canvas.drawArrow(toMap(event.from), toMap(event.to),
                             canvas.pen(sideColours(event.side).line, 2.5 * scale));
        } else if (event.cue == Cue::Loss) {
            if (const auto [entry, isNew] = losses.try_emplace(event.piece, event); !isNew)
                entry->second.amount += event.amount;
        }
    }
    for (const auto& [id, loss] : losses) {
        const Piece* piece = frame.board.find(id);
        if (!piece)
            continue;
        const Box& box = piece->footprint;
        const Length behind = box.halfDepth() + millimetres(canvas.pixels(9 * scale));
        canvas.drawText(u'−' + QString::number(loss.amount),
                        toMap(box.pointAt({box.halfWidth() * 2 / 3, -behind})),
                        canvas.pixels(10 * scale), sideColours(loss.side).line,
                        QColor(255, 255, 255, 190));
    }
}

void paintFrame(const MapCanvas& canvas, const model::Frame& frame, const model::Roster& roster)
{
    paintGround(canvas, frame.board);
    paintPlaceNames(canvas, frame.board, roster);
    paintTracks(canvas, frame);
    paintPieces(canvas, frame.board, roster);
    paintSigns(canvas, frame.board);
    paintFighting(canvas, frame);
}

} // namespace forms
