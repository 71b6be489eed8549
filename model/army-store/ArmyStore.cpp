#include "model/army-store/ArmyStore.h"

#include "model/armies/ArmyJson.h"
#include "model/base/Spelling.h"
#include "model/base/Translations.h"
#include "model/exchange/Names.h"
#include "model/lists/ListToml.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace model {
namespace {

const QStringList legalityKeys{"legal", "unchecked", "illegal"};

QByteArray compactJson(const QJsonObject& json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

QString digestOfBytes(const QByteArray& bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex());
}

QString digestWithoutName(QJsonObject army)
{
    army.remove(u"name");
    return digestOfBytes(compactJson(army));
}

bool hasEdition(const Database& database, const QString& digest)
{
    return database.value("SELECT 1 FROM list_editions WHERE digest = ?", {digest}).isValid();
}

void addEdition(Database& database, const QString& digest, const QByteArray& json)
{
    database.run("INSERT OR IGNORE INTO list_editions VALUES (?, ?)", {digest, qCompress(json, 1)});
}

} // namespace

QList<ListSummary> listSummaries(const Database& database)
{
    QList<ListSummary> summaries;
    for (const SharedList& list : builtInLists())
        summaries.append({list->id, list->name, list->book, list->years, true});
    for (Query row = database.select(
             "SELECT list_id, name, book, first_year, last_year FROM lists ORDER BY book, id");
         row.next();) {
        summaries.append({row.text(0), row.text(1), row.text(2), {}, false});
        if (!row.isNull(3))
            summaries.last().years = {{row.value(3).toInt(), row.value(4).toInt()}};
    }
    return summaries;
}

QList<ArmySummary> armySummaries(const Database& database)
{
    QList<ArmySummary> summaries;
    for (Query row = database.select("SELECT id, name, list_name, book, currency, costs, legality "
                                     "FROM armies ORDER BY name COLLATE NOCASE");
         row.next();) {
        Costs costs;
        const QJsonObject stored = QJsonDocument::fromJson(row.bytes(5)).object();
        for (auto cost = stored.begin(); cost != stored.end(); ++cost)
            costs.insert(cost.key(), cost->toDouble());
        const auto legality = std::max<qsizetype>(0, legalityKeys.indexOf(row.text(6)));
        summaries.append({row.integer(0), row.text(1), row.text(2), row.text(3), row.text(4), costs,
                          static_cast<Legality>(legality)});
    }
    return summaries;
}

QStringList ruleBookTitles(const Database& database)
{
    QStringList titles;
    for (Query row =
             database.select("SELECT DISTINCT title FROM books ORDER BY title COLLATE NOCASE");
         row.next();)
        titles.append(row.text(0));
    return titles;
}

QList<ListSummary> matching(QList<ListSummary> lists, const QString& typed)
{
    lists.removeIf([&](const ListSummary& list) {
        return !holdsWords({list.name, list.book}, typed);
    });
    return lists;
}

QList<ArmySummary> matching(QList<ArmySummary> armies, const QString& typed)
{
    armies.removeIf([&](const ArmySummary& army) {
        return !holdsWords({army.name, army.listName, army.book}, typed);
    });
    return armies;
}

RowId armyNamed(const Database& database, const QString& typed)
{
    QStringList names;
    QList<RowId> ids;
    for (Query row = database.select("SELECT id, name FROM armies ORDER BY name"); row.next();) {
        ids.append(row.integer(0));
        names.append(row.text(1));
    }
    if (const auto found = findName(typed, names))
        return ids[*found];
    if (names.isEmpty())
        throw InputError(
            ArmyStore::tr("There is no army called %1: the archive has none.").arg(quoted(typed)));
    throw InputError(ArmyStore::tr("There is no army called %1. %2")
                         .arg(quoted(typed), suggestion(typed, names)));
}

SharedList ArmyStore::list(const Database& database, const QString& id)
{
    const QVariant digest = database.value("SELECT edition FROM lists WHERE list_id = ?", {id});
    if (digest.isValid())
        return edition(database, digest.toString());
    const auto builtIn = std::ranges::find(builtInLists(), id, &ArmyList::id);
    return builtIn == builtInLists().end() ? nullptr : *builtIn;
}

ArmyStore::Saved ArmyStore::saveList(Database& database, const ArmyList& list)
{
    const QByteArray json = compactJson(listToJson(list));
    const QString digest = digestOfBytes(json);
    const QVariant old = database.value("SELECT edition FROM lists WHERE list_id = ?", {list.id});
    if (old == digest)
        return Saved::Unchanged;
    addEdition(database, digest, json);
    const bool isDated = !list.years.isEmpty();
    database.run("INSERT INTO lists (list_id, name, book, first_year, last_year, edition) "
                 "VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (list_id) DO UPDATE "
                 "SET name = ?2, book = ?3, first_year = ?4, last_year = ?5, edition = ?6",
                 {list.id, list.name, list.book, isDated ? list.years.first().first : QVariant(),
                  isDated ? list.years.last().last : QVariant(), digest});
    return old.isValid() ? Saved::Updated : Saved::Added;
}

