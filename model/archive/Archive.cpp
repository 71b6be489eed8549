#include "model/archive/Archive.h"

#include "model/archive/Backups.h"
#include "model/archive/Schema.h"

#include <QDir>
#include <QLockFile>
#include <QSaveFile>
#include <QStandardPaths>
#include <QThread>

#include <filesystem>

using namespace std::chrono_literals;

namespace model {
namespace {

using Storage = Database::Storage;

/// One name for a file, by whichever links it is reached.
QString resolvedPath(const QString& path)
{
    const QFileInfo file(path.isEmpty() ? Archive::defaultPath() : path);
    return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
}

std::shared_ptr<QLockFile> lockArchive(const QString& path)
{
    QFileInfo(path).dir().mkpath(".");
    auto lock = std::make_shared<QLockFile>(path + ".lock");
    // The system guards a living holder's lock, however old. This only clears a dead one's.
    lock->setStaleLockTime(50ms);
    if (lock->tryLock(200ms))
        return lock;
    throw InputError(Place(path),
                     lock->error() == QLockFile::LockFailedError
                         ? Archive::tr("another copy of Muster has this archive open, so it can be "
                                       "read but not changed. Close the other copy first.")
                         : Archive::tr("the archive cannot be changed, because its folder is "
                                       "read-only or the disk is full."));
}

void backUpAndMigrate(Database& database, const QString& path)
{
    Backups(path).make(Backups::Occasion::Upgrade);
    schema::migrate(database);
}

QString stagedPath(const QString& path)
{
    return path + ".restoring";
}

void copyOver(const QString& from, const QString& to)
{
    QFile source(from);
    QSaveFile target(to);
    if (source.open(QIODevice::ReadOnly) && target.open(QIODevice::WriteOnly)) {
        while (target.write(source.read(1 << 20)) > 0) {
        }
        if (target.size() == source.size() && target.commit())
            return;
    }
    throw InputError(Place(to),
                     Archive::tr("the backup cannot be put back (%1).").arg(target.errorString()));
}

} // namespace

QString Archive::defaultPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
           + "/Muster/archive.sqlite";
}

bool Archive::looksLikeOne(const QString& path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.read(6) == "SQLite";
}

Archive::Archive(QObject* parent)
    : QObject(parent)
{
}

Archive::Archive(const QString& path, QObject* parent)
    : QObject(parent)
{
    open(path);
}

Archive::~Archive() = default;

void Archive::open(const QString& path)
{
    const QString resolved = resolvedPath(path);
    std::shared_ptr<QLockFile> lock = resolved == m_path ? m_lock : nullptr;
    std::optional<Database> opened;
    if (QFileInfo::exists(resolved)) {
        opened.emplace(resolved, Storage::Existing);
        const schema::State state = schema::stateOf(*opened);
        if (state == schema::State::Empty) {
            opened.reset();
        } else if (state == schema::State::Older) {
            lock = lock ? lock : lockArchive(resolved);
            backUpAndMigrate(*opened, resolved);
        }
    }

    m_path = resolved;
    m_lock = lock;
    m_fileExists = m_databaseIsFile = opened.has_value();
    m_database = opened;
    m_wasHeldElsewhere = false;
    m_backedUp = {};
    emit changed({.rows = {}, .everything = true});
}

void Archive::claim()
{
    if (m_path.isEmpty())
        throw InputError(tr("No archive is open. Open or restore one from the File menu."));
    if (m_lock)
        return;
    const bool wasHeld = std::exchange(m_wasHeldElsewhere, true);
    m_lock = lockArchive(m_path);
    m_wasHeldElsewhere = wasHeld;
}

Database Archive::database() const
{
    if (QThread::currentThread() != thread())
        return newConnection();
    if (const bool exists = m_fileExists; !m_database || m_databaseIsFile != exists) {
        m_database = newConnection();
        m_databaseIsFile = exists;
    }
    return *m_database;
}

