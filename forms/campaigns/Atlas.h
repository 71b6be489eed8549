#pragma once

#include "forms/campaigns/Territories.h"
#include "model/campaigns/View.h"

#include <QCoreApplication>
#include <QImage>

class QPainter;

namespace forms {

/// A campaign's map as one faction knows it. Symbols and names keep their size at any zoom.
class Atlas
{
    Q_DECLARE_TR_FUNCTIONS(Atlas)

public:
    /// Each march lists the province that it leaves, and those that it enters.
    using Marches = QList<QList<campaign::ProvinceId>>;

    void show(const campaign::Plan& plan, const campaign::View& view, const Marches& marches);
    const campaign::Plan& plan() const { return m_plan; }
    const campaign::View& view() const { return m_view; }

    void paint(QPainter& painter, const QTransform& toDevice, const QRectF& frame) const;
    /// The whole sheet, fine enough to print.
    QImage picture() const;
    /// On the device, for each of the view's armies.
    QList<QRectF> banners(const QTransform& toDevice) const;
    const QPolygonF& territory(campaign::ProvinceId id) const { return m_territories.cells[id]; }
    /// Its ground, its owner and the armies seen there, a line for each.
    QString describe(campaign::ProvinceId province) const;

    static QColor colourOf(const campaign::Plan& plan, campaign::FactionId faction);
    static void paintArrow(QPainter& painter, const QPolygonF& path, const QColor& colour);

private:
    // These paint in the map's units.
    void paintLand(QPainter& painter) const;
    void paintTerritories(QPainter& painter) const;

    // These paint in pixels.
    void paintRanges(QPainter& painter, const QTransform& toDevice) const;
    void paintRoutes(QPainter& painter, const QTransform& toDevice, const QRectF& frame) const;
    void paintTown(QPainter& painter, campaign::ProvinceId id, QPointF at) const;
    void paintNames(QPainter& painter, const QTransform& toDevice, const QRectF& frame) const;
    void paintArmies(QPainter& painter, const QTransform& toDevice) const;
    void paintKey(QPainter& painter, const QTransform& toDevice, const QRectF& frame) const;
    bool isCapital(campaign::ProvinceId id) const;

    campaign::Plan m_plan;
    campaign::View m_view;
    Marches m_marches;
    Territories m_territories;
    QImage m_picture;
};

} // namespace forms
