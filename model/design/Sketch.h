#pragma once

#include "model/scenarios/Design.h"

namespace model {

/// A document as the map shows it, whether or not it can be fought. Each entry is one piece, so
/// the document should have been itemised.
struct Sketch
{
    Sketch() = default;
    Sketch(const ScenarioDocument& document, const Design& design);

    /// Its areas are the design's ground, and then one for each objective.
    resolver::Board board;
    Roster roster;
    /// For each piece.
    QList<EntryId> entries;
    std::size_t firstObjective = 0;

    const EntryId& entryOf(resolver::PieceId piece) const;
    /// Null for an entry that is not there.
    const resolver::Piece* pieceOf(const EntryId& entry) const;

private:
    void addUnits(const ScenarioDocument& document, const Design& design, resolver::Side side);
    void addGenerals(const ScenarioDocument& document, const Design& design, resolver::Side side);
    void addObjectives(const ScenarioDocument& document, const Design& design);

    resolver::PerSide<qsizetype> m_firstUnit;
};

} // namespace model
