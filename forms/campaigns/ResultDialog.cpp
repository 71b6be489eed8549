#include "forms/campaigns/ResultDialog.h"
#include "ui_ResultDialog.h"

#include <QMessageBox>
#include <QPushButton>

namespace forms {

ResultDialog::ResultDialog(const model::ScoreSheet& blank, QWidget* parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::ResultDialog>())
{
    m_ui->setupUi(this);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("&Record the Result"));
    m_ui->sheet->hideTopRow();
    showSheet(blank);
    connect(m_ui->sheet, &SheetPage::edited, this,
            [this](const QString& /*name*/, const model::ScoreSheet& marked) {
                m_isMarked = true;
                showSheet(marked);
            });
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

ResultDialog::~ResultDialog() = default;

const model::ScoreSheet& ResultDialog::sheet() const
{
    return m_ui->sheet->sheet();
}

void ResultDialog::showSheet(const model::ScoreSheet& sheet)
{
    m_ui->sheet->showSheet(sheet);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(sheet.field || sheet.drawn);
}

void ResultDialog::reject()
{
    if (!m_isMarked
        || QMessageBox::question(this, windowTitle(), tr("Throw away the marks on this sheet?"),
                                 QMessageBox::Discard | QMessageBox::Cancel)
               == QMessageBox::Discard)
        QDialog::reject();
}

} // namespace forms
