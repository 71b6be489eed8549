// Times a whole convention pack, with its playtest and counters, as the armies grow.

#include "benchmarks/MadeUpArmy.h"
#include "forms/pack/Typesetter.h"
#include "model/archive/Archive.h"
#include "model/design/Arrangement.h"

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QTemporaryDir>
#include <QTextStream>

using namespace benchmarks;
using namespace model;
using namespace resolver;

namespace {

void timePack(const QString& name, const Scenario& scenario, const Database& collection)
{
    const PackOptions options{allPackParts()};
    QElapsedTimer timer;
    timer.start();
    const Pack pack(scenario, collection, {});
    const qint64 playtest = timer.restart();
    const forms::Pages pages = forms::typeset(pack, options);
    const qint64 layout = timer.restart();
    const qsizetype bytes = pages.toPdf().size();
    QTextStream(stdout) << name << ", " << pack.battle().units().size() << " units and generals, "
                        << pages.pages.size() << " pages, " << bytes / 1000 << " kB: playtest "
                        << playtest << " ms, layout " << layout << " ms, PDF " << timer.elapsed()
                        << " ms" << Qt::endl;
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    const QTemporaryDir folder;
    const Archive archive(folder.filePath("pack.sqlite"));
    for (const QString& id : builtInScenarioIds())
        timePack(id, loadScenario(id), archive.database());

    // The two boards cannot hold ten times their armies, and a side has at most 1,000 stands.
    for (const auto& [rules, units] : QList<std::pair<QString, int>>{
             {"die-is-cast", 240}, {"scutarii", 300}, {"crossfire", 140}, {"stands", 100}}) {
        using enum TroopClass;
        const TroopMix mix = rules == u"crossfire"
                                 ? TroopMix{Riflemen, Riflemen, Riflemen, MachineGuns}
                                 : ancientMix;
        const ScenarioDocument large =
            arrangeBattle({armyOf("North", units, mix), armyOf("South", units, mix)},
                          ruleSet(rules), Landscape::Hills);
        timePack(rules, large.scenario(), archive.database());
    }
}
