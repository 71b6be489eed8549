#pragma once

#include "model/scenarios/Scenario.h"
#include "resolver/core/Action.h"

#include <QWidget>

namespace forms {

class MapOrders;
namespace Ui {
class OrdersPanel;
}

/// The question before a person, in words: his choices, their odds, and why not. It gives the
/// keyboard everything that the map gives the mouse.
class OrdersPanel : public QWidget
{
    Q_OBJECT

public:
    explicit OrdersPanel(QWidget* parent = nullptr);
    ~OrdersPanel() override;

    void follow(MapOrders* orders);
    void setScenario(const model::Scenario& scenario) { m_scenario = scenario; }

    void awaitHint();
    /// The gain is in victory points, if there was any other choice.
    void showHint(const resolver::Action& action, std::optional<double> gain);

signals:
    void chosen(const resolver::Action& action);
    void delegated();
    void hintWanted();

private:
    void listOptions();
    void showOdds(const std::optional<resolver::Action>& action);
    void showRefusal(const resolver::Refusal& refusal);

    std::unique_ptr<Ui::OrdersPanel> m_ui;
    MapOrders* m_orders = nullptr;
    model::Scenario m_scenario;
};

} // namespace forms
