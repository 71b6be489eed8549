#include "model/base/TomlValue.h"
#include "model/base/TroopClasses.h"
#include "model/campaigns/PlanFile.h"
#include "model/campaigns/PlanWords.h"

namespace model::campaign {
namespace {

template <typename List, typename Write>
TomlValue tomlList(const List& items, const Write& write)
{
    QList<TomlValue> written;
    for (const auto& item : items)
        written.append(write(item));
    return written.isEmpty() ? TomlValue() : TomlValue::list(written);
}

template <typename Enum>
TomlValue wordUnless(Enum value, const QStringList& words, Enum usual)
{
    return value == usual ? TomlValue() : TomlValue(words[static_cast<qsizetype>(value)]);
}

template <typename Id, typename T>
TomlValue nameUnlessNone(const ById<Id, T>& list, Id id)
{
    return list.has(id) ? TomlValue(list[id].name) : TomlValue();
}

/// A hundredth of the map's unit is finer than anyone can see.
TomlValue tomlPoint(QPointF point)
{
    return TomlValue::list({std::round(point.x() * 100) / 100, std::round(point.y() * 100) / 100});
}

TomlValue tomlChart(const Chart& chart)
{
    const auto outlines = [](const QList<Chart::Outline>& all) {
        return tomlList(all, [](const Chart::Outline& outline) {
            return TomlValue::list(tomlList(outline, tomlPoint).items());
        });
    };
    const auto label = [](const Chart::Label& each) {
        return TomlValue::table({{"name", each.name}, {"at", tomlPoint(each.at)}});
    };
    return TomlValue::table(
        {{"size", tomlPoint({chart.size.width(), chart.size.height()})},
         {"land", outlines(chart.land)},
         {"lakes", outlines(chart.lakes)},
         {"rivers", outlines(chart.rivers)},
         {"ranges", outlines(chart.ranges)},
         {"labels", tomlList(chart.labels, label)},
         {"picture", TomlValue::unlessEmpty(QString::fromLatin1(chart.picture.toBase64()))}});
}

TomlValue tomlTroop(const Troop& troop)
{
    return TomlValue::table(
        {{"name", troop.name},
         {"class", wordUnless(troop.troopClass, troopClassKeys(), resolver::TroopClass::General)},
         {"grade", wordUnless(troop.grade, gradeKeys, TroopGrade::Average)},
         {"troops", tomlList(troop.words, [](const QString& word) { return word; })}});
}

TomlValue tomlRecruit(const Recruit& recruit)
{
    TomlValue entry = tomlTroop(recruit.troop);
    entry.set("cost", recruit.cost);
    entry.set("most", recruit.most > 0 ? recruit.most : TomlValue());
    return entry;
}

/// A run of like units is one entry with a count.
TomlValue tomlUnits(const QList<Troop>& units)
{
    QList<TomlValue> entries;
    for (qsizetype index = 0; index < units.size(); ++index) {
        if (index > 0 && units[index] == units[index - 1])
            entries.last().set("count", entries.last()["count"].integer(1) + 1);
        else
            entries.append(tomlTroop(units[index]));
    }
    return TomlValue::list(entries);
}

} // namespace

QString planText(const Plan& plan)
{
    const auto province = [&](const Province& each) {
        return TomlValue::table(
            {{"name", each.name},
             {"at", tomlPoint(each.at)},
             {"country", wordUnless(each.landscape, landscapeKeys(), Landscape::Open)},
             {"worth", each.worth},
             {"walls", each.walls > 0 ? each.walls : TomlValue()},
             {"owner", nameUnlessNone(plan.factions, each.owner)}});
    };
    const auto route = [&](const Route& each) {
        return TomlValue::table({{"from", plan.provinces[each.from].name},
                                 {"to", plan.provinces[each.to].name},
                                 {"by", wordUnless(each.kind, routeKeys, Route::Kind::Land)}});
    };
    const auto faction = [&](const Faction& each) {
        return TomlValue::table(
            {{"name", each.name},
             {"colour", QString("#%1").arg(each.colour & 0xffffffU, 6, 16, QChar(u'0'))},
             {"player", playerKeys[static_cast<qsizetype>(each.player)]},
             {"capital", nameUnlessNone(plan.provinces, each.capital)},
             {"treasury", each.treasury},
             {"list", TomlValue::unlessEmpty(each.listName)},
             {"recruits", TomlValue::list(tomlList(each.recruits, tomlRecruit).items())},
             {"successors", tomlList(each.successors, tomlTroop)}});
    };
    const auto army = [&](const OpeningArmy& each) {
        return TomlValue::table({{"name", each.name},
                                 {"faction", plan.factions[each.faction].name},
                                 {"at", plan.provinces[each.at].name},
                                 {"generals", tomlList(each.generals, tomlTroop)},
                                 {"units", tomlUnits(each.units)}});
    };
    const TomlValue root = TomlValue::table({{"format", planFormat},
                                             {"title", plan.title},
                                             {"briefing", TomlValue::unlessEmpty(plan.briefing)},
                                             {"rules", plan.rules},
                                             {"first-year", plan.firstYear},
                                             {"years", plan.years},
                                             {"provinces", tomlList(plan.provinces, province)},
                                             {"routes", tomlList(plan.routes, route)},
                                             {"map", tomlChart(plan.chart)},
                                             {"factions", tomlList(plan.factions, faction)},
                                             {"armies", tomlList(plan.armies, army)}});
    QString text = root.toFile();
    if (const QString house = plan.figures.toToml(publishedFigures()); !house.isEmpty())
        text += "\n[house]\n" + house;
    if (plan.houseRules)
        text += "\n[battle-house]\n" + QString::fromUtf8(plan.houseRules->toFile());
    return text;
}

} // namespace model::campaign
