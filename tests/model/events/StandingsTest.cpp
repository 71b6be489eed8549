#include "model/events/Standings.h"
#include "model/events/ShowReport.h"
#include "tests/support/Test.h"

using namespace model::events;

class StandingsTest : public QObject
{
    Q_OBJECT

    static Run game(const QString& rome, const QString& carthage, std::optional<int> romeLeads)
    {
        Run run;
        run.title = "Cannae";
        run.sides = {"Rome", "Carthage"};
        run.seats = {{resolver::Side::First, "Rome", playersIn(rome)},
                     {resolver::Side::Second, "Carthage", playersIn(carthage)}};
        if (romeLeads) {
            run.score = {{100 + *romeLeads, 100},
                         *romeLeads == 0 ? resolver::Grade::Draw : resolver::Grade::Narrow};
        }
        return run;
    }

    static QStringList linesOf(const ShowReport::Table& table)
    {
        QStringList lines;
        for (const QStringList& row : table.mid(1))
            lines.append(row.join(u'|'));
        return lines;
    }

private slots:
    void playersAreRankedByMarginAndTiesShareARank()
    {
        Show show;
        show.runs = {game("A, B, a", "C", 30), game("c", "D", 50), game("D", "E", 0),
                     game("A", "E", std::nullopt), game("F", "F", 99)};
        QCOMPARE(linesOf(ShowReport::standings(show)),
                 (QStringList{"1|A|+30|1|0|0", "1|B|+30|1|0|0", "3|C|+20|1|0|1", "4|E|0|0|1|0",
                              "5|D|-50|0|1|1"}));
    }

    void aMatchGoesToWhoeverDidBetterWithTheSameSide()
    {
        Show show;
        show.runs = {
            game("A", "B", -40),          game("C", "D", 5), game("A", "B", 1), game("b", "A", -25),
            game("D", "C", std::nullopt), game("", "", 3),   game("", "", 4)};
        QCOMPARE(linesOf(ShowReport::matches(show)),
                 (QStringList{"B|A|+40|-25|+15|Cannae", "C|D|+5|To play||Cannae"}));
    }

    void aResultIsPlacedAmongThePlaytests()
    {
        Show show;
        show.runs = {game("A", "B", 12), game("A", "B", -30), game("A", "B", std::nullopt)};
        for (Run& run : show.runs) {
            run.forecast = {100,
                            {},
                            {{{5, 50}, {9, 50}}},
                            {{{-50, 10}, {-30, 20}, {-8, 45}, {12, 5}, {40, 20}}}};
        }
        show.runs[0].turnsPlayed = 7;
        QCOMPARE(linesOf(ShowReport::againstForecast(show)),
                 (QStringList{
                     "1|Cannae|Rome by 12|Carthage by 8|Rome did better in 20%|7|5 to 9",
                     "2|Cannae|Carthage by 30|Carthage by 8|Carthage did better in 10%||5 to 9"}));
    }
};

MUSTER_TEST(StandingsTest)
#include "StandingsTest.moc"
