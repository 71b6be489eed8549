#include "model/events/Listing.h"
#include "tests/support/Program.h"
#include "tests/support/Shows.h"
#include "tests/support/Test.h"

#include <QJsonArray>

using namespace model::events;

class ListingTest : public QObject
{
    Q_OBJECT

    using enum tests::ShowArchive::Time;

    static QString unfolded(QByteArray calendar)
    {
        return QString::fromUtf8(calendar.replace("\r\n ", ""));
    }

private slots:
    void theListingHasWhatOrganisersAskAndNoSecret()
    {
        tests::ShowArchive archive;
        Run run = archive.run("die-is-cast/pharsalus", Morning, 0);
        run.scale = "15 mm";
        run.seat(resolver::Side::First, {"Player 1"});
        archive.keep(run);
        Show show = archive.show();
        show.club = "100%1 <b>Club</b>";
        const QString text = Listing::text(show);
        for (const char* part :
             {"Pharsalus, 48 BC\n", "February", "Length: 4 h\n", "Players: 2 to 6\n",
              "Table size: 8 × 5 ft\n", "Club: 100%1 <b>Club</b>\n", "Period: Ancients\n",
              "Scale: 15 mm\n", "Rules: The Die is Cast\n", "Caesar has followed Pompey"})
            VERIFY_CONTAINS(text, part);
        for (const char* part : {"Game master", "Player 1", "do not point them out"})
            QVERIFY2(!text.contains(QLatin1String(part)), part);
    }

    void theCalendarEscapesTextAndRunsPastMidnight()
    {
        tests::ShowArchive archive;
        archive.keep(archive.run("lost-battles/cannae", Morning, 0));
        Show show = archive.show();
        show.runs[0].title = "a,b;c\\n\r\nEND:VEVENT\a: \"d\"";
        show.timeSlots[0].start = {22, 30};
        const QString text =
            unfolded(Listing::calendar(show, QDateTime({2027, 1, 2}, {3, 4, 5}, Qt::UTC)));
        QVERIFY(text.startsWith("BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:"));
        QVERIFY(text.endsWith("END:VEVENT\r\nEND:VCALENDAR\r\n"));
        VERIFY_CONTAINS(text, "\r\nSUMMARY:a\\,b\\;c\\\\n\\nEND:VEVENT: \"d\"\r\n");
        VERIFY_CONTAINS(text, "\r\nDTSTAMP:20270102T030405Z\r\nDTSTART:20270206T223000\r\n"
                              "DTEND:20270207T023000\r\n");
        VERIFY_CONTAINS(text, "\r\nLOCATION:A\\, Winter show\r\n");
    }

    void longLinesAreFoldedBetweenCharacters()
    {
        tests::ShowArchive archive;
        archive.keep(archive.run("lost-battles/cannae", Morning, 0));
        Show show = archive.show();
        for (int padding = 0; padding < 80; ++padding) {
            show.runs[0].title = QString(padding, u'x') + QString("é戦🐘").repeated(padding % 20);
            const QByteArray calendar = Listing::calendar(show);
            for (const QByteArray& line : calendar.chopped(1).split('\n'))
                QVERIFY(line.endsWith('\r') && line.size() <= 76 && line.isValidUtf8());
            VERIFY_CONTAINS(unfolded(calendar), QString("SUMMARY:" + show.runs[0].title + "\r\n"));
        }
    }

    void aGameKeepsItsUidWhenItIsMoved()
    {
        tests::ShowArchive archive;
        VERIFY_CONTAINS(tests::refusalOf([&] { Listing::calendar(archive.show()); }),
                        "needs a game that has a time");
        const auto uids = [&] {
            return unfolded(Listing::calendar(archive.show())).split("\r\n").filter("UID:");
        };
        archive.keep(archive.run("lost-battles/cannae", Morning, 0));
        const QString before = uids().first();
        Run run = archive.show().runs.first();
        archive.keep(run.again());
        run.timeSlot = archive.show().timeSlots.last().id;
        archive.keep(run);
        QCOMPARE(uids().last(), before);
        QVERIFY(uids().first() != before);
    }

    void theCommandLineReportsAndWritesTheCalendar()
    {
        tests::ShowArchive archive;
        archive.keep(archive.run("die-is-cast/pharsalus", Afternoon, 2));
        const auto event = [&](const QStringList& words) {
            return tests::runMuster(QStringList{"event", "--archive", archive.path()} + words);
        };
        const QString path = tests::scratchPath("winter.ics");
        const QJsonDocument json = event({"winter", "--json", "--calendar", path}).json();
        QCOMPARE(json["runs"][0]["start"], "2027-02-06T14:00:00");
        QCOMPARE(json["warnings"][0]["kind"], "small-table");
        QVERIFY(QFileInfo(path).size() > 0);
        VERIFY_CONTAINS(event({}).output, "Winter show");
        VERIFY_CONTAINS(event({"winter", "--listing"}).output, "Table size: 6 × 4 ft");
        VERIFY_CONTAINS(event({"Wintre show"}).errors, "Did you mean");
        QCOMPARE(event({"winter", "--calendar", path + "/no/such.ics"}).exitCode, 1);
    }
};

MUSTER_TEST(ListingTest)
#include "ListingTest.moc"
