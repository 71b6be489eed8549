#include "model/campaigns/play/Roads.h"

namespace model::campaign {

Roads::Roads(const Plan& plan)
    : m_routes(plan.provinces.size())
{
    for (const Route& route : plan.routes) {
        m_routes[route.from].append(route);
        m_routes[route.to].append({route.to, route.from, route.kind});
    }
}

QList<Roads::March> Roads::marches(const View& view, ProvinceId start, int routesASeason) const
{
    QList<March> found;
    QList<ProvinceId> reached{start};
    for (const Route& route : from(start)) {
        found.append(March{route});
        reached.append(route.to);
    }
    // A pass or the sea takes the whole season.
    for (qsizetype next = 0; next < found.size(); ++next) {
        const March soFar = found[next];
        if (soFar.size() == routesASeason || soFar.last().kind != Route::Kind::Land
            || !view.isFriend(view.provinces[soFar.last().to].owner))
            continue;
        for (const Route& route : from(soFar.last().to)) {
            if (route.kind == Route::Kind::Land && !reached.contains(route.to)) {
                found.append(soFar + March{route});
                reached.append(route.to);
            }
        }
    }
    return found;
}

Roads::March Roads::march(const View& view, ProvinceId start, ProvinceId end,
                          int routesASeason) const
{
    for (const March& each : marches(view, start, routesASeason)) {
        if (each.last().to == end)
            return each;
    }
    return {};
}

} // namespace model::campaign
