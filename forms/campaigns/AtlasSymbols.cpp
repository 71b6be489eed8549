#include "forms/campaigns/Atlas.h"
#include "forms/campaigns/AtlasInk.h"
#include "forms/map/MapCanvas.h"

#include <QStaticText>

using namespace model::campaign;

namespace forms {
namespace {

constexpr QSizeF bannerSize(42, 17);
constexpr qreal townRoom = 6;

QFont atlasFont(int pixels, bool bold, bool italic = false)
{
    QFont font(QStringLiteral("serif"), -1, bold ? QFont::Bold : QFont::Normal, italic);
    font.setStyleHint(QFont::Serif);
    font.setPixelSize(pixels);
    return font;
}

QPolygonF starAt(QPointF centre, qreal radius)
{
    QPolygonF star;
    for (int point = 0; point < 10; ++point)
        star.append(
            centre + QLineF::fromPolar(point % 2 == 0 ? radius : radius / 2, 90 + 36 * point).p2());
    return star;
}

void paintBanner(QPainter& painter, const QRectF& box, const QColor& colour, const QString& text)
{
    painter.setPen(ink::pen(ink::text, 1));
    painter.setBrush(colour);
    painter.drawRect(box);
    painter.setPen(qGray(colour.rgb()) > 150 ? ink::text : QColor(Qt::white));
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
}

/// So that factions differ by more than colour.
QString initialOf(const Faction& faction)
{
    const qsizetype space = faction.name.lastIndexOf(u' ');
    return space < 0 ? faction.name.left(2) : faction.name.left(1) + faction.name.mid(space + 1, 1);
}

} // namespace

bool Atlas::isCapital(ProvinceId id) const
{
    return std::ranges::count(m_plan.factions, id, &Faction::capital) > 0;
}

void Atlas::paintArrow(QPainter& painter, const QPolygonF& path, const QColor& colour)
{
    QLineF last(path.last(), path[path.size() - 2]);
    if (last.length() < 1)
        return;
    const QPointF back = (last.p2() - last.p1()) / last.length();
    const QPointF across(-back.y(), back.x());
    const QPointF tip = path.last() + back * townRoom;
    QPolygonF shaft = path;
    shaft.last() = tip + back * 9;
    for (const auto& [shade, width] : {std::pair(ink::paper, 3.0), {colour, 0.0}}) {
        painter.setPen(ink::pen(shade, width + 3));
        painter.drawPolyline(shaft);
        painter.setPen(ink::pen(shade, width + 1));
        painter.setBrush(shade);
        painter.drawPolygon(
            QPolygonF{tip, tip + back * 11 + across * 6, tip + back * 11 - across * 6});
    }
}

void Atlas::paintTown(QPainter& painter, ProvinceId id, QPointF at) const
{
    const View::Province& known = m_view.provinces[id];
    painter.setPen(ink::pen(ink::text, 1));
    painter.setBrush(colourOf(m_plan, known.owner));
    if (isCapital(id))
        painter.drawPolygon(starAt(at, 9));
    else if (m_plan.provinces[id].walls > 0)
        painter.drawRect(QRectF(at - QPointF(4.5, 4.5), QSizeF(9, 9)));
    else
        painter.drawEllipse(at, 3.8, 3.8);

    painter.setBrush(Qt::NoBrush);
    if (known.besieger != FactionId::None) {
        painter.setPen(ink::pen(colourOf(m_plan, known.besieger).darker(), 2.5, Qt::DotLine));
        painter.drawEllipse(at, 11, 11);
    }
    if (std::ranges::count(m_view.encounters, id, &Encounter::at) == 0)
        return;
    painter.setPen(ink::pen(ink::alarm, 2));
    painter.setBrush(ink::paper);
    painter.drawEllipse(at, 11, 11);
    for (const qreal hand : {-1, 1}) {
        painter.drawLine(at + QPointF(-6 * hand, 6), at + QPointF(6 * hand, -6));
        painter.drawLine(at + QPointF(-5.5 * hand, 1.5), at + QPointF(-1.5 * hand, 5.5));
    }
}

/// Capitals first and then the richest, each where it covers nothing, or else not at this zoom.
void Atlas::paintNames(QPainter& painter, const QTransform& toDevice, const QRectF& frame) const
{
    painter.setPen(ink::water);
    QFont seaFont = atlasFont(12, false, true);
    seaFont.setLetterSpacing(QFont::AbsoluteSpacing, 1);
    painter.setFont(seaFont);
    for (const Chart::Label& label : m_plan.chart.labels)
        painter.drawText(QRectF(toDevice.map(label.at), QSizeF(0, 0)),
                         Qt::AlignCenter | Qt::TextDontClip, label.name);

    QList<QRectF> taken = banners(toDevice);
    QList<ProvinceId> shown;
    for (const ProvinceId id : m_plan.provinces.ids()) {
        if (const QPointF at = toDevice.map(m_plan.provinces[id].at); frame.contains(at)) {
            shown.append(id);
            taken.append({at - QPointF(4, 4), QSizeF(8, 8)});
        }
    }
    std::ranges::stable_sort(shown, std::greater(), [this](ProvinceId id) {
        return std::pair(isCapital(id), m_plan.provinces[id].worth);
    });
    const std::array fonts{atlasFont(11, false), atlasFont(12, true)};
    for (const ProvinceId id : std::as_const(shown)) {
        const QFont& font = fonts[isCapital(id) ? 1 : 0];
        const QString& name = m_plan.provinces[id].name;
        const QPointF at = toDevice.map(m_plan.provinces[id].at);
        const QSizeF size(QFontMetricsF(font).horizontalAdvance(name), font.pixelSize() + 1);
        const qreal gap = isCapital(id) ? 9 : townRoom;
        for (const QPointF offset :
             {QPointF(-size.width() / 2, gap), QPointF(gap + 1, -size.height() / 2),
              QPointF(-size.width() - gap - 1, -size.height() / 2),
              QPointF(-size.width() / 2, -size.height() - gap)}) {
            const QRectF box(at + offset, size);
            if (!frame.contains(box) || std::ranges::any_of(taken, [&](const QRectF& used) {
                    return used.intersects(box);
                }))
                continue;
            taken.append(box);
            QStaticText text(name);
            text.setTextFormat(Qt::PlainText);
            const QPoint corner = box.topLeft().toPoint() - QPoint(0, 1);
            painter.setFont(font);
            painter.setPen(ink::thinned(ink::paper, 170));
            for (const QPoint halo : {QPoint(-1, 0), QPoint(1, 0), QPoint(0, -1), QPoint(0, 1)})
                painter.drawStaticText(corner + halo, text);
            painter.setPen(ink::text);
            painter.drawStaticText(corner, text);
            break;
        }
    }
}

QList<QRectF> Atlas::banners(const QTransform& toDevice) const
{
    QList<QRectF> boxes;
    QMap<ProvinceId, int> stacked;
    for (const View::Army& army : m_view.armies) {
        const QPointF foot = toDevice.map(m_plan.provinces[army.at].at).toPoint();
        const qreal rise = 9.5 + bannerSize.height() * ++stacked[army.at];
        // One that would run off the top of the sheet hangs below its town.
        const bool hangs = foot.y() - rise < std::min(toDevice.dy(), 0.0);
        boxes.append({foot + QPointF(0.5, hangs ? rise - bannerSize.height() : -rise), bannerSize});
    }
    return boxes;
}

void Atlas::paintArmies(QPainter& painter, const QTransform& toDevice) const
{
    QFont font;
    font.setPixelSize(10);
    font.setBold(true);
    font.setStretch(QFont::SemiCondensed);
    painter.setFont(font);
    const QList<QRectF> boxes = banners(toDevice);
    for (qsizetype index = 0; index < boxes.size(); ++index) {
        const View::Army& army = m_view.armies[index];
        painter.setPen(ink::pen(ink::text, 1));
        painter.drawLine(boxes[index].bottomLeft(), boxes[index].bottomLeft() + QPointF(0, 6));
        paintBanner(painter, boxes[index], colourOf(m_plan, army.faction),
                    initialOf(m_plan.factions[army.faction])
                        + (army.known ? QStringLiteral(" ") : " ~") + QString::number(army.size));
    }
}

void Atlas::paintKey(QPainter& painter, const QTransform& toDevice, const QRectF& frame) const
{
    constexpr qreal line = 16;
    constexpr qreal swatch = 22;
    painter.setFont(atlasFont(11, false));
    QStringList texts;
    qreal width = 0;
    for (const FactionId id : m_plan.factions.ids()) {
        const View::Faction& faction = m_view.factions[id];
        const QString name = m_plan.factions[id].name.left(30);
        texts.append(faction.out ? tr("%1: out").arg(name)
                                 : tr("%1: %n province(s), prestige %2", nullptr, faction.provinces)
                                       .arg(name, QString::number(faction.prestige)));
        width = std::max<qreal>(width, painter.fontMetrics().horizontalAdvance(texts.last()));
    }

    // It goes in whichever corner hides the fewest provinces.
    const QSizeF size(width + swatch + 18, line * static_cast<qreal>(texts.size()) + 8);
    const QRectF room = frame.adjusted(6, 6, -6 - size.width(), -6 - size.height());
    const auto hidden = [&](QPointF corner) {
        const QRectF covered = QRectF(corner, size).adjusted(-30, -12, 30, 25);
        return std::ranges::count_if(m_plan.provinces, [&](const Province& province) {
            return covered.contains(toDevice.map(province.at));
        });
    };
    const QRectF box(
        std::ranges::min({room.bottomLeft(), room.bottomRight(), room.topRight(), room.topLeft()},
                         {}, hidden),
        size);
    painter.setPen(ink::pen(ink::road, 1));
    painter.setBrush(ink::thinned(ink::paper, 225));
    painter.drawRect(box);
    for (const FactionId id : m_plan.factions.ids()) {
        const QPointF corner = box.topLeft() + QPointF(6, 5 + line * static_cast<int>(id));
        paintBanner(painter, {corner, QSizeF(swatch, line - 2)}, colourOf(m_plan, id),
                    initialOf(m_plan.factions[id]));
        painter.setPen(ink::text);
        painter.drawText(QRectF(corner + QPointF(swatch + 6, 0), QSizeF(width + 4, line - 2)),
                         Qt::AlignVCenter, texts[static_cast<qsizetype>(id)]);
    }
}

} // namespace forms
