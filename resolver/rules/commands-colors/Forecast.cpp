#include "resolver/rules/commands-colors/Forecast.h"

#include "resolver/analysis/ExactOdds.h"
#include "resolver/rules/commands-colors/Choices.h"
#include "resolver/rules/commands-colors/Combat.h"
#include "resolver/rules/commands-colors/Retreat.h"
#include "resolver/rules/commands-colors/Rules.h"

namespace resolver::commands_colors {
namespace {

struct Engagement
{
    PieceId attacker{};
    PieceId defender{};
    Throw kind{};
    Defence defence{};
};

/// Passes the dice on, ignores every flag that it can, and falls back by the first way open.
class StubbornTable final : public Table
{
public:
    StubbornTable(const Field& field, const Engagement& fight, Table& dice)
        : m_field(field)
        , m_fight(fight)
        , m_dice(dice)
    {
    }

    Roll roll(const Pool& pool) override
    {
        if (pool.kind == Throw::Attack || pool.kind == Throw::BonusAttack
            || pool.kind == Throw::BattleBack || pool.kind == Throw::FirstStrike)
            ++m_blows;
        if (!isAtBystander(pool) && !changesNothing(pool))
            return m_dice.roll(pool);
        Roll misses;
        while (misses.size() < pool.dice)
            misses.push_back(static_cast<std::uint8_t>(Face::Flag));
        return misses;
    }

    Action choose(const Question& question) override
    {
        const Unit& piece = m_field[question.piece];
        if (question.prompt == Prompt::IgnoreFlags)
            return ignoring(piece.id, question.amount);
        const HexSet ends = piece.isLeader() ? escapesOf(m_field, piece).hexes
                                             : wayBack(m_field, piece, question.amount).ends;
        return toCell(Verb::FallBack, piece.id, ends.first());
    }

private:
    /// A rampage into one who neither fights the elephants nor could be swept from their way, or
    /// the check of such a one's leader. Each such throw would treble the work, and it hardly
    /// touches the fate of the two who fight.
    bool isAtBystander(const Pool& pool) const
    {
        if (pool.kind == Throw::LeaderCheck) {
            const Hex hex = m_field[pool.piece].hex;
            return m_field.units().contains(hex) && !fights(m_field.unitAt(hex).id);
        }
        if (pool.kind != Throw::Rampage || fights(pool.target))
            return false;
        const Unit& elephants = m_field[pool.piece];
        const Unit& victim = m_field[pool.target];
        const bool hemmedIn = wayBack(m_field, elephants, 1).hexesShort > 0;
        return !hemmedIn || victim.blocks > pool.dice
               || !homeward(elephants.hex, elephants.side).contains(victim.hex);
    }
    /// The check of a leader who has no blow left to inspire and no flag to cancel, and whose fall
    /// would not end the battle.
    bool changesNothing(const Pool& pool) const
    {
        if (pool.kind != Throw::LeaderCheck || m_blows < 2)
            return false;
        const Hex hex = m_field[pool.piece].hex;
        const bool cancelsFlags = m_field.units().contains(hex)
                                  && !m_field.isPhalanx(m_field.unitAt(hex))
                                  && !m_field.unitAt(hex).is(TroopClass::Elephants);
        return !cancelsFlags
               && m_field.banners(pool.side) + 1 < m_field.setup().armies[pool.side].bannersToWin;
    }
    bool fights(PieceId piece) const
    {
        return piece == m_fight.attacker || piece == m_fight.defender;
    }

