#include "forms/scoring/SheetPage.h"
#include "ui_SheetPage.h"

#include "forms/scoring/TermsDialog.h"
#include "forms/shell/Theme.h"
#include "forms/shell/ToolButtons.h"
#include "model/base/Limits.h"
#include "model/base/Numbers.h"
#include "model/rules/ScoreWords.h"

#include <QButtonGroup>
#include <QInputDialog>
#include <QMessageBox>
#include <QToolButton>

using namespace resolver;

namespace forms {
namespace {

enum FieldChoice { FieldNotRecorded, FieldToFirst, FieldToSecond, FieldDrawn };

} // namespace

SheetPage::SheetPage(QWidget* parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::SheetPage>())
{
    m_ui->setupUi(this);
    connect(this, &SheetPage::edited, this, [this] { m_isMarked = true; });
    addBrushes();
    for (QLabel* label : {m_ui->firstLabel, m_ui->secondLabel}) {
        styleAsHeading(label, 1.1);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    for (PieceGrid* grid : {m_ui->firstPieces, m_ui->secondPieces}) {
        connect(grid, &PieceGrid::stateChosen, this, &SheetPage::setState);
        connect(grid, &PieceGrid::valueWanted, this, &SheetPage::askValue);
    }
    connect(m_ui->field, &QComboBox::activated, this, &SheetPage::setField);
    connect(m_ui->objectives, &ObjectiveList::holderChosen, this, &SheetPage::setHolder);
    connect(m_ui->termsButton, &QPushButton::clicked, this, &SheetPage::askTerms);
    connect(m_ui->kept, &QComboBox::activated, this,
            [this] { emit picked(m_ui->kept->currentData().toLongLong()); });
}

SheetPage::~SheetPage() = default;

void SheetPage::addBrushes()
{
    auto* group = new QButtonGroup(this);
    const auto add = [&](const QString& key, const QString& text, std::optional<PieceState> state) {
        auto* button = new QToolButton;
        button->setObjectName(key + "Brush");
        button->setText(text);
        button->setCheckable(true);
        // A dark palette barely shows which button is down.
        connect(button, &QToolButton::toggled, button, [button](bool down) {
            QFont font = button->font();
            font.setBold(down);
            button->setFont(font);
        });
        button->setChecked(!state);
        group->addButton(button);
        m_ui->brushes->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, state] {
            m_ui->firstPieces->setBrush(state);
            m_ui->secondPieces->setBrush(state);
        });
    };
    add("next", tr("the next state"), std::nullopt);
    for (const PieceState state : pieceStates)
        add(model::ScoreWords::key(state), model::ScoreWords::name(state), state);
    m_ui->brushes->addStretch();
}

void SheetPage::addButtons(const QList<QAction*>& actions)
{
    addToolButtons(m_ui->actionButtons, actions);
}

bool SheetPage::mayThrowAway()
{
    return !m_isMarked
           || QMessageBox::question(this, window()->windowTitle(),
                                    tr("Throw away the marks on this sheet?"),
                                    QMessageBox::Discard | QMessageBox::Cancel)
                  == QMessageBox::Discard;
}

void SheetPage::hideTopRow()
{
    m_ui->keptLabel->hide();
    m_ui->kept->hide();
    m_ui->termsButton->hide();
}

void SheetPage::showKept(const QList<model::kept_sheets::Entry>& kept, model::RowId current)
{
    m_ui->kept->clear();
    for (const model::kept_sheets::Entry& entry : kept) {
        m_ui->kept->addItem(tr("%1 — %2").arg(entry.title, model::dateText(entry.scoredOn)),
                            entry.id);
    }
    m_ui->kept->setCurrentIndex(m_ui->kept->findData(current));
}

void SheetPage::showSheet(const model::ScoreSheet& sheet)
{
    m_sheet = sheet;
    const PerSide<QLabel*> labels{m_ui->firstLabel, m_ui->secondLabel};
    const PerSide<PieceGrid*> grids{m_ui->firstPieces, m_ui->secondPieces};
    for (const Side side : bothSides) {
        labels[side]->setText(
            tr("%1, fighting value %2")
                .arg(sheet.sides[side], QString::number(sheet.scoring.fightingValues()[side])));
        grids[side]->showArmy(sheet, side);
    }
    m_ui->field->clear();
    m_ui->field->addItems(
        {tr("Not recorded"), sheet.sides.first, sheet.sides.second, tr("Neither")});
    m_ui->field->setCurrentIndex(sheet.drawn ? FieldDrawn : FieldNotRecorded);
    if (sheet.field)
        m_ui->field->setCurrentIndex(sheet.field == Side::First ? FieldToFirst : FieldToSecond);
    m_ui->objectives->showSheet(sheet);
    m_ui->verdict->showSheet(sheet);
}

void SheetPage::setState(PieceId piece, PieceState state)
{
    model::ScoreSheet sheet = m_sheet;
    sheet.states[indexOf(piece)] = state;
    emit edited(tr("Mark Piece"), sheet);
}

void SheetPage::setField(int index)
{
    model::ScoreSheet sheet = m_sheet;
    sheet.field.reset();
    if (index == FieldToFirst || index == FieldToSecond)
        sheet.field = index == FieldToFirst ? Side::First : Side::Second;
    sheet.drawn = index == FieldDrawn;
    emit edited(tr("Record Field"), sheet);
}

void SheetPage::setHolder(qsizetype objective, std::optional<Side> holder)
{
    model::ScoreSheet sheet = m_sheet;
    sheet.objectives[objective].holder = holder;
    emit edited(tr("Record Objective"), sheet);
}

void SheetPage::askValue(PieceId piece)
{
    model::ScoreSheet sheet = m_sheet;
    Stake& stake = sheet.scoring.stakes[indexOf(piece)];
    bool accepted = false;
    const int value = QInputDialog::getInt(this, tr("Value of a Piece"),
                                           tr("Its fighting value, which is also what it scores:"),
                                           stake.value, 0, model::limits::pieceValue, 1, &accepted);
    stake = {stake.side, value, value, stake.isGeneral};
    if (accepted)
        emit edited(tr("Change Value"), sheet);
}

void SheetPage::askTerms()
{
    TermsDialog dialog(m_sheet, this);
    if (dialog.exec() == QDialog::Accepted)
        emit edited(tr("Change Values and Grades"), dialog.sheet());
}

} // namespace forms
