#include "model/base/BuiltInNames.h"
#include "model/base/Files.h"
#include "model/base/Limits.h"
#include "model/base/Spelling.h"
#include "model/base/Translations.h"
#include "model/base/TroopClasses.h"
#include "model/campaigns/PlanEdits.h"
#include "model/campaigns/PlanFile.h"
#include "model/campaigns/PlanWords.h"
#include "model/lists/ListToml.h"

#include <QDir>
#include <QRegularExpression>
#include <QtMath>

namespace model::campaign {
namespace {

template <typename Enum>
Enum wordAt(const Toml& table, const QString& key, const QStringList& words, Enum otherwise)
{
    const Toml* word = table.find(key);
    return word ? static_cast<Enum>(word->oneOf(words)) : otherwise;
}

class PlanReader
{
    Q_DECLARE_TR_FUNCTIONS(PlanFile)

public:
    PlanReader(const Toml& root, bool builtIn)
        : m_root(root)
        , m_builtIn(builtIn)
        , m_provinces(root, "provinces", mostProvinces)
        , m_factions(root, "factions", mostFactions)
    {
    }

    Plan read()
    {
        if (m_root.integerAt("format", 1, 1'000'000, planFormat) > planFormat)
            m_root["format"].fail(tr("this campaign needs a newer version of Muster."));
        m_root.allowOnly({"format", "title", "briefing", "rules", "first-year", "years", "house",
                          "battle-house", "map", "provinces", "routes", "factions", "armies"});
        m_plan.title = nameIn(m_root["title"]);
        if (const Toml* briefing = m_root.find("briefing"))
            m_plan.briefing = shown(briefing->text().trimmed());
        if (const Toml* rules = m_root.find("rules"))
            m_plan.rules = ruleSetIds()[rules->oneOf(ruleSetIds())];
        m_plan.firstYear = m_root.integerAt("first-year", -furthestYear, furthestYear, 1);
        m_plan.years = m_root.integerAt("years", 1, mostYears, m_plan.years);
        if (const Toml* house = m_root.find("house"))
            m_plan.figures.applyHouseRules(*house);
        if (const Toml* house = m_root.find("battle-house"))
            m_plan.houseRules = HouseRuleSet::fromToml(*house, ruleSet(m_plan.rules), m_plan.title);
        if (const Toml* map = m_root.find("map"))
            readChart(*map);

        for (const Toml& province : m_root.itemsAt("provinces"))
            readProvince(province);
        for (const Toml& route : m_root.itemsAt("routes"))
            readRoute(route);
        for (const Toml& faction : m_root["factions"].items())
            readFaction(faction);
        for (const Toml& army : m_root.itemsAt("armies"))
            readArmy(army);
        at(m_root, [&] { requireSound(m_plan); });
        return m_plan;
    }

    static InputError noSuchPlan(const QString& name, const QStringList& ids)
    {
        return {Place(name),
                tr("there is no such campaign or file. %1").arg(suggestion(name, ids))};
    }

private:
    /// The names of a list's entries as the file spells them, by which other entries refer to them.
    class Index
    {
    public:
        Index(const Toml& root, const QString& key, std::size_t most)
        {
            if (root.itemsAt(key).size() > most)
                root[key].fail(tr("%1 is over the limit of %L2.").arg(quoted(key)).arg(most));
            for (const Toml& entry : root.itemsAt(key)) {
                const QString name = entry["name"].text();
                if (m_places.contains(asKey(name)))
                    entry["name"].fail(tr("the name %1 is used twice.").arg(quoted(name)));
                m_places.insert(asKey(name), static_cast<int>(m_names.size()));
                m_names.append(name);
            }
        }

        template <typename Id>
        Id find(const Toml* name) const
        {
            if (!name)
                return Id::None;
            const int place = m_places.value(asKey(name->text()), -1);
            if (place < 0)
                name->fail(tr("nothing is called %1. %2")
                               .arg(quoted(name->text()), suggestion(name->text(), m_names)));
            return static_cast<Id>(place);
        }

    private:
        QStringList m_names;
        QHash<QString, int> m_places;
    };

    /// Gives a refusal that names no place that of the entry.
    static void at(const Toml& entry, const std::function<void()>& work)
    {
        try {
            work();
        } catch (const FigureError&) {
            throw;
        } catch (const InputError& error) {
            entry.fail(error.message());
        }
    }

    QString shown(const QString& text) const { return m_builtIn ? translatedData(text) : text; }

    QString nameIn(const Toml& value) const
    {
        const QString name = value.text().simplified();
        at(value, [&] { requireName(name); });
        return shown(name);
    }

