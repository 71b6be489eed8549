#pragma once

#include "model/exchange/SheetTable.h"
#include "model/scoring/ScoreSheet.h"

namespace model {

/// A table with the columns side, unit, count and state. Everything here throws InputError.
class SheetRows
{
    Q_DECLARE_TR_FUNCTIONS(SheetRows)

public:
    using Row = SheetTable::Row;

    explicit SheetRows(std::vector<Sheet> sheets);

    /// Passes over a row of totals.
    void forEach(const std::function<void(const Row&)>& read) const;
    const Row& last() const { return m_table.rows().back(); }

    static QString side(const Row& row);
    static QString unit(const Row& row);
    static std::optional<int> count(const Row& row);
    static resolver::PieceState state(const Row& row, const ScoreSheet::Piece& piece);

private:
    enum Field { SideField, UnitField, CountField, StateField };

    Place m_file;
    SheetTable m_table;
};

} // namespace model
