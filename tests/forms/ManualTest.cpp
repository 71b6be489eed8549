#include "forms/shell/ManualPage.h"
#include "forms/shell/ManualWindow.h"
#include "model/base/Files.h"
#include "tests/support/Test.h"
#include "tests/support/Windows.h"

class ManualTest : public QObject
{
    Q_OBJECT

    static QString textOf(const QString& path) { return QString::fromUtf8(model::readFile(path)); }

    static QStringList anchorsIn(const QString& path)
    {
        const QRegularExpression heading("^#+ (.*)", QRegularExpression::MultilineOption);
        QStringList anchors;
        for (const QRegularExpressionMatch& match : heading.globalMatch(textOf(path)))
            anchors.append(forms::ManualPage::anchorOf(match.captured(1)));
        return anchors;
    }

    static forms::ManualPage* pressF1(tests::Window& window)
    {
        window.activateWindow();
        if (QTest::qWaitForWindowActive(&window))
            QTest::keyClick(&window, Qt::Key_F1);
        return window.find<forms::ManualPage>();
    }

private slots:
    void everyLinkLeadsSomewhere()
    {
        const QRegularExpression link(R"(\]\((?!https?:|LICENSE)([^)#]*)#?([^)]*)\))");
        for (QDirIterator pages(":/manual", {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
             pages.hasNext();) {
            const QFileInfo page(pages.next());
            for (const QRegularExpressionMatch& match : link.globalMatch(textOf(page.filePath()))) {
                const QString target =
                    match.captured(1).isEmpty()
                        ? page.filePath()
                        : QDir::cleanPath(page.dir().filePath(match.captured(1)));
                const QString anchor = match.captured(2);
                QVERIFY2(QFile::exists(target)
                             && (anchor.isEmpty() || anchorsIn(target).contains(anchor)),
                         qPrintable(page.fileName() + ": " + match.captured()));
            }
        }
    }

    void f1OpensThePageOfTheWorkspace()
    {
        tests::Window window;
        window.goTo("Odds");
        QCOMPARE(pressF1(window)->source().fileName(), "odds.md");
        window.goTo("Home");
        forms::ManualPage* page = pressF1(window);
        VERIFY_CONTAINS(page->toPlainText(), "historical wargamers");
        tests::screenshot(*page->window(), "manual");
    }

    void aLinkToAHeadingScrollsToIt()
    {
        forms::ManualWindow manual;
        manual.showPage("scenarios.md");
        auto* page = manual.findChild<forms::ManualPage*>();
        page->setSource(QUrl("playtests.md#balance"));
        QCOMPARE(page->cursorForPosition({30, 8}).block().text(), "Balance");
        QCOMPARE(manual.findChild<QListWidget*>()->currentItem()->text(), "Playtests and balance");
        tests::screenshot(manual, "manual-heading");
    }

    void searchGoesOnToTheNextPageThatHasTheWords()
    {
        forms::ManualWindow manual;
        manual.showPage("odds.md");
        auto* search = manual.findChild<QLineEdit*>();
        QTest::keyClicks(search, "sha-256");
        QTest::keyClick(search, Qt::Key_Return);
        auto* page = manual.findChild<forms::ManualPage*>();
        QCOMPARE(page->source().fileName(), "battle-records.md");
        QCOMPARE(page->textCursor().selectedText(), "SHA-256");
    }
};

MUSTER_TEST(ManualTest)
#include "ManualTest.moc"
