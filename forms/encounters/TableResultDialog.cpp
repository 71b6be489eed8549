#include "forms/encounters/TableResultDialog.h"
#include "ui_TableResultDialog.h"

#include <QPushButton>

namespace forms {

TableResultDialog::TableResultDialog(const model::ScoreSheet& blank, QWidget* parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::TableResultDialog>())
{
    m_ui->setupUi(this);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("&Record the Result"));
    m_ui->sheet->hideTopRow();
    showSheet(blank);
    connect(
        m_ui->sheet, &SheetPage::edited, this,
        [this](const QString& /*name*/, const model::ScoreSheet& marked) { showSheet(marked); });
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

TableResultDialog::~TableResultDialog() = default;

const model::ScoreSheet& TableResultDialog::sheet() const
{
    return m_ui->sheet->sheet();
}

void TableResultDialog::showSheet(const model::ScoreSheet& sheet)
{
    m_ui->sheet->showSheet(sheet);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(sheet.field || sheet.drawn);
}

void TableResultDialog::reject()
{
    if (m_ui->sheet->mayThrowAway())
        QDialog::reject();
}

} // namespace forms
