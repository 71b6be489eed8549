#pragma once

#include "model/scenarios/Design.h"

namespace model {

/// What stands between a document and a good game.
struct Review
{
    struct Problem
    {
        QString text;
        /// It cannot be fought until this is mended.
        bool blocks = false;
        /// The unit or general concerned, if one is.
        EntryId entry = {};
    };

    Review(const ScenarioDocument& document, const Design& design);

    /// Those that block come first.
    QList<Problem> problems;
    /// None if any problem blocks.
    std::optional<Scenario> scenario;
};

} // namespace model
