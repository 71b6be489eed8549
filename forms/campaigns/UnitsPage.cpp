#include "forms/campaigns/UnitsPage.h"
#include "ui_UnitsPage.h"

#include "model/campaigns/Reports.h"

using namespace model::campaign;

namespace forms {

UnitsPage::UnitsPage(CampaignDesk& desk, QWidget* parent)
    : DeskPage(desk, parent)
    , m_ui(std::make_unique<Ui::UnitsPage>())
{
    m_ui->setupUi(this);
    m_ui->roll->setHeadings({tr("Unit"), tr("State"), tr("Where"), tr("Battles")},
                            {{}, QString(24, u'n'), QString(20, u'n')});
    connect(m_ui->roll, &OutlineView::currentRowChanged, this, &UnitsPage::showHistory);
}

UnitsPage::~UnitsPage() = default;

void UnitsPage::refresh()
{
    const Position& now = desk().whole().now;
    const FactionId viewer = desk().view().viewer;
    m_units = now.units.ids();
    m_units.removeIf(
        [&](UnitId id) { return viewer != theUmpire && now.units[id].faction != viewer; });
    std::ranges::stable_sort(m_units, {}, [&](UnitId id) {
        const Unit& unit = now.units[id];
        return std::tuple(unit.faction, unit.status, unit.army, !unit.troop.isGeneral());
    });

    QList<OutlineRow> rows;
    for (const UnitId id : std::as_const(m_units)) {
        const Unit& unit = now.units[id];
        const bool serves = unit.status == Unit::Status::Serving;
        const QString where = serves                              ? now.armies[unit.army].name
                              : unit.status == Unit::Status::Lost ? tr("Lost")
                                                                  : tr("Straggling");
        rows.append({{unit.name, unitText(unit), where, QString::number(unit.battles)},
                     0,
                     serves ? OutlineRow::Style::Plain : OutlineRow::Style::Dimmed});
    }
    m_ui->roll->setRows(rows);
    if (m_ui->roll->currentRow() < 0 && !rows.isEmpty())
        m_ui->roll->setCurrentRow(0);
    showHistory();
}

void UnitsPage::showHistory()
{
    const UnitId id = m_units.value(m_ui->roll->currentRow(), UnitId::None);
    if (id == UnitId::None)
        return m_ui->history->clear();
    const QList<ChronicleLine> lines = historyOf(desk().whole(), id);
    QString html = "<h3>" + desk().whole().now.units[id].name.toHtmlEscaped() + "</h3>";
    for (const ChronicleLine& line : lines)
        html += QString("<p><b>%1</b> — %2</p>")
                    .arg(seasonName(desk().plan(), line.turn).toHtmlEscaped(),
                         line.text.toHtmlEscaped());
    m_ui->history->setHtml(
        lines.isEmpty() ? html + tr("Nothing has befallen it yet.").toHtmlEscaped() : html);
}

} // namespace forms
