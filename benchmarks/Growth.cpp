#include "benchmarks/Growth.h"

#include "benchmarks/ProcessorTime.h"
#include "model/design/Arrangement.h"
#include "resolver/play/AutomaticTable.h"

using namespace model;
using namespace resolver;

namespace benchmarks {
namespace {

/// Moves a point, or each of a list of points.
void shift(TomlValue& place, double across)
{
    if (!place.at(0).isList()) {
        place.editItems()[0] = place.at(0).number() + across;
        return;
    }
    for (TomlValue& point : place.editItems())
        shift(point, across);
}

void repeat(TomlValue& list, int copies, double width)
{
    const QList<TomlValue> originals = list.items();
    for (int copy = 1; copy < copies; ++copy) {
        for (TomlValue entry : originals) {
            for (const QString& key : QStringList{"at", "line", "outline"}) {
                if (entry.has(key))
                    shift(entry.edit(key), copy * width);
            }
            for (const QString& key : QStringList{"name", "platoon"}) {
                if (entry.has(key))
                    entry.set(key, entry[key].text() + QString::number(copy));
            }
            list.editItems().append(entry);
        }
    }
}

Scenario sideBySide(ScenarioDocument document, int copies)
{
    const double width = document.root()["table"].at(0).number();
    document.editRoot().edit("table").editItems()[0] = width * copies;
    if (document.root().has("terrain"))
        repeat(document.editRoot().edit("terrain"), copies, width);
    for (const Side side : bothSides)
        repeat(document.editSide(side).edit("units"), copies, width);
    return document.scenario();
}

Scenario drawnUp(const RuleSet& rules, int times)
{
    LineUps armies;
    armies.first.name = "North";
    armies.second.name = "South";
    for (const Side side : bothSides) {
        for (int i = 0; i < times; ++i) {
            for (const TroopClass troops : {TroopClass::HeavyFoot, TroopClass::HeavyFoot,
                                            TroopClass::HeavyHorse, TroopClass::Skirmishers})
                armies[side].units.append({{}, troops});
        }
        armies[side].generals.append({{}, TroopClass::General});
    }
    return arrangeBattle(armies, rules).scenario();
}

} // namespace

Scenario enlarged(const Scenario& scenario, int times)
{
    const ScenarioDocument document(scenario);
    return document.root().has("table") ? sideBySide(document, times)
                                        : drawnUp(*scenario.rules, times);
}

double secondsATurn(const Scenario& scenario)
{
    AutomaticTable table(*scenario.start, {CommanderKind::Standard, CommanderKind::Standard});
    int battles = 0;
    double start = 0;
    std::int64_t turns = 0;
    // The first run is for the commanders to learn the ground.
    for (int run = 0; run < 2; ++run) {
        start = secondsUsed();
        for (turns = 0; secondsUsed() - start < 0.5;)
            turns += table.fight(derive(Seed{1}, battles++)).turns;
    }
    return (secondsUsed() - start) / static_cast<double>(turns);
}

} // namespace benchmarks