    const Field& m_field;
    const Engagement& m_fight;
    Table& m_dice;
    int m_blows = 0;
};

Fate fateOf(const Field& before, const Field& after, PieceId id)
{
    const Unit& piece = after[id];
    // A leader who is off the board has left it alive, unless the enemy has a banner for him.
    const Side enemy = opponent(piece.side);
    const bool dead = piece.isLeader() ? after.bannersTaken[enemy] > before.bannersTaken[enemy]
                                       : piece.blocks == 0;
    const Condition alive = piece.hex == before[id].hex ? Condition::Holds : Condition::Retreats;
    return {before[id].blocks - piece.blocks, dead ? Condition::Eliminated : alive};
}

Outcome playOut(const Field& start, const Engagement& fight, Table& dice)
{
    Field field = start;
    StubbornTable table(field, fight, dice);
    if (fight.kind == Throw::Shot)
        shoot(field, fight.attacker, fight.defender, table);
    else
        fightCloseCombat(field, fight.kind, fight.attacker, fight.defender, fight.defence, table);
    return {fateOf(start, field, fight.attacker), fateOf(start, field, fight.defender)};
}

std::optional<Engagement> engagementFor(const Field& field, const Question& question,
                                        const Action& action)
{
    if (action.verb == Verb::Shoot)
        return Engagement{action.piece(), action.target, Throw::Shot};
    if (action.verb == Verb::Attack) {
        return Engagement{action.piece(), action.target,
                          question.prompt == Prompt::Fight ? Throw::Attack : Throw::BonusAttack};
    }
    if (question.prompt != Prompt::Defend)
        return std::nullopt;
    const Defence unarmed = action.verb == Verb::Evade ? Defence::Evade : Defence::Stand;
    return Engagement{question.other, question.piece, field.attack,
                      action.verb == Verb::Play ? Defence::FirstStrike : unarmed};
}

/// The two units face each other in the middle of the board, with their friends behind them.
Setup duellingGround(const Figures& figures, const PerSide<Combatant>& combatants)
{
    const PerSide<Hex> hexes{Hex::at(3, 6), Hex::at(4, 6)};
    const Army army{.bannersToWin = mostUnits};
    Setup setup{.figures = figures, .armies = {army, army}, .endlessRear = true};
    if (!combatants.first.rampages && !combatants.second.rampages)
        setup.figures.rampageDice = 0;
    for (const Side side : bothSides) {
        const Combatant& unit = combatants[side];
        setup.pieces.push_back({side, hexes[side], unit.troop, unit.blocks, unit.picked});
    }
    for (const Side side : bothSides) {
        const Combatant& unit = combatants[side];
        if (unit.ground)
            setup.ground.*unit.ground |= hexes[side];
        if (unit.led)
            setup.pieces.push_back({side, hexes[side]});
        if (!unit.supported)
            continue;
        const HexSet rear =
            neighbours(hexes[side]) - neighbours(hexes[opponent(side)]) - hexes[opponent(side)];
        for (int friends = 0; friends < figures.supporters; ++friends)
            setup.pieces.push_back({side, rear[friends], unit.troop, unit.troop.blocks});
    }
    return setup;
}

} // namespace

Odds forecastOf(const View& view, const Question& question, const Action& action)
{
    const std::optional<Engagement> fight = engagementFor(view.field(), question, action);
    if (!fight)
        return {};
    return OddsTable().chancesOf([&](Table& dice) { return playOut(view.field(), *fight, dice); });
}

std::optional<Duel> makeDuel(const Figures& figures, const Combatant& attacker,
                             const Combatant& defender, bool shooting)
{
    const auto setup = std::make_shared<const Setup>(duellingGround(figures, {attacker, defender}));
    const Engagement fight{pieceAt(0), pieceAt(1), shooting ? Throw::Shot : Throw::Attack,
                           defender.evades ? Defence::Evade : Defence::Stand};
    Field start(*setup);
    if (attacker.moved)
        start.moved = start[fight.attacker].hex;
    if (defender.evades
        && (shooting || !mayEvade(start, start[fight.defender], start[fight.attacker])))
        return std::nullopt;
    // The field points into the setup, which must live as long.
    return [setup, start, fight](Table& dice) { return playOut(start, fight, dice); };
}

} // namespace resolver::commands_colors
