#pragma once

#include "model/archive/Archive.h"
#include "model/scenarios/HouseRuleSet.h"

#include <QComboBox>

namespace forms {

/// Chooses between a rule set as published and the user's house rules for it, and keeps up with the
/// archive.
class HouseRulesBox : public QComboBox
{
    Q_OBJECT

public:
    explicit HouseRulesBox(QWidget* parent = nullptr);

    void setArchive(const model::Archive& archive);
    void setRuleSet(const model::RuleSet& rules);
    void choose(model::RowId id);
    /// For whatever keeps its own copy of a set. One that the archive does not hold is only named.
    void showCopy(const std::optional<model::HouseRuleSet>& copy);

    /// Null for the rules as published.
    const model::HouseRuleSet* chosen() const;
    std::optional<model::HouseRuleSet> copyOfChosen() const;
    /// Empty for the rules as published.
    model::HouseRules houseRules() const;
    /// Those in force. If the chosen set cannot be read it says so, and gives the published ones.
    model::Figures figures();

signals:
    /// Another set has been chosen, or the chosen one may have been edited.
    void houseRulesChanged();

private:
    void refill(model::RowId wanted);

    const model::Archive* m_archive = nullptr;
    const model::RuleSet* m_rules = nullptr;
    QList<model::HouseRuleSet> m_sets;
};

} // namespace forms
