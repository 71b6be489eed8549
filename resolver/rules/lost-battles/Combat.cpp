#include "resolver/rules/lost-battles/Combat.h"

#include "resolver/rules/lost-battles/Command.h"
#include "resolver/rules/lost-battles/Morale.h"
#include "resolver/rules/lost-battles/Movement.h"

namespace resolver::lost_battles {
namespace {

bool isTangled(Ground ground)
{
    return ground == Ground::Wood || ground == Ground::Marsh;
}

/// For the map's arrow, which runs beside the two lead units.
Point besideLead(Zone zone, Heading facing, int millimetresAhead)
{
    const Direction way = facingOf(facing).ahead();
    return centreOf(zone) + way * millimetres(millimetresAhead) + way.right() * millimetres(85);
}

template <typename Sum>
Sum factorsOf(const View& view, const Blow& blow)
{
    const auto& [setup, state] = view;
    const Troop& attacker = setup.troop(blow.attacker);
    const Troop& defender = setup.troop(blow.defender);
    const Side side = setup.sideOf(blow.attacker);
    const Zone from = state[blow.attacker].zone;
    const Zone into = state[blow.defender].zone;
    const bool fresh = state.isFresh(blow.attacker);
    const bool onFresh = state.isFresh(blow.defender);
    const bool frontal = state.ahead(into) == from;
    const Ground ground = setup.ground[into];

    Sum sum(setup.figures);
    sum.addIf(blow.bonus, Factor::Bonus);
    sum.addIf(hasLeader(view, blow.attacker), Factor::Leader);
    sum.addIf(blow.leads && fresh && attacker.isVeteran(), Factor::VeteranLead);
    sum.addIf(!blow.leads && attacker.quality == Quality::Levy, Factor::LevyBehind);
    sum.addIf(setup.armies[side].fatigued && !fresh, Factor::Fatigue);

    if (!frontal)
        sum.add(state[into].facing == state[from].facing ? Factor::Rear : Factor::Flank);
    sum.addIf(encircles(state.held[side], into), Factor::Surrounded);
    sum.addIf(ground == Ground::Hill && setup.ground[from] != Ground::Hill, Factor::Uphill);
    sum.addIf(ground == Ground::Stream || ground == Ground::River, Factor::Stream);
    sum.addIf((isTangled(ground) || isTangled(setup.ground[from]))
                  && (attacker.isMounted() || attacker.type == Type::Phalangites),
              Factor::BadGoing);

    sum.addIf(attacker.type == Type::Hoplites && defender.arm == Arm::HeavyInfantry,
              Factor::Hoplites);
    sum.addIf(attacker.type == Type::IndianElephants && defender.type == Type::AfricanElephants,
              Factor::IndianElephants);
    sum.addIf(defender.type == Type::Cataphracts, Factor::Cataphracts);
    if (onFresh) {
        sum.addIf(defender.type == Type::Phalangites && frontal, Factor::FreshPhalanx);
        sum.addIf(defender.isVeteran(), Factor::FreshVeterans);
    } else {
        sum.addIf(defender.type == Type::Phalangites, Factor::SpentPhalanx);
        sum.addIf(defender.type == Type::Archers, Factor::SpentArchers);
        sum.addIf(defender.type == Type::Legionaries, Factor::SpentLegion);
    }
    return sum;
}

void note(Table& table, Happening kind, Cue cue, Side side, PieceId piece, Zone zone)
{
    if (!table.keepsEvents())
        return;
    table.note({.kind = kind,
                .cue = cue,
                .side = side,
                .piece = piece,
                .cell = cellOf(zone),
                .to = centreOf(zone),
                .amount = 1});
}

/// The owner is asked only if it matters which.
void replaceLead(const Setup& setup, State& state, Side side, Zone zone, Table& table)
{
    const ZoneUnits units = state.possibleLeads(zone);
    if (units.empty())
        return;
    state[zone].lead = units[0];
    const Troop& first = setup.troop(units[0]);
    if (std::ranges::all_of(units, [&](PieceId unit) {
            return setup.troop(unit).type == first.type
                   && setup.troop(unit).quality == first.quality;
        }))
        return;
    state[zone].lead =
        table.choose({.prompt = Prompt::Lead, .side = side, .amount = static_cast<int>(zone)})
            .piece();
}

/// Returns whether the hit is cancelled, and counts any general's death among the shocks.
bool rally(const Setup& setup, State& state, PieceId unit, int& shocks, Table& table)
{
    const Side side = setup.sideOf(unit);
    const Zone zone = state[unit].zone;
    for (const PieceId id : setup.armies[side].generals) {
        if (state[id].zone != zone || !state[id].mayRally
            || table.choose({Prompt::Rally, side, id, unit}).verb != Verb::Accept)
            continue;
        state[id].mayRally = false;
        const GeneralSetup& general = setup.general(id);
        const Roll roll = table.roll({Throw::Rally, side, id, unit, 2});
        const bool dies = roll.sum() <= general.diesOn;
        const bool rallies = !dies && roll.sum() >= general.ralliesOn;
        table.note({.kind = rallies ? Happening::Rallies : Happening::FailsToRally,
                    .side = side,
                    .piece = id,
                    .other = unit,
                    .roll = roll,
                    .need = general.ralliesOn,
                    .amount = general.diesOn});
        if (rallies)
            return true;
        if (dies) {
            retire(setup, state, id, PieceState::Killed);
            note(table, Happening::GeneralKilled, Cue::Removal, side, id, zone);
            ++shocks;
        }
    }
    return false;
}

void hitLead(const Setup& setup, State& state, Zone zone, int& shocks, Table& table)
{
    const PieceId unit = state[zone].lead;
    const Side side = setup.sideOf(unit);
    if (setup.troop(unit).arm == Arm::ScythedChariots) {
        retire(setup, state, unit, PieceState::Routed);
        note(table, Happening::ChariotsGone, Cue::Removal, side, unit, zone);
    } else if (rally(setup, state, unit, shocks, table)) {
        return;
    } else if (state.isFresh(unit)) {
        state.stateOf(unit) = PieceState::Spent;
        note(table, Happening::Spent, Cue::Loss, side, unit, zone);
    } else {
        retire(setup, state, unit, PieceState::Shattered);
        note(table, Happening::Shattered, Cue::Removal, side, unit, zone);
        ++shocks;
    }
    regroupGenerals(setup, state, side, zone, table);
    replaceLead(setup, state, side, zone, table);
}

/// Returns how many morale tests the enemy must take.
int strike(const Setup& setup, State& state, const Blow& blow, Table& table)
{
    const PieceId unit = blow.attacker;
    const Side side = setup.sideOf(unit);
    const Zone from = state[unit].zone;
    const Zone into = state[blow.defender].zone;
    const bool scythed = setup.troop(unit).arm == Arm::ScythedChariots;

    const int need = tableNumber(setup, blow);
    const Roll roll = table.roll({Throw::Attack, side, unit, blow.defender, 2});
    const int margin = roll.sum() + totalAdjustmentOf({setup, state}, blow) - need;
    int hits = margin >= setup.figures.doubleHitMargin ? 2 : (margin >= 0 ? 1 : 0);
    if (table.keepsEvents()) {
        table.note({.kind = Happening::Attacks,
                    .cue = Cue::Strike,
                    .side = side,
                    .piece = unit,
                    .other = blow.defender,
                    .cell = cellOf(into),
                    .from = besideLead(from, state[from].facing, 85),
                    .to = besideLead(from, state[from].facing, 155),
                    .roll = roll,
                    .need = need,
                    .amount = hits,
                    .modifiers = factorsOf<Adjustment>({setup, state}, blow).modifiers()});
    }

    const bool allOut =
        hits == 0 && -margin <= setup.figures.allOutMiss && state.isFresh(unit)
        && table.choose({Prompt::AllOut, side, unit, blow.defender}).verb == Verb::Accept;
    if (allOut) {
        hits = 1;
        state.stateOf(unit) = PieceState::Spent;
        note(table, Happening::AllOut, Cue::Loss, side, unit, from);
    }

    int shocks = 0;
    for (; hits > 0 && !state[into].units.empty(); --hits)
        hitLead(setup, state, into, shocks, table);

    const bool led = state[from].lead == unit;
    if (scythed) {
        retire(setup, state, unit, PieceState::Routed);
        note(table, Happening::ChariotsGone, Cue::Removal, side, unit, from);
        regroupGenerals(setup, state, side, from, table);
    }
    if (led && (allOut || scythed))
        replaceLead(setup, state, side, from, table);
    return shocks;
}

/// Rolls on another table, and makes the choices that tryAttack assumes.
class AssumingTable final : public Table
{
public:
    AssumingTable(Table& dice, const State& state, bool allOut)
        : m_dice(dice)
        , m_state(state)
        , m_allOut(allOut)
    {
    }

