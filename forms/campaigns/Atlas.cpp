#include "forms/campaigns/Atlas.h"

#include "forms/campaigns/AtlasInk.h"
#include "forms/map/MapCanvas.h"
#include "model/campaigns/Reports.h"

#include <QPainterPath>

using namespace model::campaign;

namespace forms {
namespace {

bool hasSameGround(const Plan& one, const Plan& other)
{
    return one.chart.size == other.chart.size && one.chart.land == other.chart.land
           && std::ranges::equal(one.provinces, other.provinces, {}, &Province::at, &Province::at);
}

} // namespace

void Atlas::show(const Plan& plan, const View& view, const Marches& marches)
{
    if (m_territories.land.isEmpty() || !hasSameGround(plan, m_plan))
        m_territories = Territories(plan);
    if (plan.chart.picture != m_plan.chart.picture)
        m_picture = QImage::fromData(plan.chart.picture);
    m_plan = plan;
    m_view = view;
    m_marches = marches;
}

QColor Atlas::colourOf(const Plan& plan, FactionId faction)
{
    return plan.factions.has(faction) ? QColor(QRgb{plan.factions[faction].colour}) : ink::paper;
}

QString Atlas::describe(ProvinceId province) const
{
    const Province& place = m_plan.provinces[province];
    const View::Province& known = m_view.provinces[province];
    QStringList lines{tr("%1 (%2)").arg(place.name, known.owner == FactionId::None
                                                        ? tr("independent")
                                                        : m_plan.factions[known.owner].name),
                      tr("%1; worth %2; walls %3")
                          .arg(landscapeName(place.landscape), QString::number(place.worth),
                               QString::number(place.walls))};
    if (known.besieger != FactionId::None)
        lines.append(tr("Besieged by %1").arg(m_plan.factions[known.besieger].name));
    for (const View::Army& army : m_view.armies) {
        if (army.at == province)
            lines.append(tr("%1 (%2): %3")
                             .arg(army.name, m_plan.factions[army.faction].name, sizeText(army)));
    }
    if (!known.inSight)
        lines.append(tr("Out of sight: there may be armies here."));
    return lines.join(u'\n');
}

void Atlas::paint(QPainter& painter, const QTransform& toDevice, const QRectF& frame) const
{
    const PainterScope scope(painter);
    const QRectF sheet = toDevice.mapRect(QRectF({}, m_plan.chart.size));
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    {
        const PainterScope onSheet(painter);
        painter.setClipRect((sheet & frame).toRect());
        painter.setTransform(toDevice);
        paintLand(painter);
        paintTerritories(painter);
        painter.resetTransform();
        if (m_picture.isNull())
            paintRanges(painter, toDevice);
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(ink::pen(ink::road, 1.5));
    painter.drawRect(sheet);

    paintRoutes(painter, toDevice, frame);
    for (const ProvinceId id : m_plan.provinces.ids()) {
        if (const QPointF at = toDevice.map(m_plan.provinces[id].at); frame.contains(at))
            paintTown(painter, id, at);
    }
    for (const QList<ProvinceId>& march : m_marches) {
        QPolygonF path;
        for (const ProvinceId id : march)
            path.append(toDevice.map(m_plan.provinces[id].at));
        paintArrow(painter, path, ink::text);
    }
    paintNames(painter, toDevice, frame);
    paintArmies(painter, toDevice);
    paintKey(painter, toDevice, frame);
}

QImage Atlas::picture() const
{
    constexpr int sharpness = 2;
    const QSize size = m_plan.chart.size.scaled(1200, 1200, Qt::KeepAspectRatio).toSize();
    QImage image(size * sharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    image.fill(ink::paper);
    QPainter painter(&image);
    paint(painter, fitTable(m_plan.chart.size, QRect({}, size)), QRect({}, size));
    return image;
}

void Atlas::paintLand(QPainter& painter) const
{
    const Chart& chart = m_plan.chart;
    const QRectF sheet({}, chart.size);
    if (!m_picture.isNull()) {
        painter.fillRect(sheet, ink::land);
        // It is printed pale, so that what stands on it can be read.
        painter.setOpacity(0.65);
        painter.drawImage(sheet, m_picture);
        return painter.setOpacity(1);
    }
    painter.fillRect(sheet, ink::sea);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(ink::pen(ink::shallows, 9));
    for (const Chart::Outline& mass : chart.land)
        painter.drawPolygon(mass);
    painter.setPen(ink::pen(ink::water, 1));
    painter.setBrush(ink::land);
    for (const QPolygonF& mass : m_territories.land)
        painter.drawPolygon(mass);
}

void Atlas::paintTerritories(QPainter& painter) const
{
    const QRectF visible = painter.clipBoundingRect();
    QBrush fog(ink::thinned(ink::text, 45), Qt::BDiagPattern);
    fog.setTransform(painter.transform().inverted());
    for (const ProvinceId id : m_plan.provinces.ids()) {
        const QPolygonF& cell = m_territories.cells[id];
        if (!visible.intersects(cell.boundingRect()))
            continue;
        const View::Province& known = m_view.provinces[id];
        painter.setPen(ink::pen(ink::thinned(ink::relief, 90), 1));
        painter.setBrush(ink::thinned(colourOf(m_plan, known.owner), 85));
        painter.drawPolygon(cell);
        if (!known.inSight) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(fog);
            painter.drawPolygon(cell);
        }
    }
    if (!m_picture.isNull())
        return;
    painter.setPen(ink::pen(ink::water, 1));
    for (const Chart::Outline& river : m_plan.chart.rivers)
        painter.drawPolyline(softened(river, false, m_plan.chart.size));
    painter.setBrush(ink::sea);
    for (const Chart::Outline& lake : m_plan.chart.lakes)
        painter.drawPolygon(softened(lake, true, m_plan.chart.size));
}

void Atlas::paintRanges(QPainter& painter, const QTransform& toDevice) const
{
    constexpr qreal pitch = 9;
    painter.setPen(ink::pen(ink::thinned(ink::relief, 200), 1));
    painter.setBrush(ink::thinned(ink::relief, 70));
    for (const Chart::Outline& range : m_plan.chart.ranges) {
        QPainterPath ridge;
        ridge.addPolygon(toDevice.map(QPolygonF(range)));
        const qreal length = ridge.length();
        for (int peak = 0; peak * pitch < length; ++peak) {
            const QPointF foot =
                ridge.pointAtPercent(peak * pitch / length) + QPointF(0, peak % 2 == 0 ? 1 : 5);
            const QPolygonF slopes{foot - QPointF(5, 0), foot - QPointF(0, 7),
                                   foot + QPointF(5, 0)};
            painter.drawPolyline(slopes);
            QPainterPath shade;
            shade.addPolygon({slopes[1], slopes[2], foot});
            painter.fillPath(shade, painter.brush());
        }
    }
}

void Atlas::paintRoutes(QPainter& painter, const QTransform& toDevice, const QRectF& frame) const
{
    const std::array pens{ink::pen(ink::thinned(ink::road, 190), 1),
                          ink::pen(ink::road, 2, Qt::DotLine),
                          ink::pen(ink::water, 1, Qt::DashLine)};
    for (const Route& route : m_plan.routes) {
        const QPointF from = toDevice.map(m_plan.provinces[route.from].at);
        const QPointF to = toDevice.map(m_plan.provinces[route.to].at);
        if (!frame.intersects(QRectF(from, to).normalized().adjusted(-1, -1, 1, 1)))
            continue;
        if (!m_picture.isNull()) {
            painter.setPen(ink::pen(ink::thinned(ink::paper, 200), 3));
            painter.drawLine(from, to);
        }
        painter.setPen(pens[static_cast<std::size_t>(route.kind)]);
        painter.drawLine(from, to);
    }
}

} // namespace forms
