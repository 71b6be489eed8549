#include "forms/archive/ArchiveMenu.h"
#include "forms/archive/RecordTable.h"
#include "forms/archive/RecordsWorkspace.h"
#include "forms/armies/OutlineView.h"
#include "forms/battle/PlayerBox.h"
#include "forms/battle/ProjectorView.h"
#include "forms/campaigns/CampaignPage.h"
#include "forms/campaigns/RecruitDialog.h"
#include "forms/shell/ManualWindow.h"
#include "forms/shell/Theme.h"
#include "model/archive/Backups.h"
#include "model/armies/ArmyEdits.h"
#include "model/army-store/ArmyStore.h"
#include "model/base/Translations.h"
#include "model/books/Books.h"
#include "model/campaigns/PlanFile.h"
#include "model/campaigns/Seasons.h"
#include "model/campaigns/Umpire.h"
#include "model/collection/Collection.h"
#include "model/fielding/BestArmy.h"
#include "model/lists/ListToml.h"
#include "model/records/Import.h"
#include "tests/forms/Tourist.h"
#include "tests/support/Archives.h"
#include "tests/support/Shows.h"
#include "tests/support/Test.h"

#include <QtWidgets>

using namespace resolver;
using tests::Tourist;

namespace {

/// Like the example archive, without the playtests that make that slow.
QString stockedArchive()
{
    tests::ShowArchive archive;
    archive.keep(archive.run("lost-battles/cannae", tests::ShowArchive::Morning, 0));
    for (const auto* exchange : {&model::Books::exchange(), &model::Collection::exchange()})
        importTable(archive, *exchange, *exchange->read(":/example/" + exchange->key + ".csv"),
                    exchange->key);
    archive.edit("Add Armies", [](model::Database& database) {
        for (const model::SharedList& list : model::builtInLists().first(2))
            model::ArmyStore().addArmy(database, *usualArmy(newArmy(list, "lost-battles")));
    });
    return archive.path();
}

} // namespace

class TourTest : public QObject
{
    Q_OBJECT

    /// At its first question, later with a piece in hand, and when real dice are asked for.
    static void tourBattleByHand(Tourist& window, const QString& id)
    {
        const QString rules = id.section(u'/', 0, 0);
        window.start(model::loadScenario(id), {{std::nullopt, CommanderKind::Standard}});
        window.playOn();
        window.look(rules);
        const auto playUntil = [&](const auto& isDone) {
            constexpr int mostPhases = 20;
            for (int phase = 0; phase < mostPhases && !isDone(window.fight().play()); ++phase) {
                window.use("next-phase");
                window.playOn();
            }
        };
        playUntil([](const Playthrough& play) { return play.events().size() > 50; });
        window.use("next-piece");
        window.look(rules + "-later");

        if (window.page().hasCards()) {
            window.use("cards");
            playUntil([](const Playthrough& play) { return play.deck(); });
            window.look(rules + "-cards");
            window.use("cards");
        }
        window.use("dice");
        window.playOn();
        playUntil([](const Playthrough& play) { return play.pool(); });
        QVERIFY2(window.find<QLineEdit>("dice")->isVisible(), qPrintable(id));
        window.look(rules + "-dice");
    }

    static void tourBattles(Tourist& window)
    {
        for (const QString& id :
             QStringList{"die-is-cast/pharsalus", "lost-battles/cannae", "commands-colors/zama",
                         "stands/crecy", "scutarii/asculum", "crossfire/farm"}) {
            Tourist fresh(tests::newArchivePath());
            tourBattleByHand(fresh, id);
            window.faults += fresh.faults;
        }
        window.activateWindow();
        window.start(model::loadScenario("lost-battles/cannae"),
                     {{CommanderKind::Standard, CommanderKind::Standard}});
        window.use("finish");
        window.look("battle-over");
        window.use("save");
        window.lookAtDialogs({"hindsight", "saved-battles"});
        forms::ProjectorView projector(&window.page());
        projector.resize(window.size());
        projector.show();
        window.lookThrough(projector, projector, "projector");
    }

