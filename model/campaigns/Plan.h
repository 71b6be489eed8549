#pragma once

#include "model/campaigns/Ids.h"
#include "model/design/Landscape.h"
#include "model/scenarios/HouseRuleSet.h"

#include <QSizeF>

// What is settled before a campaign starts: all that its editor edits and its TOML file holds. It
// refers to nothing in the archive. Places are in the map's own units, from its top left corner.
namespace model::campaign {

constexpr int leastFactions = 2;
constexpr int mostFactions = 8;
constexpr int mostProvinces = 2'000;
constexpr int mostRoutes = 10'000;
constexpr int mostArmies = 1'000;
constexpr int mostYears = 100;
constexpr int mostWorth = 9;
constexpr int mostWalls = 3;
constexpr int mostMoney = 1'000'000;
constexpr int furthestYear = 9'999;
constexpr int mostPictureMegabytes = 20;
constexpr double leastChartSide = 100;
constexpr double mostChartSide = 10'000;

/// The background, drawn in this order: sea, land, lakes, rivers, ranges, the picture, labels.
/// With no land at all, the whole sheet is land.
struct Chart
{
    using Outline = QList<QPointF>;
    struct Label
    {
        QString name;
        QPointF at;

        bool operator==(const Label&) const = default;
    };

    QSizeF size{1000, 700};
    QList<Outline> land;
    QList<Outline> lakes;
    /// These two are open lines.
    QList<Outline> rivers;
    QList<Outline> ranges;
    /// The names of seas and deserts.
    QList<Label> labels;
    /// The bytes of an image file, to be stretched over the whole sheet.
    QByteArray picture;

    bool operator==(const Chart&) const = default;
};

struct Province
{
    QString name;
    QPointF at;
    Landscape landscape = Landscape::Open;
    /// What it yields in taxes and forage, from 0 to mostWorth.
    int worth = 1;
    /// From 0, for open country that falls at once, to mostWalls.
    int walls = 0;
    /// At the start. None for an independent province.
    FactionId owner = FactionId::None;

    bool operator==(const Province&) const = default;
};

struct Route
{
    enum class Kind : std::uint8_t { Land, Pass, Sea };

    ProvinceId from{};
    ProvinceId to{};
    Kind kind = Kind::Land;

    bool operator==(const Route&) const = default;
};

/// A unit or a general, in no rule set's terms.
struct Troop
{
    QString name;
    resolver::TroopClass troopClass{};
    TroopGrade grade = TroopGrade::Average;
    /// Rule sets' own words for it, best first: "hoplites", "brilliant-commander".
    QStringList words = {};

    bool isGeneral() const { return troopClass == resolver::TroopClass::General; }
    bool operator==(const Troop&) const = default;
};

/// A line of a faction's list.
struct Recruit
{
    Troop troop;
    int cost = 0;
    /// How many may serve at once, or 0 for any number.
    int most = 0;

    bool operator==(const Recruit&) const = default;
};

enum class Player : std::uint8_t { Person, Computer };

struct Faction
{
    QString name;
    /// As 0xRRGGBB.
    quint32 colour = 0;
    Player player = Player::Computer;
    ProvinceId capital = ProvinceId::None;
    /// At the start.
    int treasury = 0;
    /// The list that its recruits were copied from.
    QString listName = {};
    QList<Recruit> recruits = {};
    /// The generals who take over, in order, when an army has none.
    QList<Troop> successors = {};

    bool operator==(const Faction&) const = default;
};

/// An army as it starts.
struct OpeningArmy
{
    QString name;
    FactionId faction{};
    ProvinceId at{};
    QList<Troop> generals = {};
    /// One for each unit. Those of one name are numbered when the campaign starts.
    QList<Troop> units = {};

    bool operator==(const OpeningArmy&) const = default;
};

/// The figures of the campaign rules, as resources/rules/campaigns.toml gives them.
const Figures& publishedFigures();

struct Plan
{
    QString title;
    QString briefing;
    /// The id of the rule set under which battles are fought.
    QString rules = QStringLiteral("lost-battles");
    /// A copy of the user's changes to that rule set, which later edits do not reach.
    std::optional<HouseRuleSet> houseRules;
    /// Years BC are negative. Play starts in its spring.
    int firstYear = 1;
    int years = 5;
    /// Those of the campaign rules, with the user's changes.
    Figures figures = publishedFigures();

    Chart chart;
    ById<ProvinceId, Province> provinces;
    /// Each runs both ways.
    QList<Route> routes;
    ById<FactionId, Faction> factions;
    QList<OpeningArmy> armies;

    bool operator==(const Plan& other) const;
};

QString routeKindName(Route::Kind kind);

} // namespace model::campaign
