#include "forms/map/MapStyle.h"
#include "forms/pack/Slices.h"
#include "forms/pack/TopDown.h"

using namespace model;

namespace forms {
namespace {

using Cutout = page::Cutouts::Item;

struct SetCutout
{
    QSizeF size;
    Drawing drawing;
};

/// The largest type, down to the least that can be read, in which the text takes one line.
Lettering fitted(const QString& text, Face face, qreal width, Qt::Alignment alignment)
{
    constexpr qreal leastPoints = 5.5;
    const qreal spare = 0.96 * width / std::max(face.widthOf(text), 1.0);
    face.points = std::clamp(face.points * spare, leastPoints, face.points);
    return {text, face, width, alignment};
}

void paintCuttingLine(QPainter& painter, QSizeF size)
{
    painter.setPen(rulePen(Qt::black, 0.1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF({}, size));
}

SetCutout setLabel(const Cutout& label)
{
    const SideColours colours = sideColours(label.side);
    const qreal width = onPaper(label.size.width());
    const qreal tab = std::min(width / 4, onPaper(9));
    const qreal padding = onPaper(0.7);
    const qreal room = width - tab - 2 * padding;
    const Lettering code =
        fitted(label.code, {11, true, false, colours.ink}, tab - padding, Qt::AlignHCenter);
    const Lettering name = fitted(label.name, {8.5, true}, room, Qt::AlignLeft);
    const Lettering detail = fitted(label.detail, {6.5}, room, Qt::AlignLeft);
    const qreal words = name.height() + detail.height();
    const QSizeF size(width,
                      std::max({onPaper(label.size.height()), words + padding, code.height()}));
    return {size, [=](QPainter& painter) {
                painter.fillRect(QRectF(0, 0, tab, size.height()), colours.fill);
                code.paint(painter, {padding / 2, (size.height() - code.height()) / 2});
                const QPointF at(tab + padding, (size.height() - words) / 2);
                name.paint(painter, at);
                detail.paint(painter, at + QPointF(0, name.height()));
                paintCuttingLine(painter, size);
            }};
}

/// Its size is fixed, so a name that is too long for it gives way to its code.
SetCutout setCounter(const Cutout& counter)
{
    const SideColours colours = sideColours(counter.side);
    const QSizeF size = counter.size * onPaper(1);
    const Face face{7.5, true, false, colours.ink};
    Lettering name = fitted(counter.name, face, size.width() - onPaper(1), Qt::AlignHCenter);
    if (name.height() > size.height() / 3)
        name = fitted(counter.code, face, size.width() - onPaper(1), Qt::AlignHCenter);
    const qreal strip = std::min(name.height() + onPaper(0.4), size.height());
    return {size, [=](QPainter& painter) {
                const QRectF ground(0, 0, size.width(), size.height() - strip);
                const qreal edge = std::min(onPaper(0.8), ground.height() / 4);
                painter.fillRect(QRectF(0, 0, size.width(), edge), colours.line);
                paintFromAbove(painter, counter.troopClass, counter.figures,
                               ground.adjusted(edge, 1.5 * edge, -edge, -edge / 2), colours.fill);
                painter.fillRect(QRectF(0, ground.bottom(), size.width(), strip), colours.fill);
                name.paint(painter, {onPaper(0.5), ground.bottom() + onPaper(0.2)});
                paintCuttingLine(painter, size);
            }};
}

} // namespace

QList<Slice> slicesOf(const page::Cutouts& cutouts, const Measure& measure)
{
    const qreal gap = onPaper(1.5);
    QList<Slice> slices;
    QList<SetCutout> row;
    qreal used = 0;
    const auto endRow = [&] {
        Slice slice{0, {}, gap};
        for (const SetCutout& cutout : std::as_const(row))
            slice.height = std::max(slice.height, cutout.size.height());
        slice.drawing = [gap, all = std::exchange(row, {})](QPainter& painter) {
            for (const SetCutout& cutout : all) {
                cutout.drawing(painter);
                painter.translate(cutout.size.width() + gap, 0);
            }
        };
        slices.append(slice);
        used = 0;
    };
    for (const Cutout& item : cutouts.items) {
        if (!row.isEmpty() && used + onPaper(item.size.width()) > measure.width)
            endRow();
        row.append(cutouts.kind == page::Cutouts::Kind::Label ? setLabel(item) : setCounter(item));
        used += row.last().size.width() + gap;
    }
    if (!row.isEmpty())
        endRow();
    return slices;
}

QList<Slice> slicesOf(const page::Gauge& /*gauge*/, const Measure& /*measure*/)
{
    const qreal height = onPaper(2.5);
    const auto paint = [=](QPainter& painter) {
        painter.setPen(rulePen());
        painter.drawLine(QLineF(0, height, onPaper(page::Gauge::length), height));
        for (int along = 0; along <= page::Gauge::length; along += 10)
            painter.drawLine(QLineF(onPaper(along), 0, onPaper(along), height));
    };
    return {{height, paint, onPaper(1.5)}};
}

} // namespace forms
