#include "model/campaigns/Seasons.h"

#include "model/base/Limits.h"
#include "model/base/Spelling.h"
#include "model/battles/Fight.h"
#include "model/campaigns/Orders.h"
#include "model/campaigns/PlanEdits.h"
#include "model/campaigns/play/Phases.h"
#include "model/design/Arrangement.h"
#include "resolver/core/Reckoning.h"
#include "resolver/play/AutomaticTable.h"

using resolver::bothSides;
using resolver::PieceState;
using resolver::Side;

namespace model::campaign {
namespace {

struct BattleWords
{
    Q_DECLARE_TR_FUNCTIONS(Seasons)
};

/// Each use of the campaign's seed has a stream of its own. The ledger's go by the turn.
enum class Chance : std::uint16_t { Orders = 10'000, Terrain, Dice };

resolver::Seed seedFor(const Campaign& campaign, Chance use, int index)
{
    return derive(derive(campaign.now.seed, static_cast<std::uint64_t>(use)),
                  static_cast<std::uint64_t>(index));
}

Encounter encounterNumbered(const Campaign& campaign, int battle)
{
    const auto found = std::ranges::find(campaign.now.encounters, battle, &Encounter::number);
    if (found == campaign.now.encounters.end())
        throw InputError(BattleWords::tr("That battle is not waiting to be settled."));
    return *found;
}

/// Under rules that cannot show half strength, a worn unit fights a grade lower.
LineUp lineUpFor(const Campaign& campaign, const Encounter::Host& host, bool showsStrength)
{
    LineUp side;
    side.name = campaign.plan.factions[host.faction].name;
    QStringList names;
    for (const UnitId id : host.generals + host.units) {
        const Unit& unit = campaign.now.units[id];
        LineUp::Piece piece{.name = names.emplace_back(unusedName(unit.name, names)),
                            .troopClass = unit.troop.troopClass,
                            .grade = unit.troop.grade,
                            .troops = unit.troop.words};
        if (unit.worn && showsStrength)
            piece.strength = 0.5;
        else if (unit.worn && piece.grade != TroopGrade::Levy)
            piece.grade = static_cast<TroopGrade>(static_cast<int>(piece.grade) - 1);
        (unit.troop.isGeneral() ? side.generals : side.units).append(piece);
    }
    return side;
}

/// For each piece of the scenario, the unit or general that it is, or is a stand of.
QList<UnitId> unitsBehind(const Scenario& scenario, const Encounter& encounter)
{
    QList<UnitId> units;
    for (const EntryId& origin : scenario.origins) {
        const Encounter::Host& host = encounter.sides[origin.side];
        // Rules that have no list of generals put them after the units.
        const QList<UnitId> listed = origin.isUnit() ? host.units + host.generals : host.generals;
        units.append(listed.value(origin.index, UnitId::None));
    }
    return units;
}

/// The rules' own formula or else the campaign's, with a unit at half strength worth half.
resolver::Handicap handicapFor(const Campaign& campaign, const Encounter& encounter,
                               const Scenario& scenario, bool showsStrength)
{
    resolver::Scoring scoring = *scenario.start->scoring();
    if (scoring.handicapFactor == 0)
        scoring.handicapFactor = Rates(campaign.plan.figures).handicapFactor;
    const QList<UnitId> units = unitsBehind(scenario, encounter);
    for (qsizetype piece = 0; piece < units.size(); ++piece) {
        // Where each stand is a piece, a worn unit has fewer already.
        if (showsStrength && units[piece] != UnitId::None && campaign.now.units[units[piece]].worn
            && scenario.roster.entries()[piece].stand == 0)
            scoring.stakes[static_cast<std::size_t>(piece)].fightingValue /= 2;
    }
    return scoring.handicapByFormula();
}

/// A unit of several stands shares the fate of most of them, and is spent if it has lost half.
PieceState stateOfUnit(QList<PieceState> stands)
{
    std::ranges::sort(stands);
    if (stands.first() >= PieceState::Routed)
        return stands.first();
    return std::min(stands[stands.size() / 2], std::max(stands.first(), PieceState::Spent));
}

void advance(Ledger& ledger)
{
    findEncounters(ledger);
    if (ledger.now.encounters.isEmpty())
        endSeason(ledger);
    ledger.commit();
}

void settle(Campaign& campaign, int battle, const Scenario& scenario, BattleOutcome outcome,
            const std::vector<PieceState>& states)
{
    const Encounter encounter = encounterNumbered(campaign, battle);
    const QList<UnitId> units = unitsBehind(scenario, encounter);
    QMap<UnitId, QList<PieceState>> stands;
    for (qsizetype piece = 0; piece < units.size(); ++piece)
        stands[units[piece]].append(states[static_cast<std::size_t>(piece)]);
    for (const auto& [unit, each] : stands.asKeyValueRange())
        outcome.states.insert(unit, stateOfUnit(each));

    Ledger ledger(campaign, battle);
    carryBack(ledger, encounter, outcome);
    advance(ledger);
}

void settleFinished(Campaign& campaign, int battle, const Scenario& scenario,
                    const resolver::Battle& finished)
{
    const resolver::Result result = *finished.result();
    std::vector<PieceState> states(static_cast<std::size_t>(scenario.origins.size()));
    for (std::size_t piece = 0; piece < states.size(); ++piece)
        states[piece] = finished.lot(resolver::pieceAt(piece)).state;
    settle(campaign, battle, scenario, {result.field, *result.score}, states);
}

/// The battle's own scenario, if the sheet has its sides and pieces.
Scenario scenarioMatching(const Campaign& campaign, int battle, const ScoreSheet& sheet)
{
    Scenario scenario = battleScenario(campaign, battle);
    const ScoreSheet own = sheetFor(scenario);
    if (sheet.rules != own.rules || sheet.sides != own.sides || sheet.pieces != own.pieces
        || sheet.states.size() != own.states.size()) {
        throw InputError(BattleWords::tr("That result is not of the %1: its armies are different.")
                             .arg(scenario.title));
    }
    return scenario;
}

bool hasGivenOrders(const Position& now, FactionId faction)
{
    // An army that shelters in a besieged city goes on doing so without being told.
    const auto isGiven = [&](const ArmyOrder& order) {
        return order.kind == ArmyOrder::Kind::March
               || now.provinces[now.armies[order.army].at].besieger == FactionId::None;
    };
    const Standing& standing = now.factions[faction];
    const Orders& orders = standing.orders;
    return orders.ready || !orders.levies.isEmpty() || orders.friends != standing.friends
           || std::ranges::any_of(orders.armies, isGiven);
}

void carryOut(Campaign& campaign, const std::function<bool(FactionId)>& isComputers)
{
    if (campaign.isOver())
        throw InputError(BattleWords::tr("The campaign is over. Rewind it to play on."));
    if (campaign.now.stage == Position::Stage::Battles)
        throw InputError(BattleWords::tr("Settle this season's battles first."));
    if (!campaign.hasBegun()) {
        if (const QStringList problems = problemsOf(campaign.plan); !problems.isEmpty())
            throw InputError(problems.join(u'\n'));
    }

    Ledger ledger(campaign);
    Position& now = ledger.now;
    ById<FactionId, View> views;
    for (const FactionId faction : now.factions.ids()) {
        const bool plays = isComputers(faction) && !now.factions[faction].out;
        if (!plays) {
            views.add(viewOf(campaign, faction));
            continue;
        }
        tidyArmies(ledger, faction);
        View view = viewOf(ledger.campaign, faction);
        const int index = now.turn * mostFactions + static_cast<int>(faction);
        now.factions[faction].orders =
            computerOrders(ledger.plan, view, seedFor(campaign, Chance::Orders, index));
        views.add(view);
    }

    now.stage = Position::Stage::Battles;
    makeAlliances(ledger);
    gatherStragglers(ledger);
    raiseLevies(ledger);
    marchArmies(ledger, views);
    advance(ledger);
}

} // namespace

void carryOutOrders(Campaign& campaign)
{
    carryOut(campaign, [&](FactionId faction) {
        return campaign.plan.factions[faction].player == Player::Computer;
    });
}

QString battleTitle(const Campaign& campaign, int battle)
{
    return BattleWords::tr("Battle of %1, %2")
        .arg(campaign.plan.provinces[encounterNumbered(campaign, battle).at].name,
             seasonName(campaign.plan, campaign.now.turn));
}

ScenarioDocument battleDocument(const Campaign& campaign, int battle)
{
    const Encounter encounter = encounterNumbered(campaign, battle);
    const Province& province = campaign.plan.provinces[encounter.at];
    const RuleSet& rules = ruleSet(campaign.plan.rules);
    const bool showsStrength = !rules.design(rules.figures())->repertoire().strengthKey.isEmpty();
    const LineUps sides{lineUpFor(campaign, encounter.sides.first, showsStrength),
                        lineUpFor(campaign, encounter.sides.second, showsStrength)};

    const std::optional<HouseRuleSet>& house = campaign.plan.houseRules;
    ScenarioDocument document =
        arrangeBattle(sides, rules, province.landscape, seedFor(campaign, Chance::Terrain, battle),
                      house ? house->houseRules() : HouseRules());
    document.editRoot().set("title", battleTitle(campaign, battle).left(limits::nameLength));
    document.editRoot().set(
        "briefing", BattleWords::tr("%1 attacks %2 in %3. The side that holds the field stays in "
                                    "the province, and the winner of the game earns the prestige.")
                        .arg(sides.first.name, sides.second.name, province.name));
    document.setHandicap(handicapFor(campaign, encounter, document.scenario(), showsStrength));
    return document;
}

Scenario battleScenario(const Campaign& campaign, int battle)
{
    return battleDocument(campaign, battle).scenario();
}

resolver::Seed battleSeed(const Campaign& campaign, int battle)
{
    return derive(campaign.now.seed, static_cast<std::uint64_t>(battle));
}

std::optional<int> battleFoughtIn(const Campaign& campaign, const Fight& fight)
{
    for (const Encounter& battle : campaign.now.encounters) {
        if ((battleSeed(campaign, battle.number) == fight.seed()
             || battleTitle(campaign, battle.number) == fight.title())
            && isSameBattle(battleScenario(campaign, battle.number), fight.scenario()))
            return battle.number;
    }
    return std::nullopt;
}

void resolveBattle(Campaign& campaign, int battle)
{
    using resolver::CommanderKind;
    const Scenario scenario = battleScenario(campaign, battle);
    resolver::AutomaticTable table(*scenario.start,
                                   {CommanderKind::Standard, CommanderKind::Standard});
    table.fight(seedFor(campaign, Chance::Dice, battle));
    settleFinished(campaign, battle, scenario, table.battle());
}

void settleBattle(Campaign& campaign, int battle, const Fight& fight)
{
    const Scenario scenario = battleFoughtIn(campaign, fight) == battle
                                  ? fight.scenario()
                                  : scenarioMatching(campaign, battle, sheetFor(fight.scenario()));
    if (!fight.result())
        throw InputError(BattleWords::tr("The battle is not over yet. Fight it to its end first."));
    settleFinished(campaign, battle, scenario, fight.play().battle());
}

void settleBattle(Campaign& campaign, int battle, const ScoreSheet& sheet)
{
    settle(campaign, battle, scenarioMatching(campaign, battle, sheet),
           {sheet.field, sheet.score()}, sheet.states);
}

void resolveComputerBattles(Campaign& campaign)
{
    Campaign played = campaign;
    const auto isComputers = [&](const Encounter& encounter) {
        return std::ranges::all_of(
            encounter.sides.first.armies + encounter.sides.second.armies, [&](ArmyId army) {
                return played.plan.factions[played.now.armies[army].faction].player
                       == Player::Computer;
            });
    };
    for (;;) {
        const QList<Encounter> waiting = played.now.encounters;
        const auto next = std::ranges::find_if(waiting, isComputers);
        if (next == waiting.end())
            break;
        resolveBattle(played, next->number);
    }
    campaign = played;
}

void playSeason(Campaign& campaign)
{
    Campaign played = campaign;
    if (played.now.stage != Position::Stage::Battles) {
        carryOut(played, [&](FactionId faction) {
            return campaign.plan.factions[faction].player == Player::Computer
                   || !hasGivenOrders(campaign.now, faction);
        });
    }
    while (!played.now.encounters.isEmpty())
        resolveBattle(played, played.now.encounters.first().number);
    campaign = played;
}

} // namespace model::campaign
