#include "forms/battle/DicePanel.h"
#include "ui_DicePanel.h"

#include "forms/battle/DiceView.h"
#include "forms/shell/Theme.h"
#include "model/battles/TypedDice.h"
#include "model/rules/Wording.h"

#include <QToolButton>

namespace forms {

DicePanel::DicePanel(QWidget* parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::DicePanel>())
{
    m_ui->setupUi(this);
    styleAsHeading(m_ui->rollLabel, 1);
    connect(m_ui->dice, &QLineEdit::returnPressed, this, &DicePanel::submit);
    connect(m_ui->enterButton, &QPushButton::clicked, this, &DicePanel::submit);
    connect(m_ui->rollButton, &QPushButton::clicked, this, &DicePanel::delegated);
}

DicePanel::~DicePanel() = default;

void DicePanel::ask(const model::Scenario& scenario, const resolver::Pool& pool)
{
    m_rules = scenario.rules;
    m_pool = pool;
    const QString side = scenario.roster.sideName(pool.side);
    const QStringList faces = m_rules->faceNames();
    m_ui->rollLabel->setText(pool.dice == 1
                                 ? tr("%1: roll one die").arg(side)
                                 : tr("%1: roll %2 dice").arg(side, QString::number(pool.dice)));
    m_ui->purposeLabel->setText(scenario.wording->purpose(pool));
    m_ui->dice->setPlaceholderText(faces.isEmpty() ? tr("The faces, each 1 to %1").arg(pool.faces)
                                                   : faces.join(u' '));
    offerFaces();
    m_ui->dice->clear();
    m_ui->dice->setFocus();
    m_ui->diceErrorLabel->hide();
}

/// A button for each named face, which types its name.
void DicePanel::offerFaces()
{
    qDeleteAll(findChildren<QToolButton*>(Qt::FindDirectChildrenOnly));
    const QStringList keys = m_rules->faceKeys();
    const QStringList names = m_rules->faceNames();
    QWidget* before = m_ui->dice;
    for (qsizetype index = 0; index < keys.size(); ++index) {
        const QString& face = names[index];
        auto* button = new QToolButton(this);
        button->setObjectName(keys[index]);
        button->setText(face);
        button->setToolTip(face);
        button->setIcon(faceIcon(keys[index]));
        button->setIconSize({28, 28});
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::TabFocus);
        setTabOrder(std::exchange(before, button), button);
        connect(button, &QToolButton::clicked, this,
                [this, face] { m_ui->dice->setText(m_ui->dice->text().trimmed() + u' ' + face); });
        m_ui->faces->addWidget(button);
        button->show();
    }
}

void DicePanel::submit()
{
    try {
        emit rolled(
            model::readRoll(m_ui->dice->text(), m_pool, *m_rules, model::Place(tr("Your roll"))));
    } catch (const model::InputError& error) {
        showWarning(m_ui->diceErrorLabel, error.message());
        m_ui->dice->selectAll();
    }
}

} // namespace forms
