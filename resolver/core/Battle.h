#pragma once

#include "resolver/core/Board.h"
#include "resolver/core/Commander.h"
#include "resolver/core/Outcome.h"
#include "resolver/core/Result.h"
#include "resolver/core/Table.h"

#include <memory>

namespace resolver {

struct Arrival;
struct Ending;
struct Lot;
struct Objective;
struct Scoring;

/// A position in a battle under any rule set. Rule sets get theirs from BattleOf.
class Battle
{
public:
    virtual ~Battle() = default;

    virtual std::unique_ptr<Battle> clone() const = 0;
    /// Takes the position of another clone of the same battle, without allocating.
    virtual void restore(const Battle& other) = 0;

    /// Plays one move, shot, melee or test. Not to be called once there is a result.
    virtual void step(Table& table) = 0;
    virtual std::optional<Result> result() const = 0;
    virtual Moment moment() const = 0;

    /// Null only until a battle whose rules count no victory points has been given a scoring.
    virtual const Scoring* scoring() const = 0;
    /// The same battle from its start, scored another way, of which the commanders will know.
    virtual std::unique_ptr<Battle> rescored(const Scoring& scoring) const = 0;
    /// The points if the battle ended now and in that way, as far as the viewer knows. This and the
    /// next need a scoring, and allocate nothing.
    virtual Score points(Viewer viewer, const Ending& ending) const = 0;
    virtual PerSide<int> unitsOn(const Objective& objective, Viewer viewer) const = 0;
    /// As the umpire knows it.
    virtual Lot lot(PieceId piece) const = 0;

    /// The same battle from its start, with these units off the table until they arrive. Not for
    /// rules that bring on their own.
    virtual std::unique_ptr<Battle> withArrivals(const std::vector<Arrival>& arrivals) const = 0;

    virtual Board board(Viewer viewer) const = 0;
    /// Nothing, if the viewer cannot see the piece or the rules have no lines of sight.
    virtual std::optional<Sight> sight(Viewer viewer, PieceId piece) const = 0;

    // The next three use only what the questioned side may know.

    /// Appends legal answers: all of them, or a short list where moves are measured. There is at
    /// least one for the question as the rules put it.
    virtual void candidates(const Question& question, std::vector<Action>& actions) const = 0;
    /// Takes any action at all, even one from a damaged file.
    virtual Objection check(const Question& question, const Action& action) const = 0;
    /// The exact odds of the fight that a legal action brings on; empty if it brings on none.
    virtual Odds forecast(const Question& question, const Action& action) const = 0;

    /// Whether these rules ever hide anything from a side.
    virtual bool hasSecrets() const = 0;
    /// Deals again at random whatever the side cannot see.
    virtual void dealAgain(Side side, Random& random) = 0;

    /// A StrongCommander needs more than a Commander is told, so for that kind this is his adviser.
    virtual std::unique_ptr<Commander> makeCommander(CommanderKind kind) const = 0;
    virtual Foresight foresight() const = 0;
};

} // namespace resolver
