#include "forms/encounters/BattleChoices.h"
#include "ui_BattleChoices.h"

#include "forms/encounters/TableResultDialog.h"
#include "forms/shell/Icons.h"

namespace forms {

BattleChoices::BattleChoices(QWidget* parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::BattleChoices>())
{
    m_ui->setupUi(this);
    m_ui->playButton->setIcon(icon("battle"));
    m_ui->resolveButton->setIcon(icon("finish"));
    m_ui->packButton->setIcon(icon("print"));
    m_ui->enterButton->setIcon(icon("score"));
    setPeople({true, false});

    connect(m_ui->resolveButton, &QPushButton::clicked, this, &BattleChoices::resolveWanted);
    connect(m_ui->packButton, &QPushButton::clicked, this, [this] { emit packWanted(m_scenario); });
    connect(m_ui->enterButton, &QPushButton::clicked, this, &BattleChoices::askResult);
    connect(m_ui->playButton, &QPushButton::clicked, this, [this] {
        emit playWanted(m_scenario,
                        {{m_ui->firstPlayer->commander(), m_ui->secondPlayer->commander()}});
    });
}

BattleChoices::~BattleChoices() = default;

void BattleChoices::offer(const model::Scenario& scenario)
{
    m_scenario = scenario;
    labelSide(m_ui->firstLabel, m_ui->firstPlayer, scenario.roster.sideName(resolver::Side::First));
    labelSide(m_ui->secondLabel, m_ui->secondPlayer,
              scenario.roster.sideName(resolver::Side::Second));
}

void BattleChoices::setPeople(resolver::PerSide<bool> isPerson)
{
    const resolver::PerSide<PlayerBox*> boxes{m_ui->firstPlayer, m_ui->secondPlayer};
    for (const resolver::Side side : resolver::bothSides)
        boxes[side]->setCommander(
            isPerson[side] ? std::nullopt : std::optional(resolver::CommanderKind::Standard));
}

void BattleChoices::askResult()
{
    TableResultDialog dialog(model::sheetFor(m_scenario), this);
    if (dialog.exec() == QDialog::Accepted)
        emit resultEntered(dialog.sheet());
}

} // namespace forms
