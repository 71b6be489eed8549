#include "forms/map/MapCanvas.h"

#include <QPainterPath>

namespace forms {

MapCanvas::MapCanvas(QPainter& painter, const QTransform& tableToDevice, const QRectF& visible)
    : m_painter(painter)
    , m_device(painter.transform())
    , m_tableToDevice(tableToDevice)
    , m_visible(tableToDevice.inverted().mapRect(visible.adjusted(-20, -20, 20, 20)))
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(tableToDevice, true);
}

MapCanvas::~MapCanvas()
{
    m_painter.restore();
}

QPen MapCanvas::pen(const QColor& colour, qreal pixelWidth, Qt::PenStyle style) const
{
    return {colour, pixels(pixelWidth), style, Qt::FlatCap, Qt::RoundJoin};
}

void MapCanvas::drawSymbol(const QPainterPath& symbol, QPointF centre, qreal radius,
                           const QPen& pen) const
{
    m_painter.strokePath(QTransform(radius, 0, 0, radius, centre.x(), centre.y()).map(symbol), pen);
}

void MapCanvas::drawText(const QString& text, QPointF centre, qreal height, const QColor& colour,
                         const QColor& background) const
{
    constexpr int smallestLegible = 7;
    const int pixelSize = qRound(height / pixels(1));
    if (pixelSize < smallestLegible)
        return;

    const PainterScope scope(m_painter);
    m_painter.setTransform(m_device);
    QFont font = m_painter.font();
    font.setPixelSize(pixelSize);
    font.setBold(true);
    m_painter.setFont(font);
    QRectF box(0, 0, QFontMetricsF(font).horizontalAdvance(text) + pixelSize * 0.6,
               pixelSize * 1.35);
    box.moveCenter(m_tableToDevice.map(centre));
    if (background.alpha() > 0) {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(background);
        m_painter.drawRoundedRect(box, 3, 3);
    }
    m_painter.setPen(colour);
    m_painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
}

void MapCanvas::drawArrow(QPointF from, QPointF to, const QPen& pen) const
{
    const qreal length = QLineF(from, to).length();
    const qreal head = pen.widthF() * 1.5 + pixels(4);
    if (length < head)
        return;
    const QPointF along = (to - from) / length * head;
    const QPointF across(-along.y() * 0.65, along.x() * 0.65);
    m_painter.setPen(pen);
    m_painter.drawLine(from, to - along);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(pen.color());
    m_painter.drawPolygon(QPolygonF{to, to - along + across, to - along - across});
}

QTransform fitTable(QSizeF table, const QRectF& into)
{
    const qreal scale =
        std::max(std::min(into.width() / table.width(), into.height() / table.height()), 1e-4);
    return {scale,
            0,
            0,
            scale,
            into.center().x() - table.width() * scale / 2,
            into.center().y() - table.height() * scale / 2};
}

} // namespace forms
