#include "forms/scoring/TermsDialog.h"
#include "ui_TermsDialog.h"

#include "model/base/Limits.h"

#include <map>

using namespace resolver;

namespace forms {
namespace {

enum TermsColumn { SideColumn, PieceColumn, FightingValueColumn, ScoredColumn };

std::array<QSpinBox*, gradeCount - 1> marginBoxes(const Ui::TermsDialog& ui)
{
    return {ui.narrow, ui.clear, ui.major, ui.stunning};
}

} // namespace

TermsDialog::TermsDialog(model::ScoreSheet sheet, QWidget* parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::TermsDialog>())
    , m_sheet(std::move(sheet))
{
    m_ui->setupUi(this);
    m_ui->title->setText(m_sheet.title);
    m_ui->firstName->setText(m_sheet.sides.first);
    m_ui->secondName->setText(m_sheet.sides.second);

    const Scoring& scoring = m_sheet.scoring;
    m_ui->handicapGroup->setChecked(scoring.fixedHandicap.has_value());
    m_ui->handicapSide->addItems({m_sheet.sides.first, m_sheet.sides.second});
    m_ui->handicapSide->setCurrentIndex(static_cast<int>(scoring.handicap().side));
    m_ui->handicapPoints->setMaximum(model::limits::handicap);
    m_ui->handicapPoints->setValue(scoring.handicap().points);

    // Each grade's margin is at least that of the grade below.
    const auto boxes = marginBoxes(*m_ui);
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        boxes[i]->setRange(i == 0 ? 1 : boxes[i - 1]->value(), model::limits::handicap);
        boxes[i]->setValue(scoring.leastMargins[i]);
        boxes[i]->setKeyboardTracking(false);
        if (i > 0)
            connect(boxes[i - 1], &QSpinBox::valueChanged, boxes[i], &QSpinBox::setMinimum);
    }
    listKinds();
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

TermsDialog::~TermsDialog() = default;

void TermsDialog::listKinds()
{
    QTableWidget* table = m_ui->values;
    table->setHorizontalHeaderLabels(
        {tr("Side"), tr("Piece"), tr("Fighting value"), tr("Scored as")});
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->verticalHeader()->hide();
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setTabKeyNavigation(false);

    std::map<std::tuple<Side, QString, int, int>, int> kinds;
    for (std::size_t i = 0; i < m_sheet.pieces.size(); ++i) {
        const Stake& stake = m_sheet.scoring.stakes[i];
        const QString& label = m_sheet.pieces[i].label;
        const int row = table->rowCount();
        const auto [kind, isNew] =
            kinds.try_emplace({stake.side, label, stake.fightingValue, stake.value}, row);
        m_rows.push_back(kind->second);
        if (!isNew)
            continue;
        table->insertRow(row);
        table->setItem(row, SideColumn, new QTableWidgetItem(m_sheet.sides[stake.side]));
        table->setItem(row, PieceColumn, new QTableWidgetItem(label));
        for (const int column : {FightingValueColumn, ScoredColumn}) {
            auto* box = new QSpinBox;
            box->setFrame(false);
            box->setAccessibleName(table->horizontalHeaderItem(column)->text());
            box->setMaximum(model::limits::pieceValue);
            box->setValue(column == ScoredColumn ? stake.value : stake.fightingValue);
            table->setCellWidget(row, column, box);
        }
    }
}

model::ScoreSheet TermsDialog::sheet() const
{
    model::ScoreSheet sheet = m_sheet;
    const auto take = [](const QLineEdit* edit, QString& name) {
        if (const QString typed = edit->text().simplified(); !typed.isEmpty())
            name = typed;
    };
    take(m_ui->title, sheet.title);
    take(m_ui->firstName, sheet.sides.first);
    take(m_ui->secondName, sheet.sides.second);

    Scoring& scoring = sheet.scoring;
    scoring.fixedHandicap.reset();
    if (m_ui->handicapGroup->isChecked())
        scoring.fixedHandicap = {static_cast<Side>(m_ui->handicapSide->currentIndex()),
                                 m_ui->handicapPoints->value()};
    std::ranges::transform(marginBoxes(*m_ui), scoring.leastMargins.begin(), &QSpinBox::value);

    for (std::size_t i = 0; i < m_rows.size(); ++i) {
        const auto valueIn = [&](int column) {
            return qobject_cast<QSpinBox*>(m_ui->values->cellWidget(m_rows[i], column))->value();
        };
        scoring.stakes[i].fightingValue = valueIn(FightingValueColumn);
        scoring.stakes[i].value = valueIn(ScoredColumn);
    }
    return sheet;
}

} // namespace forms
