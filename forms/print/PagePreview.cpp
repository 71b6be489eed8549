#include "forms/print/PagePreview.h"

#include <QScrollBar>

namespace forms {
namespace {

constexpr int gapBetweenPages = 14;

} // namespace

PagePreview::PagePreview(QWidget* parent)
    : QAbstractScrollArea(parent)
{
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalScrollBar()->setSingleStep(3 * gapBetweenPages);
}

void PagePreview::setPages(const QList<PrintedPage>& pages, const QString& advice)
{
    m_pages = pages;
    m_advice = advice;
    arrange();
    emit pageShown(currentPage());
}

void PagePreview::showPage(qsizetype index)
{
    verticalScrollBar()->setValue(m_places.value(index).top() - gapBetweenPages);
}

void PagePreview::arrange()
{
    m_places.clear();
    const int width = std::max(viewport()->width() - 2 * gapBetweenPages, 1);
    int top = gapBetweenPages;
    for (const PrintedPage& page : std::as_const(m_pages)) {
        m_places.append(
            {gapBetweenPages, top, width, qRound(width * page.size.height() / page.size.width())});
        top += m_places.last().height() + gapBetweenPages;
    }
    verticalScrollBar()->setRange(0, std::max(top - viewport()->height(), 0));
    verticalScrollBar()->setPageStep(viewport()->height());
    viewport()->update();
}

qsizetype PagePreview::currentPage() const
{
    const int line = verticalScrollBar()->value() + viewport()->height() / 3;
    return std::ranges::lower_bound(m_places, line, {}, &QRect::bottom) - m_places.begin();
}

void PagePreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), palette().mid());
    if (m_pages.isEmpty())
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_advice);
    for (qsizetype index = 0; index < m_pages.size(); ++index) {
        const QRect place = m_places[index].translated(0, -verticalScrollBar()->value());
        if (!place.intersects(viewport()->rect()))
            continue;
        const qreal scale = place.width() / m_pages[index].size.width();
        painter.resetTransform();
        painter.fillRect(place, Qt::white);
        painter.translate(place.topLeft());
        painter.scale(scale, scale);
        m_pages[index].paint(painter);
    }
}

void PagePreview::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void PagePreview::scrollContentsBy(int /*across*/, int /*down*/)
{
    viewport()->update();
    emit pageShown(currentPage());
}

} // namespace forms
