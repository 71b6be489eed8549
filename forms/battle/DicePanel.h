#pragma once

#include "model/scenarios/Scenario.h"
#include "resolver/core/Dice.h"

#include <QWidget>

namespace forms {

namespace Ui {
class DicePanel;
}

/// Asks the players for the dice that they have thrown on the table.
class DicePanel : public QWidget
{
    Q_OBJECT

public:
    explicit DicePanel(QWidget* parent = nullptr);
    ~DicePanel() override;

    void ask(const model::Scenario& scenario, const resolver::Pool& pool);

signals:
    /// The roll suits the pool.
    void rolled(const resolver::Roll& roll);
    void delegated();

private:
    void offerFaces();
    void submit();

    std::unique_ptr<Ui::DicePanel> m_ui;
    const model::RuleSet* m_rules = nullptr;
    resolver::Pool m_pool;
};

} // namespace forms