    QPointF pointIn(const Toml& value) const
    {
        const auto& both = value.items(2);
        constexpr double furthest = 1e6;
        const QPointF point(both[0].number(-furthest, furthest),
                            both[1].number(-furthest, furthest));
        const QPointF offset = point - m_corner;
        return {offset.x() * m_scale.x(), offset.y() * m_scale.y()};
    }

    /// Degrees of longitude are narrowed to suit the middle latitude.
    void readDegrees(const Toml& degrees)
    {
        degrees.allowOnly({"west", "east", "south", "north"});
        const double west = degrees["west"].number(-180, 179);
        const double east = degrees["east"].number(west + 1, 360);
        const double south = degrees["south"].number(-80, 79);
        const double north = degrees["north"].number(south + 1, 80);
        const double across = m_plan.chart.size.width() / (east - west);
        const double height =
            std::clamp(across * (north - south) / std::cos(qDegreesToRadians((north + south) / 2)),
                       leastChartSide, mostChartSide);
        m_plan.chart.size.setHeight(height);
        m_corner = {west, north};
        m_scale = {across, -height / (north - south)};
    }

    void readChart(const Toml& map)
    {
        map.allowOnly(
            {"size", "degrees", "land", "lakes", "rivers", "ranges", "labels", "picture"});
        Chart& chart = m_plan.chart;
        if (const Toml* size = map.find("size"))
            chart.size = {size->items(2)[0].number(leastChartSide, mostChartSide),
                          size->items(2)[1].number(leastChartSide, mostChartSide)};
        if (const Toml* degrees = map.find("degrees"))
            readDegrees(*degrees);
        const auto outlines = [&](const QString& key) {
            QList<Chart::Outline> all;
            for (const Toml& outline : map.itemsAt(key)) {
                Chart::Outline& points = all.emplace_back();
                for (const Toml& point : outline.items())
                    points.append(pointIn(point));
            }
            return all;
        };
        chart.land = outlines("land");
        chart.lakes = outlines("lakes");
        chart.rivers = outlines("rivers");
        chart.ranges = outlines("ranges");
        for (const Toml& label : map.itemsAt("labels")) {
            label.allowOnly({"name", "at"});
            chart.labels.append({nameIn(label["name"]), pointIn(label["at"])});
        }
        if (const Toml* picture = map.find("picture")) {
            const auto decoded = QByteArray::fromBase64Encoding(
                picture->text().toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
            if (!decoded)
                picture->fail(tr("a picture is the bytes of its file in base64. It is easier to "
                                 "add it in the campaign editor."));
            at(*picture, [&] { setPicture(m_plan, *decoded, {}); });
        }
    }

    void readProvince(const Toml& entry)
    {
        entry.allowOnly({"name", "at", "country", "worth", "walls", "owner"});
        m_plan.provinces.add({nameIn(entry["name"]), pointIn(entry["at"]),
                              wordAt(entry, "country", landscapeKeys(), Landscape::Open),
                              entry.integerAt("worth", 0, mostWorth, 1),
                              entry.integerAt("walls", 0, mostWalls, 0),
                              m_factions.find<FactionId>(entry.find("owner"))});
    }

    void readRoute(const Toml& entry)
    {
        entry.allowOnly({"from", "to", "by"});
        if (m_plan.routes.size() >= mostRoutes)
            entry.fail(tr("%1 is over the limit of %L2.").arg(quoted("routes")).arg(mostRoutes));
        const auto from = m_provinces.find<ProvinceId>(&entry["from"]);
        const auto to = m_provinces.find<ProvinceId>(&entry["to"]);
        const auto kind = wordAt(entry, "by", routeKeys, Route::Kind::Land);
        at(entry, [&] { setRoute(m_plan, from, to, kind); });
    }

    /// The rest of a troop whose name and class are known.
    static Troop withDetails(Troop troop, const Toml& entry)
    {
        troop.grade = wordAt(entry, "grade", gradeKeys, troop.grade);
        if (entry.find("troops"))
            troop.words.clear();
        for (const Toml& word : entry.itemsAt("troops"))
            troop.words.append(asKey(word.text()));
        return troop;
    }

    Troop troopIn(const Toml& entry) const
    {
        const auto troopClass =
            static_cast<resolver::TroopClass>(entry["class"].oneOf(troopClassKeys()));
        return withDetails({nameIn(entry["name"]), troopClass}, entry);
    }

    QList<Troop> generalsAt(const Toml& table, const QString& key) const
    {
        QList<Troop> generals;
        for (const Toml& entry : table.itemsAt(key)) {
            entry.allowOnly({"name", "grade", "troops"});
            generals.append(
                withDetails({nameIn(entry["name"]), resolver::TroopClass::General}, entry));
        }
        return generals;
    }

    static void readList(const Toml& name, Faction& faction)
    {
        QStringList names;
        for (const SharedList& list : builtInLists())
            names.append(list->name);
        const auto found = findShownName(name.text(), names);
        if (!found)
            name.fail(tr("Muster has no list %1, so give the faction's recruits. %2")
                          .arg(quoted(name.text()), suggestion(name.text(), names)));
        setList(faction, builtInLists()[*found]);
    }

    void readFaction(const Toml& entry)
    {
        entry.allowOnly(
            {"name", "colour", "player", "capital", "treasury", "list", "recruits", "successors"});
        const FactionId id = addFaction(m_plan, nameIn(entry["name"]));
        Faction& faction = m_plan.factions[id];
        if (const Toml* colour = entry.find("colour")) {
            static const QRegularExpression hex("^#[0-9a-fA-F]{6}$");
            if (!hex.match(colour->text()).hasMatch())
                colour->fail(tr("a colour is written as in \"#b5352b\"."));
            faction.colour = colour->text().mid(1).toUInt(nullptr, 16);
        }
        faction.player = wordAt(entry, "player", playerKeys, Player::Computer);
        faction.capital = m_provinces.find<ProvinceId>(entry.find("capital"));
        faction.treasury = entry.integerAt("treasury", 0, mostMoney, 0);
        faction.successors = generalsAt(entry, "successors");
        if (const Toml* list = entry.find("list"); list && entry.find("recruits"))
            faction.listName = list->text();
        else if (list)
            readList(*list, faction);
        for (const Toml& recruit : entry.itemsAt("recruits")) {
            recruit.allowOnly({"name", "class", "grade", "troops", "cost", "most"});
            faction.recruits.append({troopIn(recruit), recruit["cost"].integer(0, mostMoney),
                                     recruit.integerAt("most", 0, mostMoney, 0)});
        }
    }

    /// With no class of its own, it is the line of the faction's list that has its name.
    Troop unitIn(const Toml& entry, const Faction& faction) const
    {
        if (entry.find("class"))
            return troopIn(entry);
        const QString name = nameIn(entry["name"]);
        const QStringList names = troopNames(faction.recruits);
        const auto found = findShownName(name, names);
        if (!found)
            entry.fail(tr("the faction's list has no %1, so give the unit's class. %2")
                           .arg(quoted(name), suggestion(name, names)));
        return withDetails(faction.recruits[*found].troop, entry);
    }

    void readArmy(const Toml& entry)
    {
        entry.allowOnly({"name", "faction", "at", "generals", "units"});
        if (m_plan.armies.size() >= mostArmies)
            entry.fail(tr("%1 is over the limit of %L2.").arg(quoted("armies")).arg(mostArmies));
        OpeningArmy army{nameIn(entry["name"]), m_factions.find<FactionId>(&entry["faction"]),
                         m_provinces.find<ProvinceId>(&entry["at"]), generalsAt(entry, "generals")};
        for (const Toml& unit : entry.itemsAt("units")) {
            unit.allowOnly({"name", "class", "grade", "troops", "count"});
            army.units += QList<Troop>(unit.integerAt("count", 1, limits::unitsPerSide, 1),
                                       unitIn(unit, m_plan.factions[army.faction]));
            if (army.units.size() > limits::unitsPerSide)
                unit.fail(tr("%1 is over the limit of %L2.")
                              .arg(quoted("units"))
                              .arg(limits::unitsPerSide));
        }
        m_plan.armies.append(army);
    }

    const Toml& m_root;
    const bool m_builtIn;
    const Index m_provinces;
    const Index m_factions;
    Plan m_plan;
    /// From the file's places to the map's own.
    QPointF m_corner;
    QPointF m_scale{1, 1};
};

} // namespace

QStringList builtInPlanIds()
{
    QStringList ids;
    for (const QFileInfo& file : QDir(":/campaigns").entryInfoList(QDir::Files, QDir::Name))
        ids.append(file.completeBaseName());
    return ids;
}

Plan loadPlan(const QString& name)
{
    const QStringList ids = builtInPlanIds();
    if (const auto found = findWord(name, ids)) {
        const QByteArray bytes = readFile(":/campaigns/" + ids[*found] + ".toml");
        return parsePlan(QString::fromUtf8(bytes), Place(ids[*found]), true);
    }
    if (!QFileInfo::exists(name) && !name.endsWith(".toml", Qt::CaseInsensitive))
        throw PlanReader::noSuchPlan(name, ids);
    return parsePlan(decodeText(readFile(name)), Place(name));
}

Plan parsePlan(const QString& text, const Place& place, bool builtIn)
{
    return PlanReader(Toml::parse(text, place), builtIn).read();
}

} // namespace model::campaign
