#pragma once

#include "resolver/battlefield/Tabletop.h"
#include "resolver/core/Result.h"
#include "resolver/core/Table.h"
#include "resolver/rules/crossfire/Codes.h"
#include "resolver/rules/crossfire/Setup.h"

namespace resolver::crossfire {

/// Where a stand has been.
struct Haunt
{
    Point at{};
    CellId feature = CellId::None;
};

struct Stand
{
    Footing footing{};
    /// One of the first four.
    Condition condition = Condition::Unharmed;
    bool hidden = false;
    bool hugging = false;
    /// Its reactive fire has missed.
    bool noFire = false;
    int missionsLeft = 0;

    // What it has done in this initiative.
    bool hugged = false;
    bool stoodUp = false;
    bool firedMission = false;
    BoundedList<Haunt, 20> placesLeft{};

    Point at() const { return footing.at; }
};

struct Leg
{
    PieceId stand = PieceId::None;
    Point to{};
};

using Legs = BoundedList<Leg, Group::capacity>;

/// A move that has been ordered and is not yet over. Its stands go one at a time.
struct Advance
{
    Legs legs{};
    /// The enemy that they are closing with, and those who have reached it.
    PieceId assaulted = PieceId::None;
    Group inContact{};
    /// One of them has been suppressed or killed.
    bool failed = false;

    /// The place among the legs of the stand that is moving, and how far it has got.
    int current = 0;
    bool started = false;
    Point from{};
    Length gone{};
    /// Where the log last left it.
    Point lastNoted{};
    /// The feature that it is retreating from.
    CellId leaving = CellId::None;
    /// The enemy has been asked whether he fires at it.
    bool offered = false;

    bool underWay() const { return current < legs.size(); }
    const Leg& leg() const { return legs[current]; }
};

/// An enemy that may yet fire on the stand that is moving.
struct Watcher
{
    PieceId stand{};
    /// The most dice that it has been offered and has turned down.
    int declined = 0;
    /// What hid the mover when it last looked, and most likely still does.
    CellId screen = CellId::None;
};

struct Cloud
{
    Point at{};
    Side side{};
};

struct Holding
{
    std::optional<Side> holder{};
    /// Each side that has found out what is hidden there.
    PerSide<bool> searchedBy{};
};

/// For each stand, the enemies with which the terrain would let it trade fire.
class FieldsOfFire
{
public:
    explicit FieldsOfFire(std::size_t standCount = 0)
        : m_words((standCount + 63) / 64)
        , m_bits(m_words * standCount)
    {
    }

    bool link(PieceId one, PieceId other) const
    {
        return (m_bits[wordOf(one, other)] & bitOf(other)) != 0;
    }
    void setLink(PieceId one, PieceId other, bool open)
    {
        if (link(one, other) == open)
            return;
        m_bits[wordOf(one, other)] ^= bitOf(other);
        m_bits[wordOf(other, one)] ^= bitOf(one);
    }
    /// Whether any enemy that the stand is linked with passes the test.
    template <typename Test>
    bool any(PieceId stand, const Test& test) const
    {
        for (std::size_t word = 0; word < m_words; ++word) {
            for (auto bits = m_bits[indexOf(stand) * m_words + word]; bits != 0; bits &= bits - 1) {
                if (test(pieceAt(word * 64 + std::countr_zero(bits))))
                    return true;
            }
        }
        return false;
    }

private:
    static std::uint64_t bitOf(PieceId stand) { return std::uint64_t{1} << indexOf(stand) % 64; }
    std::size_t wordOf(PieceId row, PieceId stand) const
    {
        return indexOf(row) * m_words + indexOf(stand) / 64;
    }

    std::size_t m_words;
    std::vector<std::uint64_t> m_bits;
};

struct State
{
    /// Each side has one initiative in a round.
    int round = 1;
    Side phasing{};
    int minutes = 0;
    /// The stand that acted last.
    std::size_t cursor = 0;

    std::vector<Stand> stands{};
    Tabletop tabletop{};
    FieldsOfFire fields{};
    std::vector<Holding> holdings{};
    std::vector<Cloud> smoke{};
    Advance advance{};
    std::vector<Watcher> watchers{};

    PerSide<int> hidden{};
    PerSide<int> lost{};
    std::optional<Result> result{};

    Stand& operator[](PieceId stand) { return stands[indexOf(stand)]; }
    const Stand& operator[](PieceId stand) const { return stands[indexOf(stand)]; }
    Holding& operator[](CellId cell) { return holdings[static_cast<std::size_t>(cell)]; }
    const Holding& operator[](CellId cell) const
    {
        return holdings[static_cast<std::size_t>(cell)];
    }
};

State deploy(const Setup& setup);
void setPresent(const Setup& setup, State& state, PieceId piece, bool present);

/// Puts a stand down, and works out again what it can fire at.
void place(const Setup& setup, State& state, PieceId stand, const Footing& footing, Facing facing);

/// An event about one stand, where it is now.
inline Event eventOf(const Setup& setup, const State& state, Happening kind, PieceId stand,
                     Cue cue = Cue::None)
{
    const Point at = state[stand].at();
    return {
        .kind = kind, .cue = cue, .side = setup[stand].side, .piece = stand, .from = at, .to = at};
}

inline Event naming(const Setup& setup, CellId feature, Event event)
{
    event.cell = feature;
    event.amount = static_cast<int>(setup.ground[feature].kind);
    return event;
}

} // namespace resolver::crossfire
