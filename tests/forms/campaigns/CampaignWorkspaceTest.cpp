#include "model/base/Translations.h"
#include "model/campaigns/CampaignStore.h"
#include "model/campaigns/PlanEdits.h"
#include "model/campaigns/PlanFile.h"
#include "model/campaigns/Reports.h"
#include "model/campaigns/Seasons.h"
#include "tests/forms/campaigns/CampaignWindow.h"
#include "tests/support/Archives.h"

using namespace model::campaign;
using tests::CampaignWindow;

class CampaignWorkspaceTest : public QObject
{
    Q_OBJECT

    static constexpr FactionId west{0};
    static constexpr FactionId east{1};

    /// Three roads run east through four provinces. Each side has an army on every road, next to
    /// the other's, and the east has one more that the west cannot see.
    static ProvinceId at(int road, int stage) { return static_cast<ProvinceId>(road * 4 + stage); }
    static void startThreeRoads(CampaignWindow& window)
    {
        Plan plan = blankPlan("Three roads");
        const QList<Troop> units(8, {"Foot", resolver::TroopClass::HeavyFoot});
        for (int road = 0; road < 3; ++road) {
            for (int stage = 0; stage < 4; ++stage) {
                const FactionId owner = stage < 2 ? west : east;
                addProvince(plan, QString("Town %1-%2").arg(road).arg(stage),
                            {150.0 + 230 * stage, 150.0 + 200 * road});
                plan.provinces.last().owner = owner;
                plan.provinces.last().worth = 6;
                if (stage > 0)
                    setRoute(plan, at(road, stage - 1), at(road, stage), Route::Kind::Land);
                if (road > 0 && stage % 3 == 0)
                    setRoute(plan, at(road - 1, stage), at(road, stage), Route::Kind::Land);
                if (stage % 3 != 0)
                    plan.armies.append({"Army of " + plan.provinces.last().name,
                                        owner,
                                        at(road, stage),
                                        {{"General", resolver::TroopClass::General}},
                                        units});
            }
        }
        plan.armies.append({"Hidden reserve", east, at(1, 3), {}, units});
        plan.figures.set({"victory.percent-of-provinces", 100.0, model::Mark::House, {}});
        setCapital(plan, west, at(1, 0));
        setCapital(plan, east, at(1, 3));
        for (Faction& faction : plan.factions) {
            faction.player = Player::Person;
            faction.treasury = 50;
            faction.recruits = {{units.first(), 5}};
        }
        const QString file = tests::scratchFile("three-roads.toml", planText(plan).toUtf8());
        QVERIFY(CampaignWindow::answerEach(
            [&] { window.press("importCampaignButton"); },
            {[&](QWidget* dialog) {
                 dialog->findChild<QLineEdit*>("fileNameEdit")->setText(file);
                 CampaignWindow::accept(dialog);
             },
             [](QWidget* dialog) {
                 dialog->findChild<QLineEdit*>("newSeed")->setText("1");
                 CampaignWindow::accept(dialog);
             }}));
    }

    static QPoint bannerAt(const forms::AtlasView* map, ProvinceId province)
    {
        return map->placeOf(province) + QPoint(20, -18);
    }

    /// The west attacks down one road, the east stands, and the west takes the screen again.
    static void attackAlong(CampaignWindow& window, int road)
    {
        window.press("takeSeatButton");
        auto* map = window.shown<forms::AtlasView>("campaignMap");
        CampaignWindow::drag(map, bannerAt(map, at(road, 1)), map->placeOf(at(road, 2)));
        window.press("endSeasonButton");
        window.press("takeSeatButton");
        window.press("endSeasonButton");
        window.press("takeSeatButton");
        VERIFY_CONTAINS(window.text("encountersLabel"), "1 battle");
    }

