#include "model/army-store/ArmyStore.h"
#include "model/base/BuiltInNames.h"
#include "model/base/Files.h"
#include "model/base/Translations.h"
#include "model/basing/Convention.h"
#include "model/battles/Record.h"
#include "model/battles/TypedDice.h"
#include "model/campaigns/PlanEdits.h"
#include "model/campaigns/Seasons.h"
#include "model/campaigns/Umpire.h"
#include "model/collection/Collection.h"
#include "model/collection/Guesses.h"
#include "model/collection/Stage.h"
#include "model/design/Conversion.h"
#include "model/example/Example.h"
#include "model/fielding/Stock.h"
#include "model/ladders/Ladder.h"
#include "model/lists/ListToml.h"
#include "tests/support/Archives.h"
#include "tests/support/Campaigns.h"
#include "tests/support/Program.h"
#include "tests/support/Test.h"

#include <QDialogButtonBox>
#include <QPushButton>

class LanguagesTest : public QObject
{
    Q_OBJECT

    static model::Fight fought(const QString& id)
    {
        model::Fight fight(model::loadScenario(id), resolver::Seed{4}, {});
        fight.finish();
        return fight;
    }

    /// Runs the program in a locale, and gives what it printed.
    static QString runIn(const QString& locale, const QStringList& arguments)
    {
        qputenv("LC_ALL", locale.toLatin1() + ".UTF-8");
        const tests::ProgramRun run = tests::runMuster(arguments);
        if (run.exitCode != 0)
            QTest::qFail(qPrintable(run.errors), __FILE__, __LINE__);
        return run.output;
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("cancel");
        QTest::addColumn<QString>("playtest");
        QTest::newRow("German") << "de_DE"
                                << "Abbrechen" << QStringLiteral("1.200 Schlachten");
        QTest::newRow("French") << "fr_FR"
                                << "Annuler" << QStringLiteral("1\u202f200 batailles");
    }

    void cleanup()
    {
        qputenv("LC_ALL", "C.UTF-8");
        model::installTranslations();
    }

    void aBattleIsTheSameInAnyLanguageAndItsRecordOpensInAnother()
    {
        QFETCH_GLOBAL(QString, locale);
        const QRegularExpression unfilled(R"(%L?[n\d])");
        for (const QString& id : model::builtInScenarioIds()) {
            model::installTranslations(QLocale(locale).language());
            const model::Fight translated = fought(id);
            const QByteArray record = model::writeRecord(translated);
            for (const model::LogLine& line : translated.log())
                QVERIFY2(!line.text.contains(unfilled), qPrintable(line.text));

            model::installTranslations();
            const auto english = model::readRecord(record, model::Place(id));
            QVERIFY2(english->result() == translated.result(), qPrintable(id));
            QCOMPARE(english->log().size(), translated.log().size());
            QVERIFY2(english->log().back().text != translated.log().back().text, qPrintable(id));
        }
    }

    void aCopyOfABuiltInScenarioIsTranslatedAndCanBeFought()
    {
        QFETCH_GLOBAL(QString, locale);
        model::installTranslations(QLocale(locale).language());
        for (const QString& id : model::builtInScenarioIds()) {
            const model::Scenario original = model::loadScenario(id);
            const model::Scenario copy = model::ScenarioDocument(original).scenario();
            QCOMPARE(copy.title, original.title);
            QCOMPARE(copy.briefing, original.briefing);
            QVERIFY2(copy.roster.sideNames() == original.roster.sideNames(), qPrintable(id));
            QCOMPARE(copy.commands.size(), original.commands.size());
        }
        const model::ScenarioDocument zama(model::loadScenario("die-is-cast/zama"));
        const QString title =
            model::convert(zama, model::ruleSet("scutarii")).document.scenario().title;
        QVERIFY2(title.startsWith(u"Zama") && !title.contains(u"BC"), qPrintable(title));
    }

