#include "model/campaigns/Position.h"

#include "model/armies/ArmyList.h"
#include "model/base/Files.h"

namespace model::campaign {
namespace {

struct CalendarWords
{
    Q_DECLARE_TR_FUNCTIONS(Position)
};

} // namespace

const Figures& publishedFigures()
{
    static const Figures published = [] {
        const QString path = ":/rules/campaigns.toml";
        Figures figures;
        figures.add(Toml::parse(QString::fromUtf8(readFile(path)), Place(path)));
        return figures;
    }();
    return published;
}

bool Plan::operator==(const Plan& other) const
{
    const auto parts = [](const Plan& plan) {
        return std::tie(plan.title, plan.briefing, plan.rules, plan.houseRules, plan.firstYear,
                        plan.years, plan.chart, plan.provinces, plan.routes, plan.factions,
                        plan.armies);
    };
    return parts(*this) == parts(other)
           && std::ranges::equal(figures.all(), other.figures.all(), &Figure::isSameAs);
}

QString routeKindName(Route::Kind kind)
{
    const QStringList names{CalendarWords::tr("Land"), CalendarWords::tr("Pass"),
                            CalendarWords::tr("Sea")};
    return names[static_cast<qsizetype>(kind)];
}

QString seasonName(int firstYear, int turn)
{
    int year = firstYear + turn / seasonsInYear;
    // There was no year 0.
    if (firstYear <= 0 && year >= 0)
        ++year;
    const QStringList names{CalendarWords::tr("Spring %1"), CalendarWords::tr("Summer %1"),
                            CalendarWords::tr("Autumn %1"), CalendarWords::tr("Winter %1")};
    return names[static_cast<qsizetype>(seasonOf(turn))].arg(yearText(year));
}

QString seasonName(const Plan& plan, int turn)
{
    return seasonName(plan.firstYear, turn);
}

bool Position::allied(FactionId one, FactionId other) const
{
    if (one == FactionId::None || other == FactionId::None)
        return false;
    return one == other
           || (factions[one].friends.contains(other) && factions[other].friends.contains(one));
}

} // namespace model::campaign
