#include "forms/shell/WrappingRow.h"

namespace forms {

QLayoutItem* WrappingRow::takeAt(int index)
{
    return itemAt(index) ? m_items.takeAt(index) : nullptr;
}

QSize WrappingRow::minimumSize() const
{
    QSize largest(0, 0);
    for (const QLayoutItem* item : m_items)
        largest = largest.expandedTo(item->sizeHint());
    return largest;
}

void WrappingRow::setGeometry(const QRect& rect)
{
    QLayout::setGeometry(rect);
    const QList<QRect> places = placesWithin(rect.width());
    for (qsizetype index = 0; index < places.size(); ++index)
        m_items[index]->setGeometry(places[index].translated(rect.topLeft()));
}

QList<QRect> WrappingRow::placesWithin(int width) const
{
    const int gap = std::max(spacing(), 0);
    const int lineHeight = minimumSize().height();
    QList<QRect> places;
    QPoint next;
    for (const QLayoutItem* item : m_items) {
        const int needed = item->sizeHint().width();
        if (next.x() > 0 && next.x() + needed > width)
            next = {0, next.y() + lineHeight + gap};
        places.append({next, QSize(needed, lineHeight)});
        next.rx() += item->isEmpty() ? 0 : needed + gap;
    }
    return places;
}

QSize WrappingRow::extentWithin(int width) const
{
    QRect all;
    for (const QRect& place : placesWithin(width))
        all |= place;
    return all.size();
}

} // namespace forms
