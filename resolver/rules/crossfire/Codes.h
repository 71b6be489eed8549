#pragma once

#include <cstdint>

/// The words in which these rules speak to the Table. Saved battles hold the verbs by number, so
/// reordering those is a change of rules version.
namespace resolver::crossfire {

/// There is only one: a side acts until it loses the initiative.
enum class Phase : std::uint8_t { Initiative };

enum class Prompt : std::uint8_t {
    Act,
    /// The question's `piece` is the enemy stand that is moving.
    React,
    /// The same, where its move ends.
    ReactAtLast,
};

enum class Verb : std::uint8_t {
    Pass,
    Move,
    Retreat,
    Assault,
    HugGround,
    StandUp,
    Fire,
    Recon,
    Rally,
    Bombard,
    Smoke,
    HoldFire,
    LetPass,
};

enum class Throw : std::uint8_t { Fire, Mortar, Smoke, Recon, Rally, CloseCombat, Clock };

/// An event that names a feature has it in `cell`, and its Terrain in `amount`.
enum class Happening : std::uint8_t {
    GroupMoves,
    Moves,
    Enters,
    Reaches,
    Crosses,
    Retreats,
    HugsGround,
    StandsUp,
    FireGroup,
    Crossfire,
    Fires,
    Reacts,
    NoFire,
    CallsMortar,
    Bombards,
    CatchesInBlast,
    LastMission,
    SmokeLands,
    SmokeMisses,
    SmokeLifts,
    Pinned,
    Suppressed,
    Killed,
    SuppressedTwice,
    Recon,
    FoundEmpty,
    Revealed,
    Rallies,
    FailsToRally,
    Closes,
    Fights,
    Tie,
    Overrun,
    TakesObjective,
    Passes,
    LosesInitiative,
    ClockMoves,
    ClockStands,
    TimeRunsOut,
    Breaks,
};

enum class Factor : std::uint8_t {
    PointBlank,
    Cover,
    Bunker,
    Commander,
    Quality,
    Weapon,
    Suppressed,
    ExtraSquads,
};

enum class Reason : std::uint8_t {
    Pinned,
    Suppressed,
    Hugging,
    NoCommanderInSight,
    NotAGroup,
    EntersAndLeaves,
    MustStop,
    Returns,
    OutOfBreath,
    TouchesEnemy,
    NotARetreat,
    CannotAssault,
    NoWayIn,
    NotInTheOpen,
    NotHugging,
    OnceAnInitiative,
    NoFire,
    OutOfSight,
    InDepression,
    CommanderSheltered,
    NotAFireGroup,
    NotTheMover,
    FiredAlready,
    NothingHidden,
    NeedsNoRally,
    NotAMortar,
    NoMissionsLeft,
    NoObserver,
};

/// The first four are in order, from best to worst.
enum class Condition : std::uint8_t {
    Unharmed,
    Pinned,
    Suppressed,
    Killed,
    Hidden,
    Hugging,
    NoFire,
    InCover,
    Veteran,
    Green,
};

enum class Count : std::uint8_t { StandsLost, Objectives, Hidden, Minutes };

} // namespace resolver::crossfire
