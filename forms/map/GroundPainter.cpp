#include "forms/map/MapPainter.h"
#include "forms/map/MapStyle.h"
#include "model/base/Lengths.h"

#include <QCoreApplication>

using namespace resolver;

namespace forms {
namespace {

/// Calls back with points in staggered rows across a rectangle.
template <typename Visit>
void scatter(const QRectF& over, qreal spacing, const Visit& visit)
{
    const int rows = std::max(1, static_cast<int>(over.height() / spacing));
    const int columns = std::max(1, static_cast<int>(over.width() / spacing));
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column + row % 2 < columns; ++column) {
            visit(over.topLeft()
                  + QPointF((column + 0.5 + row % 2 * 0.5) * over.width() / columns,
                            (row + 0.5) * over.height() / rows));
        }
    }
}

/// Patches and tufts, the same each time, so that open ground looks like a country.
void paintPlain(const MapCanvas& canvas, const QRectF& table)
{
    QPainter& painter = canvas.painter();
    const QColor plain = groundStyle(Terrain::Open).fill;
    painter.fillRect(table, plain);

    const qreal spacing = std::max(table.width(), table.height()) / 14;
    Random random(Seed{1});
    const auto jitter = [&] { return spacing * (random.below(81) - 40) / 100; };
    QPainterPath tuft;
    tuft.addPolygon(QPolygonF{{-1, -0.5}, {-0.3, 0.6}, {0, -0.9}, {0.3, 0.6}, {1, -0.5}});
    scatter(table, spacing, [&](QPointF at) {
        at.rx() += jitter();
        at.ry() += jitter();
        canvas.drawSymbol(tuft, at, spacing / 20, canvas.pen(plain.darker(118), 1));
    });
}

/// A line every foot, 30 cm or 250 yards, which is how players judge distance on a real table. The
/// scale bar is as long, or on a small table a round part of that.
void paintDistances(const MapCanvas& canvas, const QRectF& table, bool inYards)
{
    const Length spacing = inYards                                            ? millimetres(250)
                           : model::lengthUnit() == model::LengthUnit::Inches ? inches(12)
                                                                              : millimetres(300);
    const qreal span = toMap(spacing);
    if (span < canvas.pixels(30))
        return;
    QPainter& painter = canvas.painter();
    const QColor ink = groundStyle(Terrain::Open).fill.darker(190);
    painter.setPen(canvas.pen(QColor(ink.red(), ink.green(), ink.blue(), 40), 1));
    for (int i = 1; i * span < table.width(); ++i)
        painter.drawLine(QLineF(i * span, 0, i * span, table.height()));
    for (int i = 1; i * span < table.height(); ++i)
        painter.drawLine(QLineF(0, i * span, table.width(), i * span));

    Length bar = spacing;
    for (const int parts : inYards ? std::array{2, 5} : std::array{2, 6}) {
        if (3 * toMap(bar) > table.width())
            bar = spacing / parts;
    }
    const qreal from = toMap(bar);
    const qreal y = table.height() - canvas.pixels(8);
    const qreal tick = canvas.pixels(4);
    painter.setPen(canvas.pen(ink, 1.5));
    painter.drawPolyline(
        QPolygonF{{from, y - tick}, {from, y}, {2 * from, y}, {2 * from, y - tick}});
    canvas.drawText(inYards ? QCoreApplication::translate("Map", "%1 yd").arg(qRound(from))
                            : model::lengthText(bar),
                    {1.5 * from, y - canvas.pixels(9)}, canvas.pixels(10), ink);
}

void paintArea(const MapCanvas& canvas, const Area& area, qreal motifSpacing)
{
    QPainter& painter = canvas.painter();
    const QPolygonF outline = toMap(area);
    const GroundStyle style = groundStyle(area.terrain);
    if (area.objective) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(canvas.pen(QColor(0xf6cf57), 9));
        painter.drawPolygon(outline);
        painter.setPen(canvas.pen(QColor(0x6b4e00), 5, Qt::DotLine));
        painter.drawPolygon(outline);
    }
    painter.setPen(canvas.pen(style.fill.darker(135), 1));
    painter.setBrush(area.terrain == Terrain::Open ? QBrush() : style.fill);
    painter.drawPolygon(outline);
    if (style.motif.isEmpty())
        return;
    scatter(outline.boundingRect(), motifSpacing, [&](QPointF at) {
        if (outline.containsPoint(at, Qt::OddEvenFill))
            canvas.drawSymbol(style.motif, at, motifSpacing / 4,
                              canvas.pen(style.fill.darker(140), 1));
    });
}

/// In opposite corners, where the fewest pieces stand.
void paintSigns(const MapCanvas& canvas, const Area& area)
{
    const QRectF bounds = toMap(area).boundingRect();
    const qreal size = std::min(canvas.pixels(10), bounds.width() / 11);
    if (!area.name.empty()) {
        // A hex has no such corner, so its name goes in the middle.
        const QPointF corner = bounds.topLeft() + QPointF(size, size * 0.8);
        const bool cornered = toMap(area).containsPoint(corner, Qt::OddEvenFill);
        canvas.drawText(QString::fromStdString(area.name), cornered ? corner : bounds.center(),
                        cornered ? size : bounds.width() / 5,
                        groundStyle(area.terrain).fill.darker(cornered ? 230 : 140));
    }
    if (!area.standard)
        return;
    const SideColours colours = sideColours(*area.standard);
    const QPointF foot = bounds.bottomRight() - QPointF(1.3, 0.3) * size;
    const QPointF top = foot - QPointF(0, 1.8) * size;
    canvas.painter().setPen(canvas.pen(colours.line, 1.2));
    canvas.painter().setBrush(colours.fill);
    canvas.painter().drawPolygon(
        QPolygonF{foot, top, top + QPointF(1.1, 0.5) * size, top + QPointF(0, size)});
}

} // namespace

void paintGround(const MapCanvas& canvas, const Board& board)
{
    const QRectF table({0, 0}, toMap(board.size));
    paintPlain(canvas, table);
    {
        // A wood may run off the table.
        const PainterScope scope(canvas.painter());
        canvas.painter().setClipRect(table, Qt::IntersectClip);
        for (const Area& area : board.areas) {
            if (canvas.shows(toMap(area).boundingRect()))
                paintArea(canvas, area, std::max(table.width(), table.height()) / 42);
        }
    }
    for (const Area& area : board.areas) {
        if (!area.name.empty() || area.standard)
            paintSigns(canvas, area);
    }
    canvas.painter().setPen(canvas.pen(0x8a5a2b, 1.4, Qt::DashLine));
    for (const Divider& divider : board.dividers)
        canvas.painter().drawLine(toMap(divider.from), toMap(divider.to));
    if (std::ranges::all_of(board.areas,
                            [](const Area& area) { return area.cell == CellId::None; }))
        paintDistances(canvas, table, board.inYards);

    canvas.painter().setPen(canvas.pen(0x6b6a4c, 1.5));
    canvas.painter().setBrush(Qt::NoBrush);
    canvas.painter().drawRect(table);
}

} // namespace forms
