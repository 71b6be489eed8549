#include "forms/scoring/ScoreWorkspace.h"
#include "forms/scoring/PieceGrid.h"
#include "model/scenarios/Scenario.h"
#include "model/scoring/KeptSheets.h"
#include "tests/support/Archives.h"
#include "tests/support/Test.h"
#include "tests/support/Windows.h"

class ScoreWorkspaceTest : public QObject
{
    Q_OBJECT

    class ScoreWindow : public tests::Window
    {
    public:
        explicit ScoreWindow(const QString& path = tests::newArchivePath())
        {
            archive().open(path);
            goTo("Score");
        }

        void type(const QString& entry, const QString& name, const QString& army) const
        {
            find<QWidget>(entry)->findChild<QLineEdit*>()->setText(name);
            find<QWidget>(entry)->findChild<QPlainTextEdit*>()->setPlainText(army);
        }

        /// Fighting values 36 and 30, so Gauls start with 18.
        void startSmallGame() const
        {
            type("firstArmy", "Rome", "3 x VLE, 2 AHC, BC");
            type("secondArmy", "Gauls", "8 AHI, AL");
            click("armiesButton");
        }

        void clickPiece(const QString& grid, int row) const
        {
            auto* pieces = find<forms::PieceGrid>(grid);
            QTest::mouseClick(pieces->viewport(), Qt::LeftButton, {},
                              pieces->visualItemRect(pieces->item(row)).center());
        }
    };

private slots:
    void clicksChangeTheVerdictAndAreKept()
    {
        const QString path = tests::newArchivePath();
        {
            ScoreWindow window(path);
            window.startSmallGame();
            VERIFY_CONTAINS(window.text("gameLabel"), "Gauls, 18 to 0: a clear victory");
            window.clickPiece("secondPieces", 0);
            VERIFY_CONTAINS(window.text("gameLabel"), "18 to 3: a narrow");
            window.click("shatteredBrush");
            for (const int row : {1, 2, 3})
                window.clickPiece("secondPieces", row);
            VERIFY_CONTAINS(window.text("gameLabel"), "Rome, 21 to 18");
            window.archive().undo();
            VERIFY_CONTAINS(window.text("gameLabel"), "Gauls, 18 to 15");

            auto* pieces = window.find<forms::PieceGrid>("secondPieces");
            pieces->setCurrentRow(8);
            QTest::keyClick(pieces, 'k');
            QTest::keyClick(window.find<QComboBox>("field"), Qt::Key_Down);
        }
        ScoreWindow again(path);
        VERIFY_CONTAINS(again.text("gameLabel"), "Rome, 27 to 18");
        VERIFY_CONTAINS(again.text("basisLabel"), "held by Rome");
        again.trigger("copySheet");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "Enemy generals killed: 12");

        again.trigger("deleteSheet");
        QVERIFY(model::kept_sheets::list(again.archive().database()).isEmpty());
        again.archive().undo();
        VERIFY_CONTAINS(again.text("gameLabel"), "Rome, 27 to 18");
        again.archive().redo();
        QVERIFY(again.find<QWidget>("newPage")->isVisible());
    }

    void valuesHandicapAndGradesCanBeOverridden()
    {
        ScoreWindow window;
        window.startSmallGame();
        window.clickPiece("firstPieces", 0);
        QVERIFY(tests::answerDialog(
            [&] { window.click("termsButton"); },
            [](QWidget* dialog) {
                dialog->findChild<QGroupBox*>("handicapGroup")->setChecked(true);
                dialog->findChild<QSpinBox*>("handicapPoints")->setValue(5);
                dialog->findChild<QSpinBox*>("clear")->setValue(10);
                qobject_cast<QSpinBox*>(dialog->findChild<QTableWidget*>()->cellWidget(0, 3))
                    ->setValue(7);
                qobject_cast<QDialog*>(dialog)->accept();
            }));
        VERIFY_CONTAINS(window.text("gameLabel"), "Gauls, 12 to 0: a clear victory");
    }

    void aScenarioOrATableStartsASheet()
    {
        ScoreWindow window;
        window.screenshot("score-new");
        window.click("scenarioButton");
        VERIFY_CONTAINS(window.text("gameLabel"), "Rome, 42 to 0");

        const QString magnesia = tests::samplePath("lost-battles/magnesia.csv");
        if (magnesia.isEmpty())
            QSKIP("The samples are not here");
        window.trigger("newSheet");
        QVERIFY(tests::chooseFile([&] { window.click("tableButton"); }, magnesia));
        VERIFY_CONTAINS(window.text("gameLabel"), "141 to 39: a stunning");
        window.screenshot("score-sheet");
        const QString pdf = tests::scratchPath("score.pdf");
        QVERIFY(tests::chooseFile([&] { window.trigger("savePdf"); }, pdf));
        QVERIFY(QFileInfo(pdf).size() > 1000);
    }

    void objectivesAreCountedKeptAndUndone()
    {
        const QString path = tests::newArchivePath();
        {
            ScoreWindow window(path);
            model::ScoreSheet sheet = model::sheetFor(model::loadScenario("die-is-cast/pharsalus"));
            sheet.objectives = {{"The camp", 12}, {"The ford", 5}};
            window.find<forms::ScoreWorkspace>()->start(sheet);
            auto* objectives = window.find<QTableWidget>("objectives");
            QTest::keyClick(objectives->cellWidget(0, 1), Qt::Key_Down);
            QTest::keyClick(objectives->cellWidget(1, 1), Qt::Key_End);
            window.screenshot("score-objectives");
        }
        ScoreWindow again(path);
        VERIFY_CONTAINS(again.text("gameLabel"), "Caesar, 12 to 5");
        again.archive().undo();
        VERIFY_CONTAINS(again.text("gameLabel"), "Caesar, 12 to 0");
    }

    void aMisspeltArmyIsPointedOut()
    {
        ScoreWindow window;
        window.type("firstArmy", "Rome", "3 x VLX");
        VERIFY_CONTAINS(window.find<QWidget>("firstArmy")->findChild<QLabel*>()->text(), "\"VLX\"");
        QVERIFY(!window.find<QPushButton>("armiesButton")->isEnabled());
    }

    void theCalculatorGivesTheHandicapAndASheet()
    {
        ScoreWindow window;
        window.find<QTabWidget>()->setCurrentIndex(2);
        window.type("firstNumbers", "Rome", "12,000 VLE, 18,000 ALE, 6,000 LLI, 4,500 AHC, UC");
        window.type("secondNumbers", "Carthage", "36,000 AHI, 1,500 VLC, 9,000 AHC, 37 AEL, BC");
        QCOMPARE(window.find<QSpinBox>("multiple")->value(), 6);
        // 83 against 70.
        QCOMPARE(window.text("handicapLabel"), "Handicap: 39 points to Rome.");
        window.screenshot("score-calculator");
        window.click("calculatedButton");
        VERIFY_CONTAINS(window.text("gameLabel"), "Rome, 39 to 0");
    }
};

MUSTER_TEST(ScoreWorkspaceTest)
#include "ScoreWorkspaceTest.moc"
