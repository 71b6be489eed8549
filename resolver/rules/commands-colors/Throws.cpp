#include "resolver/rules/commands-colors/Throws.h"

#include "resolver/battlefield/Sightline.h"

namespace resolver::commands_colors {
namespace {

void addDice(Blow& blow, Factor why, int dice)
{
    if (dice == 0)
        return;
    blow.dice += dice;
    blow.modifiers.push_back({why, static_cast<std::int8_t>(dice)});
}

/// Terrain caps the dice, a camp takes one more from its occupant, and a card adds on top.
void applyGroundAndCard(const Field& field, Blow& blow, int cap, int bonusDice)
{
    const int cramped = field.ground().camps.contains(blow.by.hex) ? 1 : 0;
    addDice(blow, Factor::Terrain, std::max(0, std::min(blow.dice, cap) - cramped) - blow.dice);
    addDice(blow, Factor::Card, bonusDice);
}

int meleeCap(const Field& field, const Unit& by, const Unit& at)
{
    const Ground& ground = field.ground();
    const Figures& figures = field.figures();
    const HexSet bad = ground.bad();
    int cap = bad.contains(by.hex) || bad.contains(at.hex) ? figures.badGroundDice : Roll::capacity;
    if (ground.hills.contains(by.hex))
        cap = std::min(cap, by.troop->isMounted() ? figures.hillMountedDice : figures.hillFootDice);
    else if (ground.hills.contains(at.hex))
        cap = std::min(cap, figures.badGroundDice);
    return cap;
}

/// Foot in a camp, or behind a rampart's wall.
bool isFortified(const Field& field, const Unit& unit, Hex against)
{
    const Ground& ground = field.ground();
    if (!(ground.camps | ground.ramparts).contains(unit.hex) || unit.troop->isMounted())
        return false;
    return ground.camps.contains(unit.hex)
           || ground.walls[unit.hex].meets(sightline(against, unit.hex).touched() | against);
}

bool isReply(Throw kind)
{
    return kind == Throw::BattleBack || kind == Throw::FirstStrike;
}

/// Faces fall into one group only if nothing tells them apart.
Alike alikeIn(const Blow& blow)
{
    constexpr int miss = 0;
    constexpr int hit = 1;
    const auto colour = [&](Face face) {
        if (blow.at.isLeader() || blow.at.troop->colour() != face)
            return miss;
        return blow.colourDiscounted > 0 ? 2 : hit;
    };
    const int sword = blow.swordsDiscounted > 0 || blow.throwsSwordsAgain() ? 3 : hit;
    return {colour(Face::Green),
            colour(Face::Blue),
            colour(Face::Red),
            blow.helmetsHit ? hit : miss,
            blow.swordsHit ? sword : miss,
            blow.flagsCount ? 4 : miss};
}

void noteThrow(const Blow& blow, const Roll& roll, int hits, Table& table)
{
    Event event{.kind = Happening::Throws,
                .cue = blow.kind == Throw::Shot ? Cue::Shot : Cue::Strike,
                .side = blow.by.side,
                .piece = blow.by.id,
                .other = blow.at.id,
                .from = blow.by.hex.centre(),
                .to = blow.at.hex.centre(),
                .roll = roll,
                .need = static_cast<int>(blow.kind),
                .amount = hits};
    if (blow.kind == Throw::Marsh)
        event.cue = Cue::None;
    for (const Modifier& modifier : blow.modifiers)
        event.modifiers.push_back(modifier);
    const auto explain = [&](Factor factor, Face face, int most) {
        if (const int faces = std::min(roll.count(static_cast<int>(face)), most); faces > 0)
            event.modifiers.push_back({factor, static_cast<std::int8_t>(faces)});
    };
    if (!blow.at.isLeader()) {
        explain(Factor::Helmets, Face::Helmet, blow.helmetsHit ? blow.dice : 0);
        explain(Factor::SwordsDiscounted, Face::Sword, blow.swordsDiscounted);
        explain(Factor::ColourDiscounted, blow.at.troop->colour(), blow.colourDiscounted);
    }
    table.note(event);
}

} // namespace

Blow colourThrow(Throw kind, const Unit& by, const Unit& at, int dice)
{
    return {kind, by, at, dice, at.isLeader()};
}

int ordinaryDice(const Field& field, const Unit& by, const Unit& at, Throw kind)
{
    const int own = isReply(kind) ? by.troop->replyDice : by.troop->dice;
    if (!by.is(TroopClass::Elephants))
        return own + (by.isFullWarriors() ? field.figures().warriorsBonus : 0);
    if (at.isLeader())
        return 1;
    const bool mirrored = !at.is(TroopClass::Elephants) && !at.is(TroopClass::Warband)
                          && !at.is(TroopClass::Chariots) && !at.is(TroopClass::Camels);
    return mirrored ? at.troop->dice : own;
}

int cardDice(const Field& field, const Orders& orders, Throw kind)
{
    if (orders.are(Card::ClashOfShields) && kind != Throw::BonusAttack)
        return field.figures().clashDice;
    if (orders.are(Card::MountedCharge))
        return field.figures().chargeDice;
    return orders.are(Card::Spartacus) ? field.figures().spartacusDice : 0;
}

Blow meleeBlow(const Field& field, Throw kind, const Unit& by, const Unit& at, int bonusDice)
{
    const Figures& figures = field.figures();
    Blow blow = colourThrow(kind, by, at, ordinaryDice(field, by, at, kind));
    if (by.isFullWarriors())
        blow.modifiers.push_back(
            {Factor::FullStrength, static_cast<std::int8_t>(figures.warriorsBonus)});
    if (figures.romanFlexibility && kind == Throw::BattleBack && by.is(TroopClass::Pikes)
        && at.is(TroopClass::HeavyFoot) && !field.isSupported(by))
        addDice(blow, Factor::Unsupported, std::min(0, figures.flexibilityDice - blow.dice));
    applyGroundAndCard(field, blow, meleeCap(field, by, at), bonusDice);
    if (at.isLeader())
        return blow;

    if (by.troop->isHorse() && (at.is(TroopClass::Elephants) || at.is(TroopClass::Camels)))
        blow.colourDiscounted = 1;
    if (kind == Throw::AtEvader)
        return blow;

    const bool inspired = field.army(by.side).leaders.meets(neighbours(by.hex) | by.hex);
    blow.helmetsHit = by.picked || (inspired && !by.is(TroopClass::Elephants));
    blow.swordsHit = by.troop->swordsHit && !at.is(TroopClass::Elephants);
    blow.flagsCount = true;
    if (blow.swordsHit && (at.is(TroopClass::Chariots) || isFortified(field, at, by.hex)))
        blow.swordsDiscounted = 1;
    return blow;
}

Blow missileBlow(const Field& field, const Unit& by, const Unit& at, bool moved, int bonusDice)
{
    const Figures& figures = field.figures();
    const Ground& ground = field.ground();
    Blow blow = colourThrow(Throw::Shot, by, at, figures.standingShot);
    blow.flagsCount = !at.isLeader();
    if (moved)
        addDice(blow, Factor::Moved, figures.movingShot - figures.standingShot);
    const bool hindered =
        ground.forest.contains(at.hex) || (ground.fords | ground.marsh).contains(by.hex);
    applyGroundAndCard(field, blow, hindered ? figures.hinderedShot : Roll::capacity, bonusDice);
    return blow;
}

int ignorableFlags(const Field& field, const Blow& blow, bool led)
{
    const Unit& unit = blow.at;
    const Troop& foe = *blow.by.troop;
    const bool elephants = unit.is(TroopClass::Elephants);
    const std::array reasons{led && !elephants,
                             field.isSupported(unit),
                             unit.isFullWarriors(),
                             unit.picked,
                             isFortified(field, unit, blow.by.hex),
                             elephants && foe.isHorse() && blow.kind != Throw::Shot,
                             field.isPhalanx(unit) && foe.weight == Weight::Light};
    return static_cast<int>(std::ranges::count(reasons, true));
}

Effect throwDice(const Blow& blow, Table& table)
{
    if (blow.dice == 0)
        return {};
    const Roll roll = table.roll({.kind = blow.kind,
                                  .side = blow.by.side,
                                  .piece = blow.by.id,
                                  .target = blow.at.id,
                                  .dice = blow.dice,
                                  .alike = alikeIn(blow)});
    std::array<int, 7> shown{};
    for (const int face : roll)
        ++shown[face];
    const auto counted = [&](Face face, bool counts, int discounted = 0) {
        return counts ? std::max(0, shown[static_cast<int>(face)] - discounted) : 0;
    };

    const int swords = counted(Face::Sword, blow.swordsHit, blow.swordsDiscounted);
    const int colours =
        blow.at.isLeader() ? 0 : counted(blow.at.troop->colour(), true, blow.colourDiscounted);
    const Effect score{colours + swords + counted(Face::Helmet, blow.helmetsHit),
                       counted(Face::Flag, blow.flagsCount), blow.throwsSwordsAgain() ? swords : 0};
    if (table.keepsEvents())
        noteThrow(blow, roll, score.hits, table);
    return score;
}

} // namespace resolver::commands_colors
