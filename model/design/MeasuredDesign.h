#pragma once

#include "model/scenarios/Design.h"

namespace model {

/// For rules whose moves are measured: a `table`, pieces `at` a place, and `terrain` in shapes.
class MeasuredDesign : public Design
{
public:
    struct Scale
    {
        resolver::Length unit;
        /// "inches".
        QString unitName;
        resolver::Point usualTable;
        resolver::Length generalSize;
        /// No piece may start nearer to the enemy.
        resolver::Length keepFromEnemy{};
        /// An entry's `at` is the middle of its front edge, and not its centre.
        bool atFront = true;
    };

    const Scale& scale() const { return m_scale; }
    const MeasuredDesign* measured() const override { return this; }

    resolver::Point size(const ScenarioDocument& document) const override;
    void makeRoom(ScenarioDocument& document, resolver::Point room) const override;
    std::vector<resolver::Area> ground(const ScenarioDocument& document) const override;
    void lay(ScenarioDocument& document, resolver::Terrain kind, const resolver::Polygon& shape,
             const QString& name) const override;
    TomlValue position(resolver::Point point) const override;
    std::optional<resolver::Point> pointOf(const TomlValue& position) const override;
    resolver::Length unitOfLength() const override { return m_scale.unit; }

    resolver::Piece pieceOf(const ScenarioDocument& document, const EntryId& id) const override;
    resolver::Point roomFor(const TomlValue& unit) const override;
    bool settle(ScenarioDocument& document, const QList<Placing>& placings) const override;

    enum class Shape { Ellipse, Rectangle, Outline, Line };
    /// Adds terrain along the path of a drag, which for the first two shapes runs from corner to
    /// corner. False, with nothing added, if it covers no ground.
    bool draw(ScenarioDocument& document, resolver::Terrain kind, Shape shape,
              const std::vector<resolver::Point>& path) const;
    /// As far as it can go with its points still on the table.
    void moveFeature(ScenarioDocument& document, qsizetype feature, resolver::Point by) const;

protected:
    /// A unit's footprint, and how it is made of bases.
    struct Block
    {
        resolver::Length width;
        resolver::Length depth;
        int bases = 1;
        int files = 1;
    };

    MeasuredDesign(const Figures& figures, Scale scale);

    virtual Block blockOf(const TomlValue& unit, const TroopType& troop) const = 0;

private:
    Block blockOf(const TomlValue& unit) const;
    void put(ScenarioDocument& document, const EntryId& id, const resolver::Box& footprint) const;
    resolver::Area areaOf(const TomlValue& feature) const;

    Scale m_scale;
};

} // namespace model
