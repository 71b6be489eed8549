#include "model/base/Files.h"
#include "tests/support/Archives.h"
#include "tests/support/Pdf.h"
#include "tests/support/Program.h"
#include "tests/support/Test.h"

using namespace tests;

class PackCommandTest : public QObject
{
    Q_OBJECT

private slots:
    void writesTheChosenPartsAndNoArchive()
    {
        const QString path = scratchPath("farm.pdf");
        const QString archive = newArchivePath();
        const ProgramRun run = runMuster(
            {"pack", "crossfire/farm", "--out", path, "--parts", "briefings,Sign", "--names",
             "Player 1, Player 2", "--convention", "Spring Show", "--archive", archive, "--json"});
        QCOMPARE(run.errors, QString());
        QCOMPARE(run.json()["pages"].toInt(), 3);
        const QStringList pages = pdfPages(path);
        QCOMPARE(pages.size(), 3);
        VERIFY_CONTAINS(pages[0], "Spring Show");
        VERIFY_CONTAINS(pages[2], "Briefing for Player 2 only");
        QVERIFY(!QFile::exists(archive));
    }

    void badUsageIsRefused()
    {
        const QString path = scratchPath("never.pdf");
        QCOMPARE(runMuster({"pack", "crossfire/farm"}).exitCode, 2);
        for (const QString& option :
             QStringList{"--paper=a3", "--parts=lables", "--start=noon", "--hours=nan",
                         "--label-width=500", "--names=a,b,c"}) {
            const ProgramRun run = runMuster({"pack", "crossfire/farm", "--out", path, option});
            QCOMPARE(run.exitCode, 2);
            VERIFY_CONTAINS(run.errors, option.section(u'=', 0, 0));
        }
        QVERIFY(!QFile::exists(path));
    }

    void aPathThatCannotBeWrittenLosesNothing()
    {
        const QString notes = scratchFile("notes.txt", "Buy more dice.");
        for (const QString& path :
             {scratchPath("no/such/folder.pdf"), notes + "/pack.pdf", notes}) {
            const ProgramRun run = runMuster({"pack", "crossfire/farm", "--parts=sign", "--out",
                                              path, "--archive", newArchivePath()});
            QCOMPARE(run.exitCode, 1);
            VERIFY_CONTAINS(run.errors, path);
        }
        QCOMPARE(model::readFile(notes), "Buy more dice.");

        const QString old = scratchFile("old.pdf", "%PDF of last year");
        QCOMPARE(runMuster({"pack", "crossfire/fram", "--out", old, "--archive", newArchivePath()})
                     .exitCode,
                 1);
        QCOMPARE(model::readFile(old), "%PDF of last year");
    }
};

MUSTER_TEST(PackCommandTest)
#include "PackCommandTest.moc"
