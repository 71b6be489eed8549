#include "model/army-store/ArmyStore.h"
#include "model/base/Files.h"
#include "model/battles/Record.h"
#include "model/battles/SavedBattles.h"
#include "model/campaigns/CampaignStore.h"
#include "model/campaigns/Seasons.h"
#include "model/events/KeptShows.h"
#include "model/ladders/LadderFile.h"
#include "model/scenarios/HouseRuleSet.h"
#include "model/scenarios/SavedScenarios.h"
#include "model/scoring/KeptSheets.h"
#include "model/scoring/ScoreSheet.h"
#include "tests/support/Archives.h"
#include "tests/support/Test.h"

using namespace model;

/// The files in tests/data/released stand for what users have stored. Every later version must open
/// them whole, so never change or remake one. When a format changes, add another beside it.
class ReleasedFormatsTest : public QObject
{
    Q_OBJECT

    static QString released(const QString& name) { return tests::dataPath("released/" + name); }

    static void verifyTheFord(const Scenario& ford)
    {
        QCOMPARE(ford.title, "The ford");
        QCOMPARE(ford.secrets, "The Gallic horse are behind the hill.");
        QCOMPARE(ford.commands.size(), 3);
        const ScoreSheet sheet = sheetFor(ford);
        QCOMPARE(sheet.pieces.size(), 5U);
        QCOMPARE(sheet.scoring.handicap().points, 7);
        QCOMPARE(sheet.objectives.at(0).points, 12);
    }

private slots:
    void aScenarioOpens() { verifyTheFord(loadScenario(released("ford.toml"))); }

    void aRecordOpens_data()
    {
        QTest::addColumn<QString>("verdict");
        QTest::newRow("ford") << "Gauls, 35 to 28";
        QTest::newRow("die-is-cast") << "Pompey, 143 to 70";
        QTest::newRow("lost-battles") << "Rome, 87 to 85";
        QTest::newRow("crossfire") << "Americans, 39 to 20";
    }

    void aRecordOpens()
    {
        QFETCH(QString, verdict);
        const QString path = released(QString::fromLatin1(QTest::currentDataTag()) + ".muster");
        const auto story = readRecord(readFile(path), Place(path));
        VERIFY_CONTAINS(story->log().back().text, verdict);
        QVERIFY(dynamic_cast<Fight*>(story.get()));
    }

    void anArchiveOpens()
    {
        Archive archive(tests::scratchFile("old.sqlite", readFile(released("archive.sqlite"))));
        const Database database = archive.database();
        QCOMPARE(database.value("SELECT count(*) FROM batches").toInt(), 38);
        QCOMPARE(database.value("SELECT count(*) FROM books").toInt(), 12);
        QCOMPARE(database.value("SELECT count(*) FROM plays").toInt(), 5);

        const Army army = ArmyStore().army(database, armyNamed(database, "Carthaginian"));
        QVERIFY(checkArmy(Reckoning(army)).isLegal());
        verifyTheFord(SavedScenarios::open(database, 1).value().scenario());
        QCOMPARE(HouseRuleSet::kept(database, ruleSet("die-is-cast")).at(0).name(), "Club rules");
        QCOMPARE(kept_sheets::load(database, 3).value().states.at(0),
                 resolver::PieceState::Shattered);
        QCOMPARE(LadderFile::open(database, 1).value().games.size(), 1);

        qsizetype runs = 0;
        for (const events::KeptShows::Entry& show : events::KeptShows::list(database))
            runs += events::KeptShows::load(database, show.id).value().runs.size();
        QCOMPARE(runs, 4);

        const auto battle = SavedBattles::open(database, 1);
        QVERIFY(!battle->result());
        dynamic_cast<Fight&>(*battle).finish();
        QVERIFY(battle->result());

        campaign::Campaign war = campaign::loadCampaign(database, 1);
        QCOMPARE(war.now.turn, 2);
        campaign::playSeason(war);
        QCOMPARE(war.now.turn, 3);

        archive.undo();
        QCOMPARE(kept_sheets::list(archive.database()).size(), 2);
    }
};

MUSTER_TEST(ReleasedFormatsTest)
#include "ReleasedFormatsTest.moc"
