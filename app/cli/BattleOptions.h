#pragma once

#include "app/cli/Command.h"
#include "model/battles/Story.h"
#include "model/scenarios/Scenario.h"
#include "resolver/analysis/Batches.h"
#include "resolver/core/Scoring.h"

namespace app {

/// What the commands that fight battles have in common.
class BattleOptions
{
    Q_DECLARE_TR_FUNCTIONS(BattleOptions)

public:
    static Operand scenarioOperand();
    static QCommandLineOption seedOption();
    static QCommandLineOption playersOption();
    static QCommandLineOption thoughtOption();
    static QCommandLineOption houseOption();
    static QCommandLineOption handicapOption();
    static QCommandLineOption mapOption();
    static QCommandLineOption hindsightOption();

    static model::Scenario scenario(const Arguments& arguments);
    /// Throws InputError, naming the option.
    static resolver::Side sideNamed(const QString& name, const resolver::PerSide<QString>& sides,
                                    const QString& option);
    /// What --handicap gives, if it is there.
    static std::optional<resolver::Handicap> handicap(const Arguments& arguments,
                                                      const resolver::PerSide<QString>& sides);
    /// From --seed, --players, --thought, --threads and --battles.
    static resolver::Simulation simulation(const Arguments& arguments);
    static QList<QCommandLineOption> simulationOptions(const QString& battles);
    static resolver::Seed seed(const Arguments& arguments);
    static resolver::PerSide<resolver::CommanderKind> commanders(const Arguments& arguments);
    static resolver::Thought thought(const Arguments& arguments);
    /// The rule set's own, changed by --house.
    static model::Figures figures(const Arguments& arguments, const model::RuleSet& rules);

    /// The account of a battle that fight and replay both give. It also saves any --map.
    static Report tell(const model::Story& story, const Arguments& arguments);
};

} // namespace app
