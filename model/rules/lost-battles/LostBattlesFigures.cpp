#include "model/rules/lost-battles/LostBattlesFigures.h"

#include "model/base/Limits.h"
#include "model/rules/RuleSet.h"
#include "model/rules/ScoreWords.h"

using namespace resolver;

namespace model::lost_battles {
namespace {

using rules::Arm;
using rules::Quality;
using rules::Type;

QStringList armKeys()
{
    return {"heavy-infantry", "light-infantry", "heavy-cavalry",   "light-cavalry",
            "elephants",      "chariots",       "scythed-chariots"};
}

QString generalsRow(Talent talent)
{
    const QStringList keys{"timid", "uninspired", "average", "inspired", "brilliant"};
    return "generals." + keys[static_cast<qsizetype>(talent)];
}

std::uint8_t readSmall(const Figures& figures, const QString& key, int least, int most)
{
    return static_cast<std::uint8_t>(figures.integer(key, least, most));
}

std::uint8_t readHalves(const Figures& figures, const QString& key)
{
    return static_cast<std::uint8_t>(std::lround(figures.number(key, 0.5, 32) * rules::halves));
}

rules::Costs readCosts(const Figures& figures, const QString& row)
{
    return {figures.integer(row + ".group", 1, 20), figures.integer(row + ".double-move", 1, 20),
            figures.integer(row + ".buy-bonus", 0, 99)};
}

QString weightKey(const UnitCode& code)
{
    const bool veteran = code.quality == Quality::Veteran;
    if (rules::armOf(code.type) == Arm::HeavyInfantry)
        return veteran && code.type != Type::Legionaries ? QString("veteran-heavy-foot")
                                                         : "heavy-foot";
    if (code.type == Type::Cataphracts)
        return "cataphracts";
    return veteran && code.type != Type::Chariots ? QString("veteran-light-foot-or-horse")
                                                  : "others";
}

QString valueKey(const UnitCode& code)
{
    switch (code.type) {
    case Type::IndianElephants:
        return "indian-elephants";
    case Type::AfricanElephants:
        return "african-elephants";
    case Type::ScythedChariots:
        return "scythed-chariots";
    default:
        if (code == UnitCode{Quality::Average, Type::Legionaries})
            return "average-legionaries";
        return QStringList{"levy", "average", "veteran"}[static_cast<qsizetype>(code.quality)];
    }
}

} // namespace

const Figures& standardFigures()
{
    return ruleSet("lost-battles").figures();
}

rules::Figures readFigures(const Figures& figures)
{
    rules::Figures read{
        .turns = figures.integer("battle.turns", 2, 100),
        .valuePerCommand = figures.integer("commands.value-for-each", 1, 1000),
        .singleCost = figures.integer("commands.one-unit", 1, 20),
        .costs = readCosts(figures, "commands"),
        .veteranCosts = readCosts(figures, "commands.for-veterans"),
        .zoneRoom = figures.integer("movement.zone-room", 2, rules::mostUnitsInZone),
        .march = figures.integer("movement.march", 0, 4),
        .ride = figures.integer("movement.ride", 0, 4),
        .withdrawFrom = figures.integer("movement.withdraw-from", 1, 100),
        .attackLimit = readHalves(figures, "combat.attack-limit"),
        .allOutMiss = figures.integer("combat.all-out", 0, 12),
        .doubleHitMargin = figures.integer("combat.double-hit", 1, 20),
        .shatteredPerStep = figures.integer("morale.shattered-step", 1, 100),
        .routedPerStep = figures.integer("morale.routed-step", 1, 100),
        .routsOn = figures.integer("morale.routs-on", -6, 6),
    };
    read.hamperedAttackLimit =
        read.attackLimit * figures.integer("combat.hampered-percent", 0, 100) / 100;

    const QStringList arms = armKeys();
    for (int row = 0; row < rules::armCount; ++row) {
        for (int column = 0; column < rules::armCount; ++column) {
            read.toHit[row][column] = static_cast<std::int8_t>(
                figures.integer("to-hit." + arms[row] + ".on-" + arms[column], 2, 20));
        }
    }

    // The file lists the factors in the order of their enumeration.
    std::size_t factor = 0;
    for (const QString& section : QStringList{"attack-factors", "morale-factors"}) {
        for (const QString& key : figures.keysUnder(section))
            read.factors.at(factor++) =
                static_cast<std::int8_t>(figures.integer(section + u'.' + key, -6, 6));
    }
    Q_ASSERT(factor == read.factors.size());
    return read;
}

rules::Troop readTroop(const Figures& figures, const UnitCode& code)
{
    rules::Troop troop{code.type, rules::armOf(code.type), code.quality,
                       PieceCode(code).troopClass()};
    const bool fast = troop.isMounted() && code.type != Type::Cataphracts;
    troop.moves = readSmall(figures, fast ? QString("movement.fast") : "movement.slow", 1, 4);
    if (troop.arm == Arm::LightInfantry)
        troop.freeTurns = readSmall(figures, "movement.light-infantry-turns", 0, 4);
    if (troop.arm == Arm::LightCavalry)
        troop.freeTurns = readSmall(figures, "movement.light-cavalry-turns", 0, 4);
    if (code.quality == Quality::Levy)
        troop.bulk = readSmall(figures, "movement.levy-room", 1, 2);

    troop.weight = readHalves(figures, "weights." + weightKey(code));
    troop.weightLeadingFresh = troop.weight;
    troop.weightLeadingSpent = troop.weight;
    if (troop.arm == Arm::Elephants) {
        troop.weightLeadingFresh = readHalves(figures, "weights.leading-elephants");
        troop.weightLeadingSpent = troop.weightLeadingFresh;
    } else if (troop.arm == Arm::LightInfantry) {
        troop.weightLeadingFresh =
            std::min(troop.weight, readHalves(figures, "weights.leading-light-foot"));
    }
    return troop;
}

rules::GeneralSetup readGeneral(const Figures& figures, const GeneralCode& code)
{
    const QString row = generalsRow(code.talent);
    return {
        .exemptions = figures.integer(row + ".exemptions", 0, 50),
        .ralliesOn = figures.integer(row + ".rallies-on", 0, 12),
        .diesOn = figures.integer(
            code.isLeader ? QString("combat.leader-dies-on") : "combat.commander-dies-on", 1, 12),
        .inspires = code.talent >= Talent::Inspired,
        .reverses = code.talent == Talent::Brilliant && figures.flag("battle.reversal"),
        .halvesLost = code.talent >= Talent::Average ? rules::halves : 1,
        .isLeader = code.isLeader,
    };
}

Stake readStake(const Figures& figures, const PieceCode& code, Side side)
{
    const QString key = code.general() ? generalsRow(code.general()->talent) + ".fighting-value"
                                       : "fighting-values." + valueKey(*code.unit());
    const int value = figures.integer(key, 0, limits::pieceValue);
    if (key.endsWith("legionaries"))
        return {side, value, figures.integer(key + "-scored", 0, limits::pieceValue)};
    return {side, value, value, static_cast<bool>(code.general())};
}

} // namespace model::lost_battles
