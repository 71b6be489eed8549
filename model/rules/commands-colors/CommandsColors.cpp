#include "model/rules/commands-colors/CommandsColors.h"

#include "model/rules/UnitWords.h"
#include "model/rules/commands-colors/CommandsColorsCards.h"
#include "model/rules/commands-colors/CommandsColorsFigures.h"
#include "model/rules/commands-colors/CommandsColorsSetup.h"
#include "model/rules/commands-colors/CommandsColorsWording.h"
#include "resolver/rules/commands-colors/Rules.h"

namespace model {
namespace {

namespace rules = resolver::commands_colors;

rules::Combatant readCombatant(const Figures& figures, const UnitWords& words)
{
    const rules::Troop troop = commands_colors::readTroop(figures, words.troop());
    rules::Combatant unit{troop,
                          words.number("blocks").value_or(troop.blocks),
                          words.has("supported"),
                          words.has("leader"),
                          words.has("picked"),
                          words.has("moved"),
                          words.has("evades"),
                          words.has("rampage")};
    for (const commands_colors::GroundKind& kind : commands_colors::groundKinds()) {
        if (words.has(kind.key) && std::exchange(unit.ground, kind.hexes))
            words.fail(CommandsColors::tr("a unit stands on only one kind of ground."));
    }
    return unit;
}

} // namespace

CommandsColors::CommandsColors()
    : RuleSet("commands-colors")
{
}

std::unique_ptr<resolver::Battle>
CommandsColors::setUp(const ScenarioFile& file, const Figures& figures, Roster& roster) const
{
    return makeBattle(commands_colors::readSetup(file, figures, roster));
}

std::unique_ptr<Wording> CommandsColors::wording(const Roster& roster) const
{
    return std::make_unique<CommandsColorsWording>(roster, figures());
}

OddsWords CommandsColors::oddsWords(const Figures& figures) const
{
    using enum OddsWords::Role;
    return {OddsWords::troopsIn(figures),
            {{"blocks", tr("Blocks"), Either, {{1, rules::mostBlocks}}},
             {"supported", tr("Supported")},
             {"leader", tr("With a leader")},
             {"picked", tr("Picked troops")},
             {"moved", tr("Moved, if shooting"), Attacker},
             {"evades", tr("Evades"), Defender},
             {"rampage", tr("Count its rampage")},
             {"hill", tr("On a hill")},
             {"forest", tr("In a forest")},
             {"broken-ground", tr("On broken ground")},
             {"ford", tr("In a ford")},
             {"camp", tr("In a camp")}}};
}

resolver::Duel CommandsColors::duel(const Figures& figures, const UnitWords& attacker,
                                    const UnitWords& defender, bool shooting) const
{
    const rules::Combatant first = readCombatant(figures, attacker);
    const rules::Combatant second = readCombatant(figures, defender);
    if (shooting && first.troop.range == 0)
        attacker.fail(tr("these troops cannot shoot."));
    const auto duel = makeDuel(commands_colors::readFigures(figures), first, second, shooting);
    if (!duel)
        defender.fail(tr("these troops cannot evade that attack."));
    return *duel;
}

RuleSet::ConditionWords CommandsColors::condition(resolver::ConditionCode code) const
{
    using enum rules::Condition;
    switch (code.as<rules::Condition>()) {
    case Holds:
        return {"holds", tr("holds")};
    case Retreats:
        return {"retreats", tr("retreats")};
    case Eliminated:
        return {"eliminated", tr("eliminated")};
    case Ordered:
        return {"ordered", tr("ordered")};
    case Supported:
        return {"supported", tr("supported")};
    case Picked:
        return {"picked", tr("picked troops")};
    }
    return {};
}

QString CommandsColors::strength(int amount) const
{
    return tr("%n block(s)", nullptr, amount);
}

QStringList CommandsColors::faceKeys() const
{
    return {"green", "blue", "red", "helmet", "sword", "flag"};
}

QStringList CommandsColors::faceNames() const
{
    return CommandsColorsWording::faceNames();
}

QList<RuleSet::CardWords> CommandsColors::cards(const Figures& figures) const
{
    const QStringList names = commands_colors::cardNames(figures);
    const rules::Figures numbers = commands_colors::readFigures(figures);
    QList<CardWords> words;
    for (int kind = 0; kind < rules::cardKinds; ++kind)
        words.append(
            {names[kind], commands_colors::cardEffect(static_cast<rules::Card>(kind), numbers)});
    return words;
}

} // namespace model
