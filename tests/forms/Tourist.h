#pragma once

#include "tests/support/BattleWindow.h"
#include "tests/support/Inspection.h"
#include "tests/support/Test.h"

#include <QtWidgets>

namespace tests {

/// The real window, which notes the faults of whatever it is told to look at.
class Tourist : public BattleWindow
{
public:
    explicit Tourist(const QString& archivePath)
    {
        archive().open(archivePath);
        // A dialog that nobody expects would otherwise wait for ever.
        connect(&m_watch, &QTimer::timeout, this, [this] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            if (dialog == std::exchange(m_lastSeen, dialog) && dialog && !m_isLooking
                && !dialog->inherits("QProgressDialog")) {
                qWarning().noquote() << faults.emplace_back("Unexpected: " + dialog->windowTitle());
                dialog->done(QDialog::Rejected);
            }
        });
        m_watch.start(1000);
    }

    QStringList faults;

    /// By its class, since its title depends on the language.
    void enter(const QString& name)
    {
        for (forms::Workspace* each : findChildren<forms::Workspace*>()) {
            if (each->inherits(qPrintable("forms::" + name + "Workspace")))
                return showWorkspace(each);
        }
        faults.append("There is no workspace " + name);
    }

    /// Presses the button or triggers the action of that name.
    void use(const QString& name)
    {
        for (auto* button : currentWorkspace()->findChildren<QAbstractButton*>(name)) {
            if (button->isVisible() && button->isEnabled())
                return button->click();
        }
        auto* action = currentWorkspace()->findChild<QAction*>(name);
        if (action && action->isEnabled())
            action->trigger();
        else
            faults.append(name + " cannot be used");
    }

    void choose(const QString& list, int row)
    {
        auto* view = find<QAbstractItemView>(list);
        view->setCurrentIndex(view->model()->index(row, 0));
    }

    void look(const QString& stop) { lookThrough(*this, *currentWorkspace(), stop); }

    /// The dialog is cancelled unless it is to be accepted.
    void lookAtDialog(const QString& stop, const std::function<void()>& open, bool accept = false)
    {
        const bool opened = answerDialog(open, [&](QWidget* dialog) {
            lookThrough(*dialog, *dialog, stop);
            accept ? static_cast<QDialog*>(dialog)->accept()
                   : static_cast<QDialog*>(dialog)->reject();
        });
        if (!opened)
            faults.append(stop + " opened no dialog");
    }

    void lookAtDialogs(const QStringList& openers)
    {
        for (const QString& opener : openers)
            lookAtDialog(opener, [&] { use(opener); });
    }

    /// At the page as it stands, and then at each of its other tabs.
    void lookThrough(QWidget& window, const QWidget& page, const QString& stop)
    {
        const QScopedValueRollback looking(m_isLooking, true);
        inspect(window, page, stop);
        for (QTabWidget* tabs : page.findChildren<QTabWidget*>()) {
            const int first = tabs->currentIndex();
            for (int tab = 0; tabs->isVisible() && tab < tabs->count(); ++tab) {
                if (tab == first || !tabs->isTabVisible(tab) || !tabs->isTabEnabled(tab))
                    continue;
                tabs->setCurrentIndex(tab);
                inspect(window, page, stop + u'-' + QString::number(tab));
            }
            tabs->setCurrentIndex(first);
        }
    }

private:
    void inspect(QWidget& window, const QWidget& page, const QString& stop)
    {
        // A layout's change climbs one parent for each turn of the event loop.
        for (int turn = 0; turn < 8; ++turn)
            QCoreApplication::sendPostedEvents();
        tests::screenshot(window, QString("tour-%1-%2-%3")
                                      .arg(QLatin1String(QTest::currentDataTag()))
                                      .arg(++m_stops, 3, 10, QChar(u'0'))
                                      .arg(stop));
        for (const QString& fault : faultsOfLayout(window) + unnamedControls(window)
                                        + unreachableActions(page) + clashingKeys(*this)) {
            if (!std::exchange(m_isKnown[fault], true))
                qWarning().noquote() << faults.emplace_back(stop + ": " + fault);
        }
    }

    QTimer m_watch;
    QPointer<QDialog> m_lastSeen;
    bool m_isLooking = false;
    int m_stops = 0;
    QHash<QString, bool> m_isKnown;
};

} // namespace tests
