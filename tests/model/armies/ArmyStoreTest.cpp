#include "model/army-store/ArmyStore.h"
#include "model/archive/Archive.h"
#include "model/armies/ArmyJson.h"
#include "tests/support/Archives.h"
#include "tests/support/Armies.h"
#include "tests/support/Test.h"

using namespace model;
using namespace tests;

class ArmyStoreTest : public QObject
{
    Q_OBJECT

    static RowId add(Archive& archive, const Army& army)
    {
        RowId id = 0;
        archive.edit("Add", [&](Database& database) { id = ArmyStore().addArmy(database, army); });
        return id;
    }

private slots:
    void reopenedEqualsSaved()
    {
        Army army = newArmy(builtInList("Carthaginian"), "lost-battles");
        army.name = "Hannibal's \"best\": 50%1 / <b>Libyans</b>?*";
        army.year = -216;
        const Address horse = take(army, "Punic horse");
        take(army, "Veteran", horse);
        army.at(horse).name = "Sacred squadron";
        army.at(horse).command = "Left";
        army.at(horse).figures = 9;
        army.at(horse).troopClass = resolver::TroopClass::HeavyFoot;
        addForce(army, builtInList("Gallic"), "main");
        const QString path = newArchivePath();

        RowId id = 0;
        {
            Archive archive(path);
            id = add(archive, army);
        }
        const Archive reopened(path);
        const Army read = ArmyStore().army(reopened.database(), id);
        QCOMPARE(armyToJson(read), armyToJson(army));
        QCOMPARE(read.name, army.name);
        QCOMPARE(read.at(horse).troopClass, resolver::TroopClass::HeavyFoot);
        QCOMPARE(problemsOf(read), problemsOf(army));
        QCOMPARE(armyNamed(reopened.database(), army.name), id);
        QCOMPARE(pointsOf(armyFromJson(armyToJson(army), {})), pointsOf(army));
    }

    void newPointsInABuiltInListLeaveSavedArmiesAlone()
    {
        ArmyList earlier = *builtInList("Gallic");
        for (ListEntry& entry : earlier.entries)
            entry.costs["Points"] *= 3;
        const Army army = newArmy(std::make_shared<const ArmyList>(earlier));
        Archive archive(newArchivePath());
        const RowId id = add(archive, army);
        QCOMPARE(pointsOf(ArmyStore().army(archive.database(), id)),
                 3 * pointsOf(newArmy(builtInList("Gallic"))));
    }

    void anArmyKeepsItsEditionAndFlagsTheDifference()
    {
        const SharedList first = listFrom(R"(name = "Town"
            units = [{ name = "Watch", cost = [5] }, { name = "Mob", cost = [2] }])");
        const SharedList second = listFrom(R"(name = "Town"
            units = [{ name = "Watch", cost = [6] }])");
        Archive archive(newArchivePath());
        ArmyStore store;
        const auto save = [&](const SharedList& list) {
            archive.edit("Import", [&](Database& database) {
                store.saveList(database, *list);
                ArmyStore::dropUnusedEditions(database);
            });
        };
        save(first);
        Army army = newArmy(first);
        take(army, "Watch");
        take(army, "Mob");
        const RowId id = add(archive, army);
        QVERIFY(!store.newerEdition(archive.database(), first));

        save(second);
        army = ArmyStore().army(archive.database(), id);
        QCOMPARE(pointsOf(army), 7);
        const SharedList newer = store.newerEdition(archive.database(), army.forces.first().list);
        QCOMPARE(differencesUnder(army, newer),
                 (QStringList{"Watch now costs 6, not 5.", "Mob is no longer in the list."}));
        adoptEdition(army, newer);
        QCOMPARE(pointsOf(army), 6);
    }

    void deletingIsUndone()
    {
        Archive archive(newArchivePath());
        const Army army = newArmy(builtInList("Gallic"));
        const RowId id = add(archive, army);
        archive.edit("Delete", [&](Database& database) {
            ArmyStore::removeArmy(database, id);
            ArmyStore::dropUnusedEditions(database);
        });
        QVERIFY(armySummaries(archive.database()).isEmpty());
        archive.undo();
        QCOMPARE(armyToJson(ArmyStore().army(archive.database(), id)), armyToJson(army));
        add(archive, army);
        QCOMPARE(armySummaries(archive.database()).last().name, "Gallic (2)");
    }

    void aNewerFormatIsRefused()
    {
        QJsonObject json = armyToJson(newArmy(builtInList("Gallic")));
        json["version"] = 2;
        VERIFY_CONTAINS(refusalOf([&] { armyFromJson(json, Place("a.json")); }), "newer version");
    }
};

MUSTER_TEST(ArmyStoreTest)
#include "ArmyStoreTest.moc"