    static QString allThatIsShown(const CampaignWindow& window)
    {
        QString words;
        auto* tabs = window.shown<QTabWidget>("tabs");
        for (int tab = tabs->count() - 1; tab >= 0; --tab) {
            tabs->setCurrentIndex(tab);
            for (const auto* browser : tabs->currentWidget()->findChildren<QTextBrowser*>())
                words += browser->toPlainText();
            for (const auto* list : tabs->currentWidget()->findChildren<forms::OutlineView*>()) {
                for (int row = 0; row < list->model()->rowCount(); ++row) {
                    for (int column = 0; column < list->model()->columnCount(); ++column)
                        words += list->model()->index(row, column).data().toString();
                }
            }
        }
        const forms::Atlas& atlas = window.shown<forms::AtlasView>("campaignMap")->atlas();
        for (const ProvinceId id : atlas.plan().provinces.ids())
            words += atlas.describe(id);
        return words;
    }

private slots:
    void threeSeasonsWithABattleSettledEachWayAreKeptAndContinued()
    {
        const QString path = tests::newArchivePath();
        Position left;
        {
            CampaignWindow window(path);
            startThreeRoads(window);
            window.screenshot("campaign-hand-over");

            attackAlong(window, 0);
            window.screenshot("campaign-battle");
            QVERIFY(!tests::messageFrom([&] { window.press("resolveButton"); }).isEmpty());
            QCOMPARE(window.whole().now.turn, 1);

            attackAlong(window, 1);
            window.playOfferedBattle();
            QCOMPARE(window.whole().now.turn, 2);

            attackAlong(window, 2);
            const QList<UnitId> defenders = window.whole().now.encounters[0].sides.second.units;
            QVERIFY(CampaignWindow::answerEach([&] { window.press("enterButton"); },
                                               {CampaignWindow::markSheet, &QWidget::close}));
            left = window.whole().now;
            QCOMPARE(left.turn, 3);
            QCOMPARE(left.provinces[at(2, 2)].owner, west);
            QVERIFY(left.units[defenders[0]].status != Unit::Status::Serving);
            QVERIFY(left.units[defenders[1]].status != Unit::Status::Serving);
        }

        CampaignWindow window(path);
        window.chooseOnShelf("Three roads");
        window.press("openChosenButton");
        QVERIFY(window.whole().now == left);

        window.press("takeSeatButton");
        QVERIFY(tests::answerDialog([&] { window.press("recruitButton"); },
                                    [](QWidget* dialog) {
                                        dialog->findChild<QSpinBox*>()->setValue(2);
                                        tests::screenshot(*dialog, "campaign-recruit");
                                        CampaignWindow::accept(dialog);
                                    }));
        window.press("endSeasonButton");
        window.press("takeSeatButton");
        window.press("endSeasonButton");
        QCOMPARE(window.whole().now.turn, 4);
        QVERIFY(window.whole().now.units.size() >= left.units.size() + 2);
    }

    void aBattleFinishedWhileItsCampaignIsShutIsRecorded()
    {
        const QString path = tests::newArchivePath();
        auto window = std::make_unique<CampaignWindow>(path);
        startThreeRoads(*window);
        attackAlong(*window, 0);
        CampaignWindow::playOfferedBattleAnotherDay(window, path);
        QCOMPARE(window->whole().now.turn, 1);
    }

    void aBattleBegunInAnotherLanguageIsRecorded()
    {
        const QString path = tests::newArchivePath();
        model::Scenario scenario;
        resolver::Seed seed{};
        {
            CampaignWindow window(path);
            startThreeRoads(window);
            attackAlong(window, 1);
            model::installTranslations(QLocale::German);
            scenario = battleScenario(window.whole(), 1);
            seed = battleSeed(window.whole(), 1);
            model::installTranslations();
        }
        VERIFY_CONTAINS(scenario.title, "Schlacht");
        CampaignWindow window(path);
        window.start(scenario, {}, seed);
        window.finishBattle();
        QCOMPARE(window.whole().now.turn, 1);
    }

    void aNewCampaignKeepsTheHouseRulesThatAreChosen()
    {
        CampaignWindow window(tests::newArchivePath());
        model::HouseRuleSet house(model::ruleSet("lost-battles"), "Club rules");
        house.change({"combat.attack-limit", 2.0, model::Mark::House, {}});
        window.archive().edit("Keep", [&](model::Database& database) { house.keep(database); });
        window.chooseOnShelf("Punic");
        QVERIFY(tests::answerDialog(
            [&] { window.press("openChosenButton"); },
            [](QWidget* dialog) {
                QTest::keyClick(dialog->findChild<QComboBox*>("newHouseRules"), Qt::Key_Down);
                CampaignWindow::accept(dialog);
            }));
        const model::Database database = window.archive().database();
        const Campaign kept = loadCampaign(database, campaignNamed(database, "Punic"));
        QVERIFY(kept.plan.houseRules == house);
    }

