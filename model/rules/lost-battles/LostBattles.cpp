#include "model/rules/lost-battles/LostBattles.h"

#include "model/base/Spelling.h"
#include "model/rules/ScoreWords.h"
#include "model/rules/UnitWords.h"
#include "model/rules/lost-battles/LostBattlesFigures.h"
#include "model/rules/lost-battles/LostBattlesSetup.h"
#include "model/rules/lost-battles/LostBattlesWording.h"
#include "resolver/rules/lost-battles/Rules.h"

namespace model {
namespace {

resolver::lost_battles::Combatant readOpponent(const Figures& figures, const UnitWords& words)
{
    const lost_battles::PieceCode code = *lost_battles::PieceCode::find(words.troop());
    return {lost_battles::readTroop(figures, *code.unit()), words.has("spent"), words.has("bonus"),
            words.has("flanking"), words.has("all-out")};
}

} // namespace

LostBattles::LostBattles()
    : RuleSet("lost-battles")
{
}

std::unique_ptr<resolver::Battle> LostBattles::setUp(const ScenarioFile& file,
                                                     const Figures& figures, Roster& roster) const
{
    return makeBattle(lost_battles::readSetup(file, figures, roster));
}

std::unique_ptr<Wording> LostBattles::wording(const Roster& roster) const
{
    return std::make_unique<LostBattlesWording>(roster);
}

OddsWords LostBattles::oddsWords(const Figures& /*figures*/) const
{
    constexpr auto attacker = OddsWords::Role::Attacker;
    OddsWords words{.troops = {},
                    .conditions = {{"spent", tr("Spent")},
                                   {"bonus", tr("Buys a bonus"), attacker},
                                   {"flanking", tr("Attacks a flank"), attacker},
                                   {"all-out", tr("Goes all out if it can"), attacker}},
                    .shooting = false};
    for (const lost_battles::PieceCode& code : lost_battles::PieceCode::all()) {
        if (code.unit())
            words.troops.append({code.letters(), tr("%1 (%2)").arg(code.name(), code.letters())});
    }
    return words;
}

resolver::Duel LostBattles::duel(const Figures& figures, const UnitWords& attacker,
                                 const UnitWords& defender, bool shooting) const
{
    if (shooting)
        attacker.fail(tr("these rules have no shooting apart from attacks."));
    const auto first = readOpponent(figures, attacker);
    const auto second = readOpponent(figures, defender);
    return makeDuel(lost_battles::readFigures(figures), first, second);
}

RuleSet::ConditionWords LostBattles::condition(resolver::ConditionCode code) const
{
    using resolver::lost_battles::Condition;
    switch (code.as<Condition>()) {
    case Condition::Lead:
        return {"lead", tr("lead unit")};
    case Condition::Waiting:
        return {"waiting", tr("yet to come on")};
    case Condition::Encircled:
        return {"encircled", tr("encircled")};
    default:
        const auto state = code.as<resolver::PieceState>();
        return {ScoreWords::key(state), ScoreWords::name(state)};
    }
}

QString LostBattles::strength(int amount) const
{
    return tr("%n step(s)", nullptr, amount);
}

} // namespace model
