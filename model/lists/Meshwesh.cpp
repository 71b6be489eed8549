#include "model/lists/Meshwesh.h"

#include "model/armies/ArmyUnits.h"
#include "model/base/Spelling.h"
#include "model/exchange/SheetTable.h"
#include "model/lists/ListBuilding.h"

#include <QDir>
#include <QJsonDocument>

namespace model {
namespace {

struct TriumphTroop
{
    const char* code;
    const char* name;
    int cost;
    resolver::TroopClass troopClass;
    /// The usual number on a stand; the rules count only stands.
    int figures;
};

using resolver::TroopClass;
constexpr std::array<TriumphTroop, 26> triumphTroops{{
    {"ARC", "Archers", 4, TroopClass::Archers, 4},
    {"ART", "Artillery", 3, TroopClass::Artillery, 1},
    {"BAD", "Bad Horse", 3, TroopClass::HeavyHorse, 3},
    {"BLV", "Bow Levy", 2, TroopClass::Archers, 3},
    {"BTX", "Battle Taxi", 3, TroopClass::Chariots, 1},
    {"CAT", "Cataphracts", 4, TroopClass::Cataphracts, 4},
    {"CHT", "Chariots", 4, TroopClass::Chariots, 1},
    {"ECV", "Elite Cavalry", 4, TroopClass::HeavyHorse, 3},
    {"EFT", "Elite Foot", 4, TroopClass::HeavyFoot, 4},
    {"ELE", "Elephants", 4, TroopClass::Elephants, 1},
    {"HBW", "Horse Bow", 4, TroopClass::LightHorse, 2},
    {"HFT", "Heavy Foot", 3, TroopClass::HeavyFoot, 4},
    {"HRD", "Horde", 2, TroopClass::Warband, 7},
    {"JCV", "Javelin Cavalry", 4, TroopClass::HeavyHorse, 3},
    {"KNT", "Knights", 4, TroopClass::Cataphracts, 3},
    {"LFT", "Light Foot", 3, TroopClass::LightFoot, 3},
    {"LSP", "Light Spear", 3, TroopClass::LightFoot, 3},
    {"PAV", "Pavisiers", 4, TroopClass::Archers, 4},
    {"PIK", "Pikes", 3, TroopClass::Pikes, 4},
    {"RBL", "Rabble", 2, TroopClass::Skirmishers, 3},
    {"RDR", "Raiders", 4, TroopClass::LightFoot, 3},
    {"SKM", "Skirmishers", 3, TroopClass::Skirmishers, 2},
    {"SPR", "Spear", 4, TroopClass::HeavyFoot, 4},
    {"WBD", "Warband", 3, TroopClass::Warband, 3},
    {"WRR", "Warriors", 3, TroopClass::Warband, 4},
    {"WWG", "War Wagons", 3, TroopClass::Artillery, 1},
}};

constexpr double triumphArmyPoints = 48;
const QString triumphCurrency = "Points";
const QString allyTag = "ally";

QList<Years> meshweshYears(const QJsonValue& ranges)
{
    QList<Years> spans;
    for (const QJsonValue range : ranges.isObject() ? QJsonArray{ranges} : ranges.toArray())
        spans.append({range["startDate"].toInt(), range["endDate"].toInt()});
    // A range that was left blank is written as 0 to 0, and restricts nothing.
    spans.removeIf([](const Years& span) { return span.first == 0 && span.last == 0; });
    return spans;
}

} // namespace

class MeshweshTranslator
{
    Q_DECLARE_TR_FUNCTIONS(Meshwesh)
    using Kind = ListEntry::Kind;

public:
    MeshweshTranslator(const MeshweshFiles& files, const QJsonObject& json, Place place,
                       QStringList& warnings)
        : m_files(files)
        , m_place(std::move(place))
        , m_warnings(warnings)
    {
        list.name = list.nation = json["name"].toString().trimmed();
        const QString id = json["id"].toString(list.name);
        list.id = "meshwesh/" + id;
        list.book = "Triumph!";
        list.years = meshweshYears(json["dateRanges"]);
        list.currencies = {{triumphCurrency, {}, {}, false}};
        list.usualPoints = {{triumphCurrency, triumphArmyPoints}};

        // The first choice of general is preferred, but any will serve.
        for (const QJsonValue choice : json["troopEntriesForGeneral"].toArray()) {
            for (const QJsonValue troop : choice["troopEntries"].toArray())
                m_generalCodes.append(troop["troopTypeCode"].toString());
        }
        ListEntry general = namedEntry(Kind::Upgrade, "as-general", tr("General"));
        general.tags = {generalTag};
        addAllowance(general, {}, 1);
        m_general = list.add(general);

        ListEntry main = namedEntry(Kind::Force, "main", tr("Main army"));
        addAllowance(main, {}, 1, Measure::Scope::Army);
        ListEntry generals = namedEntry(Kind::Category, generalTag, tr("General"));
        addAllowance(generals, 1, 1, Measure::Scope::Army);
        main.options.append(list.add(generals));
        addTroopOptions(main, json["troopOptions"]);
        addBattleCards(main, json["battleCardEntries"]);
        list.forces.append(list.add(main));

        m_generalCodes.clear();
        if (files.m_alliesByList.contains(id)) {
            for (const QJsonValue ally : files.m_alliesByList[id])
                addAlly(ally);
        } else if (!json["allyOptions"].toArray().isEmpty()) {
            warnings.append(tr("%1: its allies were left out, since the file %2 is missing.")
                                .arg(list.name, id + ".allyOptions.json"));
        }
    }

