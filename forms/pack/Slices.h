#pragma once

#include "forms/print/Lettering.h"
#include "forms/print/Pages.h"
#include "model/pack/Handout.h"

namespace forms {

/// A strip across a column that is never split: a line, a row, a map.
struct Slice
{
    qreal height = 0;
    Drawing drawing = {};
    /// Left out at the top of a column.
    qreal spaceAbove = 0;
    bool staysWithNext = false;
    /// Repeated above it if it starts a column.
    std::shared_ptr<const Slice> heading = {};
    /// A good place to start a column.
    bool startsTopic = false;
};

/// The width to be filled, and the size of type and of maps as shares of the usual.
struct Measure
{
    qreal width = 0;
    qreal scale = 1;
    qreal mapScale = 1;

    Face face(qreal points, bool bold = false) const { return {points * scale, bold}; }
    qreal space(qreal millimetres) const { return onPaper(millimetres) * scale; }
};

QList<Slice> slicesOf(const model::page::Heading& heading, const Measure& measure);
QList<Slice> slicesOf(const model::page::Text& text, const Measure& measure);
QList<Slice> slicesOf(const model::page::List& list, const Measure& measure);
QList<Slice> slicesOf(const model::page::Track& track, const Measure& measure);
QList<Slice> slicesOf(const model::page::Grid& grid, const Measure& measure);
QList<Slice> slicesOf(const model::page::Map& map, const Measure& measure);
QList<Slice> slicesOf(const model::page::Cutouts& cutouts, const Measure& measure);
QList<Slice> slicesOf(const model::page::Gauge& gauge, const Measure& measure);

/// Greys that survive a photocopier.
namespace inks {
constexpr QRgb quiet = 0x444444;
constexpr QRgb rule = 0x999999;
constexpr QRgb tint = 0xe8e8e8;
} // namespace inks

QPen rulePen(const QColor& colour = Qt::black, qreal millimetres = 0.2);
void paintTickBox(QPainter& painter, QPointF topLeft, qreal side);

} // namespace forms
