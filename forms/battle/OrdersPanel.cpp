#include "forms/battle/OrdersPanel.h"
#include "ui_OrdersPanel.h"

#include "forms/battle/MapOrders.h"
#include "forms/shell/Theme.h"
#include "model/rules/Wording.h"

using namespace resolver;

namespace forms {

OrdersPanel::OrdersPanel(QWidget* parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::OrdersPanel>())
{
    m_ui->setupUi(this);
    styleAsHeading(m_ui->selectionLabel, 1);
    connect(m_ui->delegateButton, &QPushButton::clicked, this, &OrdersPanel::delegated);
    connect(m_ui->hintButton, &QPushButton::clicked, this, &OrdersPanel::hintWanted);
}

OrdersPanel::~OrdersPanel() = default;

void OrdersPanel::follow(MapOrders* orders)
{
    m_orders = orders;
    connect(orders, &MapOrders::selectionChanged, this, &OrdersPanel::listOptions);
    connect(orders, &MapOrders::considered, this, &OrdersPanel::showOdds);
    connect(orders, &MapOrders::refused, this, &OrdersPanel::showRefusal);
    connect(orders, &MapOrders::nextPieceSelected, this, [this] {
        m_ui->options->setCurrentRow(0);
        m_ui->options->setFocus();
    });
    connect(m_ui->nextButton, &QPushButton::clicked, orders, &MapOrders::selectNextPiece);
    connect(m_ui->finishButton, &QPushButton::clicked, this, [this] {
        if (m_orders->orders())
            emit chosen({*m_orders->orders()->question().finish});
    });

    const auto optionAt = [this](int row) {
        const std::vector<Action>& options = m_orders->options();
        return row >= 0 && row < std::ssize(options) ? std::optional(options[row]) : std::nullopt;
    };
    const auto take = [this, optionAt] {
        if (const std::optional<Action> option = optionAt(m_ui->options->currentRow()))
            emit chosen(*option);
    };
    connect(m_ui->options, &QListWidget::currentRowChanged, this, [this, optionAt](int row) {
        m_ui->takeButton->setEnabled(row >= 0);
        m_orders->preview(optionAt(row));
    });
    connect(m_ui->options, &QListWidget::itemActivated, this, take);
    connect(m_ui->takeButton, &QPushButton::clicked, this, take);
}

void OrdersPanel::listOptions()
{
    const model::Orders& orders = *m_orders->orders();
    const Question& question = orders.question();
    const model::Wording& wording = *m_scenario.wording;
    const Group& selection = m_orders->selection();

    m_ui->hintLabel->hide();
    m_ui->promptLabel->setText(wording.prompt(question));
    m_ui->selectionLabel->setText(
        selection.size() > 1  ? tr("%n piece(s) together", nullptr, selection.size())
        : selection.empty()   ? m_scenario.roster.sideName(question.side)
        : question.wholeUnits ? m_scenario.roster.fullUnitName(selection[0])
                              : m_scenario.roster.fullName(selection[0]));
    m_ui->nextButton->setVisible(question.anyPiece);
    m_ui->finishButton->setVisible(question.finish.has_value());
    if (question.finish)
        m_ui->finishButton->setText(wording.action({*question.finish}, orders.board()));

    const QSignalBlocker quiet(m_ui->options);
    m_ui->options->clear();
    for (const Action& option : m_orders->options()) {
        // Where no piece has been picked, each line must say whose action it is.
        const bool unnamed =
            selection.empty() && option.piece() != question.piece && !option.pieces.empty();
        const QString words = wording.action(option, orders.board());
        m_ui->options->addItem(
            unnamed ? tr("%1: %2").arg(m_scenario.roster[option.piece()].name, words) : words);
    }
    m_ui->options->setVisible(m_ui->options->count() > 0);
    m_ui->takeButton->setVisible(m_ui->options->count() > 0);
    m_ui->takeButton->setEnabled(false);
}

void OrdersPanel::awaitHint()
{
    m_ui->hintLabel->setText(tr("Thinking…"));
    m_ui->hintLabel->show();
}

void OrdersPanel::showHint(const Action& action, std::optional<double> gain)
{
    m_orders->suggest(action);
    m_ui->options->setCurrentRow(0);
    m_ui->options->setFocus();

    constexpr double leastGain = 0.05;
    const QString move = m_ui->options->item(0)->text();
    m_ui->hintLabel->setText(
        !gain ? tr("Hint: %1.").arg(move)
        : *gain < leastGain
            ? tr("Hint: %1. The other choices should score about as well.").arg(move)
            : tr("Hint: %1. It should gain about %2 victory points over an average choice.")
                  .arg(move, locale().toString(*gain, 'f', 1)));
    m_ui->hintLabel->show();
}

void OrdersPanel::showOdds(const std::optional<Action>& action)
{
    const Odds odds = action ? m_orders->orders()->forecast(*action) : Odds();
    m_ui->refusalLabel->hide();
    m_ui->odds->setVisible(!odds.empty());
    m_ui->promptLabel->setVisible(odds.empty());
    if (odds.empty())
        return;
    const model::Roster& roster = m_scenario.roster;
    // An action with no target answers an attack, if the question names an attacker.
    const Question& question = m_orders->orders()->question();
    const bool defending = action->target == PieceId::None && question.other != PieceId::None;
    const PieceId attacker = defending ? question.other : action->piece();
    const PieceId defender = defending ? question.piece : action->target;
    m_ui->odds->showOdds(*m_scenario.rules, odds, roster.fullName(attacker),
                         defender == PieceId::None ? tr("The defender")
                                                   : roster.fullName(defender));
}

void OrdersPanel::showRefusal(const Refusal& refusal)
{
    showOdds(std::nullopt);
    showWarning(m_ui->refusalLabel, m_scenario.wording->refusal(refusal));
}

} // namespace forms
