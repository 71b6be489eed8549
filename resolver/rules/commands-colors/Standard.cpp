#include "resolver/rules/commands-colors/Standard.h"

#include "resolver/rules/commands-colors/Choices.h"
#include "resolver/rules/commands-colors/Combat.h"
#include "resolver/rules/commands-colors/Judgement.h"
#include "resolver/rules/commands-colors/Movement.h"
#include "resolver/rules/commands-colors/Orders.h"
#include "resolver/rules/commands-colors/Retreat.h"

namespace resolver::commands_colors {
namespace {

/// What a card must do beyond a common one before it is spent.
int reserveOn(Card card)
{
    switch (card) {
    case Card::ClashOfShields:
    case Card::MountedCharge:
        return 130;
    case Card::DoubleTime:
    case Card::Rally:
    case Card::Spartacus:
        return 80;
    case Card::OrderHeavy:
    case Card::OrderMedium:
    case Card::OrderMounted:
    case Card::CounterAttack:
    case Card::DarkenTheSky:
    case Card::Leadership:
        return 35;
    default:
        return 0;
    }
}

/// Weighs orders, and remembers what a plain one is worth to each unit.
class Staff
{
public:
    Staff(const Field& field, const Aims& aims, Side side, Random& random)
        : m_field(field)
        , m_aims(aims)
        , m_side(side)
        , m_random(random)
    {
    }

    int worthOfCard(Card card)
    {
        Orders orders = ordersFor(m_field, m_side, effectOf(m_field, m_side, card));
        if (isThrownFor(orders)) {
            // An average throw.
            orders.dice = {0, 0, 0, (orders.remaining + 1) / 2};
            orders.remaining = orders.dice.back();
        }
        weighUnder(orders);
        return worthOfTheRest(orders) - reserveOn(card);
    }

    Best<PieceId> nextToOrder(const Orders& orders)
    {
        weighUnder(orders);
        return bestOf(orders);
    }

private:
    /// Most cards change nothing of what a unit can do, and so share their values.
    void weighUnder(const Orders& orders)
    {
        m_special = orders.card >= Card::ClashOfShields;
        m_weighed[1] = {};
    }

    int worthOfUnit(Hex hex, const Orders& orders)
    {
        if (orders.are(Card::Rally))
            return 150 - 20 * m_field.unitAt(hex).blocks;
        if (!m_weighed[m_special].contains(hex)) {
            m_worths[m_special][hex] = static_cast<std::int16_t>(
                worthOfOrder(m_field, m_aims, m_field.unitAt(hex), m_special ? orders : Orders()));
            m_weighed[m_special] |= hex;
        }
        return m_worths[m_special][hex];
    }

    int worthOfUnits(HexSet hexes, const Orders& orders)
    {
        int worth = 0;
        for (const Hex hex : hexes)
            worth += worthOfUnit(hex, orders);
        return worth;
    }

    Best<PieceId> bestOf(const Orders& orders)
    {
        Best<PieceId> best(m_random);
        const Pieces open = orderable(m_field, m_side, orders);
        const bool first = orders.given.hexes().empty();
        for (HexSet rest = open.units; rest.any();) {
            const Hex hex = rest.first();
            const HexSet group = orders.are(Card::LineCommand) ? rest.linkedTo(hex) : hex;
            int worth = worthOfUnits(group, orders);
            if (first && orders.are(Card::DoubleTime))
                worth += worthOfUnits(neighbours(hex) & open.units, orders) / 2;
            best.consider(m_field.unitAt(hex).id, worth);
            rest -= group;
        }
        for (const Hex hex : open.leaders) {
            const Unit& leader = m_field.leaderAt(hex);
            const HexSet chain = (neighbours(hex) | hex) & open.units;
            best.consider(leader.id, first && isLeadership(orders)
                                         ? 1 + worthOfUnits(chain, orders) * 3 / 2
                                         : worthOfOrder(m_field, m_aims, leader, orders));
        }
        return best;
    }

    int worthOfTheRest(Orders orders)
    {
        if (ordersAll(orders))
            orders.given = orders.eligible;
        int worth = 0;
        for (auto next = bestOf(orders); next.any() && next.worth() > 0; next = bestOf(orders)) {
            giveOrder(m_field, orders, m_field[next.choice()]);
            if (orders.are(Card::Rally))
                worth += 50;
        }
        for (const Hex hex : orders.given.leaders)
            worth += worthOfOrder(m_field, m_aims, m_field.leaderAt(hex), orders);
        return worth + worthOfUnits(orders.given.units, orders);
    }

