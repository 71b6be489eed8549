#include "forms/campaigns/AtlasView.h"

#include "forms/campaigns/AtlasInk.h"
#include "forms/map/MapCanvas.h"
#include "forms/shell/Messages.h"

#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>

using namespace model::campaign;

namespace forms {
namespace {

constexpr qreal atlasZoomStep = 1.4;
constexpr qreal closestZoom = 24;
// In pixels: how near a town a click must be, and how near an army must be dropped.
constexpr qreal clickReach = 14;
constexpr qreal dropReach = 45;

} // namespace

AtlasView::AtlasView(QWidget* parent)
    : QWidget(parent)
{
    setAccessibleName(tr("Campaign map"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(320, 240);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_reprint.setSingleShot(true);
    m_reprint.setInterval(120);
    connect(&m_reprint, &QTimer::timeout, this, [this] {
        m_print = {};
        update();
    });
}

void AtlasView::showMap(const Plan& plan, const View& view, const Atlas::Marches& marches)
{
    m_atlas.show(plan, view, marches);
    if (!plan.provinces.has(m_cursor))
        m_cursor = ProvinceId::None;
    m_grip.reset();
    m_print = {};
    markArmy(ArmyId::None);
}

void AtlasView::markArmy(ArmyId army, const QList<ProvinceId>& reachable)
{
    m_army = army;
    m_reachable = reachable;
    update();
}

void AtlasView::pointAt(ProvinceId province)
{
    m_cursor = province;
    if (province != ProvinceId::None) {
        setAccessibleDescription(m_atlas.describe(province));
        if (!rect().adjusted(30, 30, -30, -30).contains(placeOf(province)))
            pan(rect().center() - placeOf(province));
    }
    update();
}

QPoint AtlasView::placeOf(ProvinceId province) const
{
    return toDevice().map(m_atlas.plan().provinces[province].at).toPoint();
}

QTransform AtlasView::toDevice() const
{
    const QSizeF sheet = m_atlas.plan().chart.size;
    const qreal scale = fitTable(sheet, QRectF(rect()).adjusted(1, 1, -1, -1)).m11() * m_zoom;
    // The sheet is centred if it fits, and otherwise never leaves the widget's edge.
    const auto offset = [](qreal room, qreal length, qreal centre) {
        return length <= room ? (room - length) / 2
                              : std::clamp(room / 2 - length * centre, room - length, 0.0);
    };
    return QTransform::fromScale(scale, scale)
           * QTransform::fromTranslate(offset(width(), sheet.width() * scale, m_centre.x()),
                                       offset(height(), sheet.height() * scale, m_centre.y()));
}

void AtlasView::pan(QPointF by)
{
    const QSizeF sheet = m_atlas.plan().chart.size;
    const QPointF middle = toDevice().inverted().map(QRectF(rect()).center() - by);
    m_centre = {middle.x() / sheet.width(), middle.y() / sheet.height()};
    update();
}

void AtlasView::zoomAbout(QPointF point, qreal factor)
{
    const QPointF place = toDevice().inverted().map(point);
    m_zoom = std::clamp(m_zoom * factor, 1.0, closestZoom);
    pan(point - toDevice().map(place));
}

void AtlasView::zoomIn()
{
    zoomAbout(m_cursor == ProvinceId::None ? rect().center() : placeOf(m_cursor), atlasZoomStep);
}

void AtlasView::zoomOut()
{
    zoomAbout(rect().center(), 1 / atlasZoomStep);
}

void AtlasView::zoomToFit()
{
    zoomAbout(rect().center(), 0);
}

ProvinceId AtlasView::provinceNear(QPointF point, qreal reach) const
{
    const QTransform transform = toDevice();
    ProvinceId nearest = ProvinceId::None;
    for (const ProvinceId id : m_atlas.plan().provinces.ids()) {
        const qreal away = QLineF(point, transform.map(m_atlas.plan().provinces[id].at)).length();
        if (away < reach) {
            reach = away;
            nearest = id;
        }
    }
    return nearest;
}

ArmyId AtlasView::armyAt(QPointF point) const
{
    const QList<QRectF> banners = m_atlas.banners(toDevice());
    for (qsizetype index = banners.size() - 1; index >= 0 && !m_isEditing; --index) {
        if (banners[index].contains(point))
            return m_atlas.view().armies[index].id;
    }
    return ArmyId::None;
}

bool AtlasView::event(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        m_print = {};
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const View::Army* army = m_atlas.view().army(armyAt(help->pos()));
    const ProvinceId id = army ? army->at : provinceNear(help->pos(), dropReach);
    QToolTip::showText(help->globalPos(),
                       id == ProvinceId::None ? QString() : plainToolTip(m_atlas.describe(id)),
                       this);
    return true;
}

void AtlasView::print()
{
    m_print = QPixmap(size() * devicePixelRatio());
    m_print.setDevicePixelRatio(devicePixelRatio());
    m_print.fill(palette().color(QPalette::Window));
    m_printedAt = toDevice();
    QPainter painter(&m_print);
    m_atlas.paint(painter, m_printedAt, rect());
}

void AtlasView::paintEvent(QPaintEvent* /*event*/)
{
    if (m_print.isNull() || m_print.size() != size() * devicePixelRatio())
        print();
    else if (m_printedAt != toDevice() && !m_reprint.isActive())
        m_reprint.start();

    QPainter painter(this);
    if (m_printedAt != toDevice())
        painter.setTransform(m_printedAt.inverted() * toDevice());
    painter.drawPixmap(0, 0, m_print);
    painter.resetTransform();
    painter.setRenderHint(QPainter::Antialiasing);
    paintMarks(painter);
}

void AtlasView::paintMarks(QPainter& painter) const
{
    const auto outline = [&](const QColor& colour, const auto& draw) {
        for (const QPen& pen : {ink::pen(ink::text, 4.5), ink::pen(colour, 2.5)}) {
            painter.setPen(pen);
            draw();
        }
    };
    for (const ProvinceId id : m_reachable)
        outline(ink::choice, [&] { painter.drawEllipse(placeOf(id), 8, 8); });
    if (const View::Army* army = m_atlas.view().army(m_army)) {
        const QRectF banner = m_atlas.banners(toDevice())[army - m_atlas.view().armies.constData()];
        outline(ink::choice, [&] { painter.drawRect(banner.adjusted(-2, -2, 2, 2)); });
    }
    if (m_cursor != ProvinceId::None && (hasFocus() || m_isEditing)) {
        painter.setPen(ink::pen(ink::text, 2));
        painter.drawPolygon(toDevice().map(m_atlas.territory(m_cursor)));
        painter.drawEllipse(placeOf(m_cursor), 8, 8);
    }
    if (m_grip && m_grip->hasMoved && m_grip->province != ProvinceId::None)
        Atlas::paintArrow(painter, {placeOf(m_grip->province), m_grip->to}, ink::alarm);
}

void AtlasView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton) {
        m_grip.reset();
        emit cancelled();
        return;
    }
    m_grip = Grip{event->position(), event->position(), armyAt(event->position())};
    if (const View::Army* army = m_atlas.view().army(m_grip->army)) {
        m_grip->province = army->at;
    } else if (m_isEditing) {
        m_grip->province = provinceNear(event->position(), clickReach);
    }
}

void AtlasView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_grip)
        return;
    const bool startsNow = !m_grip->hasMoved;
    if (startsNow
        && (event->position() - m_grip->from).manhattanLength() < QApplication::startDragDistance())
        return;
    m_grip->hasMoved = true;
    if (m_grip->province == ProvinceId::None)
        pan(event->position() - m_grip->to);
    m_grip->to = event->position();
    update();
    if (startsNow && m_grip->army != ArmyId::None)
        emit armyPicked(m_grip->army);
}

