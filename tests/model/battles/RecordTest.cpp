#include "model/battles/Record.h"
#include "model/base/Files.h"
#include "tests/support/Battles.h"
#include "tests/support/Test.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace resolver;

class RecordTest : public QObject
{
    Q_OBJECT

    static model::Scenario mirror(const model::HouseRules& house = {})
    {
        return model::loadScenario(tests::dataPath("die-is-cast/mirror.toml"), house);
    }

    static model::Fight finished(const model::HouseRules& house = {})
    {
        model::Fight fight(mirror(house), Seed{std::numeric_limits<qint64>::max()}, {});
        fight.finish();
        return fight;
    }

    static QStringList linesOf(const model::Story& story)
    {
        QStringList lines;
        for (const model::LogLine& line : story.log())
            lines.append(line.text);
        return lines;
    }

    static std::unique_ptr<model::Story> read(const QByteArray& bytes)
    {
        return model::readRecord(bytes, model::Place("a.muster"));
    }

    /// Edits the battle and mends the checksum, as only a determined person would.
    static QByteArray forged(const std::function<void(QJsonObject&)>& edit)
    {
        QJsonObject file = QJsonDocument::fromJson(model::writeRecord(finished())).object();
        QJsonObject battle = file["battle"].toObject();
        edit(battle);
        file["battle"] = battle;
        const QByteArray bytes = QJsonDocument(battle).toJson(QJsonDocument::Compact);
        file["checksum"] = QString::fromLatin1(
            QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
        return QJsonDocument(file).toJson();
    }

    static QByteArray withFirstEntry(const QString& key,
                                     const std::function<QJsonValue(QJsonArray)>& change)
    {
        return forged([&](QJsonObject& battle) {
            QJsonArray tape = battle["tape"].toArray();
            const auto entry = std::find_if(tape.begin(), tape.end(), [&](QJsonValueRef value) {
                return value.toObject().contains(key);
            });
            QJsonObject object = entry->toObject();
            object[key] = change(object[key].toArray());
            *entry = object;
            battle["tape"] = tape;
        });
    }

private slots:
    void houseRulesAreFrozenIntoTheRecord()
    {
        const QString path = tests::scratchFile(
            "house.toml", "troops.infantry.hits-on = 3\ntroops.cavalry.move = 10.3");
        const model::Fight fight = finished(model::houseRulesIn(path));
        QFile::remove(path);
        const auto story = read(model::writeRecord(fight));
        QCOMPARE(linesOf(*story), linesOf(fight));
        QCOMPARE(story->seed(), fight.seed());
        VERIFY_CONTAINS(linesOf(*story).join(u' '), "needing 3 or more");
    }

    void aBattleResumesInTheMiddleOfAMelee()
    {
        model::Fight fight(mirror(), Seed{4}, {Players().commanders, true});
        for (fight.change(tests::playOn); !linesOf(fight).last().contains("fights");
             fight.change(tests::playOn))
            fight.change(&Playthrough::rollForPerson);

        const auto story = read(model::writeRecord(fight));
        auto& resumed = dynamic_cast<model::Fight&>(*story);
        QCOMPARE(linesOf(resumed), linesOf(fight));
        resumed.step();
        QCOMPARE(resumed.play().pool()->piece, fight.play().pool()->piece);
        resumed.finish();
        fight.finish();
        QCOMPARE(linesOf(resumed), linesOf(fight));
    }

    void undoingPastDiceIsNotedInTheLogAndKept()
    {
        model::Fight fight(mirror(), Seed{4}, {{std::nullopt, CommanderKind::Standard}});
        const auto delegate = [&] {
            fight.change(tests::playOn);
            fight.change(&Playthrough::delegatePhase);
            fight.change(tests::playOn);
        };
        const auto notes = [](const model::Story& story) {
            return linesOf(story).filter("taken back").size();
        };
        fight.change(tests::playOn);
        fight.change([](Playthrough& play) { play.answer(Action{*play.question()->finish}); });
        fight.change(&Playthrough::undo);
        QCOMPARE(notes(fight), 0);

        while (linesOf(fight).filter("rolls").isEmpty())
            delegate();
        const QStringList rolls = linesOf(fight).filter("rolls");
        fight.change(&Playthrough::undo);
        QCOMPARE(notes(fight), 1);
        delegate();
        QCOMPARE(linesOf(fight).filter("rolls"), rolls);
        QCOMPARE(notes(*read(model::writeRecord(fight))), 1);
    }

    void underAnotherVersionOfTheRulesItCanStillBeLookedThrough()
    {
        const model::Fight fight = finished();
        const auto story = read(forged([](QJsonObject& battle) { battle["rules_version"] = 999; }));
        QVERIFY(!dynamic_cast<model::Fight*>(story.get()));
        QCOMPARE(linesOf(*story), linesOf(fight));
        QCOMPARE(story->result()->winner, fight.result()->winner);
        for (const auto& [stored, live] :
             {std::pair{story->frame(0), fight.frame(0)}, {story->lastFrame(), fight.lastFrame()}})
            QVERIFY(std::ranges::equal(stored.board.pieces, live.board.pieces, {},
                                       &Piece::footprint, &Piece::footprint));
    }

    void underAnEarlierVersionItIsPlayedOnOnlyIfItsTapeStillHolds()
    {
        const auto same = read(forged([](QJsonObject& battle) { battle["rules_version"] = 0; }));
        QVERIFY(dynamic_cast<model::Fight*>(same.get()));

        const auto changed = read(forged([](QJsonObject& battle) {
            battle["rules_version"] = 0;
            QJsonArray tape = battle["tape"].toArray();
            tape.removeFirst();
            battle["tape"] = tape;
        }));
        QVERIFY(!dynamic_cast<model::Fight*>(changed.get()));
        QCOMPARE(linesOf(*changed), linesOf(finished()));
    }

    void aDamagedOrAlteredRecordIsRefused_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const QByteArray good = model::writeRecord(finished());
        QTest::newRow("cut short") << good.left(good.size() / 2) << "damaged at byte";
        QTest::newRow("empty") << QByteArray() << "not a battle";
        QTest::newRow("other JSON") << QByteArray("{}") << "not a battle";
        QTest::newRow("nested") << "{\"a\":" + QByteArray(100'000, '[') << "damaged";
        QTest::newRow("edited log") << QByteArray(good).replace("charges", "flees") << "checksum";
        QTest::newRow("newer") << QByteArray(good).replace("\"version\":1", "\"version\":99")
                               << "newer Muster";
        QTest::newRow("a die of 7") << withFirstEntry("roll", [](QJsonArray dice) {
            dice[0] = 7;
            return dice;
        }) << "against the rules or the dice";
        QTest::newRow("a better die") << withFirstEntry("roll", [](QJsonArray dice) {
            dice[0] = dice[0].toInt() % 6 + 1;
            return dice;
        }) << "against the rules or the dice";
        QTest::newRow("a long move") << withFirstEntry("to", [](QJsonArray pose) {
            pose[1] = 80'000;
            return pose;
        }) << "entry 1 of its tape";
        QTest::newRow("no tape") << forged([](QJsonObject& battle) { battle["tape"] = 5; })
                                 << "\"tape\" cannot be read";
        QTest::newRow("more steps")
            << forged([](QJsonObject& battle) { battle["steps"] = 1'000'000; }) << "altered";
    }

    void aDamagedOrAlteredRecordIsRefused()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QString message = tests::refusalOf([&] { read(bytes); });
        QVERIFY(message.startsWith("a.muster: "));
        VERIFY_CONTAINS(message, cause);
    }
};

MUSTER_TEST(RecordTest)
#include "RecordTest.moc"