    void ordersAreGivenByKeyboardAndAnIllegalOneIsRefused()
    {
        CampaignWindow window(tests::newArchivePath());
        startThreeRoads(window);
        window.press("takeSeatButton");
        auto* map = window.shown<forms::AtlasView>("campaignMap");
        QTest::keyClick(window.shown<forms::OutlineView>("armies"), Qt::Key_Return);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Return})
            QTest::keyClick(map, key);
        VERIFY_CONTAINS(window.shown<QLabel>("refusal")->text(), "cannot reach Town 0-3");
        QVERIFY(window.desk().view().orders.armies.isEmpty());

        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Return})
            QTest::keyClick(map, key);
        QCOMPARE(window.desk().view().orders.armies.size(), 1);
        QCOMPARE(window.desk().view().orders.armies[0].to, at(0, 2));
    }

    void onePersonIsNeverShownAnothersSecrets()
    {
        CampaignWindow window(tests::newArchivePath());
        startThreeRoads(window);
        QVERIFY(window.shown<forms::AtlasView>("publicMap")->atlas().view().armies.isEmpty());
        window.press("takeSeatButton");
        auto* map = window.shown<forms::AtlasView>("campaignMap");
        CampaignWindow::drag(map, bannerAt(map, at(0, 1)), map->placeOf(at(0, 2)));
        VERIFY_CONTAINS(allThatIsShown(window), "Marches to");
        QVERIFY(!allThatIsShown(window).contains("Hidden reserve"));

        window.press("endSeasonButton");
        QVERIFY(!map->isVisible());
        window.press("takeSeatButton");
        VERIFY_CONTAINS(allThatIsShown(window), "Hidden reserve");
        QVERIFY(!allThatIsShown(window).contains("Marches to"));

        window.goTo("Battle");
        window.goTo("Campaigns");
        QVERIFY(!map->isVisible());
    }

    void unitsAreDetachedAnAllianceOfferedAndTheReportSaved()
    {
        CampaignWindow window(tests::newArchivePath());
        window.chooseOnShelf("Successors");
        QVERIFY(
            tests::answerDialog([&] { window.press("openChosenButton"); }, CampaignWindow::accept));
        const qsizetype armies = window.whole().now.armies.size();
        window.shown<forms::OutlineView>("armyUnits")->setCurrentRow(2);
        QVERIFY(
            tests::answerDialog([&] { window.press("regroupButton"); }, CampaignWindow::accept));
        QCOMPARE(window.whole().now.armies.size(), armies + 1);
        QCOMPARE(window.whole().now.armies.last().units.size(), 1);

        QVERIFY(tests::answerDialog([&] { window.press("alliancesButton"); },
                                    [](QWidget* dialog) {
                                        QAbstractItemModel* factions =
                                            dialog->findChild<forms::OutlineView*>()->model();
                                        factions->setData(factions->index(0, 0), Qt::Checked,
                                                          Qt::CheckStateRole);
                                        tests::screenshot(*dialog, "campaign-alliances");
                                        CampaignWindow::accept(dialog);
                                    }));
        QCOMPARE(window.desk().view().orders.friends, QList{FactionId{0}});

        window.shown<QTabWidget>("tabs")->setCurrentIndex(1);
        QFile report(tests::scratchPath("report.txt"));
        QVERIFY(tests::chooseFile([&] { window.press("saveReportButton"); }, report.fileName()));
        QVERIFY(report.open(QIODevice::ReadOnly));
        VERIFY_CONTAINS(QString::fromUtf8(report.readAll()), "report for Ptolemy");
    }

    void aBuiltInWarIsPlayedOutCorrectedAndRewound()
    {
        CampaignWindow window(tests::newArchivePath());
        window.screenshot("campaign-shelf");
        window.chooseOnShelf("Successors");
        QVERIFY(
            tests::answerDialog([&] { window.press("openChosenButton"); }, CampaignWindow::accept));
        window.trigger("suggestOrders");
        window.screenshot("campaign-orders");
        window.trigger("playToTheEnd");
        QVERIFY(window.whole().isOver());
        auto* tabs = window.shown<QTabWidget>("tabs");
        for (int tab = 0; tab < tabs->count(); ++tab) {
            tabs->setCurrentIndex(tab);
            window.screenshot("campaign-" + tabs->tabText(tab).toLower());
        }

        QVERIFY(tests::answerDialog([&] { window.trigger("rewind"); },
                                    [](QWidget* dialog) {
                                        auto* seasons = dialog->findChild<forms::OutlineView*>();
                                        seasons->setCurrentRow(seasons->model()->rowCount() - 2);
                                        CampaignWindow::accept(dialog);
                                    }));
        QCOMPARE(window.whole().now.turn, 1);

        QVERIFY(CampaignWindow::answerEach(
            [&] { window.trigger("correct"); },
            {[](QWidget* box) {
                 static_cast<QMessageBox*>(box)->button(QMessageBox::Yes)->click();
             },
             [](QWidget* dialog) {
                 dialog->findChild<QComboBox*>("correction")->setCurrentText("Set a treasury");
                 dialog->findChild<QSpinBox*>("number")->setValue(777);
                 dialog->findChild<QLineEdit*>("reason")->setText("A galley came in");
                 tests::screenshot(*dialog, "campaign-correction");
                 CampaignWindow::accept(dialog);
             }}));
        QCOMPARE(std::ranges::count(window.whole().now.factions, 777, &Standing::treasury), 1);
        VERIFY_CONTAINS(allThatIsShown(window), "A galley came in");
    }

    void aCampaignIsDrawnFromNothing()
    {
        CampaignWindow window(tests::newArchivePath());
        QVERIFY(tests::answerDialog([&] { window.press("blankCampaignButton"); },
                                    CampaignWindow::accept));
        QVERIFY(!window.shown<QPushButton>("playCampaignButton")->isEnabled());
        auto* map = window.shown<forms::AtlasView>("editorMap");
        for (const auto& [name, side] :
             {std::pair<QString, int>("Athens", 120), {"Sparta", -120}}) {
            QTest::mouseDClick(map, Qt::LeftButton, {}, map->rect().center() + QPoint(side, 0));
            QTest::keyClicks(window.shown<QLineEdit>("provinceName"), name);
            QTest::keyClick(window.shown<QLineEdit>("provinceName"), Qt::Key_Return);
        }
        CampaignWindow::drag(map, map->placeOf(ProvinceId{0}), map->placeOf(ProvinceId{1}));
        QCOMPARE(window.whole().plan.provinces[ProvinceId{1}].name, "Sparta");
        QCOMPARE(window.whole().plan.routes.size(), 1);
        window.screenshot("campaign-editor-provinces");

        auto* tabs = window.shown<QTabWidget>("editorTabs");
        tabs->setCurrentIndex(1);
        for (const int row : {0, 1}) {
            window.shown<forms::OutlineView>("factions")->setCurrentRow(row);
            QTest::keyClick(window.shown<QComboBox>("capital"),
                            row == 0 ? Qt::Key_Home : Qt::Key_End);
        }
        window.screenshot("campaign-editor-factions");
        tabs->setCurrentIndex(2);
        for (int army = 0; army < 2; ++army)
            QVERIFY(tests::answerDialog([&] { window.press("addArmyButton"); },
                                        CampaignWindow::accept));
        window.screenshot("campaign-editor-armies");

        tabs->setCurrentIndex(3);
        QImage picture(3000, 1500, QImage::Format_RGB32);
        picture.fill(Qt::darkGreen);
        picture.save(tests::scratchPath("greece.png"));
        QVERIFY(tests::chooseFile([&] { window.press("pictureButton"); },
                                  tests::scratchPath("greece.png")));
        const QSizeF sheet = window.whole().plan.chart.size;
        QCOMPARE(sheet.width() / sheet.height(), 2.0);
        window.screenshot("campaign-editor-war");

        window.press("playCampaignButton");
        window.press("endSeasonButton");
        QVERIFY(window.whole().hasBegun());
    }
};

MUSTER_TEST(CampaignWorkspaceTest)
#include "CampaignWorkspaceTest.moc"
