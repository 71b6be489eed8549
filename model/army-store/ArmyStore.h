#pragma once

#include "model/archive/Database.h"
#include "model/armies/ArmyCheck.h"

#include <QJsonObject>

#include <map>

namespace model {

struct ListSummary
{
    QString id;
    QString name;
    QString book;
    QList<Years> years;
    bool isBuiltIn = false;
};

struct ArmySummary
{
    RowId id = 0;
    QString name;
    QString listName;
    QString book;
    QString currency;
    Costs costs;
    Legality legality = Legality::Legal;
};

/// Muster's own lists and then the archive's, by book.
QList<ListSummary> listSummaries(const Database& database);
/// By name.
QList<ArmySummary> armySummaries(const Database& database);

/// The titles that a list can be filed under: those of the rule books on the user's shelf.
QStringList ruleBookTitles(const Database& database);

/// Those whose name, list or book holds each of the words typed, whatever the case and accents.
QList<ListSummary> matching(QList<ListSummary> lists, const QString& typed);
QList<ArmySummary> matching(QList<ArmySummary> armies, const QString& typed);

/// The army whose name is, or failing that alone contains, what was typed. Throws InputError.
RowId armyNamed(const Database& database, const QString& typed);

/// Reads and writes lists and armies. It remembers the editions that it has met, so that saving an
/// army does not write out its list again. Writes belong inside an edit of the archive. One thread
/// at a time may use it, and everything throws InputError.
class ArmyStore
{
    Q_DECLARE_TR_FUNCTIONS(ArmyStore)

public:
    enum class Saved { Added, Updated, Unchanged };

    /// Null if there is no list with that id.
    SharedList list(const Database& database, const QString& id);
    /// Replaces any list with the same id. Armies keep the edition that they have.
    static Saved saveList(Database& database, const ArmyList& list);
    static void removeList(Database& database, const QString& id);
    /// The list as it now stands, if that differs from this edition.
    SharedList newerEdition(const Database& database, const SharedList& edition);

    Army army(const Database& database, RowId id);
    /// A name that is taken gets a number after it.
    RowId addArmy(Database& database, const Army& army);
    void saveArmy(Database& database, RowId id, Army army);
    static void removeArmy(Database& database, RowId id);
    /// Whether the archive has an army that differs from this one in name at most.
    bool holdsArmy(const Database& database, const Army& army);

    /// After saving or removing lists, once however many they were.
    static void dropUnusedEditions(Database& database);

private:
    SharedList edition(const Database& database, const QString& digest);
    QString digestOf(const SharedList& list);
    QJsonObject bodyOf(const Army& army);

    QHash<QString, SharedList> m_editions;
    std::map<SharedList, QString> m_digests;
    QHash<QString, QStringList> m_translatedDigests;
};

} // namespace model
