#pragma once

#include "model/rules/Figures.h"
#include "model/scoring/ScoreSheet.h"

#include <memory>

namespace model {

class RuleSet;

/// How the players of one rule set write down their pieces, and what those are worth.
class Notation
{
public:
    struct Written
    {
        ScoreSheet::Piece piece;
        resolver::Stake stake;
        /// If the text says how many, as "3 x VLE" does.
        std::optional<qint64> number{};
    };

    virtual ~Notation() = default;

    /// Throws InputError.
    virtual Written read(const QString& text, resolver::Side side, const Place& place) const = 0;
    /// For a battle between these pieces.
    virtual resolver::Scoring scoring(std::vector<resolver::Stake> stakes) const = 0;
};

/// Unless the rules have their own, a piece is one of the troops, a troop class or "general", and
/// scores the common victory points.
std::shared_ptr<Notation> notationOf(const RuleSet& rules, const Figures& figures);

} // namespace model
