#include "model/pack/Guide.h"
#include "model/rules/commands-colors/CommandsColors.h"

using namespace resolver;

namespace model {
namespace {

class CommandsColorsGuide final : public Guide
{
    Q_DECLARE_TR_FUNCTIONS(CommandsColorsGuide)

public:
    using Guide::Guide;

    QList<Rule> sequence() const override
    {
        return {{tr("Play a card, and name the pieces that it orders.")},
                {tr("Make all their moves.")},
                {tr("Shoot or attack with one unit at a time.")},
                {tr("Draw a card.")}};
    }

    QList<Topic> topics() const override
    {
        QList<Topic> all{
            {tr("Moving and shooting"),
             {{tr("One unit to a hex, and none passes through another. A lone leader moves %1."),
               {"leaders.move"}},
              {tr("A shot needs a clear line and no enemy adjacent. Dice: %1 standing, %2 after "
                  "moving. Only the target's colour hits."),
               {"combat.standing-shot", "combat.moving-shot"}}}},
            {tr("Close combat"),
             {{tr("The target's colour hits; so do swords if the troop's do, and helmets with a "
                  "leader in or next to the attacker's hex. Each hit removes a block.")},
              {tr("A defender who may evade is hit only by his colour, and goes back two hexes. "
                  "One who stands, and is still there, battles back.")},
              {tr("Each flag forces a retreat, and each hex not made costs a block. Ignore one for "
                  "a leader, one for %1 adjacent friends, and one for warriors at full strength, "
                  "who also throw %2 more."),
               {"combat.supporters", "combat.warriors-bonus"}},
              {tr("The winner may advance into the empty hex. With a leader, foot may then fight "
                  "again.")},
              {tr("A leader dies on two helmets from two dice if his unit loses blocks, or on one "
                  "die's helmet if it is destroyed.")}}},
            {tr("Terrain"),
             {{tr("Forest, fords and marsh stop a move. Most dice uphill or in bad ground: %1. "
                  "From a hill: %2 for foot, %3 for mounted. Shooting into forest or out of a "
                  "ford: %4."),
               {"terrain.bad-ground-dice", "terrain.hill-foot-dice", "terrain.hill-mounted-dice",
                "terrain.hindered-shot"}},
              {tr("Foot in a camp or behind a rampart ignore a sword and a flag.")}}}};
        QList<Rule> special;
        if (mayHave("elephants"))
            special.append(
                {tr("Elephants throw their enemy's usual dice, throw their swords again, and "
                    "ignore his. Before retreating they throw %1 dice at every neighbour."),
                 {"combat.rampage-dice"}});
        if (mayHave("phalanx") && figures().flag("options.phalanx-variant"))
            special.append({tr("A phalanx never retreats: a flag that it cannot ignore is a hit. "
                               "It ignores one from light troops. If supported, it throws at once "
                               "with its attacker, and their hits and flags cancel.")});
        if (mayHave("phalanx") && figures().flag("options.roman-flexibility"))
            special.append({tr("An unsupported phalanx battles back with %1 dice against heavy or "
                               "medium infantry."),
                            {"options.flexibility-dice"}});
        if (!special.isEmpty())
            all.append({tr("Special troops"), special});
        return all;
    }

    QList<Chart> charts() const override { return {{"troops"}}; }

    QList<page::Block> appendix() const override
    {
        const QStringList keys = figures().keysUnder("deck");
        const QList<RuleSet::CardWords> cards = battle().scenario().rules->cards(figures());
        page::Grid grid{.headings = {tr("Cards"), tr("Copies"), tr("Effect")}, .wideColumn = 2};
        for (qsizetype card = 0; card < cards.size(); ++card) {
            const QString copies = figure("deck." + keys[card]);
            if (card > 0 && cards[card].effect == cards[card - 1].effect) {
                grid.rows.last()[0].text += u'\n' + cards[card].name;
                grid.rows.last()[1].text += u'\n' + copies;
            } else {
                grid.rows.append(page::rowOf({cards[card].name, copies, cards[card].effect}));
            }
        }
        return {page::Heading{tr("The deck")}, grid};
    }