    const Field& m_field;
    const Aims& m_aims;
    Side m_side;
    Random& m_random;
    bool m_special = false;
    std::array<HexSet, 2> m_weighed{};
    std::array<PerHex<std::int16_t>, 2> m_worths{};
};

Action chooseCard(const Field& field, const Aims& aims, Side side, const Hand& cards,
                  Random& random)
{
    Staff staff(field, aims, side, random);
    Best<Card> best(random);
    for (const Card card : cards)
        best.consider(card, staff.worthOfCard(card));
    return playing(best.choice());
}

Action chooseOrder(const Field& field, const Aims& aims, Side side, Verb verb, Random& random)
{
    const Best<PieceId> best = Staff(field, aims, side, random).nextToOrder(field.orders);
    return best.worth() > 0 ? atTarget(verb, PieceId::None, best.choice()) : Action{Verb::EndPhase};
}

/// Staying put is among the options, as the piece's own hex.
template <typename Worth>
Action chooseHex(Verb verb, const Unit& piece, HexSet hexes, Random& random, const Worth& worthOf)
{
    Best<Hex> best(random);
    for (const Hex hex : hexes)
        best.consider(hex, worthOf(hex) + (hex == piece.hex ? 1 : 0));
    return best.choice() == piece.hex ? plainly(Verb::Hold, piece.id)
                                      : toCell(verb, piece.id, best.choice());
}

/// A leader leaves a worn unit before it moves; otherwise the front goes first, to make room.
const Unit& nextToMove(const Field& field, Random& random)
{
    const HexSet enemies = field.enemiesOf(field.active);
    Best<PieceId> best(random);
    for (const Hex hex : field.toMove.units)
        best.consider(field.unitAt(hex).id, -gapBetween(hex, enemies));
    for (const Hex hex : field.toMove.leaders)
        best.consider(field.leaderAt(hex).id, field.toMove.units.contains(hex) ? 0 : -100);
    return field[best.choice()];
}

Action chooseMove(const Field& field, const Aims& aims, Random& random)
{
    const Unit& piece = nextToMove(field, random);
    const Orders& orders = field.orders;
    const HexSet hexes = destinationsOf(field, piece, orders) | piece.hex;
    if (piece.isLeader()) {
        return chooseHex(Verb::Move, piece, hexes, random, [&](Hex hex) {
            return worthOfLeadersPost(field, piece, hex) + (hex == piece.hex ? 15 : 0);
        });
    }

    const Pace pace = paceOf(*piece.troop, orders);
    HexSet fighting;
    if (field.phase == Phase::Move) {
        fighting = pace.fightingMove < pace.move ? reachOf(field, piece, pace.fightingMove, orders)
                                                 : hexes;
        fighting = (fighting - disorderingFor(field, *piece.troop)) | piece.hex;
    }
    const Outlook outlook(field, aims, piece);
    // Troops who will move again need not mind where they shoot from.
    const int care = orders.are(Card::MoveFireMove) && field.phase == Phase::Move ? 4 : 1;
    return chooseHex(Verb::Move, piece, hexes, random, [&](Hex hex) {
        const int fight = fighting.contains(hex) ? worthOfBestFight(field, placedAt(piece, hex),
                                                                    hex != piece.hex, orders)
                                                 : 0;
        return fight + outlook.worthOf(hex) / care;
    });
}

/// Shots come first, since they may break up the support of those about to be attacked.
Action chooseFight(const Field& field, const Aims& aims, HexSet units, const Action& otherwise,
                   Random& random)
{
    Best<std::array<Hex, 2>> best(random);
    for (const Hex hex : units) {
        const Unit& unit = field.unitAt(hex);
        const bool moved = field.moved.contains(hex);
        const bool bound = field.mustFight.contains(hex) && otherwise.verb == Verb::EndPhase;
        for (const Hex target : targetsOf(field, unit, moved, field.orders)) {
            const int worth =
                worthOfFight(field, unit, target, moved, field.orders) + aims.prizeOf(target);
            if (!inContact(field, unit))
                best.consider({hex, target}, worth + 1000);
            else if (worth > -10 || bound)
                best.consider({hex, target}, worth);
        }
    }
    if (!best.any())
        return otherwise;
    const Unit& unit = field.unitAt(best.choice()[0]);
    return atTarget(inContact(field, unit) ? Verb::Attack : Verb::Shoot, unit.id,
                    field.occupant(best.choice()[1]).id);
}

Action answerAttack(const Field& field, const Question& question, const Offer& offer)
{
    const Unit& unit = field[question.piece];
    const Unit& attacker = field[question.other];
    const int bonus = cardDice(field, field.orders, field.attack);
    if (offer.plain.contains(Verb::Evade) && shouldEvade(field, attacker, unit, bonus))
        return plainly(Verb::Evade, unit.id);
    if (!offer.cards.empty()) {
        // It is worth the blow that it may prevent, and the one that might never have been struck.
        const Prospect theirs =
            prospectOf(field, meleeBlow(field, Throw::Attack, attacker, unit, bonus));
        const Prospect ours =
            prospectOf(field, meleeBlow(field, Throw::FirstStrike, unit, attacker));
        if (theirs.harm * (100 - ours.stays) + ours.harm * (100 - theirs.stays) > 150 * 100)
            return playing(Card::FirstStrike);
    }
    return plainly(Verb::Stand, unit.id);
}

/// A unit on its last block takes one flag, if that gets it away unhurt.
Action chooseFlags(const Field& field, const Question& question)
{
    const Unit& unit = field[question.piece];
    const bool slipsAway = unit.blocks == 1 && !unit.is(TroopClass::Elephants)
                           && unit.troop->hexesPerFlag <= 2 && question.amount == field.flagsThrown
                           && wayBack(field, unit, unit.troop->hexesPerFlag + 1).hexesShort == 0;
    return ignoring(unit.id, question.amount - (slipsAway ? 1 : 0));
}

Action chooseLeadersEscape(const Field& field, const Unit& leader, const Offer& offer,
                           Random& random)
{
    const auto risk = [&](Hex hex) { return 400 * gauntletTo(field, leader, hex).size(); };
    Best<Hex> best(random);
    for (const Hex hex : offer.cells)
        best.consider(hex, worthOfLeadersPost(field, leader, hex) - risk(hex));
    if (offer.plain.contains(Verb::Leave))
        best.consider(Hex(), -190 - risk(Hex()));
    return best.choice().onBoard() ? toCell(Verb::FallBack, leader.id, best.choice())
                                   : plainly(Verb::Leave, leader.id);
}

Action choosePursuit(const Field& field, const Aims& aims, const Unit& unit, HexSet hexes,
                     Random& random)
{
    const bool fightsAgain = field.attack == Throw::Attack && fightsAfterAdvancing(field, unit);
    const Outlook outlook(field, aims, unit);
    return chooseHex(Verb::Advance, unit, hexes | unit.hex, random, [&](Hex hex) {
        const Unit there = placedAt(unit, hex);
        const bool fights =
            fightsAgain && (hex != unit.hex || hex == field.vacated) && inContact(field, there);
        return outlook.worthOf(hex)
               + (fights ? worthOfBestFight(field, there, true, field.orders) : 0);
    });
}

} // namespace

Action Standard::choose(const View& view, const Question& question, Random& random,
                        const Scoreboard& scoreboard)
{
    const Field& field = view.field();
    if (m_turn == 0 || (m_turn != field.turn && field.active == question.side)) {
        m_turn = field.turn;
        m_aims.review(field, scoreboard);
    }
    const auto offer = [&] { return offerFor(view, question); };
    switch (question.prompt.as<Prompt>()) {
    case Prompt::PlayCard:
        return chooseCard(field, m_aims, question.side, offer().cards, random);
    case Prompt::Order:
        return chooseOrder(field, m_aims, question.side, Verb::Order, random);
    case Prompt::Rally:
        return chooseOrder(field, m_aims, question.side, Verb::Rally, random);
    case Prompt::Move:
        return chooseMove(field, m_aims, random);
    case Prompt::Fight:
        return chooseFight(field, m_aims, field.toFight, {Verb::EndPhase}, random);
    case Prompt::ShootAgain:
    case Prompt::FightAgain:
        return chooseFight(field, m_aims, field[question.piece].hex,
                           plainly(Verb::Hold, question.piece), random);
    case Prompt::Defend:
        return answerAttack(field, question, offer());
    case Prompt::IgnoreFlags:
        return chooseFlags(field, question);
    case Prompt::LeaderEvades:
        return chooseLeadersEscape(field, field[question.piece], offer(), random);
    case Prompt::Advance:
    case Prompt::RideOn:
        return choosePursuit(field, m_aims, field[question.piece], offer().cells, random);
    case Prompt::Retreat:
    case Prompt::Evade:
        break;
    }
    const Outlook outlook(field, m_aims, field[question.piece]);
    return chooseHex(Verb::FallBack, field[question.piece], offer().cells, random,
                     [&](Hex hex) { return outlook.worthOf(hex); });
}

} // namespace resolver::commands_colors
