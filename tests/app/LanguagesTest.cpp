#include "model/base/Translations.h"
#include "model/battles/Record.h"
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
