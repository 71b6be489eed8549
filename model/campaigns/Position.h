#pragma once

#include "model/campaigns/Plan.h"
#include "resolver/core/Score.h"

namespace model::campaign {

enum class Season : std::uint8_t { Spring, Summer, Autumn, Winter };
constexpr int seasonsInYear = 4;

/// Turns are seasons, counted from 0.
constexpr Season seasonOf(int turn)
{
    return static_cast<Season>(turn % seasonsInYear);
}
/// "Spring 218 BC".
QString seasonName(const Plan& plan, int turn);
QString seasonName(int firstYear, int turn);

/// A unit or a general.
struct Unit
{
    enum class Status : std::uint8_t { Serving, Straggling, Lost };

    /// No other of its faction has it.
    QString name;
    /// Its grade rises with experience.
    Troop troop;
    FactionId faction{};
    Status status = Status::Serving;
    /// The army that it is in or, if it is straggling or lost, was last in.
    ArmyId army = ArmyId::None;
    /// At half strength.
    bool worn = false;
    int battles = 0;
    /// Towards its next grade.
    int experience = 0;

    bool operator==(const Unit&) const = default;
};

struct FieldArmy
{
    QString name;
    FactionId faction{};
    /// None once it is no more.
    ProvinceId at = ProvinceId::None;
    /// Where it last stood, if it has moved this season.
    ProvinceId from = ProvinceId::None;
    /// It is behind the walls this season, and will not fight.
    bool sheltering = false;
    /// The first is in command.
    QList<UnitId> generals = {};
    QList<UnitId> units = {};

    bool exists() const { return at != ProvinceId::None; }
    bool operator==(const FieldArmy&) const = default;
};

struct Holding
{
    FactionId owner = FactionId::None;
    FactionId besieger = FactionId::None;
    /// The seasons that it has held out.
    int siege = 0;

    bool operator==(const Holding&) const = default;
};

/// An army with no order stands, and fights whoever comes.
struct ArmyOrder
{
    enum class Kind : std::uint8_t { March, Shelter };

    ArmyId army{};
    Kind kind = Kind::March;
    ProvinceId to = ProvinceId::None;

    bool operator==(const ArmyOrder&) const = default;
};

/// One unit, raised in winter.
struct Levy
{
    /// Its place among the faction's recruits.
    int recruit = 0;
    ProvinceId at{};

    bool operator==(const Levy&) const = default;
};

/// One faction's secret orders for a season.
struct Orders
{
    QList<ArmyOrder> armies = {};
    QList<Levy> levies = {};
    /// All with whom it will be allied, if they will too. It starts each season as it last stood.
    QList<FactionId> friends = {};
    /// Its player has finished. This is only for the players to go by.
    bool ready = false;

    bool operator==(const Orders&) const = default;
};

struct Standing
{
    int treasury = 0;
    int prestige = 0;
    /// It has lost its capital.
    bool out = false;
    /// Those to whom it has declared friendship. Two that both have are allies.
    QList<FactionId> friends = {};
    /// How many of its successors have taken up a command.
    int successors = 0;
    Orders orders = {};

    bool operator==(const Standing&) const = default;
};

/// A battle that has yet to be settled. The first side attacks.
struct Encounter
{
    struct Host
    {
        /// Any allies fight under its name.
        FactionId faction{};
        QList<ArmyId> armies = {};
        /// Those that take the field, in the scenario's order.
        QList<UnitId> generals = {};
        QList<UnitId> units = {};

        bool operator==(const Host&) const = default;
    };

    /// Counts the campaign's battles from 1.
    int number = 0;
    ProvinceId at{};
    resolver::PerSide<Host> sides;

    bool operator==(const Encounter&) const = default;
};

/// Everything that changes, as the umpire knows it.
struct Position
{
    enum class Stage : std::uint8_t { Orders, Battles, Over };

    /// The season in hand, which is also how many have been played.
    int turn = 0;
    Stage stage = Stage::Orders;
    /// None while it goes on, and after a draw.
    FactionId winner = FactionId::None;
    resolver::Seed seed{};
    /// Settled or not.
    int battles = 0;

    ById<ProvinceId, Holding> provinces;
    ById<FactionId, Standing> factions;
    ById<ArmyId, FieldArmy> armies;
    ById<UnitId, Unit> units;
    QList<Encounter> encounters;

    /// A faction counts as its own ally. No one is the ally of None.
    bool allied(FactionId one, FactionId other) const;
    bool operator==(const Position&) const = default;
};

} // namespace model::campaign
