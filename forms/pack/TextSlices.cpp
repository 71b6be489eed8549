#include "forms/pack/Slices.h"

using namespace model;

namespace forms {
namespace {

constexpr qreal bodyPoints = 9.5;

Face faceFor(const page::Text& text, const Measure& measure)
{
    using enum page::Text::Style;
    const qreal scale = measure.scale;
    switch (text.style) {
    case Body:
        break;
    case Strong:
        return measure.face(bodyPoints, true);
    case Story:
        return {10.5 * scale, false, true};
    case Note:
        return {8 * std::max(scale, 0.85), false, false, inks::quiet};
    case Banner:
        // A long title takes no more room than one of a single line.
        return {50 * scale
                    * std::min(std::sqrt(24.0 / static_cast<double>(text.text.size() + 1)), 1.0),
                true, true};
    case Subtitle:
        return measure.face(16, true);
    case Blurb:
        return {13 * scale, false, true};
    }
    return measure.face(bodyPoints);
}

/// No line is left alone at the foot or the head of a column.
QList<Slice> linesOf(const Lettering& text, qreal indent, qreal spaceAbove)
{
    QList<Slice> slices;
    for (qsizetype index = 0; index < text.lineCount(); ++index) {
        const Lettering line = text.line(index);
        const qsizetype after = text.lineCount() - 1 - index;
        slices.append({line.height(),
                       [=](QPainter& painter) {
                           line.paint(painter, {indent, 0});
                       },
                       index == 0 ? spaceAbove : 0, after > 0 && (index == 0 || after == 1)});
    }
    return slices;
}

} // namespace

QPen rulePen(const QColor& colour, qreal millimetres)
{
    return {colour, onPaper(millimetres), Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin};
}

void paintTickBox(QPainter& painter, QPointF topLeft, qreal side)
{
    painter.setPen(rulePen());
    painter.setBrush(Qt::white);
    painter.drawRect(QRectF(topLeft, QSizeF(side, side)));
}

QList<Slice> slicesOf(const page::Heading& heading, const Measure& measure)
{
    const Lettering text(heading.text, {12 * measure.scale, true, true}, measure.width);
    return {{text.height(),
             [=](QPainter& painter) { text.paint(painter); },
             measure.space(4),
             true,
             {},
             true}};
}

QList<Slice> slicesOf(const page::Text& text, const Measure& measure)
{
    const bool onSign = text.style >= page::Text::Style::Banner;
    const qreal indent = text.style == page::Text::Style::Blurb ? measure.width / 14 : 0;
    const Lettering lines(text.text.trimmed(), faceFor(text, measure), measure.width - 2 * indent,
                          onSign ? Qt::AlignHCenter : Qt::AlignLeft);
    return linesOf(lines, indent, measure.space(onSign ? 3 : 1.5));
}

QList<Slice> slicesOf(const page::List& list, const Measure& measure)
{
    using enum page::List::Bullet;
    const qreal indent = measure.space(list.bullet == Dot ? 3.5 : 6);
    const Face face = measure.face(bodyPoints);
    const qreal box = measure.space(3.2);
    QList<Slice> slices;
    int number = 0;
    for (const QString& item : list.items) {
        QList<Slice> lines = linesOf({item, face, measure.width - indent}, indent,
                                     measure.space(list.bullet == Box ? 1.5 : 0.9));
        if (lines.isEmpty())
            continue;
        const Lettering bullet(list.bullet == Dot ? QStringLiteral("•") : QString::number(++number),
                               measure.face(bodyPoints, true), indent);
        lines.first().drawing = [=, ticked = list.bullet == Box,
                                 words = lines.first().drawing](QPainter& painter) {
            if (ticked)
                paintTickBox(painter, {1, (face.lineHeight() - box) / 2}, box);
            else
                bullet.paint(painter);
            words(painter);
        };
        slices += lines;
    }
    if (!slices.isEmpty())
        slices.first().spaceAbove = measure.space(1.5);
    return slices;
}

QList<Slice> slicesOf(const page::Track& track, const Measure& measure)
{
    const qsizetype abreast =
        std::max(static_cast<int>(measure.width / onPaper(track.boxWidth)), 1);
    const qreal width = measure.width / static_cast<qreal>(abreast);
    const bool areNumbers = track.boxWidth <= page::Track().boxWidth;
    const Face face = measure.face(areNumbers ? 14 : 10, true);
    QList<Slice> slices;
    for (qsizetype first = 0; first < track.boxes.size(); first += abreast) {
        QList<Lettering> boxes;
        qreal height = measure.space(15);
        for (const QString& words : track.boxes.mid(first, abreast)) {
            boxes.append({words, face, width - measure.space(2), Qt::AlignHCenter});
            height = std::max(height, boxes.last().height() + measure.space(2));
        }
        const auto paint = [=](QPainter& painter) {
            QRectF box(0, 0, width, height);
            for (const Lettering& words : boxes) {
                painter.setPen(rulePen(Qt::black, 0.3));
                painter.drawRect(box);
                words.paint(painter,
                            {box.left() + measure.space(1), (height - words.height()) / 2});
                box.translate(width, 0);
            }
        };
        slices.append({height, paint, first == 0 ? measure.space(1.5) : 0});
    }
    return slices;
}

} // namespace forms
