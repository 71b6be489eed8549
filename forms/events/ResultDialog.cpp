#include "forms/events/ResultDialog.h"
#include "ui_ResultDialog.h"

namespace forms {

ResultDialog::ResultDialog(const model::ScoreSheet& sheet, int turnsPlayed, QWidget* parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::ResultDialog>())
{
    m_ui->setupUi(this);
    m_ui->sheet->showKept({{0, sheet.title, sheet.scoredOn}}, 0);
    m_ui->sheet->showSheet(sheet);
    m_ui->turns->setValue(turnsPlayed);
    connect(
        m_ui->sheet, &SheetPage::edited, this,
        [this](const QString&, const model::ScoreSheet& next) { m_ui->sheet->showSheet(next); });
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

ResultDialog::~ResultDialog() = default;

const model::ScoreSheet& ResultDialog::sheet() const
{
    return m_ui->sheet->sheet();
}

int ResultDialog::turnsPlayed() const
{
    return m_ui->turns->value();
}

void ResultDialog::reject()
{
    if (m_ui->sheet->mayThrowAway())
        QDialog::reject();
}

} // namespace forms
