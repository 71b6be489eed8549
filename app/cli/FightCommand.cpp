#include "app/cli/BattleOptions.h"
#include "app/cli/Commands.h"
#include "model/base/Files.h"
#include "model/battles/Record.h"

namespace app {
namespace {

class FightCommand
{
    Q_DECLARE_TR_FUNCTIONS(FightCommand)

public:
    static Command describe()
    {
        return {
            tr("Fight one battle between computer commanders and print its log."),
            {BattleOptions::scenarioOperand()},
            {BattleOptions::seedOption(),
             BattleOptions::playersOption(),
             BattleOptions::thoughtOption(),
             BattleOptions::houseOption(),
             {"record", tr("Save the battle, to replay it or open it in the window."), tr("FILE")},
             BattleOptions::mapOption(),
             BattleOptions::hindsightOption()},
            run};
    }

private:
    static Report run(const Arguments& arguments)
    {
        const auto commanders = BattleOptions::commanders(arguments);
        const resolver::Seed seed = BattleOptions::seed(arguments);
        model::Fight fight(BattleOptions::scenario(arguments), seed,
                           {.commanders = {commanders.first, commanders.second},
                            .thought = BattleOptions::thought(arguments)});
        fight.finish();
        const QString record =
            arguments.outputPath("record", ".muster", [](const QByteArray& start) {
                return start.startsWith("{\"battle\":");
            });
        Report report = BattleOptions::tell(fight, arguments);
        if (arguments.has("record"))
            model::writeFile(record, model::writeRecord(fight));
        return report;
    }
};

} // namespace

Command fightCommand()
{
    return FightCommand::describe();
}

} // namespace app