    void anExportInOneLanguageIsImportedInAnother()
    {
        QFETCH_GLOBAL(QString, locale);
        const auto exported = [](const QString& in, const QString& kind, const QString& archive) {
            QString file = tests::scratchPath(QUuid::createUuid().toString() + ".csv");
            runIn(in, {"export", kind, file, "--archive", archive});
            return file;
        };
        for (const QString& kind : QStringList{"figures", "books"}) {
            const QString first = tests::newArchivePath();
            const QByteArray example = model::readFile(":/example/" + kind + ".csv");
            runIn("C",
                  {"import", kind, tests::scratchFile(kind + ".csv", example), "--archive", first});
            const QString english = exported("C", kind, first);
            const QString abroad = tests::newArchivePath();
            runIn(locale, {"import", kind, english, "--archive", abroad});
            const QString translated = exported(locale, kind, abroad);
            QVERIFY(model::readFile(translated) != model::readFile(english));

            const QString home = tests::newArchivePath();
            runIn("C", {"import", kind, translated, "--archive", home});
            QCOMPARE(model::readFile(exported("C", kind, home)), model::readFile(english));
        }
    }

    void wordsKeptInOneLanguageMeanTheSameInAnother()
    {
        QFETCH_GLOBAL(QString, locale);
        const model::Convention equalFrontages =
            *model::findConvention(model::builtInConventions(), "Equal frontages");
        model::installTranslations(QLocale(locale).language());
        const QStringList stages = model::stageNames();
        const QStringList periods = model::periodNames();
        const QString basing = model::translatedData("Equal frontages");
        const model::SharedList list = model::readBuiltInList("muster/gallic");
        QCOMPARE(model::periodKey("Ancients"), model::periodKey(periods.first()));

        model::installTranslations();
        for (int stage = 0; stage < stages.size(); ++stage)
            QVERIFY2(model::stageOf(stages[stage]) == static_cast<model::Stage>(stage),
                     qPrintable(stages[stage]));
        for (int period = 0; period < periods.size(); ++period)
            QCOMPARE(model::guessPeriod(periods[period]), model::periodNames()[period]);
        QVERIFY(basing != equalFrontages.name);
        QVERIFY(model::findConvention(model::builtInConventions(), basing));
        QVERIFY(list->name != "Gallic");
        const model::Archive archive(tests::newArchivePath());
        QVERIFY(!model::ArmyStore().newerEdition(archive.database(), list));
    }

    void aCampaignsBattleIsStillItsOwnInAnotherLanguage()
    {
        using namespace model::campaign;
        QFETCH_GLOBAL(QString, locale);
        Plan plan = tests::valleyPlan();
        for (const model::RuleSet* rules : rulesThatSuit(plan)) {
            model::installTranslations(QLocale(locale).language());
            plan.rules = rules->id();
            Campaign campaign = startCampaign("Test", plan, resolver::Seed{1});
            Umpire(campaign).moveArmy(tests::valley::eastArmy, tests::valley::middle);
            tests::march(campaign, tests::valley::westArmy, tests::valley::middle);
            carryOutOrders(campaign);
            const model::Scenario scenario = battleScenario(campaign, 1);
            const QByteArray record = model::writeRecord({scenario, battleSeed(campaign, 1), {}});

            model::installTranslations();
            const auto story = model::readRecord(record, model::Place("Saved"));
            auto& fight = dynamic_cast<model::Fight&>(*story);
            QVERIFY2(battleFoughtIn(campaign, fight) == 1, qPrintable(rules->id()));
            const model::Fight other(model::loadScenario("lost-battles/cannae"), fight.seed(), {});
            QVERIFY(!battleFoughtIn(campaign, other));
            fight.finish();
            settleBattle(campaign, 1, fight);
            QCOMPARE(campaign.now.turn, 1);
        }
    }

    void aLaddersBattleIsStillItsOwnInAnotherLanguage()
    {
        QFETCH_GLOBAL(QString, locale);
        for (const QString& id : model::builtInScenarioIds()) {
            model::installTranslations(QLocale(locale).language());
            model::Ladder ladder;
            ladder.rungs = {{model::ScenarioDocument(model::loadScenario(id))}};
            const model::Fight fight(ladder.nextBattle(), ladder.nextSeed(), {});
            model::installTranslations();
            QVERIFY2(ladder.awaits(fight), qPrintable(id));
            ladder.rungs[0].scenario.setHandicap({resolver::Side::First, 999});
            QVERIFY2(!ladder.awaits(fight), qPrintable(id));
        }
    }

