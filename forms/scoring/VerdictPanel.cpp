#include "forms/scoring/VerdictPanel.h"
#include "ui_VerdictPanel.h"

#include "forms/map/MapStyle.h"
#include "forms/shell/Theme.h"
#include "model/scoring/ScoreReport.h"

using namespace resolver;
using model::ScoreReport;

namespace forms {

VerdictPanel::VerdictPanel(QWidget* parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::VerdictPanel>())
{
    m_ui->setupUi(this);
    styleAsHeading(m_ui->gameLabel, 1.4);
    styleAsHeading(m_ui->whatIfHeading, 1);
    m_ui->chart->setTitle(tr("Where the points came from"));
    m_ui->items->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_ui->items->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_ui->items->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QHeaderView* rows = m_ui->items->verticalHeader();
    rows->hide();
    rows->setMinimumSectionSize(1);
    rows->setDefaultSectionSize(fontMetrics().height() + 5);
}

VerdictPanel::~VerdictPanel() = default;

void VerdictPanel::showSheet(const model::ScoreSheet& sheet)
{
    const ScoreReport report(sheet);
    m_ui->gameLabel->setText(report.game());
    m_ui->basisLabel->setText(report.field() + u' ' + report.basis());
    m_ui->whatIfLabel->setText(report.whatIfs().join(u'\n'));

    const QList<ScoreReport::Line> items = report.items();
    const QList<ScoreReport::Line> lines = items + QList{report.totals()};
    m_ui->items->setHorizontalHeaderLabels(
        {tr("Points for"), sheet.sides.first, sheet.sides.second});
    m_ui->items->setRowCount(static_cast<int>(lines.size()));
    for (int row = 0; row < lines.size(); ++row) {
        const QStringList cells{lines[row].label, QString::number(lines[row].points.first),
                                QString::number(lines[row].points.second)};
        QFont font = this->font();
        font.setBold(row == items.size());
        for (int column = 0; column < cells.size(); ++column) {
            auto* cell = new QTableWidgetItem(cells[column]);
            cell->setFont(font);
            if (column > 0)
                cell->setTextAlignment(Qt::AlignCenter);
            m_ui->items->setItem(row, column, cell);
        }
    }

    QStringList groups;
    for (const ScoreReport::Line& item : items)
        groups.append(item.shortLabel);
    QList<BarChart::Series> series;
    for (const Side side : bothSides) {
        series.append({sheet.sides[side], sideColours(side).fill, {}});
        for (const ScoreReport::Line& item : items)
            series.last().bars.append(
                BarChart::Bar{.value = static_cast<double>(item.points[side])});
    }
    m_ui->chart->setBars(groups, series);
}

} // namespace forms