    ArmyList list;

private:
    void addAlly(const QJsonValue& option)
    {
        ListEntry force = namedEntry(Kind::Force, {}, {});
        force.years = meshweshYears(option["dateRange"]);
        QStringList names;
        bool isForeign = false;
        for (const QJsonValue ally : option["allyEntries"].toArray()) {
            names.append(ally["name"].toString().trimmed());
            isForeign |= !ally["allyArmyList"]["internalContingent"].toBool();
            force.nation = ally["allyArmyList"]["name"].toString();
        }
        force.name = names.join(" + ");
        force.key = uniqueKey(force.name);
        for (const QJsonValue ally : option["allyEntries"].toArray())
            addTroopOptions(force, ally["allyArmyList"]["troopOptions"]);
        addAllowance(force, {}, 1, Measure::Scope::Army);
        addRestriction(force, option["note"].toString(), false);

        // An optional contingent of the army's own people is no ally, and may serve beside one.
        if (isForeign) {
            force.tags = {allyTag};
            ListEntry allies = namedEntry(Kind::Category, allyTag, tr("Allies"));
            addAllowance(allies, {}, 1, Measure::Scope::Army);
            force.options.append(list.add(allies));
        }
        list.forces.append(list.add(force));
    }

    void addTroopOptions(ListEntry& force, const QJsonValue& options)
    {
        for (const QJsonValue option : options.toArray()) {
            const QString description = option["description"].toString().trimmed();
            ListEntry group = namedEntry(Kind::Group, uniqueKey(description), description);
            if (!option["min"].isDouble() || !option["max"].isDouble()) {
                throw InputError(
                    m_place,
                    tr("the minimum or maximum of %1 is not a number.").arg(quoted(description)));
            }
            addAllowance(group, option["min"].toDouble(), option["max"].toDouble());
            group.years = meshweshYears(option["dateRanges"]);
            const QString note = option["note"].toString();
            addRestriction(group, note, option["min"].toInt() > 0);
            // Whether a restricted option is compulsory is for the player to say.
            if (!note.trimmed().isEmpty())
                group.limits.removeFirst();

            QStringList typeNames;
            for (const QJsonValue troop : option["troopEntries"].toArray()) {
                ListEntry stand = standOf(troop["troopTypeCode"].toString());
                typeNames.append(stand.name);
                if (!description.isEmpty())
                    stand.name = tr("%1 (%2)").arg(stand.name, description);
                addRestriction(stand, troop["note"].toString(), false);
                addBattleCards(stand, option["battleCardEntries"]);
                group.options.append(list.add(stand));
            }
            if (description.isEmpty())
                group.name = typeNames.join(" / ");
            force.options.append(list.add(group));
        }
    }

