#pragma once

#include "forms/campaigns/Atlas.h"

#include <QTimer>
#include <QWidget>

namespace forms {

/// An atlas that can be zoomed, dragged about and pointed at. The arrow keys move from province to
/// province, and Enter or Space picks one.
class AtlasView : public QWidget
{
    Q_OBJECT

public:
    explicit AtlasView(QWidget* parent = nullptr);

    void showMap(const campaign::Plan& plan, const campaign::View& view,
                 const Atlas::Marches& marches = {});
    const Atlas& atlas() const { return m_atlas; }

    /// Rings the army, and the provinces that it could be sent to.
    void markArmy(campaign::ArmyId army, const QList<campaign::ProvinceId>& reachable = {});
    /// Moves the keyboard's cursor, and the map too if that would be out of sight.
    void pointAt(campaign::ProvinceId province);
    /// Provinces can be dragged, and armies cannot.
    void setEditing(bool editing) { m_isEditing = editing; }
    QPoint placeOf(campaign::ProvinceId province) const;

    void zoomIn();
    void zoomOut();
    void zoomToFit();

signals:
    void provincePicked(model::campaign::ProvinceId province);
    void armyPicked(model::campaign::ArmyId army);
    /// A double click away from any province.
    void placeWanted(QPointF place);
    void armyDropped(model::campaign::ArmyId army, model::campaign::ProvinceId on);
    /// `on` is the other province under it, or None.
    void provinceDropped(model::campaign::ProvinceId province, QPointF place,
                         model::campaign::ProvinceId on);
    /// Escape, the other button, or a click on nothing.
    void cancelled();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Grip
    {
        QPointF from;
        QPointF to;
        campaign::ArmyId army = campaign::ArmyId::None;
        campaign::ProvinceId province = campaign::ProvinceId::None;
        bool hasMoved = false;
    };

    QTransform toDevice() const;
    campaign::ProvinceId provinceNear(QPointF point, qreal reach) const;
    campaign::ArmyId armyAt(QPointF point) const;
    void zoomAbout(QPointF point, qreal factor);
    void pan(QPointF by);
    void stepToward(QPointF direction);
    void print();
    void paintMarks(QPainter& painter) const;

    Atlas m_atlas;
    bool m_isEditing = false;
    qreal m_zoom = 1;
    /// The point at the middle of the widget, as shares of the sheet.
    QPointF m_centre{0.5, 0.5};

    /// The atlas as it was last painted. It is shifted and stretched until `m_reprint` fires.
    QPixmap m_print;
    QTransform m_printedAt;
    QTimer m_reprint;

    std::optional<Grip> m_grip;
    campaign::ProvinceId m_cursor = campaign::ProvinceId::None;
    campaign::ArmyId m_army = campaign::ArmyId::None;
    QList<campaign::ProvinceId> m_reachable;
};

} // namespace forms
