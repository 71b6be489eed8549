#include "model/base/Toml.h"
#include "model/base/Files.h"
#include "tests/support/Test.h"

#include <QStringEncoder>

using namespace model;

class TomlTest : public QObject
{
    Q_OBJECT

    static Toml parse(const QString& text) { return Toml::parse(text, Place("a.toml")); }

private slots:
    void keysMatchInAnyCase()
    {
        QCOMPARE(parse("Break_At = 40")["break-at"].integer(1, 100), 40);
        VERIFY_CONTAINS(tests::refusalOf([] { parse("a = 1\nA = 2"); }), "given twice");
    }

    void aKeyThatMayBeLeftOutIsStillCheckedIfGiven()
    {
        const Toml file = parse("bases = 9\nelite = false\nname = \"Guard\"\nat = [1, 2]");
        QCOMPARE(file.integerAt("bases", 1, 12, 6), 9);
        QCOMPARE(file.integerAt("ranks", 1, 12, 6), 6);
        QVERIFY(!file.flagAt("elite", true));
        QVERIFY(file.flagAt("regular", true));
        QCOMPARE(file.textAt("name"), "Guard");
        QCOMPARE(file.textAt("nation"), "");
        QCOMPARE(file.itemsAt("at").size(), 2U);
        QVERIFY(file.itemsAt("terrain").empty());
        VERIFY_CONTAINS(tests::refusalOf([&] { file.integerAt("bases", 1, 8, 6); }), "line 1");
        VERIFY_CONTAINS(tests::refusalOf([&] { file.flagAt("name"); }), "line 3");
    }

    void aComplaintNamesTheLineAndTheCure()
    {
        const Toml file = parse("\n\ntroop = \"hoplits\"");
        QCOMPARE(tests::refusalOf([&] {
                     file["troop"].oneOf({"archers", "hoplites"});
                 }),
                 "a.toml, line 3: unknown troop \"hoplits\". Did you mean \"hoplites\"?");
    }

    void numbersAreChecked_data()
    {
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("cause");
        QTest::newRow("too high") << "7"
                                  << "from 1 to 6";
        QTest::newRow("fraction") << "2.5"
                                  << "whole number";
        QTest::newRow("text") << "'six'"
                              << "must be a number";
        QTest::newRow("nan") << "nan"
                             << "must be a number";
        QTest::newRow("unfinished") << "[1,"
                                    << "not valid TOML";
    }

    void numbersAreChecked()
    {
        QFETCH(QString, value);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(tests::refusalOf([&] { parse("n = " + value)["n"].integer(1, 6); }), cause);
    }

    void deepNestingIsRefused()
    {
        for (const QString& text : {QString("a.").repeated(200'000) + "a = 1",
                                    QString("'a b'.").repeated(200'000) + "a=1",
                                    "a = " + QString(150, u'[') + QString(150, u']')})
            VERIFY_CONTAINS(tests::refusalOf([&] { parse(text); }), "limit of 100");
    }

    void textIsReadInTheEncodingItWasSavedIn()
    {
        const QString text("title = \"César à la bataille de Pharsale, une journée d'été\"\n");
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        for (const QByteArray& bytes : {text.toUtf8(), "\xef\xbb\xbf" + text.toUtf8(),
                                        text.toLatin1(), QByteArray(utf16(text))})
            QCOMPARE(decodeText(bytes), text);
    }
};

MUSTER_TEST(TomlTest)
#include "TomlTest.moc"
