#include "forms/campaigns/FortunesPage.h"

#include "forms/campaigns/Atlas.h"
#include "forms/plots/Plot.h"
#include "model/campaigns/Reports.h"

#include <QVBoxLayout>

using namespace model::campaign;

namespace forms {
namespace {

void plotSeries(Plot& plot, const Plan& plan, const QList<Series>& all, int turns)
{
    using Mark = QCPScatterStyle;
    constexpr std::array marks{
        Mark::ssDisc,  Mark::ssSquare, Mark::ssTriangle, Mark::ssDiamond, Mark::ssTriangleInverted,
        Mark::ssCross, Mark::ssCircle, Mark::ssStar};
    plot.clearGraphs();
    double least = 0;
    double most = 4;
    for (const Series& series : all) {
        QCPGraph* graph = plot.addGraph();
        graph->setName(plan.factions[series.faction].name);
        graph->setPen(QPen(Atlas::colourOf(plan, series.faction), 2));
        graph->setScatterStyle({marks[static_cast<std::size_t>(series.faction) % marks.size()], 6});
        for (int turn = 0; turn < series.values.size(); ++turn) {
            graph->addData(turn, series.values[turn]);
            least = std::min(least, series.values[turn]);
            most = std::max(most, series.values[turn]);
        }
    }
    const int last = std::max(turns, seasonsInYear);
    const int step = last <= 6 ? 1 : seasonsInYear * (1 + last / 28);
    const auto seasons = QSharedPointer<QCPAxisTickerText>::create();
    for (int turn = 0; turn <= last; turn += step)
        seasons->addTick(turn, seasonName(plan, turn));
    plot.xAxis->setTicker(seasons);
    plot.xAxis->setRange(-0.06 * last, 1.3 * last);
    const auto whole = QSharedPointer<QCPAxisTickerFixed>::create();
    whole->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    whole->setTickCount(3);
    plot.yAxis->setTicker(whole);
    plot.yAxis->setRange(least - 0.04 * most, most * 1.1);
    plot.replot();
}

} // namespace

FortunesPage::FortunesPage(CampaignDesk& desk, QWidget* parent)
    : DeskPage(desk, parent)
{
}

void FortunesPage::makePlots()
{
    auto* layout = new QVBoxLayout(this);
    for (const QString& title : {tr("Provinces"), tr("Strength in units"), tr("Prestige")}) {
        Plot* plot = m_plots.emplace_back(new Plot);
        plot->setTitle(title);
        plot->legend->setVisible(true);
        plot->legend->setRowSpacing(-4);
        plot->legend->setMargins({});
        layout->addWidget(plot);
    }
}

void FortunesPage::refresh()
{
    if (m_plots.isEmpty())
        makePlots();
    const View& view = desk().view();
    for (const Plotted plotted : {Plotted::Provinces, Plotted::Strength, Plotted::Prestige})
        plotSeries(*m_plots[static_cast<qsizetype>(plotted)], desk().plan(),
                   seriesOf(desk().whole(), view.viewer, plotted), view.turn);
}

} // namespace forms
