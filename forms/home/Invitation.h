#pragma once

#include "model/scenarios/Scenario.h"
#include "resolver/play/Playthrough.h"

#include <QWidget>

namespace forms {

namespace Ui {
class Invitation;
}

/// Offers a newcomer his first battle: to watch, to play or to playtest.
class Invitation : public QWidget
{
    Q_OBJECT

public:
    explicit Invitation(QWidget* parent = nullptr);
    ~Invitation() override;

signals:
    void battleWanted(const model::Scenario& scenario, const resolver::Players& players);
    void playtestWanted(const model::Scenario& scenario);

private:
    std::unique_ptr<Ui::Invitation> m_ui;
    model::Scenario m_scenario;
};

} // namespace forms
