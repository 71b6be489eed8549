#pragma once

#include "model/campaigns/Position.h"

namespace model::campaign {

/// A line of the chronicle. It is put into words when it is read.
struct Entry
{
    /// Stored by number, so add to the end.
    enum class Kind : std::uint8_t {
        Marched,
        Sailed,
        Caught,
        Storm,
        Sheltered,
        Regrouped,
        HeldField,
        DrawnField,
        WonGame,
        Retreated,
        Surrendered,
        Dispersed,
        SiegeBegun,
        SiegeLifted,
        Taken,
        FactionOut,
        OfferedAlliance,
        Allied,
        BrokeAlliance,
        Taxed,
        Raised,
        Appointed,
        Fought,
        WornInBattle,
        Straggled,
        Destroyed,
        GeneralKilled,
        Promoted,
        Hardship,
        Deserted,
        Rejoined,
        Refitted,
        Disbanded,
        Corrected,
        Victory,
        Stalemate,
    };

    Kind kind{};
    /// A bit for each faction that knows of it.
    quint8 knownTo = 0;
    FactionId faction = FactionId::None;
    FactionId other = FactionId::None;
    ProvinceId province = ProvinceId::None;
    ArmyId army = ArmyId::None;
    QList<UnitId> units = {};
    int number = 0;
    /// What the umpire did.
    QString text = {};

    bool operator==(const Entry&) const = default;
};

/// How a faction stood when a season opened.
struct Tally
{
    int provinces = 0;
    /// In units, of which a worn one is half.
    double strength = 0;
    int prestige = 0;

    bool operator==(const Tally&) const = default;
};

struct SeasonRecord
{
    /// The position as it opened, in its stored form.
    QByteArray opening;
    ById<FactionId, Tally> tallies;
    QList<Entry> chronicle;

    bool operator==(const SeasonRecord&) const = default;
};

/// A whole campaign, as a value. Copies are cheap, so one can be played on in another thread.
/// Functions that change one throw InputError if they refuse, and then leave it as it was.
struct Campaign
{
    QString name;
    Plan plan;
    Position now;
    /// One for each turn, up to and with the one in hand.
    QList<SeasonRecord> seasons;

    /// Something has happened that a change to the opening position would undo.
    bool hasBegun() const { return now.turn > 0 || now.stage != Position::Stage::Orders; }
    bool isOver() const { return now.stage == Position::Stage::Over; }
    bool operator==(const Campaign&) const = default;
};

/// In its first spring. The plan need not be fit to play yet.
Campaign startCampaign(const QString& name, const Plan& plan, resolver::Seed seed);

/// Until it has begun, any change is allowed, and it starts afresh. After that provinces and
/// factions cannot be added or removed, and the opening armies and owners only matter to a rewind
/// to the first season.
void replan(Campaign& campaign, const Plan& plan);

/// Back to the opening of that season, before any orders. All that came after is forgotten.
void rewind(Campaign& campaign, int turn);

} // namespace model::campaign
