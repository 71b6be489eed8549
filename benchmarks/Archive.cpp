// Times the real window, off screen, on an archive of 100,000 batches and 2,000 armies.
// muster-bench-archive [FOLDER] leaves the table and the archive there, for timing commands on.

#include "app/MainWindow.h"
#include "forms/archive/RecordTable.h"
#include "forms/armies/ArmyWorkspace.h"
#include "forms/collection/CollectionWorkspace.h"
#include "model/armies/ArmyEdits.h"
#include "model/army-store/ArmyStore.h"
#include "model/base/Translations.h"
#include "model/collection/Collection.h"
#include "model/exchange/SheetWriter.h"
#include "model/fielding/BestArmy.h"
#include "model/lists/ListToml.h"
#include "model/records/Import.h"

#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTextStream>
#include <QThreadPool>

namespace {

constexpr int batchCount = 100'000;
constexpr int armyCount = 2'000;

QList<QVariantList> randomBatches()
{
    QRandomGenerator random(216);
    const auto any = [&](const QString& words) {
        const QStringList choices = words.split(u',');
        return choices[random.bounded(choices.size())];
    };
    QList<QVariantList> rows{{"Unit", "Qty", "Period", "Nation", "Scale", "Status", "Box", "Maker",
                              "Base", "Price", "Date painted", "Shield"}};
    for (int i = 0; i < batchCount; ++i) {
        const QString nation = any("Roman,Gallic,Greek,Persian,Ibérian,Numidian,Thracian,Seleucid");
        const QString troops =
            any("hoplites,archers,cavalry,light horse,slingers,pikemen,warriors");
        rows.append({QString("%1 %2 %3").arg(nation, troops).arg(random.bounded(batchCount)),
                     random.bounded(1, 48), any("Ancients,Punic Wars,Hellenistic,Medieval"), nation,
                     any("6mm,15mm,1/72,28mm"), any("bare,primed,painted,based"),
                     QString("Box %1").arg(random.bounded(900)), any("Essex,Xyston,Baccus,Victrix"),
                     any("40x15,40x20,40x30,60x20,20x20,"), random.bounded(9000) / 100.0,
                     QDate(2015, 1, 1).addDays(random.bounded(4000)), any("red,blue,plain,")});
    }
    return rows;
}

void addArmies(const QString& path)
{
    QList<model::Army> armies;
    for (const model::SharedList& list : model::builtInLists())
        armies.append(model::usualArmy(model::newArmy(list)).value());
    model::Archive(path).edit("Armies", [&](model::Database& database) {
        model::ArmyStore store;
        for (int i = 0; i < armyCount; ++i) {
            model::Army army = armies[i % armies.size()];
            army.name = QString("Army %1").arg(i);
            store.addArmy(database, army);
        }
    });
}

/// The time until the work is done and the window has been drawn.
void measure(const QString& name, const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    QApplication::processEvents();
    QTextStream(stdout) << name.leftJustified(32) << timer.elapsed() << " ms" << Qt::endl;
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    model::installTranslations();
    const QTemporaryDir scratch;
    const QDir folder(QApplication::arguments().value(1, scratch.path()));
    const QString path = folder.filePath("large.sqlite");
    const QString table = folder.filePath("large.csv");
    folder.mkpath(".");
    QFile::remove(path);
    model::writeSheet(table, randomBatches());
    addArmies(path);
    measure("import", [&] {
        const model::Exchange& figures = model::Collection::exchange();
        model::Archive archive(path);
        importTable(archive, figures, *figures.read(table), "large.csv");
    });

    std::optional<app::MainWindow> window;
    measure("window ready", [&] {
        window.emplace();
        window->showWorkspace(window->findChild<forms::CollectionWorkspace*>());
        window->show();
        window->archiveMenu().open(path);
    });
    QThreadPool::globalInstance()->waitForDone();

    const QWidget* page = window->currentWorkspace();
    auto* view = page->findChild<forms::RecordTable*>();
    model::RecordModel& records = view->records();
    for (const QString& column : QStringList{"quantity", "stage", "box", "price", "name"})
        measure("sort by " + column,
                [&] { view->sortByColumn(records.kind().indexOf(column), Qt::DescendingOrder); });
    for (const QString& words : QStringList{"b", "iberian light", "4711", ""})
        measure("search \"" + words + u'"',
                [&] { page->findChild<QLineEdit*>("search")->setText(words); });
    measure("group by nation", [&] {
        auto* grouping = page->findChild<QComboBox*>("grouping");
        grouping->setCurrentIndex(grouping->findData("nation"));
        emit grouping->activated(grouping->currentIndex());
    });
    measure("edit a cell", [&] { records.setData(records.index(3, 0), "Triarii", Qt::EditRole); });
    measure("undo it", [&] { window->archive().undo(); });
    measure("choose a row", [&] { view->selectRow(5); });
    measure("delete it", [&] { view->deleteAction()->trigger(); });
    measure("undo that", [&] { window->archive().undo(); });
    measure("choose every row", [&] { view->selectAll(); });
    measure("undo the import", [&] { window->archive().undo(); });
    measure("redo the import", [&] { window->archive().redo(); });
    measure("show the armies",
            [&] { window->showWorkspace(window->findChild<forms::ArmyWorkspace*>()); });
}
