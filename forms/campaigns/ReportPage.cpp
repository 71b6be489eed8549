#include "forms/campaigns/ReportPage.h"
#include "ui_ReportPage.h"

#include "forms/print/HtmlPages.h"
#include "forms/shell/Icons.h"
#include "forms/shell/Messages.h"
#include "forms/shell/SavePath.h"
#include "model/base/Files.h"
#include "model/base/Html.h"
#include "model/campaigns/Reports.h"

using namespace model::campaign;

namespace forms {
namespace {

QString htmlOf(const Report& report)
{
    QString html = model::tagged("h2", report.title);
    for (const Report::Section& section : report.sections) {
        html += model::tagged("h3", section.heading);
        for (const QString& line : section.lines)
            html += model::tagged("p style='margin:2px;white-space:pre-wrap'", line);
    }
    return html;
}

} // namespace

ReportPage::ReportPage(CampaignDesk& desk, QWidget* parent)
    : DeskPage(desk, parent)
    , m_ui(std::make_unique<Ui::ReportPage>())
{
    m_ui->setupUi(this);
    m_ui->printReportButton->setIcon(icon("print"));
    m_ui->saveReportButton->setIcon(icon("export"));
    connect(m_ui->reader, &QComboBox::activated, this, &ReportPage::showReport);
    connect(m_ui->saveReportButton, &QPushButton::clicked, this, &ReportPage::save);
    connect(m_ui->printReportButton, &QPushButton::clicked, this,
            [this, &desk] { printHtml(this, htmlOf(reportFor(desk.whole(), reader()))); });
}

ReportPage::~ReportPage() = default;

FactionId ReportPage::reader() const
{
    return static_cast<FactionId>(m_ui->reader->currentData().toInt());
}

void ReportPage::refresh()
{
    const FactionId viewer = desk().view().viewer;
    m_ui->reader->clear();
    if (viewer == theUmpire)
        m_ui->reader->addItem(tr("The umpire"), static_cast<int>(theUmpire));
    for (const FactionId id : desk().plan().factions.ids()) {
        if (viewer == theUmpire || viewer == id)
            m_ui->reader->addItem(desk().plan().factions[id].name, static_cast<int>(id));
    }
    showReport();
}

void ReportPage::showReport()
{
    m_ui->report->setHtml(htmlOf(reportFor(desk().whole(), reader())));
}

void ReportPage::save()
{
    const Report report = reportFor(desk().whole(), reader());
    const QString path = askSavePath(this, tr("Save Report"), report.title,
                                     {{tr("PDF documents"), "pdf"}, {tr("Plain text"), "txt"}});
    if (path.isEmpty())
        return;
    attempt(this, [&] {
        model::writeFile(path, path.endsWith(".txt", Qt::CaseInsensitive)
                                   ? report.toText().toUtf8()
                                   : htmlAsPdf(report.title, htmlOf(report)));
    });
}

} // namespace forms
