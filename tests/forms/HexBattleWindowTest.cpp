#include "forms/battle/DiceView.h"
#include "forms/battle/HandView.h"
#include "forms/battle/MapOrders.h"
#include "forms/battle/OddsView.h"
#include "model/battles/Record.h"
#include "resolver/battlefield/Hex.h"
#include "tests/support/BattleWindow.h"
#include "tests/support/Battles.h"
#include "tests/support/Test.h"

#include <QAbstractButton>
#include <QComboBox>

using namespace resolver;

/// Commands & Colors in the real window: cards, hexes, dice with faces and a shared screen.
class HexBattleWindowTest : public QObject
{
    Q_OBJECT

    static model::Scenario skirmish()
    {
        return tests::scenarioFrom(R"(title = "Skirmish"
            rules = "commands-colors"
            first = "South"
            [[sides]]
            name = "North"
            hand = 2
            banners = 2
            units = [{ troop = "phalanx", at = [3, 6] }, { troop = "bows", at = [0, 0] }]
            [[sides]]
            name = "South"
            hand = 2
            banners = 2
            units = [{ troop = "auxilia", at = [5, 6] }, { troop = "bows", at = [8, 6] },
                     { troop = "bows", at = [8, 7] }])");
    }

    static QList<QAbstractButton*> cards(const tests::BattleWindow& window)
    {
        return window.find<forms::HandView>()->findChildren<QAbstractButton*>();
    }
    static QString hand(const tests::BattleWindow& window)
    {
        QStringList names;
        for (const QAbstractButton* card : cards(window))
            names.append(card->text());
        return names.join(u'|');
    }
    static void nameCard(tests::BattleWindow& window, const QString& name)
    {
        window.find<QComboBox>("cardBox")->setCurrentText(name);
        window.click("cardButton");
        window.playOn();
    }

private slots:
    void aTurnIsPlayedByMouseWithRealCardsAndDice()
    {
        tests::BattleWindow window;
        window.start(skirmish(), {{CommanderKind::Standard, std::nullopt}, true, true});
        window.playOn();
        QCOMPARE(window.text("drawLabel"), "South: draw a card");
        nameCard(window, "Rally");
        nameCard(window, "Rally");
        VERIFY_CONTAINS(window.text("cardErrorLabel"), "No copy");
        window.screenshot("hex-real-cards");
        for (const char* name : {"Order Two Centre", "Out Flanked", "Double Time"})
            nameCard(window, QString::fromLatin1(name));
        QCOMPARE(hand(window), "Rally|Order Two Centre");
        QVERIFY(!window.log().join(u' ').contains("Out Flanked"));

        QTest::mouseClick(cards(window)[1], Qt::LeftButton);
        window.playOn();
        window.clickMap(Hex::at(5, 6).centre());
        window.clickMap(Hex::at(8, 6).centre());
        window.playOn();
        // A hold, and the eighteen hexes within two, less the phalanx's.
        QCOMPARE(window.page().orders()->options().size(), 18U);
        window.screenshot("hex-move");
        window.clickMap(Hex::at(4, 6).centre());
        window.click("finishButton");
        window.playOn();

        window.pointAt(Hex::at(3, 6).centre());
        // Of 216 throws, 8 are three hits, and one flag is ignored: none of the rest gives three.
        VERIFY_CONTAINS(window.find<forms::OddsView>()->accessibleDescription(),
                        "loses 3 blocks, holds: 3.7%");
        window.screenshot("hex-odds");
        window.clickMap(Hex::at(3, 6).centre());
        window.playOn();
        for (const char* face : {"red", "sword", "blue"})
            window.click(QString::fromLatin1(face));
        window.click("enterButton");
        window.screenshot("hex-real-dice");
        QCOMPARE(window.piece("North's Phalanx 1").strength, 2);
        QCOMPARE(window.find<forms::DiceView>()->accessibleDescription(), "red sword blue");
        QCOMPARE(window.text("rollLabel"), "North: roll 5 dice");

        const auto saved =
            model::readRecord(model::writeRecord(window.fight()), model::Place("saved"));
        QVERIFY(saved->lastFrame().board == window.board());
    }

    void aClickOnALeaderOrdersHimAndNotJustHisUnit()
    {
        tests::BattleWindow window;
        window.start(tests::scenarioFrom(
                         skirmish().text.replace("at = [8, 6]", "at = [8, 6], leader = 'Consul'")),
                     {{CommanderKind::Standard, std::nullopt}, false, true});
        window.playOn();
        for (const char* name : {"Leadership, Any Section", "Rally", "Out Flanked", "Double Time"})
            nameCard(window, QString::fromLatin1(name));
        QTest::mouseClick(cards(window)[0], Qt::LeftButton);
        window.playOn();
        window.clickMap(window.piece("Consul").footprint.centre());
        window.playOn();
        VERIFY_CONTAINS(window.text("promptLabel"), "3 orders");

        // A click on a unit that is out of the chain leaves the others on offer.
        window.clickMap(Hex::at(5, 6).centre());
        window.clickMap(Hex::at(8, 7).centre());
        VERIFY_CONTAINS(window.log().join(u' '), "Bows 2 is ordered");
    }

    void onASharedScreenAHandShowsOnlyWhenItsOwnerAsks()
    {
        tests::BattleWindow window;
        window.start(model::loadScenario("commands-colors/cynoscephalae"), tests::twoPeople);
        for (const auto& [side, other] :
             {std::pair<QString, QString>{"Macedon", "Rome"}, {"Rome", "Macedon"}}) {
            window.playOn();
            QVERIFY(hand(window).remove(u'|').isEmpty());
            QVERIFY(!window.page().orders()->orders());
            QVERIFY(!window.log().join(u' ').contains("Card drawn"));
            VERIFY_CONTAINS(window.text("idleLabel"), side);
            window.screenshot("hex-hand-over");

            window.click("revealButton");
            QVERIFY(!cards(window)[0]->text().isEmpty());
            VERIFY_CONTAINS(window.log().join(u' '), "Card drawn by " + side);
            QVERIFY(!window.log().join(u' ').contains("Card drawn by " + other));
            window.screenshot("hex-hand");
            window.click("delegateButton");
            for (window.playOn(); !window.fight().awaitsHandOver(); window.playOn())
                window.click("finishButton");
        }
    }
};

MUSTER_TEST(HexBattleWindowTest)
#include "HexBattleWindowTest.moc"