void AtlasView::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_grip)
        return;
    const Grip grip = *std::exchange(m_grip, std::nullopt);
    update();
    const QPointF place = toDevice().inverted().map(event->position());
    const ProvinceId under = provinceNear(event->position(), m_isEditing ? clickReach : dropReach);
    // A banner may stand over the very town that a chosen army is being sent to.
    const bool isOnTown = !m_reachable.isEmpty() && provinceNear(grip.from, 8) != ProvinceId::None;
    if (grip.hasMoved) {
        if (grip.army != ArmyId::None && under != ProvinceId::None)
            emit armyDropped(grip.army, under);
        else if (m_isEditing && grip.province != ProvinceId::None)
            emit provinceDropped(grip.province, place,
                                 under == grip.province ? ProvinceId::None : under);
    } else if (grip.army != ArmyId::None && !isOnTown) {
        emit armyPicked(grip.army);
    } else if (under != ProvinceId::None) {
        m_cursor = under;
        emit provincePicked(under);
    } else {
        emit cancelled();
    }
}

void AtlasView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (provinceNear(event->position(), clickReach) == ProvinceId::None)
        emit placeWanted(toDevice().inverted().map(event->position()));
}

void AtlasView::wheelEvent(QWheelEvent* event)
{
    zoomAbout(event->position(), std::pow(atlasZoomStep, event->angleDelta().y() / 240.0));
}

/// To the nearest province that way, counting distance to the side as worse.
void AtlasView::stepToward(QPointF direction)
{
    if (m_cursor == ProvinceId::None)
        return pointAt(provinceNear(rect().center(), qInf()));
    const auto& provinces = m_atlas.plan().provinces;
    ProvinceId best = m_cursor;
    qreal least = qInf();
    for (const ProvinceId id : provinces.ids()) {
        const QPointF way = provinces[id].at - provinces[m_cursor].at;
        const qreal ahead = QPointF::dotProduct(way, direction);
        const qreal cost = ahead + 2 * (way - direction * ahead).manhattanLength();
        if (ahead > 0 && cost < least) {
            least = cost;
            best = id;
        }
    }
    pointAt(best);
}

void AtlasView::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Left:
        return stepToward({-1, 0});
    case Qt::Key_Right:
        return stepToward({1, 0});
    case Qt::Key_Up:
        return stepToward({0, -1});
    case Qt::Key_Down:
        return stepToward({0, 1});
    case Qt::Key_Escape:
        m_grip.reset();
        update();
        emit cancelled();
        return;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        if (m_cursor != ProvinceId::None)
            emit provincePicked(m_cursor);
        return;
    default:
        QWidget::keyPressEvent(event);
    }
}

} // namespace forms
