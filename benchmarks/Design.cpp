// Times what the designer does for each edit, and conversion, as the armies grow.

#include "benchmarks/MadeUpArmy.h"
#include "model/design/Arrangement.h"
#include "model/design/Conversion.h"
#include "model/design/Deployment.h"
#include "model/design/ForceEdits.h"
#include "model/design/OpenScenario.h"

#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QTextStream>

using namespace benchmarks;
using namespace model;
using namespace resolver;

namespace {

/// The middle of five runs.
qint64 millisecondsFor(const std::function<void()>& work)
{
    std::array<qint64, 5> times{};
    for (qint64& time : times) {
        QElapsedTimer timer;
        timer.start();
        work();
        time = timer.elapsed();
    }
    std::ranges::sort(times);
    return times[2];
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QTemporaryDir folder;
    Archive archive(folder.filePath("design.sqlite"));
    OpenScenario inHand(archive);
    QTextStream out(stdout);
    for (const int units : {24, 240, 1000}) {
        inHand.add("Add", arrangeBattle({armyOf("North", units), armyOf("South", units)},
                                        ruleSet("scutarii"), Landscape::Hills));
        int moves = 0;
        const auto move = [&](ScenarioDocument& document, const Design& design) {
            movePieces(document, design,
                       {{EntryId::unit(Side::First, 0), {{inches(++moves), inches(2)}}}});
        };
        out << units << " units a side: move and save "
            << millisecondsFor([&] { inHand.edit("Move", move); }) << " ms, deploy both "
            << millisecondsFor([&] {
                   ScenarioDocument copy = inHand.document();
                   deployBoth(copy, inHand.design());
               })
            << " ms, convert "
            << millisecondsFor([&] { convert(inHand.document(), ruleSet("die-is-cast")); }) << " ms"
            << Qt::endl;
    }
}