void ArmyStore::removeList(Database& database, const QString& id)
{
    database.run("DELETE FROM lists WHERE list_id = ?", {id});
}

SharedList ArmyStore::newerEdition(const Database& database, const SharedList& edition)
{
    SharedList current = list(database, edition->id);
    if (!current || digestOf(current) == digestOf(edition))
        return nullptr;
    if (!builtInLists().contains(current))
        return current;

    // The same list in another language is no newer.
    QStringList& translations = m_translatedDigests[current->id];
    if (translations.isEmpty()) {
        translations = inEveryLanguage(
            [&] { return digestOfBytes(compactJson(listToJson(*readBuiltInList(current->id)))); });
    }
    return translations.contains(digestOf(edition)) ? nullptr : current;
}

Army ArmyStore::army(const Database& database, RowId id)
{
    Query row = database.select("SELECT name, body FROM armies WHERE id = ?", {id});
    if (!row.next())
        throw InputError(tr("That army is no longer in the archive."));
    return armyFromJson(
        QJsonDocument::fromJson(row.bytes(1)).object(), Place(row.text(0)),
        [&](const QJsonValue& digest) { return edition(database, digest.toString()); });
}

RowId ArmyStore::addArmy(Database& database, const Army& army)
{
    const RowId id =
        database.insert("INSERT INTO armies (name, list_name, book, currency, costs, "
                        "legality, digest, body) VALUES ('', '', '', '', '', '', '', '')",
                        {});
    saveArmy(database, id, army);
    return id;
}

void ArmyStore::saveArmy(Database& database, RowId id, Army army)
{
    const QString wanted = army.name.trimmed().isEmpty() ? tr("Army") : army.name.trimmed();
    army.name = wanted;
    for (int copy = 2;
         database.value("SELECT 1 FROM armies WHERE name = ? AND id <> ?", {army.name, id})
             .isValid();
         ++copy)
        army.name = tr("%1 (%2)").arg(wanted, QString::number(copy));

    const QJsonObject body = bodyOf(army);
    const Reckoning reckoning(army);
    const ArmyList& main = *army.forces.first().list;
    database.run("UPDATE armies SET name = ?, list_name = ?, book = ?, currency = ?, costs = ?, "
                 "legality = ?, digest = ?, body = ? WHERE id = ?",
                 {army.name, main.name, main.book, army.currency(),
                  QString::fromUtf8(compactJson(costsToJson(reckoning.costs()))),
                  legalityKeys[static_cast<int>(checkArmy(reckoning).legality())],
                  digestWithoutName(body), QString::fromUtf8(compactJson(body)), id});

    for (const Force& force : std::as_const(army.forces)) {
        const QString digest = digestOf(force.list);
        if (!hasEdition(database, digest))
            addEdition(database, digest, compactJson(listToJson(*force.list)));
        database.run("INSERT OR IGNORE INTO army_editions VALUES (?, ?)", {id, digest});
    }
    // An edition that this leaves unused goes with the next list or army to be removed.
    database.run(
        "DELETE FROM army_editions WHERE army = ?1 AND edition NOT IN "
        "(SELECT value FROM json_each((SELECT body FROM armies WHERE id = ?1), '$.lists'))",
        {id});
}

void ArmyStore::removeArmy(Database& database, RowId id)
{
    database.run("DELETE FROM armies WHERE id = ?", {id});
}

bool ArmyStore::holdsArmy(const Database& database, const Army& army)
{
    return database
        .value("SELECT 1 FROM armies WHERE digest = ?", {digestWithoutName(bodyOf(army))})
        .isValid();
}

void ArmyStore::dropUnusedEditions(Database& database)
{
    database.run("DELETE FROM list_editions WHERE digest NOT IN "
                 "(SELECT edition FROM lists UNION SELECT edition FROM army_editions)");
}

SharedList ArmyStore::edition(const Database& database, const QString& digest)
{
    if (SharedList known = m_editions.value(digest))
        return known;
    const QVariant body =
        database.value("SELECT body FROM list_editions WHERE digest = ?", {digest});
    SharedList read = std::make_shared<ArmyList>(
        listFromJson(QJsonDocument::fromJson(qUncompress(body.toByteArray())).object(),
                     Place(tr("The archive"))));
    m_editions.insert(digest, read);
    m_digests.emplace(read, digest);
    return read;
}

QString ArmyStore::digestOf(const SharedList& list)
{
    QString& digest = m_digests[list];
    if (digest.isEmpty())
        digest = digestOfBytes(compactJson(listToJson(*list)));
    return digest;
}

QJsonObject ArmyStore::bodyOf(const Army& army)
{
    return armyToJson(army, [&](const SharedList& list) { return digestOf(list); });
}

} // namespace model
