#include "forms/ladders/LadderDialog.h"
#include "ui_LadderDialog.h"

#include "model/battles/Commanders.h"
#include "model/ladders/LadderFile.h"

#include <QHeaderView>

using namespace model;
using namespace resolver;

namespace forms {
namespace {

/// In the order of the table's columns.
QList<qsizetype*> sequelsOf(Ladder::Rung& rung)
{
    return {&rung.afterWin.first, &rung.afterWin.second, &rung.afterDraw};
}

} // namespace

LadderDialog::LadderDialog(const Archive& archive, QWidget* parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::LadderDialog>())
{
    m_ui->setupUi(this);
    m_ui->rungScenario->setArchive(archive);
    m_ui->ladderName->setText(tr("My ladder"));
    m_ui->battles->setMaximum(Ladder::mostBattles);
    m_ui->rungs->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_ui->rungs->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);

    connect(m_ui->addRungButton, &QPushButton::clicked, this, &LadderDialog::addRung);
    connect(m_ui->removeRungButton, &QPushButton::clicked, this, &LadderDialog::removeRung);
    for (const QLineEdit* name : {m_ui->ladderName, m_ui->firstSide, m_ui->secondSide})
        connect(name, &QLineEdit::textChanged, this, &LadderDialog::checkComplete);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    checkComplete();
}

LadderDialog::~LadderDialog() = default;

Ladder LadderDialog::ladder() const
{
    return {.title = m_ui->ladderName->text().simplified(),
            .briefing = {},
            .sides = {m_ui->firstSide->text().simplified(), m_ui->secondSide->text().simplified()},
            .rungs = m_rungs,
            .battles = m_ui->battles->value(),
            .replacements = m_ui->replacements->value(),
            .seed = freshSeed(),
            .games = {}};
}

void LadderDialog::addRung()
{
    const ScenarioDocument scenario(m_ui->rungScenario->scenario());
    const PerSide<QLineEdit*> names{m_ui->firstSide, m_ui->secondSide};
    for (const Side side : bothSides) {
        if (names[side]->text().isEmpty())
            names[side]->setText(scenario.sideName(side));
    }
    m_rungs.append(rungFor(scenario, ladder().sides, m_rungs.size() + 1));
    m_ui->battles->setValue(std::max(m_ui->battles->value(), static_cast<int>(m_rungs.size())));
    showRungs();
}

void LadderDialog::removeRung()
{
    const int removed = m_ui->rungs->currentRow();
    m_rungs.remove(removed);
    for (Ladder::Rung& rung : m_rungs) {
        for (qsizetype* next : sequelsOf(rung))
            *next -= *next > removed ? 1 : 0;
    }
    showRungs();
}

void LadderDialog::showRungs()
{
    QTableWidget* table = m_ui->rungs;
    table->setRowCount(0);
    table->setRowCount(static_cast<int>(m_rungs.size()));
    for (int row = 0; row < table->rowCount(); ++row) {
        Ladder::Rung& rung = m_rungs[row];
        table->setItem(row, 0, new QTableWidgetItem(rung.scenario.title()));

        auto* plays = new QComboBox;
        plays->setAccessibleName(table->horizontalHeaderItem(1)->text());
        plays->addItems(
            {rung.scenario.sideName(Side::First), rung.scenario.sideName(Side::Second)});
        plays->setCurrentIndex(rung.swapped ? 1 : 0);
        connect(plays, &QComboBox::currentIndexChanged, this,
                [this, row](int index) { m_rungs[row].swapped = index == 1; });
        table->setCellWidget(row, 1, plays);

        for (qsizetype which = 0; which < 3; ++which) {
            const int column = static_cast<int>(which) + 2;
            auto* box = new QComboBox;
            box->setAccessibleName(table->horizontalHeaderItem(column)->text());
            for (qsizetype number = 1; number <= m_rungs.size(); ++number)
                box->addItem(tr("Rung %1").arg(number));
            box->addItem(tr("The end"));
            box->setCurrentIndex(static_cast<int>(*sequelsOf(rung)[which]));
            connect(box, &QComboBox::currentIndexChanged, this,
                    [this, row, which](int next) { *sequelsOf(m_rungs[row])[which] = next; });
            table->setCellWidget(row, column, box);
        }
    }
    table->setCurrentCell(table->rowCount() - 1, 0);
    checkComplete();
}

void LadderDialog::checkComplete()
{
    const Ladder made = ladder();
    m_ui->addRungButton->setEnabled(m_rungs.size() < Ladder::mostRungs);
    m_ui->removeRungButton->setEnabled(!m_rungs.isEmpty());
    m_ui->buttons->button(QDialogButtonBox::Ok)
        ->setEnabled(!m_rungs.isEmpty() && !made.title.isEmpty() && !made.sides.first.isEmpty()
                     && !made.sides.second.isEmpty());
}

} // namespace forms
