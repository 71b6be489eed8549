#pragma once

#include "model/rules/RuleSet.h"

namespace model {

class CommandsColors final : public RuleSet
{
    Q_DECLARE_TR_FUNCTIONS(CommandsColors)

public:
    CommandsColors();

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
    QStringList faceKeys() const override;
    QStringList faceNames() const override;
    QList<CardWords> cards(const Figures& figures) const override;
};

} // namespace model
