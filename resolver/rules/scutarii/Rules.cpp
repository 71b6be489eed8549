#include "resolver/rules/scutarii/Rules.h"

#include "resolver/core/BattleOf.h"
#include "resolver/rules/scutarii/Casualties.h"
#include "resolver/rules/scutarii/Charge.h"
#include "resolver/rules/scutarii/Choices.h"
#include "resolver/rules/scutarii/Melee.h"
#include "resolver/rules/scutarii/Reckless.h"
#include "resolver/rules/scutarii/Shooting.h"
#include "resolver/rules/scutarii/Standard.h"
#include "resolver/rules/scutarii/Turn.h"

namespace resolver::scutarii {
namespace {

void showState(const View& view, Piece& piece)
{
    const Standing& standing = view[piece.id];
    const auto show = [&](bool holds, Condition condition, std::optional<Marker> marker = {}) {
        if (!holds)
            return;
        piece.conditions.push_back(condition);
        if (marker)
            piece.markers.push_back(*marker);
    };
    show(view.troop(piece.id).grade == Grade::Elite, Condition::Elite);
    show(view.troop(piece.id).grade == Grade::Poor, Condition::Poor);
    // The symbols of skirmishers and light horse say as much already.
    const bool unusual = view.troop(piece.id).troopClass != TroopClass::Skirmishers
                         && view.troop(piece.id).troopClass != TroopClass::LightHorse;
    show(standing.order == Order::Open, Condition::OpenOrder,
         unusual ? std::optional(Marker::OpenOrder) : std::nullopt);
    show(standing.inMelee(), Condition::InMelee);
    show(standing.disorganised && !standing.wavering(), Condition::Disorganised,
         Marker::Disordered);
    show(standing.nerve == Nerve::Enthusiastic, Condition::Enthusiastic, Marker::Eager);
    show(standing.nerve == Nerve::Shaken, Condition::Shaken, Marker::Shaken);
    show(standing.routing(), Condition::Routing, Marker::Routing);
    show(standing.testDue, Condition::TestDue);
}

} // namespace

Board boardOf(const View& view)
{
    Board board{.size = view.setup().table};
    for (const Feature& feature : view.setup().terrain)
        board.areas.push_back({feature.shape.corners(), feature.kind});

    const bool moving = momentOf(view.setup(), view.state()).phase == Phase::Move;
    PerSide<int> testsDue;
    for (const PieceId id : view.pieces()) {
        if (!view.inPlay(id))
            continue;
        const Standing& standing = view[id];
        Piece& piece = board.pieces.emplace_back(
            Piece{id, standing.side, TroopClass::General, view.footprint(id)});
        piece.done = moving && standing.done && !standing.inMelee();
        if (!view.isUnit(id)) {
            piece.with = standing.with;
            continue;
        }
        piece.troopClass = view.troop(id).troopClass;
        piece.fullStrength = view.unit(id).mostHits();
        piece.strength = piece.fullStrength - standing.hits;
        showState(view, piece);
        testsDue[standing.side] += standing.testDue ? 1 : 0;
        for (const PieceId foe : standing.foes) {
            if (id < foe)
                board.contacts.push_back({id, foe});
        }
    }
    for (const Side side : bothSides) {
        board.counters.push_back(
            {Count::PointsLost, side, view.state().pointsLost[side], view.breakPoint(side)});
        board.counters.push_back({Count::TestsDue, side, testsDue[side]});
    }
    return board;
}

Lot lotOf(const View& view, PieceId piece)
{
    if (!view.inPlay(piece))
        return Lot::lost();
    if (!view.isUnit(piece))
        return {.at = view.footprint(piece).centre()};
    const Standing& standing = view[piece];
    if (standing.routing())
        return {PieceState::Routed, view.box(piece).centre()};
    const int mostHits = view.unit(piece).mostHits();
    return Lot::standing(view.box(piece).centre(), mostHits - standing.hits, mostHits,
                         standing.nerve == Nerve::Shaken);
}

std::unique_ptr<Battle> makeBattle(Setup setup)
{
    setup.detours = Detours(setup.waters, setup.table, setup.figures.baseWidth);
    constexpr Foresight foresight{.stepCost = 18};
    return std::make_unique<BattleOf<Setup, State, Standard, Reckless, foresight>>(
        std::move(setup));
}

Duel makeDuel(const Figures& figures, const PerSide<Combatant>& combatants, bool onFlank,
              bool shooting)
{
    constexpr PerSide<PieceId> ids{pieceAt(0), pieceAt(1)};
    Setup setup{figures, {longestTable, longestTable}};
    const UnitSetup defender{Side::Second,
                             combatants.second.troop,
                             combatants.second.bases,
                             {setup.table / 2, Facing()}};
    const Box edge =
        setup.footprintOf(defender, defender.front).facingOut(onFlank ? Edge::Left : Edge::Front);
    setup.units = {{Side::First,
                    combatants.first.troop,
                    combatants.first.bases,
                    {edge.front(), edge.facing().turned(180)}},
                   defender};

    State start = deploy(setup);
    for (const Side side : bothSides) {
        const Combatant& unit = combatants[side];
        Standing& standing = start[ids[side]];
        standing.hits = unit.hits;
        standing.disorganised =
            unit.disorganised
            || (!shooting && terrifies(combatants[opponent(side)].troop, unit.troop));
        standing.nerve = unit.enthusiastic ? Nerve::Enthusiastic : Nerve::Steady;
        standing.charged = unit.charging;
        standing.newToMelee = unit.throwsPila;
        standing.height = unit.uphill ? 1 : 0;
        if (!shooting)
            standing.foes = {ids[opponent(side)]};
    }

    return [=](Table& table) {
        State state = start;
        const Play play{setup, state, table};
        if (shooting) {
            shoot(play, ids.first, ids.second, Happening::Shoots);
        } else {
            strike(play, ids.first);
            strike(play, ids.second);
            takeMeleeHits(play);
        }
        const auto fateOf = [&](PieceId unit) {
            return fateAfter({setup, start}, unit, state[unit].hits - start[unit].hits);
        };
        return Outcome{fateOf(ids.first), fateOf(ids.second)};
    };
}

} // namespace resolver::scutarii
