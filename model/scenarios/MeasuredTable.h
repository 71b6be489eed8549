#pragma once

#include "model/base/Toml.h"
#include "model/rules/Roster.h"
#include "resolver/battlefield/Tabletop.h"

namespace model {

class ScenarioFile;

/// Reads positions from a scenario whose moves are measured, and refuses a deployment that could
/// not stand on a real table.
class MeasuredTable
{
    Q_DECLARE_TR_FUNCTIONS(MeasuredTable)

public:
    /// Reads `table = [width, depth]`, in the file's unit of length. At most `pieceCount` pieces
    /// will be placed. The file and the roster must outlive this.
    MeasuredTable(const ScenarioFile& file, const Roster& roster, resolver::Length unit,
                  std::size_t pieceCount);

    resolver::Point size() const { return m_tabletop.size(); }
    resolver::Length length(const Toml& number, resolver::Length least,
                            resolver::Length most) const;
    /// `[across, down]` from the top left.
    resolver::Point point(const Toml& pair) const;
    /// An entry's `at` and `facing`. The facing may be left to its side's, and that to face the
    /// first side down the table and the second up it.
    resolver::Pose pose(const Toml& entry, resolver::Side side) const;

    void requireOnTable(const Toml& entry, resolver::PieceId piece,
                        const resolver::Box& footprint) const;
    /// Refuses a unit that is off the table or overlaps another.
    void place(const Toml& entry, resolver::PieceId unit, const resolver::Box& footprint);
    /// An enemy unit, of those placed so far, that is nearer than the gap.
    resolver::PieceId enemyWithin(resolver::Length gap, resolver::PieceId piece,
                                  const resolver::Box& footprint) const;

private:
    const ScenarioFile& m_file;
    const Roster& m_roster;
    resolver::Length m_unit;
    resolver::Tabletop m_tabletop;
};

} // namespace model
