#pragma once

#include "model/scenarios/Scenario.h"
#include "resolver/play/Playthrough.h"

#include <QWidget>

namespace forms {

namespace Ui {
class NewBattlePage;
}

/// Chooses a scenario, who plays it and with which dice.
class NewBattlePage : public QWidget
{
    Q_OBJECT

public:
    explicit NewBattlePage(QWidget* parent = nullptr);
    ~NewBattlePage() override;

    void offer(const model::Scenario& scenario);
    /// Whether there is a battle to go back to.
    void setCancellable(bool cancellable);

signals:
    void started(const model::Scenario& scenario, resolver::Seed seed,
                 const resolver::Players& players);
    void savedBattleWanted();
    void cancelled();

private:
    void showScenario(const model::Scenario& scenario);

    std::unique_ptr<Ui::NewBattlePage> m_ui;
};

} // namespace forms
