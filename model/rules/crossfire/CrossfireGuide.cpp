#include "model/base/Spelling.h"
#include "model/pack/Guide.h"
#include "model/rules/crossfire/Crossfire.h"
#include "resolver/core/Battle.h"
#include "resolver/rules/crossfire/Codes.h"

using namespace resolver;

namespace model {
namespace {

class CrossfireGuide final : public Guide
{
    Q_DECLARE_TR_FUNCTIONS(CrossfireGuide)

public:
    using Guide::Guide;

    QList<Rule> sequence() const override
    {
        return {{tr("There are no turns. The side with the initiative takes one action after "
                    "another, with any stand, as often as it likes.")},
                {tr("The initiative passes when a mover is suppressed or killed, when fire neither "
                    "suppresses nor kills, when a rally or a recon by fire fails, or by choice.")},
                {tr("When the defender loses it, throw a die: on %1 or more the clock moves on %2 "
                    "minutes. With no defender, throw after each pair of initiatives."),
                 {"clock.moves-on", "clock.minutes"}}};
    }

    QList<Topic> topics() const override
    {
        return {
            {tr("Moving"),
             {{tr("Move any distance in a straight line, but do not both enter and leave a "
                  "feature. Crossing a hedge or wall is a move of its own.")},
              {tr("Stands within %1 stand's width of a leader may move as a group."),
               {"command.move-group-stands"}},
              {tr("Each enemy that sees a mover may fire at it once. One that scores no hit may "
                  "not fire again until its side has the initiative.")},
              {tr("A stand may hug the ground for cover, and must get up to move.")}}},
            {tr("Fire"),
             {{tr("There is no range. Each die hits on %1 or more, or %2 against a bunker. Dice "
                  "lost for cover: %3. Point-blank is within %4 stand's width."),
               {"fire.hits-on", "fire.bunker-hits-on", "fire.cover-dice",
                "fire.point-blank-stands"}},
              {tr("Hits from one stand: %1 pins, %2 suppress and %3 kill, as does a second "
                  "suppression. A pinned stand may not move, and a suppressed one may only rally."),
               {"fire.hits-to-pin", "fire.hits-to-suppress", "fire.hits-to-kill"}},
              {tr("A platoon's stands fire together if within %1 mm of a leader, or if their "
                  "commander sees them all. Each throws by itself."),
               {"fire.fire-group-mm"}},
              {tr("Recon by fire: a die for each stand, and %1 shows what is in a feature."),
               {"fire.recon-on"}},
              {tr("A mortar fires once an initiative, at what its crew or an observer sees, and "
                  "never loses the initiative. Its blast reaches %1 stand's width. Smoke lands on "
                  "%2 or more, %3 stands wide."),
               {"mortars.blast-stands", "mortars.smoke-on", "mortars.smoke-stands"}}}},
            {tr("Rallying"),
             {{tr("Green troops rally on %1 or more, regulars on %2 and veterans on %3; the die is "
                  "%4 if suppressed. Add the rating of a commander within %5 stand's width."),
               {"quality.green.rallies-on", "quality.regular.rallies-on",
                "quality.veteran.rallies-on", "+rally.suppressed",
                "command.helps-within-stands"}}}},
            {tr("Close combat"),
             {{tr("Squads that reach an enemy unpinned fight it. Each side throws a die, again on "
                  "a tie, and all the losers fall.")},
              {tr("Add the troop's factor and a commander's rating, %1 for each extra squad, %2 if "
                  "suppressed, %3 if green and %4 if veteran."),
               {"+close-combat.extra-squad", "+close-combat.suppressed",
                "+quality.green.close-combat", "+quality.veteran.close-combat"}}}},
            {tr("Hidden stands"),
             {{tr("One is shown when it moves or fires, or an enemy stops in its feature or within "
                  "a stand's width.")}}}};
    }

    QList<Chart> charts() const override { return {{"troops", {"rating"}, true}, {"terrain"}}; }

    QStringList victory() const override
    {
        QStringList lines{
            tr("%1 will start with the initiative.").arg(battle().sideName(battle().firstSide()))};
        lines.append(tr("A side is beaten at once by the loss of so many fighting stands: %1 for "
                        "%2, and %3 for %4.")
                         .arg(QString::number(limitOf(Count::StandsLost, Side::First)),
                              battle().sideName(Side::First),
                              QString::number(limitOf(Count::StandsLost, Side::Second)),
                              battle().sideName(Side::Second)));
        const QString defender = battle().document().root()["defender"].text();
        lines.append(defender.isEmpty()
                         ? tr("After %n hour(s) on the clock, the side with more objectives wins, "
                              "or else the one further from being beaten.",
                              nullptr, minutes() / 60)
                         : tr("After %n hour(s) on the clock, the side with more objectives wins, "
                              "or else the defender: %1.",
                              nullptr, minutes() / 60)
                               .arg(defender));
        if (limitOf(Count::Objectives, Side::First) > 0)
            lines.append(tr("An objective has a dotted border on the map. It belongs to the last "
                            "side to have had fighting stands alone in it."));
        return lines;
    }