    void aBuiltInNameMayBeTypedInAnyLanguageAndAnyCase()
    {
        QFETCH_GLOBAL(QString, locale);
        model::installTranslations(QLocale(locale).language());
        QCOMPARE(model::findShownName("ROME", {"Karthago", "Rom"}), 1);
        QCOMPARE(model::findShownName("karthago", {"Carthage", "Rome"}), 0);
        QCOMPARE(model::findShownName("new carthage", {"Rom", "Neukarthago"}), 1);
        QCOMPARE(model::findShownName("Rome", {"Rom", "Rome"}), 1);
        QVERIFY(!model::findShownName("Gondor", {"Karthago", "Rom"}));
    }

    void theFacesOfDiceMayBeTypedInAnyLanguage()
    {
        QFETCH_GLOBAL(QString, locale);
        model::installTranslations(QLocale(locale).language());
        const resolver::Roll roll = model::readRoll(QStringLiteral("grün, épée flag"), {.dice = 3},
                                                    model::ruleSet("commands-colors"), {});
        QVERIFY(std::ranges::equal(roll, QList{1, 5, 6}));
    }

    void aRuleSetKeepsItsBasingUnderItsTranslatedTitle()
    {
        QFETCH_GLOBAL(QString, locale);
        model::installTranslations(QLocale(locale).language());
        const model::Archive archive(tests::newArchivePath());
        QVERIFY(model::basingOf(archive.database(), model::ruleSet("stands").title())
                    .needsEqualFrontage);
    }

    void theExampleIsMadeInTheUsersLanguage()
    {
        QFETCH_GLOBAL(QString, locale);
        model::installTranslations(QLocale(locale).language());
        model::makeExample();
        const auto tidy = qScopeGuard([] { QFile::remove(model::examplePath()); });
        const model::Archive example(model::examplePath());
        const QList<QVariantList> rows = model::Collection::exchange().rows(example.database());
        const QStringList hastati =
            locale == "de_DE"
                ? QStringList{"Antike", QStringLiteral("Römer"), "Basiert"}
                : QStringList{QStringLiteral("Antiquité"), "Romains", QStringLiteral("Soclé")};
        for (const QString& word : hastati)
            QVERIFY2(rows[1].contains(word), qPrintable(word));
    }

    void theBuiltInListsAreTranslated()
    {
        QFETCH_GLOBAL(QString, locale);
        const QStringList command{"list", "lists", "--archive", tests::newArchivePath()};
        VERIFY_CONTAINS(runIn("C", command), "Polybian Roman");
        QVERIFY(!runIn(locale, command).contains("Polybian Roman"));
    }

    void germanNounsKeepTheirCapitals()
    {
        QFETCH_GLOBAL(QString, locale);
        model::installTranslations(QLocale(locale).language());
        QCOMPARE(model::inSentence("Nation"), locale == "de_DE" ? "Nation" : "nation");
    }

    void qtsOwnDialogsAreTranslated()
    {
        QFETCH_GLOBAL(QString, locale);
        QFETCH_GLOBAL(QString, cancel);
        model::installTranslations(QLocale(locale).language());
        const QDialogButtonBox buttons(QDialogButtonBox::Cancel);
        QCOMPARE(buttons.button(QDialogButtonBox::Cancel)->text().remove(u'&'), cancel);
    }

    void textFollowsTheLocaleAndJsonDoesNot()
    {
        QFETCH_GLOBAL(QString, locale);
        QFETCH_GLOBAL(QString, playtest);
        const QStringList command{"simulate", "lost-battles/cannae", "--battles=1200", "--seed=1",
                                  "--handicap=Carthage=90"};
        const QString english = tests::runMuster(command + QStringList{"--json"}).output;
        VERIFY_CONTAINS(english, "\"Carthage\"");

        qputenv("LC_ALL", locale.toLatin1() + ".UTF-8");
        VERIFY_CONTAINS(tests::runMuster(command).output, playtest);
        QCOMPARE(tests::runMuster(command + QStringList{"--json"}).output, english);
    }
};

MUSTER_TEST(LanguagesTest)
#include "LanguagesTest.moc"
