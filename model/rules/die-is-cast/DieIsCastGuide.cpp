#include "model/pack/Guide.h"
#include "model/rules/die-is-cast/DieIsCast.h"

using namespace resolver;

namespace model {
namespace {

class DieIsCastGuide final : public Guide
{
    Q_DECLARE_TR_FUNCTIONS(DieIsCastGuide)

public:
    using Guide::Guide;

    QList<Rule> sequence() const override
    {
        const QString first = battle().sideName(battle().firstSide());
        const QString second = battle().sideName(opponent(battle().firstSide()));
        return {{tr("%1 moves, and then shoots.").arg(first)},
                {tr("%1 moves, and then shoots.").arg(second)},
                {tr("%1 charges, and then %2.").arg(first, second)},
                {tr("Fight every melee.")},
                {tr("See whether either army breaks.")}};
    }

    QList<Topic> topics() const override
    {
        return {
            {tr("Moving"),
             {{tr("A unit turns freely, but no corner may travel further than its move.")},
              {tr("Stay %1 from the enemy unless you charge. Only skirmishers pass through "
                  "friends."),
               {"movement.keep-away"}},
              {tr("A unit stands %1 bases wide. Take its losses from the rear."),
               {"basing.files"}}}},
            {tr("Shooting"),
             {{tr("The target must be in range, within 45° of the front, and with no unit in "
                  "between. Nobody shoots into or out of a melee.")},
              {tr("Throw a die for each base. Each hit removes an enemy base.")}}},
            {tr("Charging"),
             {{tr("Even if it has moved, a unit may charge up to a full move, straight at an enemy "
                  "in front. It squares up to the edge that it meets, and must touch along %1."),
               {"movement.least-contact"}}}},
            {tr("Melee"),
             {{tr("Both units throw at once, a die for each base. Each hit removes an enemy base. "
                  "Share the dice among several enemies as you like.")},
              {tr("Anyone hits skirmishers on %1 or more."), {"melee.skirmishers-hit-on"}},
              {tr("In the turn that a unit is charged in flank or rear, only %1 of its bases "
                  "fight."),
               {"melee.flanked-bases"}},
              {tr("Last stand: remove a unit whose bases are down to %1, unless it is exempt."),
               {"melee.last-stand"}},
              {tr("Survivors stay in contact, and fight again next turn.")}}},
            {tr("Commanders"),
             {{tr("A commander moves %1, alone or with a unit. He cannot leave a melee, and a "
                  "unit has only one."),
               {"commanders.move"}},
              {tr("Dice that he adds in melee: %1, or %2 for Caesar. They hit on %3 or more."),
               {"commanders.dice", "commanders.caesars-dice", "commanders.hits-on"}},
              {tr("Throw for him in each turn that his unit fights, and if shooting destroys it. "
                  "He falls on %1 or more."),
               {"commanders.falls-on"}}}},
            {tr("Victory"),
             {{tr("An army breaks once it has lost %1% of its units. The battle lasts at most %2 "
                  "turns."),
               {"victory.break-percent", "victory.turns"}}}}};
    }

    QList<Chart> charts() const override { return {{"troops", {"base-depth"}}}; }

    QStringList victory() const override
    {
        return {tr("An army breaks at the end of a turn in which its losses reach %1% of its "
                   "units, and the other holds the field.")
                    .arg(figure("victory.break-percent")),
                turnLimit()};
    }

    QStringList sharing() const override
    {
        return {tr("There are no command points or cards to share. All of a side's players move at "
                   "the same time, and then all shoot."),
                tr("Say that you are done. When the last of you has, the other side starts."),
                tr("If two of you want the same ground or the same target, the chief decides who "
                   "goes first."),
                tr("Fight each melee with the player opposite, all along the table at once. Wait "
                   "for everyone before the next turn."),
                tr("Losses count against the whole army, whoever suffers them.")};
    }

    QStringList kit(int players) const override
    {
        int mostBases = 0;
        for (const PackUnit& unit : battle().units())
            mostBases = std::max(mostBases, unit.bases());
        return {tr("%1 six-sided dice: a unit's worth for each player").arg(players * mostBases),
                tr("A few dice of another colour, for commanders"), tapes(players)};
    }

    UnitNotes notesOn(const PackUnit& unit) const override
    {
        if (unit.isGeneral()) {
            const int dice = whole(unit.entry["caesar"].flag() ? QString("commanders.caesars-dice")
                                                               : "commanders.dice");
            return {tr("Moves %1. Melee dice: %2, hitting on %3+.")
                        .arg(figure("commanders.move"), QString::number(dice),
                             figure("commanders.hits-on")),
                    {{}, 1}};
        }
        QString profile = tr("%n base(s). Moves %1. Hits in melee on %2+.", nullptr, unit.bases())
                              .arg(figure(unit, "move"), figure(unit, "hits-on"));
        if (number("troops." + unit.troop + ".range") > 0)
            profile += u' '
                       + tr("Shoots %1, hitting on %2+.")
                             .arg(figure(unit, "range"), figure(unit, "shoots-on"));
        return {profile, {{}, unit.bases()}};
    }

    QString rosterAdvice() const override
    {
        return tr("Tick a box for each base lost, and a commander's if he falls. A unit throws a "
                  "die for each box left.");
    }

    QList<Tracker> trackers() const override
    {
        const QString first = battle().sideName(battle().firstSide());
        const QString second = battle().sideName(opponent(battle().firstSide()));
        return {turnTracker(),
                phaseTracker({tr("%1 moves").arg(first), tr("%1 shoots").arg(first),
                              tr("%1 moves").arg(second), tr("%1 shoots").arg(second),
                              tr("Charges"), tr("Melee")})};
    }
};

} // namespace

std::unique_ptr<Guide> DieIsCast::guide(const PackBattle& battle) const
{
    return std::make_unique<DieIsCastGuide>(battle);
}

} // namespace model
