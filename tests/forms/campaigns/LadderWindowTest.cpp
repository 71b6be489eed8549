#include "model/ladders/LadderFile.h"
#include "tests/forms/campaigns/CampaignWindow.h"
#include "tests/support/Archives.h"

using tests::CampaignWindow;

class LadderWindowTest : public QObject
{
    Q_OBJECT

    static model::Ladder kept(CampaignWindow& window)
    {
        const model::Database database = window.archive().database();
        return *model::LadderFile::open(database, model::LadderFile::all(database).first().id);
    }

private slots:
    void threeRungsAreSettledEachWayAndKept()
    {
        const QString path = tests::newArchivePath();
        {
            CampaignWindow window(path);
            QVERIFY(tests::answerDialog(
                [&] { window.press("ownLadderButton"); },
                [](QWidget* dialog) {
                    for (int rung = 0; rung < 3; ++rung)
                        dialog->findChild<QPushButton*>("addRungButton")->click();
                    tests::screenshot(*dialog, "ladder-new");
                    CampaignWindow::accept(dialog);
                }));
            QVERIFY(tests::answerDialog([&] { window.press("enterButton"); },
                                        CampaignWindow::markSheet));
            QCOMPARE(standingsOf(kept(window)).second.unitsLost, 2.0);
            window.playOfferedBattle();
            QCOMPARE(kept(window).games.last().score, *window.fight().result()->score);
        }

        CampaignWindow window(path);
        window.press("openChosenButton");
        VERIFY_CONTAINS(window.text("rungTitle"), "Game 3 of at most 3");
        window.press("resolveButton");
        VERIFY_CONTAINS(window.text("rungTitle"), "The ladder is over");
        window.archive().undo();
        VERIFY_CONTAINS(window.text("rungTitle"), "Game 3");
    }

    void aGameFinishedWhileItsLadderIsShutIsRecorded()
    {
        const QString path = tests::newArchivePath();
        auto window = std::make_unique<CampaignWindow>(path);
        window->chooseOnShelf("The road to the inn");
        window->press("openChosenButton");
        CampaignWindow::playOfferedBattleAnotherDay(window, path);
        QCOMPARE(kept(*window).games.size(), 1);
    }

    void theBuiltInLadderStartsFromTheShelf()
    {
        CampaignWindow window(tests::newArchivePath());
        window.chooseOnShelf("The road to the inn");
        window.press("openChosenButton");
        window.press("resolveButton");
        VERIFY_CONTAINS(window.text("rungTitle"), "Game 2 of at most 4");
        window.screenshot("ladder");
        window.press("takeBackButton");
        VERIFY_CONTAINS(window.text("rungTitle"), "A meeting engagement");
    }
};

MUSTER_TEST(LadderWindowTest)
#include "LadderWindowTest.moc"
