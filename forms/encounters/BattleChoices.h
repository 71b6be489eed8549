#pragma once

#include "model/scenarios/Scenario.h"
#include "model/scoring/ScoreSheet.h"
#include "resolver/play/Playthrough.h"

#include <QWidget>

namespace forms {

namespace Ui {
class BattleChoices;
}

/// The three ways to settle a battle of a campaign or a ladder: at once, on the screen, or on the
/// table.
class BattleChoices : public QWidget
{
    Q_OBJECT

public:
    explicit BattleChoices(QWidget* parent = nullptr);
    ~BattleChoices() override;

    void offer(const model::Scenario& scenario);
    /// Who is suggested as each side's commander.
    void setPeople(resolver::PerSide<bool> isPerson);

signals:
    void resolveWanted();
    void playWanted(const model::Scenario& scenario, const resolver::Players& players);
    void packWanted(const model::Scenario& scenario);
    void resultEntered(const model::ScoreSheet& sheet);

private:
    void askResult();

    std::unique_ptr<Ui::BattleChoices> m_ui;
    model::Scenario m_scenario;
};

} // namespace forms
