#include "tests/support/Archives.h"
#include "tests/support/Program.h"
#include "tests/support/Test.h"

#include <QJsonArray>

class CampaignCommandsTest : public QObject
{
    Q_OBJECT

    QString m_path;

    tests::ProgramRun run(const QStringList& words) const
    {
        return tests::runMuster(words + QStringList{"--json", "--archive", m_path});
    }

private slots:
    void init() { m_path = tests::newArchivePath(); }

    void aWarPlayedInPartsEndsAsOnePlayedAtOnce()
    {
        const QJsonDocument fresh = run({"campaign", "new", "second-punic-war", "Parts"}).json();
        QCOMPARE(fresh["turn"], 0);
        QCOMPARE(fresh["factions"][1]["name"], "Rome");
        QVERIFY(fresh["winner"].isNull());
        run({"campaign", "new", "second-punic-war", "Whole"});

        QCOMPARE(run({"campaign", "play", "Parts", "--turns", "3", "--seed", "5"}).json()["turn"],
                 3);
        run({"campaign", "play", "Parts"});
        const QJsonDocument whole = run({"campaign", "play", "Whole", "--seed", "5"}).json();
        QCOMPARE(whole["over"], true);
        QCOMPARE(run({"campaign", "show", "Parts"}).json()["chronicle"], whole["chronicle"]);
        QCOMPARE(run({"list", "campaigns", "--search", "who"}).json()[0]["winner"],
                 whole["winner"]);
    }

    void mistakesAreNamedAndChangeNothing()
    {
        const auto refusal = [&](const QStringList& words) {
            const tests::ProgramRun refused = run(QStringList{"campaign"} + words);
            return QString::number(refused.exitCode) + u' ' + refused.errors;
        };
        VERIFY_CONTAINS(refusal({"new", "sucessors", "A"}), "Did you mean \"successors\"?");
        VERIFY_CONTAINS(refusal({"new", "successors", "A", "--rules", "crossfire"}),
                        "no troops like");
        QVERIFY(refusal({"new", "successors"}).startsWith(u'2'));
        QVERIFY(refusal({"play", "A"}).startsWith(u'1'));
        QVERIFY(!QFile::exists(m_path));
        run({"campaign", "new", "successors", "A"});
        VERIFY_CONTAINS(refusal({"new", "successors", "a"}), "already");
        VERIFY_CONTAINS(refusal({"show", "A", "--faction", "Ptolomy"}), "\"Ptolemy\"");
    }
};

MUSTER_TEST(CampaignCommandsTest)
#include "CampaignCommandsTest.moc"
