#include "model/pack/Guide.h"
#include "model/rules/lost-battles/LostBattles.h"
#include "model/rules/lost-battles/LostBattlesFigures.h"
#include "resolver/core/Battle.h"

using namespace resolver;

namespace model {
namespace {

class LostBattlesGuide final : public Guide
{
    Q_DECLARE_TR_FUNCTIONS(LostBattlesGuide)

public:
    using Guide::Guide;

    QList<Rule> sequence() const override
    {
        return {{tr("Take a command for each full %1 of fighting value in play, and a die's worth "
                    "more."),
                 {"commands.value-for-each"}},
                {tr("Spend them on moves and attacks, in any order. A general's exemptions pay "
                    "first for orders in his zone.")},
                {tr("The other side does the same. The battle lasts %1 turns, of which deployment "
                    "is the first."),
                 {"battle.turns"}}};
    }

    QList<Topic> topics() const override
    {
        QList<Rule> generals{
            {tr("Zones that a commander rides for free: %1. A leader stays with his unit."),
             {"movement.ride"}},
            {tr("Once in each enemy turn he may try to cancel a hit in his zone, on two dice. A "
                "commander dies on %1 or less, and a leader on %2."),
             {"combat.commander-dies-on", "combat.leader-dies-on"}}};
        if (figures().flag("battle.reversal"))
            generals.append(
                {tr("A brilliant general who faces no other may once reverse the turn order.")});
        return {{tr("What orders cost"),
                 {{tr("One unit's move or attack costs %1, a group's %2, a double move %3 and an "
                      "attack bonus %4."),
                   {"commands.one-unit", "commands.group", "commands.double-move",
                    "commands.buy-bonus"}},
                  {tr("Veterans pay %1 as a group, %2 for a double move and %3 for a bonus."),
                   {"commands.for-veterans.group", "commands.for-veterans.double-move",
                    "commands.for-veterans.buy-bonus"}}}},
                {tr("Moving"),
                 {{tr("Moves: %1 for foot, elephants and cataphracts, %2 for other horse and "
                      "chariots. A step forward, a turn or an attack takes one. Free turns: %3 "
                      "for light foot, %4 for light horse."),
                   {"movement.slow", "movement.fast", "movement.light-infantry-turns",
                    "movement.light-cavalry-turns"}},
                  {tr("A zone holds %1 units of one side, all facing one way. A levy unit counts "
                      "as %2."),
                   {"movement.zone-room", "movement.levy-room"}},
                  {tr("Units coming on by the rear zone have %1 more moves. From turn %2 they may "
                      "withdraw off their own back row."),
                   {"movement.march", "movement.withdraw-from"}}}},
                {tr("Generals"), generals},
                {tr("Attacking"),
                 {{tr("Attack the lead unit of the zone that you face, one unit at a time, on two "
                      "dice. A hit spends a fresh unit and shatters a spent one; its owner then "
                      "picks a new lead.")},
                  {tr("Beating the number by %1 hits twice. A fresh unit that misses by %2 may "
                      "become spent to hit."),
                   {"combat.double-hit", "combat.all-out"}},
                  {tr("A zone attacks with a weight of up to %1, or %2% of that in river, wood or "
                      "marsh."),
                   {"combat.attack-limit", "combat.hampered-percent"}}},
                 {"weights", "+attack-factors"}},

                {tr("Morale"),
                 {{tr("When a unit is shattered or a general killed, throw one die for the army. "
                      "Each unit routs if it comes to %1 or less. Losses count once for every %2 "
                      "shattered and every %3 routed."),
                   {"morale.routs-on", "morale.shattered-step", "morale.routed-step"}},
                  {tr("If heavy infantry routs, its whole zone goes: the spent routed, the fresh "
                      "withdrawn.")}},
                 {"+morale-factors"}}};
    }

    QList<Chart> charts() const override { return {{"to-hit", {}, true}, {"generals"}}; }

    QStringList victory() const override
    {
        return {
            tr("%1 moves first. The last army on the field holds it; after turn %2 nobody does.")
                .arg(battle().sideName(battle().firstSide()), figure("battle.turns")),
            tr("The game is won on points, for each enemy piece that is spent, withdrawn, routed "
               "or shattered. You can lose the field and still win.")};
    }

