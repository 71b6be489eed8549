#include "resolver/rules/commands-colors/Judgement.h"

#include "resolver/rules/commands-colors/Combat.h"
#include "resolver/rules/commands-colors/Movement.h"
#include "resolver/rules/commands-colors/Retreat.h"

namespace resolver::commands_colors {
namespace {

constexpr int groundWorth = 35;
constexpr int mostThrown = mostDice + 2 * mostBonusDice;

/// In hundredths, for so many dice with so many faces that count.
struct Binomial
{
    std::array<int, mostBlocks + 1> atLeast{};
    /// The mean of the lesser of the count and the index.
    std::array<int, mostBlocks + 1> meanUpTo{};
};

constexpr auto binomials = [] {
    std::array<std::array<Binomial, 5>, mostThrown + 1> table{};
    for (int faces = 0; faces < 5; ++faces) {
        std::array<double, mostBlocks + 1> atLeast{1};
        for (auto& row : table) {
            double mean = 0;
            for (int count = 0; count <= mostBlocks; ++count) {
                mean += count > 0 ? atLeast[count] : 0;
                row[faces].atLeast[count] = static_cast<int>(100 * atLeast[count]);
                row[faces].meanUpTo[count] = static_cast<int>(100 * mean);
            }
            for (int count = mostBlocks; count > 0; --count)
                atLeast[count] += (atLeast[count - 1] - atLeast[count]) * faces / 6;
        }
    }
    return table;
}();

/// A block of a small or hard-hitting unit is worth more.
int blockWorth(const Unit& unit)
{
    return (280 + 30 * unit.troop->dice) / unit.fullBlocks;
}

bool isSkirmisher(const Unit& unit)
{
    return unit.troop->range > 0 && !unit.troop->swordsHit;
}

/// One more blow may well finish it.
bool isFrail(const Unit& unit)
{
    return unit.blocks == 1 && unit.fullBlocks > 1;
}

/// With no limit, unlike gapBetween.
int stepsBetween(Hex hex, HexSet others)
{
    int steps = std::numeric_limits<int>::max();
    for (const Hex other : others)
        steps = std::min(steps, distance(hex, other));
    return steps;
}

} // namespace

Prospect prospectOf(const Field& field, const Blow& blow)
{
    const Unit& target = blow.at;
    const auto& thrown = binomials[std::min(blow.dice, mostThrown)];
    if (target.isLeader())
        return {thrown[1].atLeast[1] * 2 * bannerWorth / 100, 0};

    const bool led = field.isLed(field[target.id]);
    const Binomial& hits = thrown[blow.facesThatHit()];
    int blocks = hits.meanUpTo[target.blocks];
    int killed = hits.atLeast[target.blocks];
    if (blow.throwsSwordsAgain()) {
        blocks += blocks / 6;
        killed += (100 - killed) * killed / 200;
    }
    if (blow.swordsDiscounted + blow.colourDiscounted > 0) {
        blocks = blocks * 3 / 5;
        killed /= 2;
    }

    int driven = 0;
    if (blow.flagsCount) {
        driven = thrown[1].atLeast[1 + ignorableFlags(field, blow, led)] * (100 - killed) / 100;
        const int unpaid =
            field.isPhalanx(target) ? 1 : hexesPerFlag(blow) - rowsBehind(target.hex, target.side);
        if (unpaid > 0) {
            blocks += driven * std::min<int>(unpaid, target.blocks);
            killed += unpaid >= target.blocks ? driven : 0;
            driven = field.isPhalanx(target) ? 0 : driven;
        }
    }
    const int prize = bannerWorth + (led ? bannerWorth / 3 : 0);
    return {(blocks * blockWorth(target) + killed * prize + driven * groundWorth) / 100,
            std::max(0, 100 - killed - driven)};
}

int worthOfStandUpFight(const Field& field, const Unit& attacker, const Unit& defender,
                        int bonusDice)
{
    const Prospect attack =
        prospectOf(field, meleeBlow(field, Throw::Attack, attacker, defender, bonusDice));
    if (defender.isLeader())
        return attack.harm;
    const Prospect reply =
        prospectOf(field, meleeBlow(field, Throw::BattleBack, defender, attacker));
    if (field.isPhalanx(defender) && field.isSupported(defender))
        return (attack.harm - reply.harm) * 2 / 3;
    return attack.harm - reply.harm * attack.stays / 100;
}

int worthOfChase(const Field& field, const Unit& attacker, const Unit& defender, int bonusDice)
{
    const int engines = defender.is(TroopClass::Artillery) ? 100 : 0;
    return prospectOf(field, meleeBlow(field, Throw::AtEvader, attacker, defender, bonusDice)).harm
           + groundWorth / 2 + engines;
}

bool shouldEvade(const Field& field, const Unit& attacker, const Unit& defender, int bonusDice)
{
    return worthOfChase(field, attacker, defender, bonusDice)
           < worthOfStandUpFight(field, attacker, defender, bonusDice);
}

int worthOfFight(const Field& field, const Unit& unit, Hex target, bool moved, const Orders& orders)
{
    const Unit& enemy = field.occupant(target);
    const int bonus = cardDice(field, orders, Throw::Attack);
    if (!neighbours(unit.hex).contains(target)) {
        const int shots = orders.are(Card::DarkenTheSky) ? 2 : 1;
        return shots * prospectOf(field, missileBlow(field, unit, enemy, moved, bonus)).harm;
    }
    const int standUp = worthOfStandUpFight(field, unit, enemy, bonus);
    if (standUp <= 0 || enemy.isLeader() || !mayEvade(field, enemy, unit))
        return standUp;
    return std::min(standUp, worthOfChase(field, unit, enemy, bonus));
}

int worthOfBestFight(const Field& field, const Unit& unit, bool moved, const Orders& orders)
{
    int best = 0;
    for (const Hex target : targetsOf(field, unit, moved, orders))
        best = std::max(best, worthOfFight(field, unit, target, moved, orders));
    return best;
}

Outlook::Outlook(const Field& field, const Aims& aims, const Unit& unit)
    : m_field(field)
    , m_aims(aims)
    , m_unit(unit)
    , m_friends(field.army(unit.side).hexes() - unit.hex)
    , m_followers(unit.side == field.active ? field.toMove.units - unit.hex : HexSet())
    , m_enemies(field.army(opponent(unit.side)).units)
    , m_wantedGap(isFrail(unit)        ? 4
                  : isSkirmisher(unit) ? unit.troop->range
                                       : 1)
    // The longer the armies stare at each other, the keener each is to close.
    , m_urge(std::min(14 + field.turn / 2 + aims.boldness() / 12, 60))
    , m_caution((isFrail(unit) ? 40 : 9 + 4 * (unit.fullBlocks - unit.blocks))
                * (field.isLed(unit) ? 5 : 4) * (200 - aims.boldness()) / 800)
{
    const HexSet front = m_enemies.around().around().around();
    for (const Hex hex :
         (within(unit.troop->move + 1, unit.hex) & m_friends & front) - m_followers) {
        if (!(neighbours(hex) & m_friends).several()
            && !field.occupant(hex).is(TroopClass::Elephants))
            m_needy |= hex;
    }
}

int Outlook::worthOf(Hex hex) const
{
    const HexSet near = neighbours(hex);
    const int gap = gapBetween(hex, m_enemies);
    int worth = gap > m_wantedGap ? -m_urge * (gap - m_wantedGap) : -12 * (m_wantedGap - gap);
    if (const Aims::Post* post = m_aims.postOf(m_unit)) {
        worth = post->hexes.contains(hex)
                    ? post->worth
                    : -(25 + post->worth / 8) * stepsBetween(hex, post->hexes);
    }
    worth += m_aims.prizeOf(hex);

    const HexSet beside = near & m_friends;
    if (!m_unit.is(TroopClass::Elephants)) {
        const HexSet likely = beside | (within(2, hex) & m_followers);
        const bool phalanx = m_field.isPhalanx(m_unit);
        const int support = (phalanx ? 70 : 26) / (gap > 3 ? 2 : 1);
        if (likely.several() && (!phalanx || m_field.ground().clear().contains(hex)))
            worth += beside.several() ? support : support * 3 / 4;
        else if (likely.any())
            worth += support / 4;
        if (m_field.army(m_unit.side).leaders.meets(near) && m_unit.troop->swordsHit)
            worth += 8;
    }
    for (const Hex other : isFrail(m_unit) ? HexSet() : near& m_needy)
        worth += m_field.isPhalanx(m_field.occupant(other)) ? 45 : 18;
    // A lone leader is safer for being picked up.
    if (m_friends.contains(hex))
        worth += 60;
    if (rowsBehind(hex, m_unit.side) < m_unit.troop->hexesPerFlag && gap <= 3)
        worth -= 15;
    if (m_field.setup().armies[m_unit.side].objectives.contains(hex))
        worth += bannerWorth / 2;
    const Ground& ground = m_field.ground();
    if ((ground.hills | ground.camps | ground.ramparts).contains(hex) && !m_unit.troop->isMounted())
        worth += 8;
    else if ((ground.fords | ground.marsh).contains(hex))
        worth -= 10;

    int threat = 0;
    for (const Hex other : within(3, hex) & m_enemies) {
        const Menace menace = menaceFrom(other);
        threat += within(menace.reach, other).contains(hex)
                      ? menace.dice * (near.contains(other) ? 3 : 2)
                      : 0;
    }
    return worth - threat * m_caution / 24;
}

Outlook::Menace Outlook::menaceFrom(Hex hex) const
{
    if (!m_sizedUp.contains(hex)) {
        const Unit& enemy = m_field.unitAt(hex);
        const int dice = ordinaryDice(m_field, enemy, m_unit, Throw::Attack);
        const int reach = 1 + std::max(enemy.troop->fightingMove, enemy.troop->charge);
        m_menaces[hex] = {static_cast<std::uint8_t>(dice * (enemy.troop->swordsHit ? 2 : 1)),
                          static_cast<std::uint8_t>(std::min(reach, 3))};
        m_sizedUp |= hex;
    }
    return m_menaces[hex];
}

int worthOfLeadersPost(const Field& field, const Unit& leader, Hex hex)
{
    const HexSet friends = field.army(leader.side).units;
    const int gap = gapBetween(hex, field.army(opponent(leader.side)).units);
    if (!friends.contains(hex))
        return -200 + 25 * std::min(gap, 4) - 10 * gapBetween(hex, friends);
    const Unit& unit = field.unitAt(hex);
    const int inspires = unit.is(TroopClass::Elephants) ? 0 : 12 * unit.troop->dice;
    return inspires + (isFrail(unit) ? -60 : 10 * std::min<int>(unit.blocks, 3))
           + 5 * (neighbours(hex) & friends).size() - 6 * gap;
}

int worthOfOrder(const Field& field, const Aims& aims, const Unit& piece, const Orders& orders)
{
    const HexSet enemies = field.enemiesOf(piece.side);
    if (piece.isLeader()) {
        // Only one who is alone, or with a unit about to break, needs an order of his own.
        const bool attached = field.units().contains(piece.hex);
        if (attached && !isFrail(field.unitAt(piece.hex)))
            return 0;
        int best = 0;
        const int present = worthOfLeadersPost(field, piece, piece.hex);
        for (const Hex hex : destinationsOf(field, piece, orders) & field.units())
            best = std::max(best, worthOfLeadersPost(field, piece, hex) - present);
        return best;
    }

    const Pace pace = paceOf(*piece.troop, orders);
    const int gap = gapBetween(piece.hex, enemies);
    const int stride = std::max(pace.fightingMove, pace.charge);
    int marching = isSkirmisher(piece) ? 14 : 18 + 3 * piece.troop->dice;
    if (isFrail(piece))
        marching = gap <= 2 && rowsBehind(piece.hex, piece.side) > 0 ? 70 : 2;
    const bool holds = aims.isAtPost(piece);
    if (const Aims::Post* post = aims.postOf(piece))
        marching = holds ? 0 : 30 + post->worth / 4;
    int best = pace.move > 0 ? marching + (field.isLed(piece) ? 6 : 0) : 0;

    if (gap <= std::max(1, piece.troop->range))
        best = std::max(best, best / 2 + worthOfBestFight(field, piece, false, orders));
    if (gap > 1 && gap <= stride + 1 && piece.troop->swordsHit && !holds
        && !orders.are(Card::MoveFireMove)) {
        // One hex beside each enemy in reach stands for them all.
        const HexSet reach =
            reachOf(field, piece, stride, orders) - disorderingFor(field, *piece.troop);
        for (const Hex target : reach.around() & enemies) {
            const HexSet posts = reach & neighbours(target);
            const Unit there =
                placedAt(piece, piece.side == Side::First ? posts.first() : posts.last());
            best = std::max(best, worthOfFight(field, there, target, true, orders));
        }
    }
    return best;
}

} // namespace resolver::commands_colors
