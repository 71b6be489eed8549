#include "model/pack/Guide.h"
#include "model/rules/stands/Stands.h"

using namespace resolver;

namespace model {
namespace {

class StandsGuide final : public Guide
{
    Q_DECLARE_TR_FUNCTIONS(StandsGuide)

public:
    using Guide::Guide;

    QList<Rule> sequence() const override
    {
        return {{tr("Write any new orders in secret, and move the couriers.")},
                {tr("Both armies fire, and then both move, routers first.")},
                {tr("Units that the enemy has reached test to stand.")},
                {tr("Fight the melees, stand against stand.")},
                {tr("Test unit morale.")},
                {tr("Pursue, test impetuous troops, and rally.")}};
    }

    QList<Topic> topics() const override
    {
        return {
            {tr("Orders and moving"),
             {{tr("Each unit starts with a written order: hold, advance to a place, attack a unit, "
                  "skirmish, or follow a friend.")},
              {tr("An order may change once it is carried out, an enemy is within %1 yards or any "
                  "unit breaks. A courier rides %2 yards a move, and it is obeyed the move after "
                  "he arrives."),
               {"orders.alarm", "orders.courier"}},
              {tr("A millimetre is a yard. Speed is %1% in column, %2% in bad going and %3% "
                  "changing formation. An obstacle takes a move. Charge from %4 charge moves "
                  "away."),
               {"movement.in-column", "movement.in-bog", "movement.changing-formation",
                "movement.charge-from"}}}},
            {tr("Fire"),
             {{tr("A stand that fires does not move. It throws a die on the chart at a stand "
                  "within 45° of its front: %1 at cavalry, %2 at cover, %3 if halted, %4 from the "
                  "second rank."),
               {"+fire.at-cavalry", "+fire.at-cover", "+fire.firer-halted", "+fire.second-rank"}},
              {tr("A halted stand throws again, and routs on %1 or less. Every second stand "
                  "eliminated goes to the camp as a straggler."),
               {"fire.halted-routs-on"}}}},
            {tr("Melee"),
             {{tr("Before contact, throw a die, add your stands engaged and take off the enemy's, "
                  "counting two ranks. They rout if that is under their number to stand.")},
              {tr("Each stand throws a die; two on one add their scores. Add the troop's factors, "
                  "and %1 on a flank or rear, %2 defending cover, %3 if just pushed back, %4 if "
                  "halted, %5 after charging through a bog or for over %6 moves."),
               {"+melee.flank-or-rear", "+melee.defending-cover", "+melee.pushed-last-move",
                "+melee.contacted-halted", "+melee.blown", "melee.blown-after"}},
              {tr("Beaten by %1, a stand goes back %2 yards; by %3, it is eliminated. It routs on "
                  "push-back number %4. After %5 moves with no result the attacker falls back."),
               {"melee.pushes-on", "melee.push-back", "melee.eliminates-on", "melee.pushes-to-rout",
                "melee.stalemate"}}}},
            {tr("Morale"),
             {{tr("A unit that has lost a stand this move throws percentage dice, less %1 for "
                  "regulars or %2 for irregulars. It routs unless that is under the percentage of "
                  "its stands left."),
               {"morale.regulars", "morale.irregulars"}},
              {tr("Troops that must pursue do so for %1 dice of moves, at %2 against routers."),
               {"morale.pursuit-dice", "+melee.pursuing"}},
              {tr("Impetuous troops that stand and suffer fire with no reply attack on %1 or "
                  "less."),
               {"morale.impetuous-on"}},
              {tr("The general rides %1 yards. In place of giving orders he may try to rally %2 "
                  "stands that he has reached, each on %3 or more."),
               {"orders.general", "morale.rallies-a-move", "morale.rallies-on"}}}}};
    }

    QList<Chart> charts() const override
    {
        return {
            {"troops", {"depth", "figures", "stands", "ranks"}}, {"chart", {}, true}, {"terrain"}};
    }

    QStringList victory() const override
    {
        return {tr("An army breaks when %1% of its stands are eliminated or routing, and the other "
                   "holds the field.")
                    .arg(figure("victory.break-percent")),
                turnLimit()};
    }

    QStringList specialRules(Side /*side*/) const override
    {
        return {tr("Before the first move, write an order for each of your units on the roster.")};
    }

    QStringList sharing() const override
    {
        return {tr("Before the battle a side has five minutes to confer. Each player then writes "
                   "the first orders for his own units."),
                tr("The chief plays the general, and only he sends couriers. To change an order, "
                   "ask him; he writes it, and it goes by courier like any other."),
                tr("Everyone fires at once and moves at once, by the orders as they are written. "
                   "The game master reads any that is disputed."),
                tr("Where two units may meet, their players move them together, a sixth of a move "
                   "at a time."),
                tr("The general rallies stands of any command, but gives no orders in that move.")};
    }

    QStringList kit(int players) const override
    {
        constexpr int handful = 6;
        return {dice(players * handful),
                tr("%n pair(s) of percentage dice", nullptr, (players + 1) / 2),
                tr("%n ruler(s) marked in millimetres", nullptr, players),
                tr("Slips for orders, and figures or coins for couriers"),
                tr("Markers for halted and pushed-back stands")};
    }

    UnitNotes notesOn(const PackUnit& unit) const override
    {
        if (unit.isGeneral())
            return {tr("Rides %1 yards. Gives orders, or rallies.").arg(figure("orders.general"))};
        const bool regular =
            (unit.entry.has("regular") ? unit.entry
                                       : battle().document().side(unit.side))["regular"]
                .flag();
        QStringList profile{
            tr("%1, %n stand(s), %2.", nullptr, unit.stands)
                .arg(unit.troopName, regular ? tr("regular") : tr("irregular")),
            tr("Move %1, charge %2. Stands on %3.")
                .arg(figure(unit, "normal"), figure(unit, "charge"), figure(unit, "stands-on"))};
        if (whole("troops." + unit.troop + ".range") > 0)
            profile.append(tr("Range %1.").arg(figure(unit, "range")));
        return {profile.join(u' '), {{}, unit.stands}};
    }

    QString rosterAdvice() const override
    {
        return tr("Tick a box for each stand eliminated or routed, and then test the unit's "
                  "morale. Distances are in yards, at a millimetre to the yard.");
    }

    QString rosterBlank() const override { return tr("Orders"); }

    QList<Tracker> trackers() const override
    {
        return {turnTracker(),
                phaseTracker({tr("Orders"), tr("Fire"), tr("Move"), tr("Test to stand"),
                              tr("Melee"), tr("Morale and rallying")})};
    }
};

} // namespace

std::unique_ptr<Guide> Stands::guide(const PackBattle& battle) const
{
    return std::make_unique<StandsGuide>(battle);
}

} // namespace model
