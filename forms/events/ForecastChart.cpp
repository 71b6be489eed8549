#include "forms/events/ForecastChart.h"

namespace forms {

ForecastChart::ForecastChart(QWidget* parent)
    : Plot(parent)
    , m_forecasts(new QCPStatisticalBox(xAxis, yAxis))
    , m_results(addGraph())
{
    setTitle(tr("Real margins (dots) and the playtest's"));
    setToolTip(tr("A box holds half of the playtest's battles, and its whiskers nine in ten."));
    xAxis->setLabel(tr("Game"));
    xAxis->grid()->setVisible(false);
    yAxis->setLabel(tr("First side's lead"));
    m_results->setLineStyle(QCPGraph::lsNone);
    ForecastChart::restyle();
}

void ForecastChart::showRuns(const QList<model::events::Run>& runs)
{
    m_forecasts->data()->clear();
    m_results->data()->clear();
    int number = 0;
    for (const model::events::Run& run : runs) {
        if (!run.score)
            continue;
        m_results->addData(++number, run.score->leadOf(resolver::Side::First));
        const model::events::Spread& margins = run.forecast.margins;
        if (!run.forecast.isEmpty()) {
            m_forecasts->addData(number, margins.percentile(5), margins.percentile(25),
                                 margins.percentile(50), margins.percentile(75),
                                 margins.percentile(95));
        }
    }
    const auto wholeNumbers = QSharedPointer<QCPAxisTickerFixed>::create();
    wholeNumbers->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    xAxis->setTicker(wholeNumbers);
    xAxis->setRange(0.4, number + 0.6);
    yAxis->setRange(-1, 1);
    m_forecasts->rescaleValueAxis(true);
    m_results->rescaleValueAxis(true);
    yAxis->scaleRange(1.15);
    replot(rpQueuedReplot);
}

void ForecastChart::restyle()
{
    Plot::restyle();
    const QColor ink = palette().color(QPalette::Active, QPalette::Text);
    const QColor faint = palette().color(QPalette::Active, QPalette::PlaceholderText);
    QColor fill = faint;
    fill.setAlpha(60);
    m_forecasts->setPen(faint);
    m_forecasts->setBrush(fill);
    m_forecasts->setWhiskerPen(faint);
    m_forecasts->setWhiskerBarPen(faint);
    m_forecasts->setMedianPen(QPen(faint, 2));
    m_results->setScatterStyle({QCPScatterStyle::ssCircle, ink, QColor(255, 179, 0), 12});
    yAxis->grid()->setZeroLinePen(faint);
}

} // namespace forms