    QStringList victory() const override
    {
        return {tr("%1 plays first. Each enemy unit destroyed or leader killed is a banner.")
                    .arg(battle().sideName(battle().firstSide())),
                tr("The battle ends as soon as a side has enough: %1 for %2, and %3 for %4.")
                    .arg(QString::number(bannersOf(Side::First)), battle().sideName(Side::First),
                         QString::number(bannersOf(Side::Second)),
                         battle().sideName(Side::Second))};
    }

    QStringList specialRules(Side side) const override
    {
        const TomlValue& army = battle().document().side(side);
        QStringList lines{tr("Your side holds %n card(s). A card's left and right are as you see "
                             "the board from your own edge.",
                             nullptr, army["hand"].integer())};
        QStringList hexes;
        for (const TomlValue& hex : army["objectives"].items())
            hexes.append(battle().placeAt(battle().design().pointOf(hex).value_or(Point())));
        if (!hexes.isEmpty())
            lines.append(
                tr("Each of these hexes is a banner while a unit of yours stands there: %1.")
                    .arg(hexes.join(u", ")));
        return lines;
    }

    QStringList sharing() const override
    {
        return {tr("A side has one hand of cards. The chief holds it, and may show it to his own "
                   "players."),
                tr("He plays one card a turn. If it could order pieces of several commands, he "
                   "says how many orders each player gets."),
                tr("Each player chooses which of his own pieces to order, moves them and throws "
                   "for them. Finish all moves before the first fight."),
                tr("The owner of a unit decides whether it evades or ignores a flag, and may ask "
                   "the chief for First Strike."),
                tr("So that nobody sits idle, a player who has had no order for two turns chooses "
                   "the next card."),
                tr("Banners belong to the side.")};
    }

    QStringList kit(int /*players*/) const override
    {
        int cards = 0;
        for (const QString& key : figures().keysUnder("deck"))
            cards += whole("deck." + key);
        return {tr("Seven battle dice. On ordinary dice, read 1 to 6 as green, blue, red, helmet, "
                   "sword and flag"),
                tr("The deck of %n command card(s)", nullptr, cards),
                tr("%n banner(s)", nullptr, bannersOf(Side::First) + bannersOf(Side::Second)),
                tr("A length of string, for lines of sight. No ruler is needed")};
    }

    QString nameOf(Terrain terrain) const override
    {
        const QMap<Terrain, QString> own{{Terrain::Wood, tr("Forest")},
                                         {Terrain::Rough, tr("Broken ground")},
                                         {Terrain::Entrenchment, tr("Rampart")}};
        return own.value(terrain, Guide::nameOf(terrain));
    }

    UnitNotes notesOn(const PackUnit& unit) const override
    {
        if (unit.isGeneral())
            return {tr("Leader. Moves %1 alone.").arg(figure("leaders.move")), {{}, 1}};
        const QStringList weights{tr("Light (green)"), tr("Medium (blue)"), tr("Heavy (red)")};
        const QString row = "troops." + unit.troop;
        QStringList profile{
            tr("%1, %n block(s). Move %2, dice %3, retreat %4.", nullptr, unit.piece.fullStrength)
                .arg(weights.value(whole(row + ".weight") - 1), figure(unit, "move"),
                     figure(unit, "dice"), figure(unit, "retreat"))};
        if (whole(row + ".range") > 0)
            profile.append(tr("Range %1.").arg(figure(unit, "range")));
        if (unit.entry["picked"].flag())
            profile.append(tr("Picked: helmets always hit, and it ignores one more flag."));
        return {profile.join(u' '), {{}, unit.piece.fullStrength}};
    }

    QString rosterAdvice() const override
    {
        return tr("Tick a box for each block lost. A unit's last box, or a leader's, is a banner "
                  "for the enemy.");
    }

    QList<Tracker> trackers() const override
    {
        constexpr int longGame = 30;
        QList<Tracker> all{{tr("Turn"), numbers(1, std::min(battle().design().turns(), longGame))}};
        for (const Side side : bothSides)
            all.append(
                {tr("Banners: %1").arg(battle().sideName(side)), numbers(0, bannersOf(side))});
        return all;
    }

private:
    int bannersOf(Side side) const { return battle().document().side(side)["banners"].integer(); }
};

} // namespace

std::unique_ptr<Guide> CommandsColors::guide(const PackBattle& battle) const
{
    return std::make_unique<CommandsColorsGuide>(battle);
}

} // namespace model
