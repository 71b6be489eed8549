#include "resolver/rules/commands-colors/Combat.h"

#include "resolver/battlefield/Sightline.h"
#include "resolver/rules/commands-colors/Retreat.h"

namespace resolver::commands_colors {
namespace {

bool holdsItsHex(const Field& field, const Fighter& fighter)
{
    return field[fighter.was.id].hex == fighter.was.hex;
}

/// Against or by a phalanx, every flag that can be ignored is, before any leader is checked.
int flagsStruckOut(const Field& field, const Blow& blow, const Effect& score)
{
    return score.flags == 0
               ? 0
               : std::min(score.flags, ignorableFlags(field, blow, field.isLed(blow.at)));
}

Effect withoutIgnoredFlags(const Field& field, const Blow& blow, Effect score, Table& table)
{
    if (const int ignored = flagsStruckOut(field, blow, score); ignored > 0) {
        table.note(eventAbout(blow.at, Happening::IgnoresFlags, Cue::None, ignored));
        score.flags -= ignored;
    }
    return score;
}

/// Elephants throw their swords again until the target must fall, though `cancelled` be taken off.
Effect finishThrow(const Field& field, const Blow& blow, const Effect& score, int cancelled,
                   Table& table)
{
    const auto enough = [&](const Effect& soFar) {
        const int flags =
            field.isPhalanx(blow.at) ? soFar.flags - flagsStruckOut(field, blow, soFar) : 0;
        return soFar.hits + flags >= field[blow.at.id].blocks + cancelled;
    };
    return withSwordsAgain(blow, score, enough, table);
}

/// Hits, and flags that can no longer be ignored.
void suffer(Field& field, const Blow& blow, Fighter& target, const Effect& score, Table& table)
{
    if (field.isPhalanx(blow.at)) {
        if (score.flags > 0)
            table.note(eventAbout(blow.at, Happening::FlagsBecomeHits, Cue::None, score.flags));
        return takeHits(field, target, score.hits + score.flags, table);
    }
    takeHits(field, target, score.hits, table);
    if (score.flags > 0 && field.inPlay(blow.at.id) && !field.decided())
        retreat(field, target, score.flags * hexesPerFlag(blow), table);
}

void strike(Field& field, const Blow& blow, Fighter& target, Table& table)
{
    const Effect thrown = throwDice(blow, table);
    const Effect score = finishThrow(field, blow, thrown, 0, table);
    if (field.isPhalanx(blow.at))
        return suffer(field, blow, target, withoutIgnoredFlags(field, blow, score, table), table);

    // A leader who falls to these hits cancels no flag.
    takeHits(field, target, score.hits, table);
    if (score.flags == 0 || !field.inPlay(blow.at.id) || field.decided())
        return;
    int ignored = flagsStruckOut(field, blow, score);
    if (ignored > 0) {
        field.flagsThrown = score.flags;
        ignored = table
                      .choose({.prompt = Prompt::IgnoreFlags,
                               .side = blow.at.side,
                               .piece = blow.at.id,
                               .other = blow.by.id,
                               .amount = ignored,
                               .inTheOpen = true})
                      .amount;
    }
    if (ignored > 0)
        table.note(eventAbout(blow.at, Happening::IgnoresFlags, Cue::None, ignored));
    suffer(field, blow, target, {0, score.flags - ignored}, table);
}

/// Both throw at once, and only what is left of the greater score takes effect.
void throwTogether(Field& field, const Blow& attack, const Blow& reply, Fighter& attacker,
                   Fighter& defender, Table& table)
{
    table.note(eventAbout(field.isPhalanx(reply.by) ? reply.by : attack.by, Happening::JointThrow));
    Effect onDefender = throwDice(attack, table);
    Effect onAttacker = throwDice(reply, table);
    const auto worth = [&](const Blow& blow, const Effect& score) {
        return score.hits + score.flags - flagsStruckOut(field, blow, score);
    };
    onDefender = finishThrow(field, attack, onDefender, worth(reply, onAttacker), table);
    onAttacker = finishThrow(field, reply, onAttacker, worth(attack, onDefender), table);

    const int cancelled = std::min(worth(attack, onDefender), worth(reply, onAttacker));
    onDefender = withoutIgnoredFlags(field, attack, onDefender, table);
    onAttacker = withoutIgnoredFlags(field, reply, onAttacker, table);
    if (cancelled > 0)
        table.note({.kind = Happening::Cancels, .amount = cancelled});
    const auto remainder = [&](const Effect& score) {
        const int hits = std::min(score.hits, cancelled);
        return Effect{score.hits - hits, score.flags - (cancelled - hits)};
    };
    suffer(field, attack, defender, remainder(onDefender), table);
    suffer(field, reply, attacker, remainder(onAttacker), table);
}

bool isSupportedPhalanx(const Field& field, const Unit& unit)
{
    return field.isPhalanx(unit) && field.isSupported(unit);
}

} // namespace

bool sees(const Field& field, const Unit& unit, Hex target)
{
    const Ground& ground = field.ground();
    HexSet hills = ground.hills;
    if (hills.contains(unit.hex) && hills.contains(target)) {
        if (const HexSet own = hills.linkedTo(unit.hex); own.contains(target))
            hills -= own;
    }
    // A unit that is thinking of moving does not stand in its own way.
    const HexSet pieces = field.occupied() - field[unit.id].hex;
    return !sightline(unit.hex, target)
                .blockedBy(pieces | hills | ground.forest | ground.camps | ground.steepHills);
}

HexSet missileTargets(const Field& field, const Unit& unit, bool moved, const Orders& orders)
{
    HexSet targets;
    for (const Hex hex : within(unit.troop->range, unit.hex) & field.enemiesOf(unit.side)) {
        const int bonus = cardDice(field, orders, Throw::Shot);
        if (sees(field, unit, hex)
            && missileBlow(field, unit, field.occupant(hex), moved, bonus).dice > 0)
            targets |= hex;
    }
    return targets;
}

HexSet targetsOf(const Field& field, const Unit& unit, bool moved, const Orders& orders)
{
    if (const HexSet adjacent = neighbours(unit.hex) & field.enemiesOf(unit.side); adjacent.any())
        return orders.are(Card::DarkenTheSky) || orders.are(Card::MoveFireMove) ? HexSet()
                                                                                : adjacent;
    if (orders.are(Card::DoubleTime) || orders.are(Card::MountedCharge)
        || orders.are(Card::ClashOfShields))
        return {};
    return missileTargets(field, unit, moved, orders);
}

void shoot(Field& field, PieceId shooter, PieceId target, Table& table)
{
    const Blow blow =
        missileBlow(field, field[shooter], field[target], field.moved.contains(field[shooter].hex),
                    cardDice(field, field.orders, Throw::Shot));
    if (blow.at.isLeader())
        return attackLeader(field, blow, table);
    Fighter victim{blow.at};
    strike(field, blow, victim, table);
}

bool fightCloseCombat(Field& field, Throw kind, PieceId attackerId, PieceId defenderId,
                      Defence defence, Table& table)
{
    Fighter attacker{field[attackerId]};
    Fighter defender{field[defenderId]};
    const int bonus = cardDice(field, field.orders, kind);
    const auto attack = [&](Throw as) {
        return meleeBlow(field, as, attacker.was, defender.was, bonus);
    };
    const auto reply = [&](Throw as) { return meleeBlow(field, as, defender.was, attacker.was); };
    const auto bothStand = [&] {
        return holdsItsHex(field, attacker) && holdsItsHex(field, defender) && !field.decided();
    };

    if (defender.was.isLeader()) {
        attackLeader(field, attack(kind), table);
        return false;
    }
    if (defence == Defence::Evade) {
        table.note(eventAbout(defender.was, Happening::Evades));
        takeHits(field, defender, throwDice(attack(Throw::AtEvader), table).hits, table);
        if (bothStand())
            evade(field, defenderId, table);
        return false;
    }

    if (defence == Defence::FirstStrike && isSupportedPhalanx(field, attacker.was)) {
        throwTogether(field, attack(kind), reply(Throw::FirstStrike), attacker, defender, table);
    } else if (defence == Defence::FirstStrike) {
        strike(field, reply(Throw::FirstStrike), attacker, table);
        if (!bothStand())
            return false;
        strike(field, attack(kind), defender, table);
    } else if (isSupportedPhalanx(field, defender.was)) {
        throwTogether(field, attack(kind), reply(Throw::BattleBack), attacker, defender, table);
    } else {
        strike(field, attack(kind), defender, table);
        if (bothStand()) {
            strike(field, reply(Throw::BattleBack), attacker, table);
            return false;
        }
    }
    return holdsItsHex(field, attacker) && !field.occupied().contains(defender.was.hex)
           && !field.decided();
}

} // namespace resolver::commands_colors
