#pragma once

#include "model/scenarios/Design.h"

// Edits of a scenario's troops. Each keeps generals with their units and pieces in their commands.
// Those that add or move pieces throw InputError, with nothing changed, if there is no room.
namespace model {

/// Does an edit that may move or rename units, but neither adds nor removes any.
void keepingGenerals(ScenarioDocument& document, const Design& design,
                     const std::function<void()>& edit);

/// Gives every unit and general an entry of its own, as where an entry has a `count`.
void itemise(ScenarioDocument& document, const Design& design);

/// Without a place it joins the army's line. It serves in the command of its nearest friend.
EntryId addUnit(ScenarioDocument& document, const Design& design, resolver::Side side,
                TomlValue unit, std::optional<resolver::Pose> wanted = {});
/// Adds another like it, in its command, as near to it as there is room.
EntryId duplicateUnit(ScenarioDocument& document, const Design& design, const EntryId& unit);
/// He joins the unit, or if it has a general or is -1, the best that has none.
EntryId addGeneral(ScenarioDocument& document, const Design& design, resolver::Side side,
                   const LineUp::Piece& general);

/// A general joins any unit of his side that he is put on.
void movePieces(ScenarioDocument& document, const Design& design, const QList<Placing>& placings);
/// Sets a key of each entry, and finds room again for any unit that has grown.
void amendPieces(ScenarioDocument& document, const Design& design, const QList<EntryId>& entries,
                 const QString& key, const TomlValue& value);
/// Takes one off an entry's `count`. A general who loses his unit joins the nearest that has none,
/// and a command left with no troops goes too.
void removePieces(ScenarioDocument& document, const Design& design, QList<EntryId> entries);

/// Moves units off ground that cannot hold them, as after the table or its terrain has changed.
void resettle(ScenarioDocument& document, const Design& design);

/// Everything keeps its place relative to the middle of the table, as far as it can.
void resizeTable(ScenarioDocument& document, const MeasuredDesign& design, resolver::Point size);

} // namespace model