    static void tourScenarios(Tourist& window)
    {
        window.enter("Designer");
        window.use("copyButton");
        window.look("designer");
        window.lookAtDialogs({"newScenario", "packScenario"});

        window.enter("Playtest");
        window.find<QSpinBox>("battles")->setValue(20);
        window.use("runButton");
        QTRY_VERIFY_WITH_TIMEOUT(!window.find<QProgressBar>("progress")->isVisible(), 120'000);
        window.find<forms::PlayerBox>("firstPlayer")->setCommander(CommanderKind::Strong);
        window.look("playtested");
        window.enter("Rules");
        window.lookAtDialogs({"add"});

        window.enter("Events");
        window.lookAtDialogs({"editEvent", "addGame", "enterResult"});
        window.enter("Score");
        window.use("newSheet");
        window.look("new-sheet");
        window.use("scenarioButton");
        window.look("sheet");
        window.lookAtDialogs({"termsButton"});
    }

    static void tourShelves(Tourist& window)
    {
        for (const QString& shelf : QStringList{"Books", "Collection"}) {
            window.enter(shelf);
            window.currentWorkspace()->findChild<forms::RecordTable*>()->selectRow(0);
            window.look(shelf + "-chosen");
        }
        window.lookAtDialog("import", [&] {
            qobject_cast<forms::RecordsWorkspace*>(window.currentWorkspace())
                ->importFile(tests::scratchFile("tour.csv", "Name,Qty,Colour\nHastati,8,red\n"));
        });

        window.enter("Army");
        window.lookAtDialogs({"newList"});
        window.choose("armies", 0);
        window.use("openArmy");
        window.choose("roster", 1);
        window.look("army");
        window.lookAtDialogs({"compare", "field", "fight"});
    }

    /// Every faction is a person's, and two of them come to battle.
    static void tourSharedCampaign(Tourist& window)
    {
        using namespace model::campaign;
        Plan plan = loadPlan("successors");
        for (Faction& faction : plan.factions)
            faction.player = Player::Person;
        auto* open = window.findChild<OpenCampaign*>();
        open->create("Shared", plan, Seed{1});
        window.use("allCampaigns");
        window.choose("shelf", 2);
        window.use("openChosenButton");
        window.look("campaign-hand-over");
        window.use("takeSeatButton");
        window.lookAtDialogs({"alliancesButton"});
        forms::CampaignDesk& desk = window.findChild<forms::CampaignPage*>()->desk();
        window.lookAtDialog("recruit", [&] { forms::RecruitDialog(desk, &window).exec(); });

        desk.change("March", [](Campaign& campaign, const std::stop_token&) {
            Umpire(campaign).moveArmy(ArmyId{0}, campaign.now.armies.last().at);
            carryOutOrders(campaign);
        });
        desk.seat(theUmpire);
        window.look("campaign-battle");
        window.lookAtDialogs({"enterButton"});
    }

    static void tourCampaigns(Tourist& window)
    {
        window.enter("Campaign");
        window.lookAtDialog(
            "new-campaign", [&] { window.use("openChosenButton"); }, true);
        window.look("campaign");
        window.choose("armyUnits", 2);
        window.lookAtDialogs({"regroupButton"});
        window.use("suggestOrders");
        window.use("endSeason");
        window.look("campaign-second-season");
        window.use("playToTheEnd");
        window.lookAtDialogs({"correct"});
        window.look("campaign-over");
        window.lookAtDialogs({"rewind"});
        tourSharedCampaign(window);
        window.use("allCampaigns");
        tests::answerDialog([&] { window.use("blankCampaignButton"); },
                            [](QWidget* dialog) { static_cast<QDialog*>(dialog)->accept(); });
        window.look("campaign-editor");
        window.use("allCampaigns");
        window.lookAtDialog("new-ladder", [&] { window.use("ownLadderButton"); });

        auto* shelf = window.find<forms::OutlineView>("shelf");
        shelf->setCurrentRow(shelf->model()->rowCount() - 1);
        window.use("openChosenButton");
        window.look("ladder");
        window.lookAtDialogs({"enterButton"});
    }

private slots:
    void cleanup()
    {
        QSettings().clear();
        QLocale::setDefault(QLocale::c());
        model::installTranslations();
    }

    void everyScreenFitsIsNamedAndCanBeWorkedByKeyboard_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<bool>("isDark");
        // The longest goes first, since a few tables of words keep their first language.
        QTest::newRow("de") << "de_DE" << false;
        QTest::newRow("fr") << "fr_FR" << true;
        QTest::newRow("en") << "en_GB" << false;
    }

    void everyScreenFitsIsNamedAndCanBeWorkedByKeyboard()
    {
        QFETCH(QString, locale);
        QFETCH(bool, isDark);
        QLocale::setDefault(QLocale(locale));
        model::installTranslations();
        QSettings().setValue("window/dark", isDark);

        Tourist window(stockedArchive());
        auto* sidebar = window.find<QListWidget>("sidebar");
        for (int row = 0; row < sidebar->count(); ++row) {
            sidebar->setCurrentRow(row);
            window.look(
                QString::fromLatin1(window.currentWorkspace()->metaObject()->className()).mid(7));
        }
        QVERIFY(!sidebar->verticalScrollBar()->isVisible());
        model::Backups(window.archive().path()).makeDaily();
        window.findChild<forms::ArchiveMenu*>()->open(window.archive().path());
        window.lookAtDialog("restore", [&] { window.trigger("restore"); });
        tourScenarios(window);
        tourShelves(window);
        tourCampaigns(window);
        tourBattles(window);
        forms::ManualWindow manual(&window);
        manual.showPage("battles.md");
        window.lookThrough(manual, manual, "manual");

        QVERIFY2(window.faults.isEmpty(), qPrintable(window.faults.join("; ")));
    }

    void anEmptyBoxToTickCanBeSeenInTheDark()
    {
        forms::applyTheme(forms::Theme::Dark);
        QCheckBox box;
        const QImage picture = box.grab().toImage();
        int lightest = 0;
        for (int x = 0; x < picture.width(); ++x)
            lightest = std::max(lightest, qGray(picture.pixel(x, picture.height() / 2)));
        QCOMPARE_GT(lightest, qGray(box.palette().window().color().rgb()) + 80);
    }

    void theKeyboardStepsThroughEveryWorkspace()
    {
        tests::Window window;
        const auto* sidebar = window.find<QListWidget>("sidebar");
        for (int step = 1; step <= sidebar->count(); ++step) {
            QTest::keyClick(&window, Qt::Key_PageDown, Qt::ControlModifier);
            QCOMPARE(sidebar->currentRow(), step % sidebar->count());
        }
        QTest::keyClick(&window, Qt::Key_PageUp, Qt::ControlModifier);
        QCOMPARE(window.currentWorkspace()->windowTitle(), "Campaigns");
    }
};

MUSTER_TEST(TourTest)
#include "TourTest.moc"
