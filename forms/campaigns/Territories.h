#pragma once

#include "model/campaigns/Plan.h"

#include <QPolygonF>

namespace forms {

namespace campaign = model::campaign;

/// The country round each province: all of its land mass that is near it, and nearer to it than
/// to any other.
struct Territories
{
    Territories() = default;
    explicit Territories(const campaign::Plan& plan);

    campaign::ById<campaign::ProvinceId, QPolygonF> cells;
    /// The chart's land masses, or else the whole sheet.
    QList<QPolygonF> land;
};

/// Rounds off the corners of a coast or a river. Those on the sheet's edge stay.
QPolygonF softened(QPolygonF line, bool isClosed, const QSizeF& sheet);

} // namespace forms
