#pragma once

#include "resolver/search/StrongCommander.h"

namespace resolver {

struct Players
{
    /// A side with no commander is played by a person.
    PerSide<std::optional<CommanderKind>> commanders{CommanderKind::Standard,
                                                     CommanderKind::Standard};
    /// Every roll is asked of the people at the table.
    bool realDice = false;
    /// So is every card drawn.
    bool realCards = false;
    Thought thought = Thought::Full;

    bool anyPerson() const
    {
        return realDice || realCards || !commanders.first || !commanders.second;
    }
    bool operator==(const Players&) const = default;
};

/// Thought that can be done on any thread, while the battle is looked at. It gives nothing if it is
/// stopped. Only one from a playthrough may run at a time.
using Deliberation = std::function<std::optional<Advice>(const std::stop_token&)>;

/// A battle played step by step, with its tape and events, that can be undone and looked back on.
/// Nothing here waits: a step that needs a person's answer stops, and is played again once it has
/// it.
class Playthrough
{
public:
    struct Step
    {
        Moment moment;
        TapePosition tapeEnd;
        std::size_t eventEnd = 0;
    };

    Playthrough(const Battle& start, Seed seed, const Players& players);

    /// Plays a stored tape as far as it went, on a new playthrough. Throws BadTape.
    void resume(Tape tape, std::size_t stepCount, std::vector<std::size_t> takebacks);

    /// True if a whole step was played; false if the battle is over or is waiting for a person, or
    /// if the strong commander was stopped in his thought.
    bool step(const std::stop_token& stop = {});

    // The same in parts, for a caller who cannot wait for the strong commander.

    bool stepUntilThought();
    bool needsThought() const { return m_pondered.has_value(); }
    Deliberation deliberation() const;
    void follow(const Advice& advice);

    /// What the strong commander would answer to the question that a person has been asked.
    Deliberation hint() const;

    /// What a person has been asked.
    const Question* question() const;
    const Pool* pool() const;
    const Deck* deck() const;
    bool waiting() const { return m_suspension.has_value(); }

    // These answer what was asked, and play on to the end of the step or to the next question that
    // is for a person or needs thought.
    // A refused answer changes nothing.
    Objection answer(const Action& action);
    bool answer(const Roll& roll);
    bool answer(CardId card);
    /// Throws the dice, or draws the card, that a person was asked for.
    void rollForPerson();
    /// The standard commander answers, and goes on answering for that side until the phase ends.
    void delegatePhase();

    /// Takes back a person's last answer and all that followed or, with no person, the last step.
    void undo();
    void redo();
    bool canUndo() const { return undoPoint().has_value(); }
    bool canRedo() const { return !m_undone.empty(); }

    const Players& players() const { return m_players; }
    void setPlayers(const Players& players);

    /// As it stands now, which is in the middle of a step while a person is being asked.
    const Battle& battle() const { return *m_battle; }
    std::unique_ptr<Battle> battleAfter(std::size_t stepCount) const;
    std::optional<Result> result() const;

    Seed seed() const { return m_seed; }
    const Tape& tape() const { return m_tape; }
    const std::vector<Step>& steps() const { return m_steps; }
    const std::vector<Event>& events() const { return m_events; }
    /// The places among the events at which a player undid a roll or a reveal, in order.
    const std::vector<std::size_t>& takebacks() const { return m_takebacks; }

private:
    struct Checkpoint
    {
        std::size_t stepCount = 0;
        std::unique_ptr<Battle> battle;
    };
    struct Undone
    {
        Tape tail;
        std::size_t stepCount = 0;
        bool wasWaiting = false;
        std::vector<std::size_t> takebacks;
    };
    struct UndoPoint
    {
        std::size_t answers = 0;
        std::size_t stepCount = 0;
    };

    bool play(const TapeTable::Supplier& supplier);
    void replayTo(std::size_t stepCount);
    void supply(const Request& request, TapePosition position);
    bool isForStrong(const Request& request) const;
    template <typename Think>
    Deliberation deliberationOn(const Suspension& suspension, Think think) const;
    bool isIdleBluff(const Question& question) const;
    Action commandersChoice(const Question& question, TapePosition position);
    void append(const Answer& answer);
    Step endOf(std::size_t stepCount) const;
    std::optional<UndoPoint> undoPoint() const;

    Seed m_seed;
    Luck m_luck;
    Players m_players;
    PerSide<std::unique_ptr<Commander>> m_commanders;
    PerSide<std::shared_ptr<StrongCommander>> m_strong;
    PerSide<bool> m_delegated;

    std::unique_ptr<Battle> m_battle;
    /// m_battle is not at the end of the last whole step.
    bool m_midStep = false;
    std::optional<Suspension> m_suspension;
    /// In its place, when it is the strong commander who has been asked.
    std::optional<Suspension> m_pondered;

    Tape m_tape;
    std::vector<Step> m_steps;
    std::vector<Event> m_events;
    std::vector<std::size_t> m_takebacks;
    /// One for each phase. Any other position is replayed from the one before it.
    std::vector<Checkpoint> m_checkpoints;
    std::vector<Undone> m_undone;
};

} // namespace resolver
