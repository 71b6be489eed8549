#pragma once

#include "forms/archive/ArchiveWorkspace.h"
#include "model/rules/FiguresModel.h"
#include "model/scenarios/HouseRuleSet.h"

#include <QSortFilterProxyModel>

namespace forms {

namespace Ui {
class RulesWorkspace;
}

/// A page for each rule set that Muster fights: every figure, where it comes from, and the user's
/// house rules. Changing a figure as published starts a set of them.
class RulesWorkspace : public ArchiveWorkspace
{
    Q_OBJECT

public:
    explicit RulesWorkspace(model::Archive& archive, QWidget* parent = nullptr);
    ~RulesWorkspace() override;

    void showRuleSet(const QString& id);

    QList<QAction*> menuActions(Menu menu) const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void makeActions();
    const model::RuleSet& rules() const;
    void showRules();
    void showFigures();

    void keep(const QString& edit, model::HouseRuleSet set);
    void change(const model::Figure& figure);
    void restoreSelected();
    void rename(model::HouseRuleSet set, const QString& edit);
    void importFile();
    void exportFile();

    std::unique_ptr<Ui::RulesWorkspace> m_ui;
    model::FiguresModel m_figures;
    QSortFilterProxyModel m_found;

    struct
    {
        QAction *add, *rename, *discard, *importFile, *exportFile, *restore;
    } m_actions{};
};

} // namespace forms
