#pragma once

#include "resolver/core/BoundedList.h"
#include "resolver/core/Ids.h"
#include "resolver/core/Side.h"
#include "resolver/geometry/Pose.h"

#include <optional>

namespace resolver {

using Group = BoundedList<PieceId, 31>;

/// A player's decision. The verb says which of the other fields matter.
struct Action
{
    VerbCode verb{};
    Group pieces{};
    PieceId target = PieceId::None;
    CellId cell = CellId::None;
    /// Where the first piece's centre goes. The rest of a group keep their places around it.
    Pose to{};
    int amount = 0;
    CardId card = CardId::None;

    PieceId piece() const { return pieces.empty() ? PieceId::None : pieces[0]; }
    bool operator==(const Action&) const = default;
};

/// What the rules ask of a side, and in what ways it may answer.
struct Question
{
    PromptCode prompt{};
    Side side{};
    /// The piece whose candidate actions are listed, if the question is about one.
    PieceId piece = PieceId::None;
    PieceId other = PieceId::None;
    int amount = 0;
    /// The side may act with any of its pieces instead; put that one in `piece` to list its own.
    bool anyPiece = false;
    /// The verb for dragging pieces to any pose, where moves are measured.
    std::optional<VerbCode> drag{};
    /// The verb, taking no piece, that ends the side's part in the phase.
    std::optional<VerbCode> finish{};
    /// A piece that is part of a unit stands for the whole of it, as actor or as target.
    bool wholeUnits = false;
    /// Its answers betray no secret, so people who share a screen need not hand it over.
    bool inTheOpen = false;
    /// It may be asked only so that not asking betrays no secret. A person who faces the computer
    /// is spared it when it has but one answer.
    bool mayBeBluff = false;
    /// It breaks into an enemy's move whose end the side does not know. To play on from it in
    /// thought would show that end.
    bool interruptsMove = false;

    /// The question that lists a piece's own candidates, if the side may act with any.
    Question about(PieceId actor) const
    {
        Question question = *this;
        if (anyPiece && actor != PieceId::None)
            question.piece = actor;
        return question;
    }
};

/// Why an action is not allowed.
struct Refusal
{
    ReasonCode reason{};
    PieceId piece = PieceId::None;
    PieceId other = PieceId::None;
    int amount = 0;
    Length limit{};
};

/// Empty when the action is allowed.
using Objection = std::optional<Refusal>;

} // namespace resolver
