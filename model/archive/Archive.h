#pragma once

#include "model/archive/History.h"

#include <QDate>
#include <QMutex>
#include <QObject>

#include <stop_token>

class QLockFile;

namespace model {

/// Everything that the user keeps, in one SQLite file. The file is made by the first edit; until
/// then the archive reads as empty. Every failure throws InputError and changes nothing.
///
///     archive.edit(tr("Rename Army"), [&](Database& database) {
///         database.run("UPDATE armies SET name = ? WHERE id = ?", {name, id});
///     });
///
/// Any thread may read, edit, undo and redo. Only the archive's own may open or restore.
class Archive : public QObject
{
    Q_OBJECT

public:
    static QString defaultPath();
    /// Whether a file is meant as an archive, as against a battle or a scenario.
    static bool looksLikeOne(const QString& path);

    /// Empty, and closed to edits until it is opened.
    explicit Archive(QObject* parent = nullptr);
    explicit Archive(const QString& path, QObject* parent = nullptr);
    ~Archive() override;

    /// An empty path means the default. On failure the archive that was open stays open.
    void open(const QString& path);
    /// Empty until it is opened.
    const QString& path() const { return m_path; }

    /// Keeps other copies of Muster from editing the file. The first edit does this itself.
    void claim();

    /// For reading, on the calling thread.
    Database database() const;
    /// A connection of its own, to hand to a worker.
    Database newConnection() const;

    /// One transaction, saved at once and undone as one. The name follows "Undo" in the menu.
    /// Work that changes nothing leaves no trace. The work must not start another edit.
    void edit(const QString& name, const std::function<void(Database&)>& work);
    /// The same, but a stop before it is saved abandons it, and gives false.
    bool edit(const QString& name, const std::function<void(Database&)>& work,
              const std::stop_token& stop);

    /// Empty if there is nothing to undo or redo.
    QString nextName(history::Direction direction) const;
    void step(history::Direction direction);
    void undo() { step(history::Direction::Undo); }
    void redo() { step(history::Direction::Redo); }

    /// Puts a backup in place of the file at the path, which becomes a backup itself, and opens it.
    void restore(const QString& backupPath, const QString& path);

    // The slow parts of opening and restoring, for a worker to do beforehand.

    static bool isOutdated(const QString& path);
    /// Backs up an older archive, and brings it up to date.
    static void upgrade(const QString& path);
    /// Backs up the file at the path, and lays an up-to-date copy of the backup beside it.
    /// Returns the path of that copy.
    QString prepareRestore(const QString& backupPath, const QString& path);
    /// Then, on the archive's own thread, this puts the copy in its place and opens it.
    void finishRestore(const QString& path);

signals:
    void changed(const model::Changes& changes);
    /// An edit went ahead without the day's backup.
    void backupFailed(const QString& message);

private:
    void write(const std::function<Changes(Database&)>& work);
    void backUpDaily();
    std::shared_ptr<QLockFile> lockFor(const QString& resolved);

    QString m_path;
    std::shared_ptr<QLockFile> m_lock;
    /// The archive's own thread's. It is in memory while there is no file.
    mutable std::optional<Database> m_database;
    mutable bool m_databaseIsFile = false;
    std::atomic<bool> m_fileExists = false;
    /// Another copy has held the file since it was opened, and may have changed it.
    bool m_wasHeldElsewhere = false;
    QDate m_backedUp;
    QMutex m_writing;
};

} // namespace model
