// Times the campaign's page, through the real window, with 500 provinces and 100 armies.

#include "app/MainWindow.h"
#include "benchmarks/ProcessorTime.h"
#include "forms/campaigns/AtlasView.h"
#include "forms/campaigns/CampaignPage.h"
#include "forms/campaigns/CampaignWorkspace.h"
#include "model/campaigns/PlanEdits.h"
#include "model/campaigns/PlanFile.h"

#include <QApplication>
#include <QPushButton>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTextStream>

using namespace model::campaign;

namespace {

/// A grid a little out of true, over a real coast, in four strips with a faction each.
Plan greatWar()
{
    constexpr int columns = 25;
    constexpr int rows = 20;
    Plan plan = blankPlan("Great war");
    plan.chart = loadPlan("successors").chart;
    addFaction(plan, "Third");
    addFaction(plan, "Fourth");
    plan.factions.first().player = Player::Person;
    for (int index = 0; index < columns * rows; ++index) {
        const int row = index / columns;
        const auto owner = static_cast<FactionId>(row / 5);
        const ProvinceId id = plan.provinces.add(
            {.name = "Town " + QString::number(index),
             .at = {plan.chart.size.width() * (index % columns + 0.3 + index * 7 % 17 / 40.0)
                        / columns,
                    plan.chart.size.height() * (row + 0.3 + index * 5 % 13 / 30.0) / rows},
             .worth = 3,
             .owner = owner});
        plan.factions[owner].capital = id;
        if (index % columns > 0)
            plan.routes.append({static_cast<ProvinceId>(index - 1), id});
        if (row > 0)
            plan.routes.append({static_cast<ProvinceId>(index - columns), id});
        if (index % 5 == 0)
            plan.armies.append({"Army " + QString::number(index),
                                owner,
                                id,
                                {},
                                QList<Troop>(12, {"Foot", resolver::TroopClass::HeavyFoot})});
    }
    return plan;
}

/// Processor time, the mean of so many runs, with the painting that follows.
void report(const char* name, int runs, const std::function<void()>& work)
{
    const double start = secondsUsed();
    for (int run = 0; run < runs; ++run) {
        work();
        QApplication::processEvents();
    }
    const double seconds = secondsUsed() - start;
    QTextStream(stdout) << name << ": " << QString::number(seconds * 1000 / runs, 'f', 1)
                        << " ms\n";
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QTemporaryDir folder;
    app::MainWindow window;
    window.archive().open(folder.filePath("archive"));
    OpenCampaign(window.archive()).create("Great war", greatWar(), {});
    window.resize(1280, 720);
    window.show();
    QApplication::processEvents();

    auto* workspace = window.findChild<forms::CampaignWorkspace*>();
    report("Show the shelf", 1, [&] { window.showWorkspace(workspace); });
    report("Open", 1, [&] { workspace->findChild<QPushButton*>("openChosenButton")->click(); });
    auto* page = workspace->findChild<forms::CampaignPage*>();
    auto* map = workspace->findChild<forms::AtlasView*>("campaignMap");
    report("Draw the map afresh", 10,
           [&] { map->showMap(page->desk().plan(), page->desk().view()); });
    report("A frame while zooming or dragging", 20,
           [&, in = false]() mutable { (in = !in) ? map->zoomIn() : map->zoomOut(); });
    report("Give orders", 5, [&] { page->suggestOrders(); });
    if (argc > 1)
        window.grab().save(QApplication::arguments()[1]);
    auto* tabs = page->findChild<QTabWidget*>();
    for (int tab = 1; tab < tabs->count(); ++tab)
        report(qPrintable("Show " + tabs->tabText(tab)), 1, [&] { tabs->setCurrentIndex(tab); });
}
