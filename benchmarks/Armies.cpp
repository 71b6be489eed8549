// Times costing, editing, matching and importing armies. The window is the real one, off screen.
// muster-bench-armies [FILE_OR_FOLDER...] also imports those lists and builds an army from some.

#include "app/MainWindow.h"
#include "forms/armies/ArmyWorkspace.h"
#include "forms/armies/OutlineView.h"
#include "model/armies/ArmyEdits.h"
#include "model/armies/Offers.h"
#include "model/army-store/ArmyImports.h"
#include "model/base/Translations.h"
#include "model/fielding/BestArmy.h"
#include "model/fielding/PickList.h"
#include "model/lists/ListToml.h"
#include "model/scenarios/Scenario.h"

#include <QAction>
#include <QApplication>
#include <QElapsedTimer>
#include <QPushButton>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTextStream>

using namespace model;

namespace {

/// The mean time until the work is done and the window has been drawn.
void timeArmyWork(const QString& name, int runs, const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    for (int run = 0; run < runs; ++run) {
        work();
        QApplication::processEvents();
    }
    const double milliseconds = static_cast<double>(timer.nsecsElapsed()) / 1e6 / runs;
    QTextStream(stdout) << name.leftJustified(60) << QString::number(milliseconds, 'f', 1) << " ms"
                        << Qt::endl;
}

Army armyOfUnits(const SharedList& list, int units)
{
    Army army = newArmy(list);
    const Reckoning start(army);
    std::vector<Offer> offers = offersFor(start, start.rowAt({0}));
    std::erase_if(offers, [](const Offer& offer) { return !offer.entry().isSelectable(); });
    for (std::size_t next = 0; army.at({0}).selections.size() < units; ++next)
        takeOption(army, {0}, offers[next % offers.size()].option);
    return army;
}

void timeEdits(app::MainWindow& window, const SharedList& list, int units)
{
    const Army army = armyOfUnits(list, units);
    const QString name = QString("%1, %2 units: ").arg(list->name).arg(units);
    timeArmyWork(name + "cost and check", 20, [&] { checkArmy(Reckoning(army)); });

    window.archive().edit("Add", [&](Database& database) { ArmyStore().addArmy(database, army); });
    const QWidget* page = window.currentWorkspace();
    timeArmyWork(name + "open", 1, [&] { page->findChild<QAction*>("openArmy")->trigger(); });
    page->findChild<forms::OutlineView*>("picker")->setCurrentRow(1);
    timeArmyWork(name + "add one, save, redraw", 10,
                 [&] { page->findChild<QPushButton*>("add")->click(); });
    page->findChild<QAction*>("deleteArmy")->trigger();
}

void timeMatching(Archive& archive)
{
    QRandomGenerator random(216);
    const auto any = [&](const QString& words) {
        const QStringList choices = words.split(u',');
        return choices[random.bounded(choices.size())];
    };
    archive.edit("Buy", [&](Database& database) {
        for (int i = 0; i < 100'000; ++i) {
            addBatch(
                database,
                {.name = QString("Batch %1").arg(i),
                 .period = any("Ancients,Punic Wars,Medieval,Napoleonic"),
                 .nation = any("Roman,Gallic,Greek,Persian,Spanish,Numidian,Thracian,Carthage,"),
                 .troopClass =
                     static_cast<resolver::TroopClass>(random.bounded(resolver::troopClassCount)),
                 .scale = any("6mm,15mm,1/72,28mm"),
                 .stage = any("bare,primed,painted,based"),
                 .box = QString("Box %1").arg(random.bounded(900)),
                 .figures = random.bounded(1, 48),
                 .base = baseSizeOf(any("40x15,40x20,40x30,60x20,20x20,")),
                 .figuresPerBase = random.bounded(5)});
        }
    });
    const FieldingChoices choices{.standIns = {{"pikes", "heavy-foot"}, {"Greek", "Roman"}}};
    const auto match = [&](const Needs& needs) {
        Stock(archive.database(), needs.rulesTitle).field(needs, choices);
    };
    const Army army = armyOfUnits(builtInLists()[1], 200);
    timeArmyWork("100,000 batches: read them", 1, [&] { readBatches(archive.database()); });
    timeArmyWork("100,000 batches: read, match Pharsalus", 1,
                 [&] { match(needsOf(loadScenario("die-is-cast/pharsalus"))); });
    timeArmyWork("100,000 batches: read, match 200 units", 1,
                 [&] { match(needsOf(Reckoning(army))); });
    timeArmyWork("100,000 batches: read, match every scenario", 1,
                 [&] { scenariosByReadiness(archive.database(), choices); });
    timeArmyWork("100,000 batches: build the best army", 1, [&] {
        bestArmyFrom(Stock(archive.database(), {}), newArmy(builtInLists()[1]), choices);
    });
}

/// With figures to spare, on a dozen lists of each book.
void timeSearches(const Database& database)
{
    std::vector<Batch> plenty;
    plenty.reserve(resolver::troopClassCount);
    for (int index = 0; index < resolver::troopClassCount; ++index)
        plenty.push_back({.troopClass = static_cast<resolver::TroopClass>(index), .figures = 9999});
    const Stock stock(plenty, anyBasing());
    QMap<QString, QStringList> idsByBook;
    for (const ListSummary& list : listSummaries(database))
        idsByBook[list.book].append(list.id);
    for (const QStringList& ids : std::as_const(idsByBook)) {
        for (qsizetype place = 0; place < ids.size(); place += ids.size() / 12 + 1) {
            Army army = newArmy(ArmyStore().list(database, ids[place]));
            army.pointsLimit =
                army.pointsLimit.value_or(army.forces[0].list->book == u"Saga" ? 6 : 500);
            std::optional<Army> best;
            timeArmyWork("best army: " + army.name.left(45), 1,
                         [&] { best = bestArmyFrom(stock, army, {}); });
            QTextStream(stdout) << "    " << (best ? Reckoning(*best).points() : 0) << " of "
                                << *army.pointsLimit << Qt::endl;
        }
    }
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    installTranslations();
    const QTemporaryDir folder;
    app::MainWindow window;
    window.archive().open(folder.filePath("armies.sqlite"));
    window.resize(1280, 720);
    window.showWorkspace(window.findChild<forms::ArmyWorkspace*>());
    window.show();

    for (const QString& path : QApplication::arguments().mid(1))
        timeArmyWork("import " + path.right(50), 1, [&] { importLists(window.archive(), path); });
    QString book;
    for (const ListSummary& summary : listSummaries(window.archive().database())) {
        if (std::exchange(book, summary.book) != summary.book)
            timeEdits(window, ArmyStore().list(window.archive().database(), summary.id), 200);
    }
    timeEdits(window, builtInLists().first(), 980);
    timeSearches(window.archive().database());
    timeMatching(window.archive());
}