    Roll roll(const Pool& pool) override { return m_dice.roll(pool); }
    Action choose(const Question& question) override
    {
        if (question.prompt == Prompt::Lead)
            return {Verb::Lead, {m_state[static_cast<Zone>(question.amount)].lead}};
        return {question.prompt == Prompt::AllOut && m_allOut ? Verb::Accept : Verb::Decline};
    }

private:
    Table& m_dice;
    const State& m_state;
    bool m_allOut;
};

Blow nextBlow(const State& state, PieceId unit, bool bonus)
{
    const Zone zone = state[unit].zone;
    return {unit, state[state.ahead(zone)].lead, state[zone].assault.units == 0, bonus};
}

} // namespace

bool hasLeader(const View& view, PieceId unit)
{
    for (const PieceId general : view.setup.armies[view.setup.sideOf(unit)].generals) {
        if (view.state[general].with == unit && view.setup.general(general).isLeader)
            return true;
    }
    return false;
}

int tableNumber(const Setup& setup, const Blow& blow)
{
    return setup.figures.toHit[static_cast<std::size_t>(setup.troop(blow.attacker).arm)]
                              [static_cast<std::size_t>(setup.troop(blow.defender).arm)];
}

int totalAdjustmentOf(const View& view, const Blow& blow)
{
    return factorsOf<PlainAdjustment>(view, blow).total();
}

int attackLimitOf(const View& view, Zone zone)
{
    const auto hampers = [&](Zone each) {
        return isTangled(view.setup.ground[each]) || view.setup.ground[each] == Ground::River;
    };
    const Figures& figures = view.setup.figures;
    return hampers(zone) || hampers(view.state.ahead(zone)) ? figures.hamperedAttackLimit
                                                            : figures.attackLimit;
}

int weightOf(const View& view, PieceId unit, bool leads)
{
    const Troop& troop = view.setup.troop(unit);
    if (!leads)
        return troop.weight;
    return view.state.isFresh(unit) ? troop.weightLeadingFresh : troop.weightLeadingSpent;
}

int attackCost(const View& view, PieceId unit, bool bonus)
{
    const Figures& figures = view.setup.figures;
    const Assault& soFar = view.state[view.state[unit].zone].assault;
    const bool veteran = view.setup.troop(unit).isVeteran();
    return soFar.costOfOneMore(figures, veteran) + (bonus ? figures.costsFor(veteran).bonus : 0);
}

Objection checkAttack(const View& view, PieceId unit, PieceId target, bool bonus)
{
    const auto& [setup, state] = view;
    if (const Objection objection = checkPiece(view, unit))
        return objection;
    if (state.turn == 1)
        return Refusal{Reason::NoAttacksYet};
    const Zone zone = state[unit].zone;
    if (!setup.isUnit(unit) || !state.held[opponent(state.active)].contains(state.ahead(zone))
        || target != state[state.ahead(zone)].lead)
        return Refusal{Reason::NotTheLeadAhead, unit};
    if (state[unit].moves == 0)
        return Refusal{Reason::NoMovesLeft, unit};
    const Assault& soFar = state[zone].assault;
    if (soFar.units > 0 && soFar.weight + weightOf(view, unit, false) > attackLimitOf(view, zone))
        return Refusal{Reason::AttackLimit, unit};
    return checkCost(view, zone, attackCost(view, unit, bonus));
}

void attack(const Setup& setup, State& state, PieceId unit, bool bonus, Table& table)
{
    const Blow blow = nextBlow(state, unit, bonus);
    const Zone zone = state[unit].zone;
    const Zone into = state.ahead(zone);
    pay(setup, state, zone, attackCost({setup, state}, unit, bonus));

    Assault& assault = state[zone].assault;
    ++assault.units;
    assault.weight += weightOf({setup, state}, unit, blow.leads);
    assault.veterans = assault.veterans && setup.troop(unit).isVeteran();
    if (blow.leads)
        state[zone].lead = unit;
    state[unit].moves = 0;
    state[unit].ordered = true;

    for (int shocks = strike(setup, state, blow, table); shocks > 0; --shocks)
        testMorale(setup, state, opponent(state.active), into, table);
}

Outcome tryAttack(const Setup& setup, State state, PieceId unit, bool bonus, bool allOut,
                  Table& table)
{
    const Blow blow = nextBlow(state, unit, bonus);
    const auto hitsToTake = [&](PieceId piece) {
        return state.isFresh(piece) ? 2 : (state.inPlay(piece) ? 1 : 0);
    };
    const int attackerHad = hitsToTake(unit);
    const int defenderHad = hitsToTake(blow.defender);
    AssumingTable assuming(table, state, allOut);
    strike(setup, state, blow, assuming);
    return {{attackerHad - hitsToTake(unit), state.stateOf(unit)},
            {defenderHad - hitsToTake(blow.defender), state.stateOf(blow.defender)}};
}

} // namespace resolver::lost_battles
