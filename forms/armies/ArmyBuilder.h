#pragma once

#include "model/army-store/OpenArmy.h"

#include <QWidget>

class QMenu;

namespace forms {

namespace Ui {
class ArmyBuilder;
}

/// The page on which an army is built: the list, the army, the chosen unit, and what is wrong.
class ArmyBuilder : public QWidget
{
    Q_OBJECT

public:
    explicit ArmyBuilder(model::OpenArmy& army, QWidget* parent = nullptr);
    ~ArmyBuilder() override;

    /// Puts buttons for the workspace's actions above the army.
    void addTools(const QList<QAction*>& actions);

private:
    void connectEdits();
    void refresh();
    void showSettings();
    void showRoster();
    void showSelection();
    void showProblems();
    void fillForcesMenu(QMenu* menu);

    /// Of forces or units, in the army's order.
    QList<model::Address> selected() const;
    int currentForce() const;
    void select(const model::Address& address);

    /// Selects whatever address the change gives.
    void edit(const QString& name, const std::function<model::Address(model::Army&)>& change);
    void addUnit();
    void removeSelected();
    void addForceFromAnotherList();
    void reviewEdition();

    std::unique_ptr<Ui::ArmyBuilder> m_ui;
    model::OpenArmy& m_army;
    /// For each row of the roster.
    QList<model::Address> m_addresses;
    QList<model::Address> m_selected;
    bool m_isRefreshing = false;
};

} // namespace forms
