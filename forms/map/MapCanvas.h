#pragma once

#include <QPainter>

namespace forms {

/// A painter that has been set to draw in millimetres of table, with what every part of the map
/// needs: lines and text that keep their size at any zoom.
class MapCanvas
{
public:
    /// `visible` is the part of the device that needs painting.
    MapCanvas(QPainter& painter, const QTransform& tableToDevice, const QRectF& visible);
    ~MapCanvas();
    Q_DISABLE_COPY_MOVE(MapCanvas)

    QPainter& painter() const { return m_painter; }
    /// The length of table that so many pixels cover.
    qreal pixels(qreal count) const { return count / m_tableToDevice.m11(); }
    bool shows(const QRectF& onTable) const { return m_visible.intersects(onTable); }

    QPen pen(const QColor& colour, qreal pixelWidth, Qt::PenStyle style = Qt::SolidLine) const;
    /// Strokes a symbol from MapStyle at a size, under the painter's present transform.
    void drawSymbol(const QPainterPath& symbol, QPointF centre, qreal radius,
                    const QPen& pen) const;
    /// Upright, bold and centred on a point of the table; left out if too small to read.
    void drawText(const QString& text, QPointF centre, qreal height, const QColor& colour,
                  const QColor& background = Qt::transparent) const;
    void drawArrow(QPointF from, QPointF to, const QPen& pen) const;

private:
    QPainter& m_painter;
    /// The painter's own, as on a printed page. The device's pixels are counted before it.
    QTransform m_device;
    QTransform m_tableToDevice;
    QRectF m_visible;
};

/// Saves a painter's state for the length of a scope.
class PainterScope
{
public:
    explicit PainterScope(QPainter& painter)
        : m_painter(painter)
    {
        painter.save();
    }
    ~PainterScope() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(PainterScope)

private:
    QPainter& m_painter;
};

/// The transform that centres a table in a rectangle, as large as it will go.
QTransform fitTable(QSizeF table, const QRectF& into);

} // namespace forms