    QStringList specialRules(Side side) const override
    {
        QStringList lines;
        const QString nation = asKey(battle().document().side(side)["nation"].text());
        if (figures().keysUnder("nations").contains(nation)
            && figures().flag("nations." + nation + ".needs-commander"))
            lines.append(
                tr("Each of your squads must start every move in sight of its commander."));
        if (std::ranges::any_of(battle().units(), [=](const PackUnit& unit) {
                return unit.side == side && unit.isSecret;
            }))
            lines.append(tr("Keep your hidden stands off the table until they are shown. This map "
                            "is the proof of where they are."));
        return lines;
    }

    QStringList sharing() const override
    {
        return {tr("The initiative belongs to the side, and one player's failure ends it for all. "
                   "So act one at a time."),
                tr("Pass a token round the side. Its holder takes up to three actions, or none, "
                   "and hands it on."),
                tr("When the side next has the initiative, the token starts with the player after "
                   "the one who lost it."),
                tr("Everyone watches the enemy's moves. Call out to fire, and the mover stops at "
                   "once."),
                tr("Any observer may call any of the side's mortars. The chief decides if two "
                   "players want the same one.")};
    }

    QStringList kit(int players) const override
    {
        constexpr int handful = 4;
        return {dice(players * handful),
                tr("A length of string, for lines of sight. No ruler is needed"),
                tr("Markers for pinned, suppressed, ground-hugging and no fire"),
                tr("Cotton wool for smoke"),
                tr("A token for each side, to show whose action it is")};
    }

    QString turnMeaning() const override
    {
        return tr("A turn here is one initiative for each side.");
    }

    UnitNotes notesOn(const PackUnit& unit) const override
    {
        const QStringList factors = figures().keysUnder("troops." + unit.troop);
        if (factors.contains("rating"))
            return {
                tr("Adds %1 to a rally or a close combat beside him.").arg(figure(unit, "rating")),
                {{}, 1}};
        if (unit.isGeneral())
            return {tr("Calls mortar fire on what he sees."), {{}, 1}};

        const QString own =
            (unit.entry.has("quality") ? unit.entry
                                       : battle().document().side(unit.side))["quality"]
                .text();
        const QString quality =
            figures().keysUnder("quality").contains(asKey(own)) ? asKey(own) : "regular";
        const QString rally =
            tr("%1: rallies on %2+.")
                .arg(figures().label(quality), figure("quality." + quality + ".rallies-on"));
        if (factors.contains("missions")) {
            return {tr("%1 dice. Missions: %2.").arg(figure(unit, "dice"), figure(unit, "missions"))
                        + u' ' + rally,
                    {{}, std::min(whole("troops." + unit.troop + ".missions"), 24)}};
        }
        const QString usual = figure(unit, "dice");
        const QString close = figure(unit, "point-blank-dice");
        const QString fire = usual == close
                                 ? tr("%1 dice.").arg(usual)
                                 : tr("%1 dice, or %2 at point-blank range.").arg(usual, close);
        return {fire + u' ' + rally, {{}, 1}};
    }

    QString rosterAdvice() const override
    {
        return tr("Tick a stand's box when it is killed. A mortar has a box for each mission; "
                  "strike it out if it is killed.");
    }

    QList<Tracker> trackers() const override
    {
        constexpr int mostBoxes = 60;
        page::Track clock;
        for (int at = 0; at <= minutes() && clock.boxes.size() < mostBoxes;
             at += whole("clock.minutes"))
            clock.boxes.append(QString("%1:%2").arg(at / 60).arg(at % 60, 2, 10, QChar(u'0')));
        QList<Tracker> all{
            {tr("The clock"), clock},
            {tr("Initiative"),
             {{battle().sideName(Side::First), battle().sideName(Side::Second)}, 60}}};
        for (const Side side : bothSides)
            all.append({tr("Stands lost: %1").arg(battle().sideName(side)),
                        numbers(0, limitOf(Count::StandsLost, side))});
        return all;
    }

private:
    using Count = resolver::crossfire::Count;

    int limitOf(Count count, Side side) const
    {
        for (const Counter& counter : battle().scenario().start->board(Viewer::Onlooker).counters) {
            if (counter.kind == CounterCode(count) && counter.side == side)
                return counter.limit;
        }
        return 0;
    }

    int minutes() const
    {
        return std::max(limitOf(Count::Minutes, Side::First),
                        limitOf(Count::Minutes, Side::Second));
    }
};

} // namespace

std::unique_ptr<Guide> Crossfire::guide(const PackBattle& battle) const
{
    return std::make_unique<CrossfireGuide>(battle);
}

} // namespace model
