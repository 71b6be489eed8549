#pragma once

#include "model/scenarios/Design.h"

// Carrying a battle from one rule set to another, through the troop classes. These throw
// InputError if the other rules have nothing like some of its troops, or no room for them.
namespace model {

BattlePlan planOf(ScenarioDocument document);

struct Conversion
{
    ScenarioDocument document;
    /// What could not be carried over as it was, in sentences.
    QStringList notes;
};

/// Under its own rules a document stays as it is.
Conversion convert(const ScenarioDocument& document, const RuleSet& rules);

/// The same battle, ready to be fought under other rules.
Scenario convertScenario(const Scenario& scenario, const RuleSet& rules);

/// The rule sets that have troops for all of the document's, its own among them.
QList<const RuleSet*> rulesThatSuit(const ScenarioDocument& document);

} // namespace model