    QStringList specialRules(Side side) const override
    {
        const TomlValue& army = battle().document().side(side);
        const int value = battle().scenario().start->scoring()->fightingValues()[side];
        QStringList lines{tr("Your army's fighting value is %1. With all of it in play you have %n "
                             "command(s) a turn, plus a die.",
                             nullptr, value / whole("commands.value-for-each"))
                              .arg(value)};
        if (army.has("key-zone"))
            lines.append(tr("Your key zone is %1. Morale suffers while the enemy is in it.")
                             .arg(army["key-zone"].text().toUpper()));
        if (army.has("camp"))
            lines.append(tr("Your camp is in %1. Morale suffers once it is taken.")
                             .arg(army["camp"].text().toUpper()));
        if (army["fatigued"].flag())
            lines.append(tr("Your army is fatigued, so its spent units attack worse."));
        return lines;
    }

    QStringList sharing() const override
    {
        return {tr("A side has one pool of commands. The chief throws the die, and deals them out "
                   "as counters before anyone gives an order."),
                tr("Each player gets at least one if there are enough. He may give any that he "
                   "does not need to another."),
                tr("A general's exemptions belong to the player who leads him, and are spent in "
                   "his zone only."),
                tr("Give orders one player at a time, in an order that the chief chooses. In a "
                   "shared zone, the player with more units picks the lead and the facing."),
                tr("There is one morale die for the whole army. The player who lost the unit "
                   "throws it.")};
    }

    QStringList kit(int players) const override
    {
        const auto units =
            static_cast<int>(std::ranges::count(battle().units(), false, &PackUnit::isGeneral));
        return {dice(2 * players), tr("%n marker(s) for spent units", nullptr, units),
                tr("%n counter(s) for commands, and a few of another colour for exemptions",
                   nullptr, mostCommands()),
                tr("Markers for the corners of the zones. No ruler is needed")};
    }

    QString nameOf(Terrain terrain) const override
    {
        const QMap<Terrain, QString> own{{Terrain::Ford, tr("Stream")},
                                         {Terrain::Water, tr("River")},
                                         {Terrain::SteepHill, tr("Impassable")}};
        return own.value(terrain, Guide::nameOf(terrain));
    }

    UnitNotes notesOn(const PackUnit& unit) const override
    {
        const auto code = model::lost_battles::PieceCode::find(
            unit.entry[unit.isGeneral() ? QString("type") : "troop"].text());
        if (!code)
            return {};
        QString worth =
            tr("Fighting value %1.")
                .arg(model::lost_battles::readStake(figures(), *code, unit.side).fightingValue);
        if (!unit.name.startsWith(code->name()))
            worth = tr("%1. %2").arg(code->name(), worth);
        if (code->general())
            return {
                worth + u' '
                    + tr("Exemptions: %1.")
                          .arg(int{
                              lost_battles::readGeneral(figures(), *code->general()).exemptions}),
                {{}, 1}};
        return {worth + u' '
                    + tr("Moves: %1.")
                          .arg(int{lost_battles::readTroop(figures(), *code->unit()).moves}),
                {{}, 2}};
    }

    QString rosterAdvice() const override
    {
        return tr("Tick a unit's first box when it is spent, and its second when it is shattered. "
                  "Write R beside one that routs, and W beside one that withdraws.");
    }

    QList<Tracker> trackers() const override
    {
        return {turnTracker(),
                {tr("Side to move"),
                 {{battle().sideName(battle().firstSide()),
                   battle().sideName(opponent(battle().firstSide()))},
                  60}},
                {tr("Commands left"), numbers(0, mostCommands())}};
    }

private:
    int mostCommands() const
    {
        constexpr int die = 6;
        const PerSide<int> values = battle().scenario().start->scoring()->fightingValues();
        return std::max(values.first, values.second) / whole("commands.value-for-each") + die;
    }
};

} // namespace

std::unique_ptr<Guide> LostBattles::guide(const PackBattle& battle) const
{
    return std::make_unique<LostBattlesGuide>(battle);
}

} // namespace model
