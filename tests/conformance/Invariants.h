#pragma once

#include "model/rules/Roster.h"
#include "resolver/core/Board.h"

namespace tests::conformance {

/// What holds of every position under any rules: each piece is there once, on its own side, with a
/// possible strength, on the table and clear of the others.
void verifyInvariants(const resolver::Board& board, const model::Roster& roster);

} // namespace tests::conformance
