#include "forms/campaigns/Territories.h"

#include <QLineF>
#include <QPainterPath>

using namespace model::campaign;

namespace forms {
namespace {

QPolygonF roundAbout(QPointF centre, qreal radius)
{
    constexpr int corners = 24;
    QPolygonF circle;
    for (int corner = 0; corner < corners; ++corner)
        circle.append(centre + QLineF::fromPolar(radius, 360.0 * corner / corners).p2());
    return circle;
}

/// The part of a shape that is nearer to one point than to the other. If it falls into pieces, they
/// stay joined along the cut.
QPolygonF nearerPart(const QPolygonF& cell, QPointF own, QPointF other)
{
    const auto beyond = [&](QPointF point) {
        return QPointF::dotProduct(point - (own + other) / 2, other - own);
    };
    if (std::ranges::none_of(cell, [&](QPointF corner) { return beyond(corner) > 0; }))
        return cell;
    QPolygonF kept;
    QPointF from = cell.last();
    for (const QPointF to : cell) {
        if ((beyond(from) > 0) != (beyond(to) > 0))
            kept.append(from + (to - from) * beyond(from) / (beyond(from) - beyond(to)));
        if (beyond(to) <= 0)
            kept.append(to);
        from = to;
    }
    return kept;
}

/// A town on the coast may stand a little off it.
qsizetype landUnder(const QList<QPolygonF>& land, QPointF at)
{
    const auto under = std::ranges::find_if(
        land, [at](const QPolygonF& mass) { return mass.containsPoint(at, Qt::OddEvenFill); });
    if (under != land.end())
        return under - land.begin();
    const auto away = [at](const QPolygonF& mass) {
        qreal least = qInf();
        for (const QPointF corner : mass)
            least = std::min(least, (corner - at).manhattanLength());
        return least;
    };
    return std::ranges::min_element(land, {}, away) - land.begin();
}

/// Of a land mass, little more than what lies in a box.
QPolygonF landAbout(QPolygonF mass, const QRectF& box)
{
    const QSizeF across = box.size() + QSizeF(2, 2);
    for (const QPointF beyond : {QPointF(across.width(), 0), QPointF(-across.width(), 0),
                                 QPointF(0, across.height()), QPointF(0, -across.height())})
        mass = nearerPart(mass, box.center(), box.center() + beyond);
    return mass;
}

/// The part of a cell that can be reached from its town without crossing the sea.
QPolygonF ashore(const QPolygonF& cell, const QPolygonF& mass, QPointF town)
{
    QPainterPath country;
    country.addPolygon(cell);
    QPainterPath coast;
    // Intersecting paths is slow with a whole coast.
    coast.addPolygon(landAbout(mass, cell.boundingRect()));
    if (coast.contains(cell.boundingRect()))
        return cell;
    const QList<QPolygonF> parts = country.intersected(coast).toSubpathPolygons();
    return parts.value(landUnder(parts, town));
}

} // namespace

QPolygonF softened(QPolygonF line, bool isClosed, const QSizeF& sheet)
{
    const QRectF inland = QRectF({}, sheet).adjusted(1, 1, -1, -1);
    for (int pass = 0; pass < 2; ++pass) {
        QPolygonF finer;
        for (qsizetype index = 0; index < line.size(); ++index) {
            const QPointF corner = line[index];
            if (!inland.contains(corner)
                || (!isClosed && (index == 0 || index == line.size() - 1))) {
                finer.append(corner);
                continue;
            }
            for (const qsizetype step : {line.size() - 1, qsizetype{1}})
                finer.append(corner + (line[(index + step) % line.size()] - corner) / 5);
        }
        line = finer;
    }
    return line;
}

Territories::Territories(const Plan& plan)
{
    for (const Chart::Outline& mass : plan.chart.land)
        land.append(softened(mass, true, plan.chart.size));
    if (land.isEmpty())
        land.append(QRectF({}, plan.chart.size));
    QList<QList<ProvinceId>> provincesOn(land.size());
    for (const ProvinceId id : plan.provinces.ids())
        provincesOn[landUnder(land, plan.provinces[id].at)].append(id);

    // A few provinces fill a bare sheet, but leave the wilds of a real map blank.
    const qsizetype fewest = plan.chart.land.isEmpty() ? 10 : 30;
    const qreal share = plan.chart.size.width() * plan.chart.size.height()
                        / static_cast<qreal>(std::max(plan.provinces.size(), fewest));
    const qreal reach = std::sqrt(share) * 0.85;
    cells.resize(plan.provinces.size());
    for (qsizetype mass = 0; mass < land.size(); ++mass) {
        QList<QPointF> towns;
        for (const ProvinceId id : std::as_const(provincesOn[mass]))
            towns.append(plan.provinces[id].at);
        for (const ProvinceId id : std::as_const(provincesOn[mass])) {
            const QPointF at = plan.provinces[id].at;
            QPolygonF cell = roundAbout(at, reach);
            for (const QPointF other : std::as_const(towns)) {
                if ((other - at).manhattanLength() < 3 * reach)
                    cell = nearerPart(cell, at, other);
            }
            cells[id] = ashore(cell, land[mass], at);
        }
    }
}

} // namespace forms
