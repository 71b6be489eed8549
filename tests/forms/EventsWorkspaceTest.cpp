#include "forms/pack/PackDialog.h"
#include "forms/scenarios/ScenarioBox.h"
#include "forms/scoring/PieceGrid.h"
#include "model/army-store/ArmyStore.h"
#include "model/events/KeptShows.h"
#include "tests/support/Archives.h"
#include "tests/support/Test.h"
#include "tests/support/Windows.h"

using namespace model::events;

class EventsWorkspaceTest : public QObject
{
    Q_OBJECT

    class EventsWindow : public tests::Window
    {
    public:
        EventsWindow()
        {
            archive().open(tests::newArchivePath());
            goTo("Events");
        }

        /// Opens an action's dialog, fills it in and accepts it.
        void fillIn(const QString& action, const std::function<void(QWidget*)>& fill)
        {
            QVERIFY(tests::answerDialog([&] { trigger(action); },
                                        [&](QWidget* dialog) {
                                            fill(dialog);
                                            tests::screenshot(*dialog, "events-" + action);
                                            qobject_cast<QDialog*>(dialog)->accept();
                                        }));
        }

        QString cell(const QString& view, int row, int column) const
        {
            return find<QTreeView>(view)->model()->index(row, column).data().toString();
        }

        Show first()
        {
            const model::Database database = archive().database();
            return *KeptShows::load(database, KeptShows::list(database).first().id);
        }
    };

    static void routSome(QWidget* dialog, const QString& grid, int count)
    {
        auto* pieces = dialog->findChild<forms::PieceGrid*>(grid);
        for (int row = 0; row < count; ++row) {
            pieces->setCurrentRow(row);
            QTest::keyClick(pieces, 'r');
        }
    }

private slots:
    void aMatchIsPlannedPlayedAndRanked()
    {
        EventsWindow window;
        window.screenshot("events-empty");
        window.fillIn("newEvent", [](QWidget* dialog) {
            dialog->findChild<QLineEdit*>("name")->setText("Crécy & <b>after</b>");
            dialog->findChild<QPushButton*>("addDay")->click();
            dialog->findChild<QPushButton*>("addTable")->click();
        });
        QCOMPARE(window.first().timeSlots.size(), 4);
        QCOMPARE(window.first().timeSlots.last().day, QDate::currentDate().addDays(1));
        QCOMPARE(window.first().tables.last().name, "Table 2");
        VERIFY_CONTAINS(window.text("details"), "Press Add Game");

        window.fillIn("addGame", [](QWidget* dialog) {
            dialog->findChild<forms::ScenarioBox*>()->setScenario(
                model::loadScenario("lost-battles/leuctra"));
            dialog->findChild<QSpinBox*>("aTurn")->setValue(120);
            auto* seats = dialog->findChild<QTableWidget*>("seats");
            QTest::keyClicks(seats->cellWidget(0, 2), "Player 1");
            QTest::keyClicks(seats->cellWidget(seats->rowCount() - 1, 2), "Player 2");
        });
        QTRY_COMPARE(window.text("warningsHeading"), "1 warning");
        VERIFY_CONTAINS(window.find<QListWidget>("warnings")->item(0)->text(), "may overrun");
        window.screenshot("events-warning");

        window.fillIn("enterResult", [](QWidget* dialog) {
            routSome(dialog, "secondPieces", 6);
            // A stray Escape asks before it loses the marks.
            QVERIFY(tests::answerDialog([&] { QTest::keyClick(dialog, Qt::Key_Escape); },
                                        &QWidget::close));
            QVERIFY(dialog->isVisible());
        });
        window.fillIn("rematch", [](QWidget*) {});
        window.fillIn("enterResult", [](QWidget* dialog) { routSome(dialog, "secondPieces", 2); });
        const Show show = window.first();
        QCOMPARE(show.timeOf(show.runs.last())->start, QTime(14, 0));
        QCOMPARE(window.cell("standings", 0, 1), "Player 1");
        QCOMPARE(window.cell("matches", 0, 0), "Player 1");

        window.archive().undo();
        QCOMPARE(window.cell("matches", 0, 3), "To play");
        window.trigger("copyListing");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "Rules: Lost Battles");
        const QString path = tests::scratchPath("games.ics");
        QVERIFY(tests::chooseFile([&] { window.trigger("saveCalendar"); }, path));
        QVERIFY(QFileInfo(path).size() > 0);
        window.trigger("deleteEvent");
        QVERIFY(window.find<QWidget>("emptyPage")->isVisible());
    }

    void aRefusedGameComesBackAsItWasTyped()
    {
        EventsWindow window;
        window.fillIn("newEvent", [](QWidget* dialog) {
            dialog->findChild<QLineEdit*>("name")->setText("Club night");
        });
        const QString tooLong = QString("Charge! ").repeated(2'501);
        QString refusal;
        QString offeredAgain;
        QTimer user;
        user.callOnTimeout([&] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            if (const auto* box = qobject_cast<QMessageBox*>(dialog)) {
                refusal = box->text();
                dialog->close();
            } else if (dialog) {
                auto* description = dialog->findChild<QPlainTextEdit*>("description");
                offeredAgain = description->toPlainText();
                description->setPlainText(tooLong);
                dialog->done(refusal.isEmpty() ? QDialog::Accepted : QDialog::Rejected);
            }
        });
        user.start(5);
        window.trigger("addGame");
        VERIFY_CONTAINS(refusal, "Shorten it");
        QCOMPARE(offeredAgain, tooLong);
        QVERIFY(window.first().runs.isEmpty());
    }

    void theExampleHoldsSixPlayerPharsalusReadyToPrint()
    {
        EventsWindow window;
        window.click("emptyExample");
        QCOMPARE(model::armySummaries(window.archive().database()).size(), 2);
        QCOMPARE(window.cell("runs", 0, 2), "Pharsalus, 48 BC");
        QCOMPARE(window.cell("runs", 0, 4), "6 of 6");
        QTRY_VERIFY(window.text("warningsHeading").startsWith("No game clashes"));
        window.screenshot("events-games");
        QVERIFY(tests::answerDialog([&] { window.trigger("printPack"); },
                                    [](QWidget* dialog) {
                                        QVERIFY(qobject_cast<forms::PackDialog*>(dialog));
                                        tests::screenshot(*dialog, "events-pack");
                                        dialog->close();
                                    }));
        window.fillIn("editGame", [](QWidget*) {});
        QCOMPARE(window.archive().nextName(model::history::Direction::Undo), "Add Example Events");

        QTest::keyClick(window.find<QComboBox>("shows"), Qt::Key_Down);
        window.find<QTabWidget>("tabs")->setCurrentIndex(2);
        QCOMPARE(window.cell("matches", 0, 5), "Cannae, 216 BC");
        window.screenshot("events-results");

        const auto* sidebar = window.find<QListWidget>("sidebar");
        QCOMPARE(window.size(), QSize(1280, 720));
        QCOMPARE(sidebar->verticalScrollBar()->maximum(), 0);
    }
};

MUSTER_TEST(EventsWorkspaceTest)
#include "EventsWorkspaceTest.moc"
