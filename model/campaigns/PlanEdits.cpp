#include "model/campaigns/PlanEdits.h"

#include "model/armies/ArmyBattle.h"
#include "model/armies/ArmyEdits.h"
#include "model/armies/ArmyUnits.h"
#include "model/armies/Offers.h"
#include "model/base/Spelling.h"

namespace model::campaign {
namespace {

struct EditWords
{
    Q_DECLARE_TR_FUNCTIONS(PlanEdits)
};

template <typename Id>
void closeGap(Id& id, Id removed)
{
    if (id == removed)
        id = Id::None;
    else if (id > removed)
        id = static_cast<Id>(static_cast<int>(id) - 1);
}

template <typename List>
QStringList namesIn(const List& list)
{
    QStringList names;
    for (const auto& each : list)
        names.append(each.name);
    return names;
}

Troop troopOf(const ArmyUnit& unit)
{
    return {unit.name.simplified(), *unit.troopClass, static_cast<TroopGrade>(unit.grade),
            unit.troops};
}

/// With what each costs in the list's own points.
QList<std::pair<Recruit, double>> recruitsIn(const SharedList& list)
{
    Army army = newArmy(list);
    army.year.reset();
    army.forces.first().selection.selections.clear();
    const Reckoning empty(army);
    QList<std::pair<Recruit, double>> recruits;
    for (const Offer& offer : offersFor(empty, empty.rowAt({0}))) {
        if (!offer.entry().isSelectable() || offer.bar != Offer::Bar::None)
            continue;
        Army trial = army;
        const Address address = takeOption(trial, {0}, offer.option);
        const Reckoning priced(trial);
        const ArmyUnit unit = unitAt(priced, priced.rowAt(address));
        const std::optional<double> most = allowanceOf(empty, offer).most;
        if (!unit.troopClass || unit.leads)
            continue;
        // A faction keeps some two armies. A limit of none is one that other units would raise.
        recruits.append({{troopOf(unit), 0, most ? std::max(qRound(*most), 2) * 2 : 0},
                         priced.points(unit.row) / std::max(unit.number, 1)});
    }
    return recruits;
}

} // namespace

Plan blankPlan(const QString& title)
{
    Plan plan;
    plan.title = title;
    for (int number = 1; number <= leastFactions; ++number)
        addFaction(plan, EditWords::tr("Faction %1").arg(number));
    plan.factions.first().player = Player::Person;
    return plan;
}

ProvinceId addProvince(Plan& plan, const QString& name, QPointF at)
{
    return plan.provinces.add({unusedName(name, namesIn(plan.provinces)), at});
}

void removeProvince(Plan& plan, ProvinceId province)
{
    plan.provinces.removeAt(static_cast<qsizetype>(province));
    plan.routes.removeIf(
        [&](const Route& route) { return route.from == province || route.to == province; });
    plan.armies.removeIf([&](const OpeningArmy& army) { return army.at == province; });
    for (Route& route : plan.routes) {
        closeGap(route.from, province);
        closeGap(route.to, province);
    }
    for (OpeningArmy& army : plan.armies)
        closeGap(army.at, province);
    for (Faction& faction : plan.factions)
        closeGap(faction.capital, province);
}

void setRoute(Plan& plan, ProvinceId from, ProvinceId to, std::optional<Route::Kind> kind)
{
    if (from == to)
        throw InputError(EditWords::tr("A route needs two different provinces."));
    const auto existing = std::ranges::find_if(plan.routes, [&](const Route& route) {
        return std::minmax(route.from, route.to) == std::minmax(from, to);
    });
    if (existing == plan.routes.end()) {
        if (kind)
            plan.routes.append({from, to, *kind});
    } else if (kind) {
        existing->kind = *kind;
    } else {
        plan.routes.erase(existing);
    }
}

void setPicture(Plan& plan, const QByteArray& bytes, QSizeF pixels)
{
    Chart& chart = plan.chart;
    if (bytes.size() > mostPictureMegabytes * 1'000'000)
        throw InputError(EditWords::tr("The picture is over the limit of %1 MB. Save it smaller.")
                             .arg(mostPictureMegabytes));
    chart.picture = bytes;
    if (bytes.isEmpty() || pixels.isEmpty())
        return;
    const double height = std::clamp(chart.size.width() * pixels.height() / pixels.width(),
                                     leastChartSide, mostChartSide);
    const double stretch = height / chart.size.height();
    chart.size.setHeight(height);
    for (Province& province : plan.provinces)
        province.at.ry() *= stretch;
    for (Chart::Label& label : chart.labels)
        label.at.ry() *= stretch;
    for (QList<Chart::Outline>* outlines :
         {&chart.land, &chart.lakes, &chart.rivers, &chart.ranges}) {
        for (Chart::Outline& outline : *outlines) {
            for (QPointF& point : outline)
                point.ry() *= stretch;
        }
    }
}

FactionId addFaction(Plan& plan, const QString& name)
{
    // They differ in lightness as well as hue.
    constexpr std::array<quint32, mostFactions> colours{0xb5352b, 0x2f5fa8, 0xd9a520, 0x2e8b6a,
                                                        0x7b4a9e, 0xe07b2a, 0x55606b, 0xd4729f};
    if (plan.factions.size() >= mostFactions)
        throw InputError(EditWords::tr("A campaign has at most %1 factions.").arg(mostFactions));
    const auto unused = std::ranges::find_if(colours, [&](quint32 colour) {
        return std::ranges::count(std::as_const(plan.factions), colour, &Faction::colour) == 0;
    });
    return plan.factions.add({unusedName(name, namesIn(plan.factions)), *unused});
}

void removeFaction(Plan& plan, FactionId faction)
{
    if (plan.factions.size() <= leastFactions)
        throw InputError(
            EditWords::tr("A campaign needs at least %1 factions.").arg(leastFactions));
    plan.factions.removeAt(static_cast<qsizetype>(faction));
    plan.armies.removeIf([&](const OpeningArmy& army) { return army.faction == faction; });
    for (OpeningArmy& army : plan.armies)
        closeGap(army.faction, faction);
    for (Province& province : plan.provinces)
        closeGap(province.owner, faction);
}

void setCapital(Plan& plan, FactionId faction, ProvinceId province)
{
    plan.factions[faction].capital = province;
    if (province != ProvinceId::None)
        plan.provinces[province].owner = faction;
}

void setList(Faction& faction, const SharedList& list)
{
    constexpr double usualArmy = 250;
    constexpr double usualUnit = 10;
    const auto offered = recruitsIn(list);
    if (offered.isEmpty())
        throw InputError(
            EditWords::tr("The list %1 has no units with a troop class.").arg(quoted(list->name)));
    double total = 0;
    for (const auto& [recruit, points] : offered)
        total += points;
    const double usualPoints = list->usualPoints.value(list->currencyFor({}));
    const double rate = usualPoints > 0 ? usualArmy / usualPoints
                        : total > 0     ? usualUnit * static_cast<double>(offered.size()) / total
                                        : 0;

    faction.listName = list->name;
    faction.recruits.clear();
    for (auto [recruit, points] : offered) {
        recruit.cost = qRound(points > 0 ? std::clamp(points * rate, 1.0, usualArmy) : usualUnit);
        recruit.troop.name = unusedName(recruit.troop.name, troopNames(faction.recruits));
        faction.recruits.append(recruit);
    }
}

QStringList troopNames(const QList<Recruit>& recruits)
{
    QStringList names;
    for (const Recruit& recruit : recruits)
        names.append(recruit.troop.name);
    return names;
}

OpeningArmy openingArmy(const Army& army, FactionId faction, ProvinceId at)
{
    // It refuses an army that could not fight.
    lineUpOf(army);
    OpeningArmy copy{army.name, faction, at};
    for (const ArmyUnit& unit : unitsOf(Reckoning(army))) {
        const Troop troop = troopOf(unit);
        for (int number = 0; number < unit.number; ++number) {
            (troop.isGeneral() ? copy.generals : copy.units).append(troop);
            if (unit.leads && !troop.isGeneral())
                copy.generals.append({EditWords::tr("General"), resolver::TroopClass::General});
        }
    }
    return copy;
}

void addArmy(Plan& plan, const Army& army, FactionId faction, ProvinceId at)
{
    OpeningArmy copy = openingArmy(army, faction, at);
    copy.name = unusedName(copy.name, namesIn(plan.armies));
    const SharedList& list = army.forces.first().list;
    if (plan.factions[faction].recruits.isEmpty() && !recruitsIn(list).isEmpty())
        setList(plan.factions[faction], list);
    plan.armies.append(copy);
}

} // namespace model::campaign
