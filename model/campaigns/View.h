#pragma once

#include "model/campaigns/Campaign.h"

namespace model::campaign {

/// In place of a faction, for one who sees everything.
constexpr FactionId theUmpire = FactionId::None;

/// All that one faction knows of the present. The map, the reports, the checking of orders and the
/// computer's factions go by this and the plan, and never by the Position.
struct View
{
    struct Province
    {
        FactionId owner = FactionId::None;
        /// Armies there can be seen. Only then is a siege known of.
        bool inSight = false;
        FactionId besieger = FactionId::None;
        int siege = 0;

        bool operator==(const Province&) const = default;
    };

    struct Army
    {
        ArmyId id{};
        FactionId faction{};
        ProvinceId at{};
        QString name;
        /// Empty if it has no general.
        QString commander;
        /// It is the viewer's or an ally's. Otherwise `size` is the scouts' estimate, and the rest
        /// is empty.
        bool known = false;
        /// In units.
        int size = 0;
        bool supplied = true;
        QList<UnitId> generals = {};
        QList<UnitId> units = {};

        bool operator==(const Army&) const = default;
    };

    struct Faction
    {
        int provinces = 0;
        int prestige = 0;
        /// Prestige and the worth of its provinces, which decide a campaign that runs its time.
        int score = 0;
        bool out = false;
        bool ready = false;
        QList<FactionId> allies = {};
        /// It would be the viewer's ally.
        bool offersAlliance = false;
        /// Only the viewer's own, as is what next winter would add to it as things stand.
        std::optional<int> treasury = {};
        std::optional<int> income = {};

        bool operator==(const Faction&) const = default;
    };

    FactionId viewer = theUmpire;
    int turn = 0;
    Position::Stage stage{};
    FactionId winner = FactionId::None;
    ById<ProvinceId, Province> provinces;
    ById<FactionId, Faction> factions;
    QList<Army> armies;
    /// Those of the armies that it knows, and its own stragglers and dead.
    QMap<UnitId, Unit> units;
    /// The viewer's own. The umpire finds everyone's in the Position.
    Orders orders;
    /// The battles to be settled in which it has an army.
    QList<Encounter> encounters;

    /// Null if it cannot be seen.
    const Army* army(ArmyId id) const;
    /// The viewer itself, or an ally.
    bool isFriend(FactionId faction) const;
    bool operator==(const View&) const = default;
};

View viewOf(const Campaign& campaign, FactionId viewer);

} // namespace model::campaign
