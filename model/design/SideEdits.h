#pragma once

#include "model/scenarios/Design.h"

// Edits of a side's name and commands, which other keys refer to.
namespace model {

/// Throws InputError for an empty name, or the other side's.
void renameSide(ScenarioDocument& document, const Design& design, resolver::Side side,
                const QString& name);

QStringList commandNames(const ScenarioDocument& document, resolver::Side side);
/// The place among the side's commands of the one that a unit serves in.
qsizetype commandOf(const ScenarioDocument& document, const EntryId& unit);
/// Makes a command of the pieces, with a number after its name if that is taken. The rest of a
/// side that had no commands becomes one too.
void formCommand(ScenarioDocument& document, const QString& name, const QList<EntryId>& pieces);
/// Throws InputError for an empty name, or another command's.
void renameCommand(ScenarioDocument& document, resolver::Side side, qsizetype command,
                   const QString& name);
/// Its troops go to the first that is left.
void removeCommand(ScenarioDocument& document, resolver::Side side, qsizetype command);
void dropEmptyCommands(ScenarioDocument& document, resolver::Side side);
/// Shares the side among so many players, from its left to its right, in place of its commands.
void divideAmong(ScenarioDocument& document, const Design& design, resolver::Side side,
                 int players);

} // namespace model