    ListEntry standOf(const QString& code)
    {
        ListEntry stand = namedEntry(Kind::Unit, code, code);
        const auto known = std::ranges::find_if(triumphTroops, [&](const TriumphTroop& troop) {
            return code == QLatin1String(troop.code);
        });
        if (known != triumphTroops.end()) {
            stand.name = QString::fromLatin1(known->name);
            stand.costs.insert(triumphCurrency, known->cost);
            stand.troopClass = known->troopClass;
            stand.figures = known->figures;
        }
        stand.name = m_files.m_names.value(code, stand.name);
        if (m_files.m_costs.contains(code))
            stand.costs.insert(triumphCurrency, m_files.m_costs[code]);
        if (stand.costs.isEmpty()) {
            const QString cause = tr("the cost of the troop type %1 is unknown.").arg(quoted(code));
            stand.unknownRules.append({cause});
            m_warnings.append(InputError(m_place, cause).message());
        }
        if (m_generalCodes.contains(code))
            stand.options.append(m_general);
        return stand;
    }

    void addBattleCards(ListEntry& holder, const QJsonValue& cards)
    {
        ListEntry group = namedEntry(Kind::Group, "battle-cards", tr("Battle cards"));
        for (const QJsonValue card : cards.toArray()) {
            const QString code = card["battleCardCode"].toString();
            ListEntry upgrade = namedEntry(Kind::Upgrade, code, m_files.m_names.value(code, code));
            upgrade.unknownRules.append({tr("Meshwesh does not give a battle card's cost.")});
            group.options.append(list.add(upgrade));
        }
        if (!group.options.isEmpty())
            holder.options.append(list.add(group));
    }

    static void addRestriction(ListEntry& entry, const QString& note, bool mayCompel)
    {
        if (!note.trimmed().isEmpty())
            entry.unknownRules.append({tr("the list says %1.").arg(quoted(note)), mayCompel});
    }

    /// Meshwesh gives its options new ids in each export, so their words are the steadier key.
    QString uniqueKey(const QString& words)
    {
        const QString key = asKey(words);
        return key + u'#' + QString::number(++m_keyUses[key]);
    }

    const MeshweshFiles& m_files;
    Place m_place;
    QStringList& m_warnings;
    QStringList m_generalCodes;
    EntryIndex m_general = 0;
    QHash<QString, int> m_keyUses;
};

bool MeshweshFiles::add(const QJsonDocument& json, const QString& fileName, const Place& place)
{
    const QJsonArray items = json.isArray() ? json.array() : QJsonArray{json.object()};
    if (fileName.contains(u".allyOptions.", Qt::CaseInsensitive)) {
        m_alliesByList.insert(fileName.section(u'.', 0, 0), items);
        return true;
    }
    const auto isList = [](const QJsonValue& item) { return item["troopOptions"].isArray(); };
    if (items.isEmpty() || !std::all_of(items.begin(), items.end(), isList))
        return false;
    for (const QJsonValue item : items)
        m_lists.emplace_back(item.toObject(), place);
    return true;
}

bool MeshweshFiles::addReference(const std::vector<Sheet>& sheets)
{
    enum { Code, Name, Cost };
    const SheetTable table(sheets, {{"permanent code"}, {"display name"}, {"cost"}});
    if (table.columnOf(Code) < 0 || table.columnOf(Name) < 0)
        return false;
    table.forEachRow([&](const SheetTable::Row& row) {
        m_names.insert(row.text(Code), row.text(Name));
        if (const auto cost = row.number(Cost, 0, triumphArmyPoints))
            m_costs.insert(row.text(Code), *cost);
    });
    return true;
}

QStringList MeshweshFiles::companions(const QDir& folder) const
{
    QStringList names;
    for (const auto& [json, place] : m_lists) {
        const QString allies = QFileInfo(json["id"].toString()).fileName() + ".allyOptions.json";
        names << allies << "../allyOptions/" + allies << "../reference/troopTypes.csv"
              << "../reference/battleCards.csv";
    }
    names.removeDuplicates();
    QStringList paths;
    for (const QString& name : names) {
        if (folder.exists(name))
            paths.append(folder.filePath(name));
    }
    return paths;
}

void MeshweshFiles::translate(ListImport& result) const
{
    int restricted = 0;
    for (const auto& [json, place] : m_lists) {
        result.lists.append(MeshweshTranslator(*this, json, place, result.warnings).list);
        restricted += std::ranges::any_of(result.lists.last().entries, [](const ListEntry& entry) {
            return !entry.unknownRules.isEmpty();
        });
    }
    if (restricted > 0) {
        result.warnings.append(MeshweshTranslator::tr(
            "Battle cards, and restrictions in words such as \"only in Italy\", cannot be "
            "evaluated "
            "in %n Meshwesh list(s). The check names each one that an army depends on.",
            nullptr, restricted));
    }
}

} // namespace model
