#include "tests/support/Program.h"
#include "tests/support/Test.h"

class ManPageTest : public QObject
{
    Q_OBJECT

private slots:
    void itHoldsEveryCommandAndOptionThatHelpLists()
    {
        const QString page = tests::runMuster({"--man-page"}).output.replace("\\-", "-");
        const QStringList sections = page.split("\n.SS \"muster ");
        const QRegularExpression listed(R"(^  (\w+) )", QRegularExpression::MultilineOption);
        const QRegularExpression option(R"(^  (--[\w-]+))", QRegularExpression::MultilineOption);
        qsizetype index = 0;
        for (const auto& command : listed.globalMatch(tests::runMuster({"--help"}).output)) {
            const QString section = sections.value(++index);
            QVERIFY2(section.startsWith(command.captured(1)), qPrintable(command.captured(1)));
            const QString help = tests::runMuster({command.captured(1), "--help"}).output;
            for (const auto& match : option.globalMatch(help))
                VERIFY_CONTAINS(sections.first() + section, QString(".B \"" + match.captured(1)));
        }
        QVERIFY(index > 10);
        QCOMPARE(sections.size(), index + 1);
    }
};

MUSTER_TEST(ManPageTest)
#include "ManPageTest.moc"
