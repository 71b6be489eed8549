#include "model/basing/Survey.h"
#include "model/books/Books.h"
#include "model/home/Summary.h"
#include "model/records/Records.h"
#include "tests/support/Archives.h"
#include "tests/support/Test.h"

#include <QAbstractItemModelTester>

using namespace model;
using enum resolver::TroopClass;

class BasingTest : public QObject
{
    Q_OBJECT

    static Batch figures(int count, resolver::TroopClass troops, const QString& base = {},
                         int perBase = 0, const QString& scale = "15mm")
    {
        return {.name = "Troops",
                .period = "Punic Wars",
                .troopClass = troops,
                .scale = scale,
                .stage = "Done",
                .figures = count,
                .base = baseSizeOf(base),
                .figuresPerBase = perBase};
    }

    static QString verdict(const QString& rules, const Batch& batch,
                           const QList<Convention>& conventions = builtInConventions())
    {
        const Fit found = fit(batch, *findConvention(conventions, rules));
        const QString words = QString("%1: %2").arg(found.text()).arg(found.units);
        return found.sizeToBuy ? words
                                     + QString(", buy %1 of %2")
                                           .arg(found.basesToBuy)
                                           .arg(found.sizeToBuy->text())
                               : words;
    }

private slots:
    void sizesScalesAndStagesAreReadAsTyped()
    {
        QCOMPARE(baseSizeOf("1.5\" x 0.75\""), (BaseSize{38, 19}));
        QCOMPARE(baseSizeOf("4×1,5 cm"), (BaseSize{40, 15}));
        QCOMPARE(baseSizeOf("25mm round"), (BaseSize{25, 25}));
        QCOMPARE(baseSizeOf("DBx"), std::nullopt);
        QCOMPARE(scaleOf("1/72"), Scale{20});
        QCOMPARE(scaleOf("1:300"), Scale{6});
        QCOMPARE(scaleOf("28mm heroic"), Scale{28});
        for (const QString& word :
             QStringList{"Unpainted", "half painted", "Base coated", "to paint", "?"})
            QVERIFY2(!isPainted(word), qPrintable(word));
        for (const QString& word : QStringList{"Done", "painted, not based", "Primed and painted"})
            QVERIFY2(isPainted(word), qPrintable(word));
        QVERIFY(!isPainted("Based, unpainted"));
    }

    void dbxFiguresFitDbx()
    {
        QCOMPARE(verdict("DBA", figures(24, Pikes, "40x15")), "Fit as they are: 6");
        QCOMPARE(verdict("DBA", figures(24, Pikes, "40x15", 4, "28mm")),
                 "Need rebasing: 6, buy 6 of 60 x 20");
        QCOMPARE(verdict("DBA", figures(7, LightHorse)), "Need basing: 3, buy 3 of 40 x 30");
        QCOMPARE(verdict("DBA", figures(8, Pikes, {}, 0, {})), "Give them a scale: 0");
        QCOMPARE(verdict("DBA", figures(8, Mortars)), "No place in these rules: 0");
    }

    void fourDbxBasesMakeAnImpetusUnitAndTwoOfSkirmishers()
    {
        QCOMPARE(verdict("Impetus", figures(48, HeavyFoot, "40x15", 4)), "Group 2 wide, 2 deep: 3");
        QCOMPARE(verdict("Impetus", figures(12, Skirmishers, "40x20")), "Group 2 wide, 1 deep: 3");
    }

    void anyBasesThatMakeTheFrontageServeHailCaesar()
    {
        QCOMPARE(verdict("Hail Caesar", figures(32, HeavyFoot, "20x20")), "Fit as they are: 2");
        QCOMPARE(verdict("Hail Caesar", figures(48, HeavyFoot, "60x20", 4)),
                 "Group 3 wide, 2 deep: 2");
    }

    void warmasterPikesFaceTheShortEdge()
    {
        QCOMPARE(verdict("Warmaster Ancients", figures(30, Pikes, "40x20")),
                 "Need rebasing: 1, buy 3 of 20 x 40");
    }

    void equalFrontagesFollowTheMostFigures()
    {
        const Survey found =
            survey({figures(16, HeavyFoot, "30x20", 4), figures(48, Pikes, "40x15", 4)},
                   *findConvention(builtInConventions(), "Scutarii"));
        QCOMPARE(found.unitsReady, 6);
        QCOMPARE(found.shoppingList(), "Bases to buy: 4 of 40 x 20 mm.");

        SurveyModel model;
        const QAbstractItemModelTester tester(&model);
        model.setSurvey(found);
        QCOMPARE(model.index(1, SurveyModel::Verdict).data(), "Need rebasing");
    }

    void theUsersCopyReplacesABuiltInConvention()
    {
        Archive archive(tests::newArchivePath());
        archive.edit("Copy", [](Database& database) {
            copyConvention(database, builtInConventions().first());
            database.run("UPDATE basings SET base = '30x15' WHERE troops = 'pikes'");
        });
        const QList<Convention> conventions = readConventions(archive.database());
        QCOMPARE(conventions.size(), builtInConventions().size());
        QCOMPARE(verdict("DBA", figures(8, Pikes), conventions),
                 "Need basing: 2, buy 2 of 30 x 15");
    }

    void rulesArePlayableWithPaintedFiguresOfTheirPeriodAndBasing()
    {
        Archive archive(tests::newArchivePath());
        archive.edit("Fill", [](Database& database) {
            database.run("INSERT INTO books (title, period, basing, earlier_plays) VALUES "
                         "('a', 'Ancient', 'DBA', 2), ('b', 'Ancient', 'Impetus', 0), "
                         "('c', 'WW2', '', 0), ('d', 'Ancients', '', 5)");
            addBatch(database, figures(64, HeavyFoot, "40x15", 4));
            Batch bare = figures(640, HeavyFoot, "40x15", 4);
            bare.stage = "bare";
            addBatch(database, bare);
        });
        QCOMPARE(Books::playable(archive.database()), (QList<RowId>{1, 4}));

        const Summary summary = Summary::of(archive.database());
        QCOMPARE(summary.figures, 704);
        QCOMPARE(summary.painted, 64);
        QCOMPARE(summary.playsByRules.first().label, "d");
    }
};

MUSTER_TEST(BasingTest)
#include "BasingTest.moc"
