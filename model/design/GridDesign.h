#pragma once

#include "model/scenarios/Design.h"

namespace model {

/// For rules that are played on a fixed board of hexes or zones.
class GridDesign : public Design
{
public:
    resolver::Point size(const ScenarioDocument&) const override { return m_grid.size; }
    void makeRoom(ScenarioDocument&, resolver::Point) const override {}
    std::vector<resolver::Area> ground(const ScenarioDocument& document) const override;
    void lay(ScenarioDocument& document, resolver::Terrain kind, const resolver::Polygon& shape,
             const QString& name) const override;
    TomlValue position(resolver::Point point) const override;
    std::optional<resolver::Point> pointOf(const TomlValue& position) const override;
    resolver::Length unitOfLength() const override { return m_grid.cellWidth; }

    resolver::Piece pieceOf(const ScenarioDocument& document, const EntryId& id) const override;
    bool isPlaced(const TomlValue& entry) const override { return entry.has(m_grid.positionKey); }
    void spread(std::vector<resolver::Piece>& pieces) const override;
    resolver::Point roomFor(const TomlValue&) const override { return m_grid.unitRoom; }
    bool settle(ScenarioDocument& document, const QList<Placing>& placings) const override;

protected:
    struct Cell
    {
        /// As the rules' files write it.
        TomlValue position;
        resolver::Point centre;
        resolver::Area area;
    };

    struct Grid
    {
        QList<Cell> cells;
        resolver::Point size;
        resolver::Length cellWidth;
        /// The key of an entry's cell.
        QString positionKey;
        /// A unit as it is drawn, and the room that it takes in a line of battle.
        resolver::Point unitSize;
        resolver::Point unitRoom;
        /// What a cell holds, in the measure of bulkOf.
        int capacity = 1;
        /// What the rules' files call each kind.
        QList<std::pair<resolver::Terrain, QString>> terrainWords;
    };

    GridDesign(const Figures& figures, Grid grid);

    /// -1 if there is none such.
    qsizetype cellOf(const TomlValue& position) const;
    /// The file's terrain as a table, with a list of cells for each word. It is written so too,
    /// unless the rules have another way.
    virtual TomlValue terrainLists(const ScenarioDocument& document) const;
    virtual void setTerrainLists(ScenarioDocument& document, const TomlValue& lists) const;
    virtual int bulkOf(const TomlValue& /*unit*/) const { return 1; }
    virtual int strengthOf(const TomlValue& /*unit*/) const { return 0; }
    /// Under rules where units face, all those in a cell face alike.
    virtual std::optional<resolver::Facing> facingOf(const TomlValue&) const { return {}; }
    virtual void setFacing(TomlValue&, std::optional<resolver::Facing>) const {}

private:
    /// Where an entry that names no cell is shown.
    resolver::Point homeOf(resolver::Side side) const;
    qsizetype cellAt(resolver::Point point) const;
    void faceAlike(ScenarioDocument& document, resolver::Side side, qsizetype cell,
                   resolver::Facing facing) const;

    Grid m_grid;
    QHash<QString, qsizetype> m_cellsByPosition;
};

} // namespace model
