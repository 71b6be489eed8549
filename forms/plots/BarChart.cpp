#include "forms/plots/BarChart.h"

namespace forms {
namespace {

constexpr double groupWidth = 0.8;

} // namespace

BarChart::BarChart(QWidget* parent)
    : Plot(parent)
{
    setAutoAddPlottableToLegend(false);
    xAxis->grid()->setVisible(false);
    axisRect()->insetLayout()->setInsetPlacement(0, QCPLayoutInset::ipFree);
    legend->setMargins({});
    legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    redraw();
}

void BarChart::setBars(const QStringList& groups, const QList<Series>& series)
{
    m_groups = groups;
    m_series = series;
    redraw();
}

void BarChart::restyle()
{
    Plot::restyle();
    redraw();
}

void BarChart::resizeEvent(QResizeEvent* event)
{
    Plot::resizeEvent(event);
    redraw();
}

void BarChart::mouseReleaseEvent(QMouseEvent* event)
{
    Plot::mouseReleaseEvent(event);
    if (event->button() != Qt::LeftButton || !axisRect()->rect().contains(event->pos())
        || m_series.isEmpty())
        return;
    const double position = xAxis->pixelToCoord(event->position().x());
    const int group = qRound(position);
    const auto count = static_cast<int>(m_series.size());
    const int series =
        std::clamp(qFloor(((position - group) / groupWidth + 0.5) * count), 0, count - 1);
    if (m_series[series].bars.value(group).value > 0)
        emit barClicked(series, group);
}

void BarChart::redraw()
{
    clearPlottables();
    clearItems();
    const double barWidth =
        groupWidth / static_cast<double>(std::max<qsizetype>(m_series.size(), 1));
    double top = m_leastTop;
    double offset = (barWidth - groupWidth) / 2;
    for (const Series& series : std::as_const(m_series)) {
        auto* key = new QCPBars(xAxis, yAxis);
        key->setName(series.name);
        key->setBrush(series.colour);
        key->setPen(series.colour.darker(150));
        key->addToLegend();
        for (int i = 0; i < series.bars.size(); ++i) {
            const Bar& bar = series.bars[i];
            addBar(i + offset, barWidth, bar, bar.colour.isValid() ? bar.colour : series.colour);
            top = std::max({top, bar.value, bar.high});
        }
        offset += barWidth;
    }

    // Every label is shown if there is room, and otherwise every second, third and so on.
    int widest = 0;
    for (const QString& group : std::as_const(m_groups))
        widest = std::max(widest, fontMetrics().horizontalAdvance(group) + 8);
    const int room = std::max(width() - 70, 1);
    const auto count = static_cast<int>(m_groups.size());
    constexpr int fewGroups = 8;
    const int stride = count <= fewGroups ? 1 : count * widest / room + 1;
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    // A few long labels take two lines by turns, which gives each twice the room.
    const bool staggered = stride == 1 && count * widest > room;
    for (int i = 0; i < count; i += stride) {
        const QString label = fontMetrics().elidedText(m_groups[i], Qt::ElideRight,
                                                       room * (staggered ? 2 : stride) / count);
        ticker->addTick(i, staggered && i % 2 == 1 ? u'\n' + label : label);
    }
    xAxis->setTicker(ticker);

    legend->setVisible(m_series.size() > 1 && !m_series.first().name.isEmpty());
    xAxis->setRange(-0.6, std::max(count, 1) - 0.4);

    // The legend has a strip to itself above the bars, and the tallest bar room for its caption.
    const double line = fontMetrics().height() + 4;
    const double height = std::max(this->height() - (staggered ? 5.3 : 4.5) * line, 2 * line);
    axisRect()->setMinimumMargins({15, qRound(legend->visible() ? line + 12 : 8), 15, 8});
    axisRect()->insetLayout()->setInsetRect(0, {0, -(line + 12) / height, 0, 0});
    yAxis->ticker()->setTickCount(std::clamp(qFloor(height / line / 1.5), 2, 5));
    yAxis->setRange(0, top > 0 ? top * (1 + 1.2 * line / height) : 1);
    replot(rpQueuedReplot);
}

void BarChart::addBar(double position, double width, const Bar& bar, const QColor& colour)
{
    const QColor ink = palette().color(QPalette::Active, QPalette::Text);
    auto* column = new QCPBars(xAxis, yAxis);
    column->addData(position, bar.value);
    column->setWidth(width);
    column->setBrush(colour);
    column->setPen(bar.value > 0 ? QPen(colour.darker(150)) : Qt::NoPen);

    if (bar.high > bar.low) {
        auto* interval = new QCPErrorBars(xAxis, yAxis);
        interval->setDataPlottable(column);
        interval->addData(bar.value - bar.low, bar.high - bar.value);
        interval->setPen(QPen(ink, 1.5));
        interval->setSymbolGap(0);
        interval->setWhiskerWidth(16);
    }
    if (!bar.caption.isEmpty()) {
        auto* caption = new QCPItemText(this);
        caption->setText(bar.caption);
        caption->setFont(font());
        caption->setColor(ink);
        caption->setPadding({0, 0, 0, 2});
        caption->setPositionAlignment(Qt::AlignHCenter | Qt::AlignBottom);
        caption->position->setCoords(position, std::max(bar.value, bar.high));
    }
}

} // namespace forms
