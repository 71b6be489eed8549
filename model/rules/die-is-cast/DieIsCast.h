#pragma once

#include "model/rules/RuleSet.h"

namespace model {

class DieIsCast final : public RuleSet
{
    Q_DECLARE_TR_FUNCTIONS(DieIsCast)

public:
    DieIsCast();

    std::unique_ptr<resolver::Battle> setUp(const ScenarioFile& file, const Figures& figures,
                                            Roster& roster) const override;
    std::unique_ptr<Design> design(const Figures& figures) const override;
    std::unique_ptr<Guide> guide(const PackBattle& battle) const override;
    std::unique_ptr<Wording> wording(const Roster& roster) const override;
    OddsWords oddsWords(const Figures& figures) const override;
    resolver::Duel duel(const Figures& figures, const UnitWords& attacker,
                        const UnitWords& defender, bool shooting) const override;
    ConditionWords condition(resolver::ConditionCode code) const override;
    QString strength(int amount) const override;
};

} // namespace model
