#include "forms/events/ResultsPage.h"
#include "ui_ResultsPage.h"

#include "forms/shell/Theme.h"
#include "model/events/ShowReport.h"

using model::events::ShowReport;

namespace forms {

ResultsPage::ResultsPage(QWidget* parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::ResultsPage>())
{
    m_ui->setupUi(this);
    for (QLabel* label : {m_ui->standingsHeading, m_ui->matchesHeading, m_ui->forecastHeading})
        styleAsHeading(label, 1);
}

ResultsPage::~ResultsPage() = default;

void ResultsPage::showResults(const model::events::Show& show)
{
    const ShowReport::Table played = ShowReport::againstForecast(show);
    const ShowReport::Table matches = ShowReport::matches(show);
    const ShowReport::Table standings = ShowReport::standings(show);
    m_ui->resultPages->setCurrentWidget(played.size() > 1 ? m_ui->results : m_ui->noResults);
    m_ui->standings->setTable(
        standings.size() > 1
            ? standings
            : ShowReport::Table{{tr("Player")}, {tr("Edit a game to say who played it.")}});
    m_ui->matches->setTable(matches);
    m_ui->matchesHeading->setVisible(matches.size() > 1);
    m_ui->matches->setVisible(matches.size() > 1);
    m_ui->forecasts->setTable(played);
    m_ui->chart->showRuns(show.runs);
}

} // namespace forms