Database Archive::newConnection() const
{
    if (m_fileExists)
        return {m_path, Storage::Existing};
    Database empty(m_path, Storage::Memory);
    schema::migrate(empty);
    return empty;
}

void Archive::edit(const QString& name, const std::function<void(Database&)>& work)
{
    write([&](Database& connection) { return history::record(connection, name, work); });
}

bool Archive::edit(const QString& name, const std::function<void(Database&)>& work,
                   const std::stop_token& stop)
{
    try {
        edit(name, [&](Database& connection) {
            const std::stop_callback interrupt(stop, [&] { connection.interrupt(); });
            work(connection);
            if (stop.stop_requested())
                throw InputError(tr("Cancelled."));
        });
        return true;
    } catch (const InputError&) {
        if (!stop.stop_requested())
            throw;
        return false;
    }
}

QString Archive::nextName(history::Direction direction) const
{
    return history::nextName(database(), direction);
}

void Archive::step(history::Direction direction)
{
    write([&](Database& connection) { return history::step(connection, direction); });
}

void Archive::write(const std::function<Changes(Database&)>& work)
{
    QMutexLocker writing(&m_writing);
    claim();
    backUpDaily();
    if (!m_fileExists) {
        Database created(m_path, Storage::Create);
        if (schema::stateOf(created) != schema::State::Current)
            schema::migrate(created);
        m_fileExists = true;
    }
    Database connection = database();
    Changes changes = work(connection);
    changes.everything = std::exchange(m_wasHeldElsewhere, false);
    writing.unlock();

    if (changes.everything || !changes.rows.isEmpty())
        emit changed(changes);
}

void Archive::backUpDaily()
{
    if (std::exchange(m_backedUp, QDate::currentDate()) == QDate::currentDate())
        return;
    try {
        Backups(m_path).makeDaily();
    } catch (const InputError& error) {
        emit backupFailed(error.message());
    }
}

void Archive::restore(const QString& backupPath, const QString& path)
{
    prepareRestore(backupPath, path);
    finishRestore(path);
}

bool Archive::isOutdated(const QString& path)
{
    const QString resolved = resolvedPath(path);
    return QFileInfo::exists(resolved)
           && schema::stateOf(Database(resolved, Storage::Existing)) == schema::State::Older;
}

void Archive::upgrade(const QString& path)
{
    const QString resolved = resolvedPath(path);
    const auto lock = lockArchive(resolved);
    if (Database database(resolved, Storage::Existing);
        schema::stateOf(database) == schema::State::Older)
        backUpAndMigrate(database, resolved);
}

QString Archive::prepareRestore(const QString& backupPath, const QString& path)
{
    if (const Database backup(backupPath, Storage::Existing);
        schema::stateOf(backup) == schema::State::Empty
        || backup.value("PRAGMA quick_check") != "ok")
        backup.fail(tr("this backup is damaged. Try an earlier one."));

    const QString resolved = resolvedPath(path);
    const auto lock = lockFor(resolved);
    if (QFileInfo::exists(resolved))
        Backups(resolved).make(Backups::Occasion::Restore);
    copyOver(backupPath, stagedPath(resolved));
    if (Database staged(stagedPath(resolved), Storage::Existing);
        schema::stateOf(staged) == schema::State::Older)
        schema::migrate(staged);
    return stagedPath(resolved);
}

void Archive::finishRestore(const QString& path)
{
    const QString resolved = resolvedPath(path);
    auto lock = lockFor(resolved);
    m_database.reset();
    std::error_code error;
    std::filesystem::rename(QFile(stagedPath(resolved)).filesystemFileName(),
                            QFile(resolved).filesystemFileName(), error);
    if (error)
        throw InputError(
            Place(resolved),
            tr("the backup cannot be put back (%1).").arg(QString::fromLocal8Bit(error.message())));
    QFile::remove(resolved + "-journal");
    lock.reset();
    open(resolved);
}

std::shared_ptr<QLockFile> Archive::lockFor(const QString& resolved)
{
    if (resolved != m_path)
        return lockArchive(resolved);
    claim();
    return m_lock;
}

} // namespace model
