#include "forms/archive/ArchiveMenu.h"

#include "forms/shell/Background.h"
#include "forms/shell/Messages.h"
#include "forms/shell/Shell.h"
#include "model/archive/Backups.h"
#include "model/example/Example.h"

#include <QApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QListView>
#include <QMenu>
#include <QSettings>
#include <QtConcurrentRun>

namespace forms {
namespace {

constexpr auto lastArchiveKey = "archive/last";

QString archiveFiles()
{
    return ArchiveMenu::tr("Muster archives (*.sqlite);;All files (*)");
}

} // namespace

ArchiveMenu::ArchiveMenu(model::Archive& archive, Shell& shell)
    : QObject(&shell)
    , m_archive(archive)
    , m_shell(shell)
{
    auto* menu = new QMenu(tr("&Archive"), &shell);
    menu->addAction(tr("&New…"), this, &ArchiveMenu::makeArchive);
    menu->addAction(tr("&Open…"), this, &ArchiveMenu::chooseArchive);
    menu->addAction(tr("Open &My Own"), this, [this] {
        open(isAt(model::examplePath()) ? QSettings().value(lastArchiveKey).toString() : QString());
        remember();
    });
    menu->addAction(tr("Open the &Example"), this, &ArchiveMenu::openExample);
    menu->addSeparator();
    menu->addAction(tr("&Restore a Backup…"), this, &ArchiveMenu::restoreBackup)
        ->setObjectName("restore");
    shell.addFileAction(menu->menuAction());

    connect(
        &archive, &model::Archive::backupFailed, this,
        [this](const QString& message) { showError(&m_shell, message); }, Qt::QueuedConnection);
}

void ArchiveMenu::open(const QString& path)
{
    const QString tried = path.isEmpty() ? model::Archive::defaultPath() : path;
    if (m_lastTried.isEmpty() || !model::Backups(tried).list().isEmpty())
        m_lastTried = tried;
    leaveArchive();
    bool isOutdated = false;
    if (!attempt(&m_shell, [&] { isOutdated = model::Archive::isOutdated(path); }))
        return;
    if (isOutdated
        && !runInBackground(&m_shell, tr("Bringing the archive up to date…"),
                            [&](const std::stop_token&) { model::Archive::upgrade(path); }))
        return;
    if (attempt(&m_shell, [&] { m_archive.open(path); }))
        settleIn();
}

void ArchiveMenu::openAtStart(const QString& named)
{
    if (!named.isEmpty()) {
        open(named);
        return;
    }
    const QString last = QSettings().value(lastArchiveKey).toString();
    const bool isGone = !last.isEmpty() && !QFile::exists(last);
    if (isGone)
        showError(&m_shell,
                  tr("%1 cannot be found, so your default archive is opened instead.").arg(last));
    open(isGone ? QString() : last);
}

void ArchiveMenu::openExample()
{
    if (runInBackground(&m_shell, tr("Making the example"),
                        [](const std::stop_token&) { model::makeExample(); }))
        open(model::examplePath());
}

void ArchiveMenu::chooseArchive()
{
    const QString path = QFileDialog::getOpenFileName(&m_shell, tr("Open an Archive"),
                                                      m_archive.path(), archiveFiles());
    if (!path.isEmpty()) {
        open(path);
        remember();
    }
}

void ArchiveMenu::makeArchive()
{
    QFileDialog dialog(&m_shell, tr("New Archive"), {}, archiveFiles());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("sqlite");
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().value(0);
    if (QFile file(path); !file.open(QIODevice::NewOnly)) {
        showError(&m_shell, tr("%1 cannot be made (%2).").arg(path, file.errorString()));
        return;
    }
    open(path);
    remember();
}

void ArchiveMenu::restoreBackup()
{
    const QString path = m_lastTried;
    const QList<model::Backups::Backup> backups = model::Backups(path).list();
    if (backups.isEmpty()) {
        showNotice(&m_shell,
                   tr("%1 has no backups yet. One is made on each day that you use it.").arg(path));
        return;
    }
    QStringList names;
    for (const model::Backups::Backup& backup : backups) {
        names.append(tr("%1. %2, %3: %4")
                         .arg(QString::number(names.size() + 1),
                              QLocale().toString(backup.made.date()),
                              QLocale().toString(backup.made.time(), QLocale::ShortFormat),
                              model::Backups::describe(backup.occasion)));
    }

    QInputDialog dialog(&m_shell);
    dialog.setWindowTitle(tr("Restore a Backup"));
    dialog.setLabelText(plainToolTip(
        tr("Put a backup in place of %1.\nWhat it holds now is kept as another backup.")
            .arg(path)));
    dialog.setComboBoxItems(names);
    dialog.setOption(QInputDialog::UseListViewForComboBoxItems);
    for (QListView* list : dialog.findChildren<QListView*>())
        list->setAccessibleName(dialog.windowTitle());
    dialog.setOkButtonText(tr("&Restore"));
    if (dialog.exec() != QDialog::Accepted)
        return;
    leaveArchive();
    const QString backup = backups[names.indexOf(dialog.textValue())].path;
    QString copy;
    if (runInBackground(
            &m_shell, tr("Restoring the backup…"),
            [&](const std::stop_token&) { copy = m_archive.prepareRestore(backup, path); })
        && attempt(&m_shell, [&] { m_archive.finishRestore(path); }))
        settleIn();
    else if (!copy.isEmpty())
        QFile::remove(copy);
}

/// What is half typed belongs to the archive that is being left.
void ArchiveMenu::leaveArchive()
{
    if (QWidget* focus = m_shell.focusWidget())
        focus->clearFocus();
}

bool ArchiveMenu::isAt(const QString& path) const
{
    return m_archive.path() == path || m_archive.path() == QFileInfo(path).canonicalFilePath();
}

void ArchiveMenu::remember()
{
    if (isAt(model::examplePath()))
        return;
    QSettings().setValue(lastArchiveKey,
                         isAt(model::Archive::defaultPath()) ? QString() : m_archive.path());
}

void ArchiveMenu::settleIn()
{
    const QString path = m_lastTried = m_archive.path();
    if (isAt(model::examplePath()))
        m_shell.setWindowTitle(
            tr("Example archive (File > Archive > Open My Own to leave) - Muster"));
    else if (isAt(model::Archive::defaultPath()))
        m_shell.setWindowTitle({});
    else
        m_shell.setWindowTitle(tr("%1 - Muster").arg(QFileInfo(path).fileName()));

    // Made now, the day's backup will not hold up the first edit, which reports any failure.
    if (attempt(&m_shell, [&] { m_archive.claim(); }))
        std::ignore = QtConcurrent::run([path] { model::Backups(path).makeDaily(); });
}

} // namespace forms
