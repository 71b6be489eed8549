#include "forms/campaigns/ChroniclePage.h"
#include "ui_ChroniclePage.h"

#include "model/campaigns/Reports.h"

using namespace model::campaign;

namespace forms {

ChroniclePage::ChroniclePage(CampaignDesk& desk, QWidget* parent)
    : DeskPage(desk, parent)
    , m_ui(std::make_unique<Ui::ChroniclePage>())
{
    m_ui->setupUi(this);
    m_ui->chronicle->setHeadings({QString()});
    m_ui->chronicle->setHeaderHidden(true);
    // What befell a long list of units comes at its end.
    m_ui->chronicle->setTextElideMode(Qt::ElideMiddle);
    connect(m_ui->headlinesOnly, &QCheckBox::toggled, this, &ChroniclePage::refresh);
    connect(m_ui->chronicleFilter, &QLineEdit::textChanged, this, &ChroniclePage::refresh);
}

ChroniclePage::~ChroniclePage() = default;

void ChroniclePage::refresh()
{
    QList<ChronicleLine> lines = chronicleOf(desk().whole(), desk().view().viewer);
    const bool isBlank = lines.isEmpty();
    const QString sought = m_ui->chronicleFilter->text().trimmed();
    lines.removeIf([&](const ChronicleLine& line) {
        return (m_ui->headlinesOnly->isChecked() && !line.headline)
               || !line.text.contains(sought, Qt::CaseInsensitive);
    });
    std::ranges::stable_sort(lines, std::greater(), &ChronicleLine::turn);

    QList<OutlineRow> rows;
    int turn = -1;
    for (const ChronicleLine& line : std::as_const(lines)) {
        if (std::exchange(turn, line.turn) != line.turn)
            rows.append({{seasonName(desk().plan(), turn)}, 0, OutlineRow::Style::Heading});
        rows.append({{line.text}, 1, OutlineRow::Style::Plain, line.text});
    }
    if (rows.isEmpty())
        rows.append({{isBlank ? tr("Nothing has happened yet. Give your orders and end the season.")
                              : tr("Nothing matches.")},
                     0,
                     OutlineRow::Style::Dimmed});
    m_ui->chronicle->setRows(rows);
}

} // namespace forms
