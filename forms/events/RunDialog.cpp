#include "forms/events/RunDialog.h"
#include "ui_RunDialog.h"

#include "forms/events/WidgetRows.h"
#include "forms/shell/Messages.h"

#include <QPushButton>

using model::events::Run;
using model::events::Show;

namespace forms {
namespace {

constexpr int playersColumn = 2;

QLabel* seatLabel(const QString& text)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setContentsMargins(6, 0, 6, 0);
    label->setMaximumWidth(160);
    return label;
}

} // namespace

RunDialog::RunDialog(const model::Archive& archive, const Show& show, Run run, QWidget* parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::RunDialog>())
    , m_run(std::move(run))
{
    m_ui->setupUi(this);
    holdWidgets(m_ui->seats, playersColumn);
    offerPlaces(show);
    m_ui->scenario->setArchive(archive);
    m_ui->houseRules->setArchive(archive);
    if (!m_run.scenarioText.isEmpty())
        attempt(parent, [this] { m_ui->scenario->setScenario(m_run.scenario()); });
    else
        m_run.setScenario(m_ui->scenario->scenario());
    m_ui->houseRules->setRuleSet(*m_ui->scenario->scenario().rules);
    showRun();

    for (QWidget* choice :
         {static_cast<QWidget*>(m_ui->scenario), static_cast<QWidget*>(m_ui->houseRules)}) {
        choice->setEnabled(!m_run.score);
        if (m_run.score)
            choice->setToolTip(tr("A game that has a result keeps its scenario."));
    }
    connect(m_ui->scenario, &ScenarioBox::scenarioChanged, this,
            [this](const model::Scenario& scenario) {
                m_ui->houseRules->setRuleSet(*scenario.rules);
                takeScenario();
            });
    connect(m_ui->houseRules, &QComboBox::activated, this, &RunDialog::takeScenario);
    connect(m_ui->leastPlayers, &QSpinBox::valueChanged, this, [this](int least) {
        m_ui->mostPlayers->setValue(std::max(least, m_ui->mostPlayers->value()));
    });
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

RunDialog::~RunDialog() = default;

void RunDialog::offerPlaces(const Show& show)
{
    for (const model::events::TimeSlot& time : show.timeSlots)
        m_ui->time->addItem(Show::timeText(&time), time.id);
    m_ui->time->addItem(Show::timeText(nullptr), model::RowId{});
    for (const model::events::ShowTable& table : show.tables)
        m_ui->table->addItem(tr("%1 (%2)").arg(table.name, Show::sizeText(table.size)), table.id);
    m_ui->table->addItem(tr("No table yet"), model::RowId{});
}

void RunDialog::takeScenario()
{
    m_run = edited();
    attempt(this, [this] {
        m_run.setScenario(
            model::underHouseRules(m_ui->scenario->scenario(), m_ui->houseRules->houseRules()));
    });
    showRun();
}

void RunDialog::showRun()
{
    m_ui->time->setCurrentIndex(m_ui->time->findData(m_run.timeSlot));
    m_ui->table->setCurrentIndex(m_ui->table->findData(m_run.table));
    m_ui->aTurn->setValue(static_cast<int>(m_run.aTurn.count()));
    m_ui->leastPlayers->setValue(m_run.leastPlayers);
    m_ui->mostPlayers->setValue(m_run.mostPlayers);
    m_ui->period->setText(m_run.period);
    m_ui->scale->setText(m_run.scale);
    m_ui->description->setPlainText(m_run.description);

    m_ui->seats->setRowCount(0);
    for (const model::events::Seat& seat : std::as_const(m_run.seats)) {
        const QString& side = m_run.sides[seat.side];
        auto* players = new QLineEdit(seat.players.join(", "));
        players->setAccessibleName(tr("Players of %1, %2").arg(side, seat.command));
        addWidgetRow(
            m_ui->seats,
            {seatLabel(side), seatLabel(seat.command == side ? tr("All") : seat.command), players},
            m_ui->buttons);
    }
    m_ui->seatsLabel->setBuddy(m_ui->seats->cellWidget(0, playersColumn));
}

Run RunDialog::edited() const
{
    Run run = m_run;
    run.timeSlot = m_ui->time->currentData().toLongLong();
    run.table = m_ui->table->currentData().toLongLong();
    run.aTurn = std::chrono::minutes(m_ui->aTurn->value());
    run.mostPlayers = m_ui->mostPlayers->value();
    run.leastPlayers = std::min(m_ui->leastPlayers->value(), run.mostPlayers);
    run.period = m_ui->period->text();
    run.scale = m_ui->scale->text();
    run.description = m_ui->description->toPlainText();
    for (int row = 0; row < run.seats.size(); ++row) {
        run.seats[row].players =
            model::events::playersIn(widgetAt<QLineEdit>(m_ui->seats, row, playersColumn)->text());
    }
    return run;
}

} // namespace forms
