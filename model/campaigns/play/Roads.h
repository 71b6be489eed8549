#pragma once

#include "model/campaigns/View.h"

namespace model::campaign {

/// The plan's routes, by the province that they leave.
class Roads
{
public:
    explicit Roads(const Plan& plan);

    /// Each has that province as its `from`.
    const QList<Route>& from(ProvinceId province) const { return m_routes[province]; }

    using March = QList<Route>;
    /// The shortest march to each province that an army of the viewer's can reach in a season.
    QList<March> marches(const View& view, ProvinceId start, int routesASeason) const;
    /// Empty if it cannot be reached.
    March march(const View& view, ProvinceId start, ProvinceId end, int routesASeason) const;

private:
    ById<ProvinceId, QList<Route>> m_routes;
};

} // namespace model::campaign
