#include "model/base/Spelling.h"
#include "model/pack/Guide.h"
#include "model/rules/scutarii/Scutarii.h"

using namespace resolver;

namespace model {
namespace {

class ScutariiGuide final : public Guide
{
    Q_DECLARE_TR_FUNCTIONS(ScutariiGuide)

public:
    using Guide::Guide;

    QList<Rule> sequence() const override
    {
        return {{tr("The higher d10 has the initiative, and chooses to go first or second.")},
                {tr("The first army tests its morale and rallies.")},
                {tr("It moves, charges and shoots. The other army then shoots in defence.")},
                {tr("Both fight every melee.")},
                {tr("Steps 2 to 4 again, for the second army.")}};
    }

    QList<Topic> topics() const override
    {
        return {
            {tr("Moving"),
             {{tr("50 paces are an inch. No corner may travel further than the move. Stop %1 paces "
                  "short of an enemy ahead, unless you charge."),
               {"movement.keep-away"}},
              {tr("A charge goes within 45° of the front, and squares up. Shaken units do not "
                  "charge. Open order may evade a full move, and is disorganised by it; so is a "
                  "charger who meets nobody.")},
              {tr("Drilled units change between open and close order for half a move. Open order "
                  "passes through friends.")},
              {tr("Bad ground disorganises all but open-order foot, and so does an enemy who "
                  "terrifies. Order returns after a move spent still, %1 paces from the enemy."),
               {"movement.recovery-distance"}}}},
            {tr("Shooting and melee"),
             {{tr("Throw a d10 for each attack or missile die, or half as many, rounded up, if "
                  "disorganised. Each die above the enemy's defence is a hit. A unit with more "
                  "hits than its morale is destroyed.")},
              {tr("Shoot to the front, and not into or out of a melee, except at a charger. Open "
                  "order saves each missile hit on %1 or more."),
               {"combat.saves-on"}},
              {tr("In melee, elite troops add %1 to each die and poor troops take it off."),
               {"combat.grade-bonus"}},
              {tr("More dice: %1 for each overlap, %2 for pila in the first melee against foot, %3 "
                  "if enthusiastic."),
               {"+combat.overlap-dice", "+combat.pila-dice", "+combat.enthusiasm-dice"}},
              {tr("Defence: %1 uphill, %2 against the flank or rear, %3 in open order against "
                  "close."),
               {"+combat.uphill-defence", "+combat.outflanked-defence",
                "+combat.open-order-defence"}},
              {tr("Deal melee hits evenly down a file of ordered, close units within %1 paces of "
                  "each other."),
               {"movement.support-gap"}},
              {tr("Romans are never overlapped and never share hits. As its move, a Roman unit may "
                  "relieve the one fighting in front of it.")}}},
            {tr("Morale"),
             {{tr("Test a unit that has been hit since its last test, or has seen a friend rout "
                  "within %1 paces."),
               {"tests.panic-distance"}},
              {tr("It passes on a d10 no higher than its morale less its hits, %1 near routers and "
                  "%2 within %3 paces of a general."),
               {"+tests.near-routers", "+tests.near-general", "generals.command-distance"}},
              {tr("Failure shakes it. It routs if it fails by %1 or was shaken already, and flees "
                  "a full move at once and in each morale phase."),
               {"tests.routs-by"}},
              {tr("Passing on %1 or less makes it enthusiastic: it must advance until it is next "
                  "hit."),
               {"tests.enthused-on"}},
              {tr("A general moves %1 paces. A shaken or routing unit near him, and out of melee, "
                  "rallies by passing a test."),
               {"generals.move"}}}}};
    }

    QList<Chart> charts() const override { return {{"troops", {"base-depth", "figures"}}}; }

    QStringList victory() const override
    {
        QStringList lines{
            tr("An army leaves the field when %1% of its points are routing, fled or destroyed.")
                .arg(figure("victory.break-percent")),
            turnLimit()};
        const TomlValue& root = battle().document().root();
        if (root.has("initiative"))
            lines.append(tr("%1 has the initiative in every turn.").arg(root["initiative"].text()));
        else if (root.has("first"))
            lines.append(tr("%1 has the initiative in the first turn.")
                             .arg(battle().sideName(battle().firstSide())));
        return lines;
    }

    QStringList sharing() const override
    {
        return {tr("A side has one initiative die. Its players take it in turns to throw, and the "
                   "chief chooses to go first or second."),
                tr("Take morale tests together, from one flank to the other: a rout spreads from "
                   "one command to the next."),
                tr("All of a side's players then move and shoot at the same time, and each fights "
                   "his melees with the player opposite."),
                tr("A general steadies and rallies any friendly unit in reach, and units of "
                   "different commands overlap and support each other."),
                tr("Points lost count against the whole army.")};
    }

    QStringList kit(int players) const override
    {
        constexpr int handful = 8;
        return {tr("%1 ten-sided dice").arg(players * handful), tapes(players),
                tr("Markers for shaken, routing, disorganised and enthusiastic units")};
    }

    UnitNotes notesOn(const PackUnit& unit) const override
    {
        if (unit.isGeneral())
            return {tr("Moves %1 paces. Steadies and rallies within %2.")
                        .arg(figure("generals.move"), figure("generals.command-distance"))};
        QStringList profile{tr("Move %1, attack %2, defence %3, morale %4.")
                                .arg(figure(unit, "move"), figure(unit, "attack"),
                                     figure(unit, "defence"), figure(unit, "morale"))};
        const QString row = "troops." + unit.troop;
        if (whole(row + ".missiles") > 0)
            profile.append(
                tr("Missiles %1, range %2.").arg(figure(unit, "missiles"), figure(unit, "range")));
        const QStringList grades{"poor", "average", "elite"};
        const qsizetype grade =
            findWord(unit.entry["grade"].text(), grades).value_or(whole(row + ".grade") + 1);
        if (grades.value(grade) != u"average")
            profile.append(grades.value(grade) == u"elite" ? tr("Elite.") : tr("Poor."));
        if (unit.piece.markers.contains(Marker::OpenOrder))
            profile.append(tr("Open order."));
        if (unit.entry["bases"].integer() > 1)
            profile.append(tr("Two bases: double the dice, and two hits count as one in tests."));
        return {profile.join(u' '), {{}, unit.piece.strength}};
    }

    QString rosterAdvice() const override
    {
        return tr("Tick a box for each hit. A unit tests against the boxes left, and is destroyed "
                  "by a hit for which it has no box. Distances are in paces.");
    }

    QList<Tracker> trackers() const override
    {
        return {turnTracker(), phaseTracker({tr("Initiative"), tr("Morale"), tr("Move and shoot"),
                                             tr("Defensive shooting"), tr("Melee"),
                                             tr("Again, for the other army")})};
    }
};

} // namespace

std::unique_ptr<Guide> Scutarii::guide(const PackBattle& battle) const
{
    return std::make_unique<ScutariiGuide>(battle);
}

} // namespace model
