#include "forms/events/SchedulePage.h"
#include "ui_SchedulePage.h"

#include "forms/shell/Theme.h"
#include "forms/shell/ToolButtons.h"
#include "model/events/ShowReport.h"

using model::events::Run;
using model::events::ShowReport;
using model::events::Warning;

namespace forms {

SchedulePage::SchedulePage(QWidget* parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::SchedulePage>())
{
    m_ui->setupUi(this);
    styleAsHeading(m_ui->warningsHeading, 1);
    connect(m_ui->runs, &OutlineView::currentRowChanged, this, &SchedulePage::showChosen);
    connect(m_ui->runs, &QTreeView::activated, this, &SchedulePage::activated);
    connect(m_ui->warnings, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            choose(m_warnings.value(row).runs.value(0));
    });
    connect(&m_check, &model::Job::failed, m_ui->warningsHeading, &QLabel::setText);
    connect(&m_check, &model::Job::finished, this, [this] {
        if (m_isStale)
            check();
    });
}

SchedulePage::~SchedulePage() = default;

void SchedulePage::addButtons(const QList<QAction*>& actions)
{
    addToolButtons(m_ui->tools, actions);
}

void SchedulePage::showSchedule(const model::Archive& archive, const model::events::Show& show)
{
    const model::RowId before = chosen() ? chosen()->id : 0;
    m_archive = &archive;
    const bool isSameShow = std::exchange(m_show, show).id == show.id;
    m_ui->runs->setTable(ShowReport::schedule(m_show));
    showWarnings(isSameShow ? m_warnings : QList<Warning>());
    m_ui->warningsHeading->setText(tr("Checking…"));
    choose(before);
    m_isStale = true;
    if (!m_check.isRunning())
        check();
}

void SchedulePage::check()
{
    m_isStale = false;
    m_check.start([this, show = m_show,
                   database = m_archive->newConnection()](const std::stop_token&) {
        m_check.post([this, warnings = model::events::ScheduleCheck(database, show).warnings()] {
            if (!m_isStale)
                showWarnings(warnings);
        });
    });
}

void SchedulePage::showWarnings(const QList<Warning>& warnings)
{
    m_ui->warnings->clear();
    m_warnings = warnings;
    QSet<model::RowId> troubled;
    for (const Warning& warning : warnings) {
        m_ui->warnings->addItem(warning.text);
        troubled.unite({warning.runs.begin(), warning.runs.end()});
    }
    m_ui->warnings->setVisible(!warnings.isEmpty());
    m_ui->warningsHeading->setVisible(!m_show.runs.isEmpty());
    m_ui->warningsHeading->setText(
        warnings.isEmpty() ? tr("No game clashes with another, or outgrows its table or its time.")
                           : tr("%n warning(s)", nullptr, static_cast<int>(warnings.size())));

    const ShowReport::Table table = ShowReport::schedule(m_show);
    QList<OutlineRow> rows;
    for (const Run& run : std::as_const(m_show.runs)) {
        rows.append(
            {table[rows.size() + 1], 0,
             troubled.contains(run.id) ? OutlineRow::Style::Warning : OutlineRow::Style::Plain});
    }
    m_ui->runs->setRows(rows);
}

const Run* SchedulePage::chosen() const
{
    const int row = m_ui->runs->currentRow();
    return row >= 0 && row < m_show.runs.size() ? &m_show.runs[row] : nullptr;
}

void SchedulePage::choose(model::RowId run)
{
    const auto found = std::ranges::find(std::as_const(m_show.runs), run, &Run::id);
    m_ui->runs->setCurrentRow(
        found == m_show.runs.cend() ? 0 : static_cast<int>(found - m_show.runs.cbegin()));
    showChosen();
}

void SchedulePage::showChosen()
{
    const Run* run = chosen();
    m_ui->details->setText(run ? ShowReport::seating(*run) + u'\n' + ShowReport::forecast(*run)
                               : tr("This event has no games yet. Press Add Game to choose one."));
    emit chosenChanged();
}

} // namespace forms
