#pragma once

#include "forms/armies/OutlineView.h"
#include "forms/campaigns/AtlasView.h"
#include "forms/campaigns/CampaignPage.h"
#include "tests/support/BattleWindow.h"
#include "tests/support/Test.h"

#include <QtWidgets>

namespace tests {

/// The real window at its Campaigns workspace.
class CampaignWindow : public BattleWindow
{
public:
    explicit CampaignWindow(const QString& archivePath)
    {
        archive().open(archivePath);
        goTo("Campaigns");
    }

    const forms::CampaignDesk& desk() const { return findChild<forms::CampaignPage*>()->desk(); }
    const model::campaign::Campaign& whole() const { return desk().whole(); }

    /// Of those so named, the one that can be seen.
    template <typename T>
    T* shown(const QString& name) const
    {
        for (T* widget : currentWorkspace()->findChildren<T*>(name)) {
            if (widget->isVisible())
                return widget;
        }
        qFatal("Nothing named %s can be seen", qPrintable(name));
    }
    void press(const QString& button) const
    {
        QTest::mouseClick(shown<QPushButton>(button), Qt::LeftButton);
    }

    void chooseOnShelf(const QString& words) const
    {
        auto* shelf = shown<forms::OutlineView>("shelf");
        const QModelIndexList found = shelf->model()->match(
            shelf->model()->index(0, 0), Qt::DisplayRole, words, 1, Qt::MatchContains);
        QVERIFY2(!found.isEmpty(), qPrintable(words));
        shelf->setCurrentRow(found.first().row());
    }

    static void accept(QWidget* dialog) { static_cast<QDialog*>(dialog)->accept(); }

    static void drag(QWidget* map, QPoint from, QPoint to)
    {
        QTest::mousePress(map, Qt::LeftButton, {}, from);
        QMouseEvent move(QEvent::MouseMove, to, map->mapToGlobal(to), {}, Qt::LeftButton, {});
        QApplication::sendEvent(map, &move);
        QTest::mouseRelease(map, Qt::LeftButton, {}, to);
    }

    /// Gives each dialog that opens, in turn, to the next of the replies.
    static bool answerEach(const std::function<void()>& open,
                           QList<std::function<void(QWidget*)>> replies)
    {
        QTimer watch;
        connect(&watch, &QTimer::timeout, &watch, [&] {
            QWidget* dialog = QApplication::activeModalWidget();
            if (dialog && !qobject_cast<QProgressDialog*>(dialog) && !replies.isEmpty())
                replies.takeFirst()(dialog);
        });
        watch.start(5);
        open();
        return QTest::qWaitFor([&] { return replies.isEmpty(); });
    }

    /// The battle that is offered, fought to its end in a window that has opened no campaign.
    static void playOfferedBattleAnotherDay(std::unique_ptr<CampaignWindow>& window,
                                            const QString& archivePath)
    {
        window->press("playButton");
        const model::Scenario scenario = window->fight().scenario();
        const resolver::Seed seed = window->fight().seed();
        window.reset();
        window = std::make_unique<CampaignWindow>(archivePath);
        window->start(scenario, {}, seed);
        window->finishBattle();
    }

    /// Plays the battle that is offered on the Battle page, and comes back.
    void playOfferedBattle()
    {
        press("playButton");
        finishBattle();
    }
    void finishBattle()
    {
        QCOMPARE(currentWorkspace()->windowTitle(), "Battle");
        QVERIFY(answerEach([this] { trigger("finish"); }, {[](QWidget* box) {
                               static_cast<QMessageBox*>(box)->defaultButton()->click();
                           }}));
        QTRY_COMPARE(currentWorkspace()->windowTitle(), "Campaigns");
    }

    /// The first side holds the field, and the second's first two pieces are destroyed.
    static void markSheet(QWidget* dialog)
    {
        dialog->findChild<QToolButton*>("shatteredBrush")->click();
        auto* pieces = dialog->findChild<QListWidget*>("secondPieces");
        for (const int row : {0, 1})
            QTest::mouseClick(pieces->viewport(), Qt::LeftButton, {},
                              pieces->visualItemRect(pieces->item(row)).center());
        QTest::keyClick(dialog->findChild<QComboBox*>("field"), Qt::Key_Down);
        tests::screenshot(*dialog, "campaign-result");
        accept(dialog);
    }
};

} // namespace tests
