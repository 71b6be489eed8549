#include "forms/pack/PackDialog.h"
#include "tests/support/DesignerWindow.h"
#include "tests/support/Pdf.h"

using namespace tests;

class PackDialogTest : public QObject
{
    Q_OBJECT

    static bool waitForPages(const QWidget& dialog)
    {
        return QTest::qWaitFor([&] { return dialog.findChild<QPushButton*>("save")->isEnabled(); },
                               60'000);
    }

    static void keepOnly(const QWidget& dialog, const QString& part)
    {
        auto* parts = dialog.findChild<QListWidget*>("parts");
        for (int row = 0; row < parts->count(); ++row)
            parts->item(row)->setCheckState(parts->item(row)->text() == part ? Qt::Checked
                                                                             : Qt::Unchecked);
    }

    static QStringList savedPages(const QWidget& dialog, const QString& name)
    {
        const QString path = scratchPath(name);
        const bool saved =
            waitForPages(dialog)
            && chooseFile([&] { dialog.findChild<QPushButton*>("save")->click(); }, path);
        return saved ? pdfPages(path) : QStringList();
    }

private slots:
    void itSavesWhatWasChosen()
    {
        Window window;
        model::PackOptions options;
        options.occasion = {
            .convention = "Spring Show", .start = QTime(14, 0), .players = {"Player 1"}};
        forms::PackDialog dialog(window.archive(), model::loadScenario("die-is-cast/pharsalus"),
                                 options, &window);
        dialog.show();
        QVERIFY(waitForPages(dialog));
        screenshot(dialog, "pack");

        keepOnly(dialog, {});
        QTRY_COMPARE(dialog.findChild<QComboBox*>("page")->count(), 0);
        QVERIFY(!dialog.findChild<QPushButton*>("save")->isEnabled());

        keepOnly(dialog, "Briefings");
        QTest::keyClicks(dialog.findChild<QLineEdit*>("table"), "9");
        const QStringList pages = savedPages(dialog, "chosen.pdf");
        QCOMPARE(pages.size(), 6);
        VERIFY_CONTAINS(pages.first(), "Briefing for Player 1 only");
        VERIFY_CONTAINS(pages.last(), "Spring Show · Table 9");
    }

    void thePlaytestPageHandsOverItsFindings()
    {
        Window window;
        window.goTo("Playtest");
        window.find<QSpinBox>("battles")->setValue(123);
        window.click("runButton");
        QTRY_VERIFY_WITH_TIMEOUT(window.find<QToolButton>("packButton")->isEnabled(), 60'000);
        window.screenshot("pack-playtest");
        QStringList pages;
        QVERIFY(answerDialog([&] { window.click("packButton"); },
                             [&](QWidget* dialog) {
                                 keepOnly(*dialog, "Game master's sheet");
                                 pages = savedPages(*dialog, "findings.pdf");
                                 dialog->close();
                             }));
        VERIFY_CONTAINS(pages.value(0), "of 123 battles");
    }

    void theShelfOpensItWithoutACopy()
    {
        DesignerWindow window;
        QString title;
        QVERIFY(answerDialog([&] { window.findChild<QPushButton*>("shelfPackButton")->click(); },
                             [&](QWidget* dialog) {
                                 title = dialog->windowTitle();
                                 dialog->close();
                             }));
        QCOMPARE(title, "Convention Pack: Pharsalus, 48 BC");
    }

    void aClassOfThirtyCanHaveACommandEach()
    {
        DesignerWindow window;
        window.copyPharsalus();
        window.showPanel(2);
        for (const resolver::Side side : resolver::bothSides) {
            window.desk().setSide(side);
            window.find<QSpinBox>("playerCount")->setValue(15);
            window.click("divideButton");
        }
        QCOMPARE(window.document().scenario().commands.size(), 30);
    }

    void theDesignerOpensItForTheScenarioInHand()
    {
        DesignerWindow window;
        window.start("scutarii", "Telamon");
        window.add(resolver::Side::First, 2, 0);
        window.add(resolver::Side::Second, 2, 0);
        window.screenshot("pack-designer");
        QString title;
        QVERIFY(answerDialog([&] { window.trigger("packScenario"); },
                             [&](QWidget* dialog) {
                                 title = dialog->windowTitle();
                                 dialog->close();
                             }));
        QCOMPARE(title, "Convention Pack: Telamon");
    }
};

MUSTER_TEST(PackDialogTest)
#include "PackDialogTest.moc"
