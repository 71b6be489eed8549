#include "model/rules/crossfire/Crossfire.h"

#include "model/rules/UnitWords.h"
#include "model/rules/crossfire/CrossfireFigures.h"
#include "model/rules/crossfire/CrossfireSetup.h"
#include "model/rules/crossfire/CrossfireWording.h"
#include "resolver/rules/crossfire/Rules.h"

namespace model {
namespace {

auto combatantOf(const Figures& figures, const UnitWords& words)
{
    using Condition = resolver::crossfire::Condition;
    using Training = resolver::crossfire::Training;
    if (words.has("green") && words.has("veteran"))
        words.fail(Crossfire::tr("a stand cannot be both green and veteran."));

    resolver::crossfire::Combatant stand{crossfire::readTroop(figures, words.troop()),
                                         crossfire::readQuality(figures, Training::Regular)};
    if (words.has("green") || words.has("veteran")) {
        stand.quality = crossfire::readQuality(figures, words.has("green") ? Training::Green
                                                                           : Training::Veteran);
    }
    if (words.has("pinned") || words.has("suppressed"))
        stand.condition = words.has("suppressed") ? Condition::Suppressed : Condition::Pinned;
    stand.pointBlank = words.has("point-blank");
    stand.covered = words.has("cover") || words.has("hugging");
    stand.bunker = words.has("bunker");
    stand.stands = words.number("stands").value_or(1);
    if (words.has("commander")) {
        stand.rating = words.number("commander")
                           .value_or(crossfire::usualRating(figures, "platoon-commander"));
    }
    return stand;
}

} // namespace

Crossfire::Crossfire()
    : RuleSet("crossfire")
{
}

std::unique_ptr<resolver::Battle> Crossfire::setUp(const ScenarioFile& file, const Figures& figures,
                                                   Roster& roster) const
{
    return makeBattle(crossfire::readSetup(file, figures, roster));
}

std::unique_ptr<Wording> Crossfire::wording(const Roster& roster) const
{
    return std::make_unique<CrossfireWording>(roster);
}

OddsWords Crossfire::oddsWords(const Figures& figures) const
{
    using enum OddsWords::Role;
    OddsWords words{OddsWords::troopsIn(figures),
                    {{"stands", tr("Stands together"), Either, OddsWords::Range{1, 6}},
                     {"point-blank", tr("At point-blank range"), Attacker},
                     {"cover", tr("In cover"), Defender},
                     {"hugging", tr("Hugging the ground"), Defender},
                     {"bunker", tr("In a bunker"), Defender},
                     {"pinned", tr("Pinned"), Defender},
                     {"suppressed", tr("Suppressed"), Defender},
                     {"green", tr("Green")},
                     {"veteran", tr("Veteran")},
                     {"commander", tr("Commander's rating"), Either,
                      OddsWords::Range{0, crossfire::bestRating}}}};
    words.troops.removeIf([&](const OddsWords::Troop& troop) {
        return !crossfire::readTroop(figures, troop.key).fights();
    });
    return words;
}

resolver::Duel Crossfire::duel(const Figures& figures, const UnitWords& attacker,
                               const UnitWords& defender, bool shooting) const
{
    using Condition = resolver::crossfire::Condition;
    const auto first = combatantOf(figures, attacker);
    if (first.condition == Condition::Suppressed)
        attacker.fail(tr("a suppressed stand can only rally."));
    if (!shooting && first.condition == Condition::Pinned)
        attacker.fail(tr("a pinned stand cannot move into close combat."));
    return makeDuel(crossfire::readFigures(figures), first, combatantOf(figures, defender),
                    shooting);
}

RuleSet::ConditionWords Crossfire::condition(resolver::ConditionCode code) const
{
    using enum resolver::crossfire::Condition;
    switch (code.as<resolver::crossfire::Condition>()) {
    case Unharmed:
        return {"unharmed", tr("unharmed")};
    case Pinned:
        return {"pinned", tr("pinned")};
    case Suppressed:
        return {"suppressed", tr("suppressed")};
    case Killed:
        return {"killed", tr("killed")};
    case Hidden:
        return {"hidden", tr("hidden")};
    case Hugging:
        return {"hugging", tr("hugging the ground")};
    case NoFire:
        return {"no-fire", tr("may not fire until its side has the initiative")};
    case InCover:
        return {"cover", tr("in cover")};
    case Veteran:
        return {"veteran", tr("veteran")};
    case Green:
        return {"green", tr("green")};
    }
    return {};
}

QString Crossfire::strength(int amount) const
{
    return tr("%n stand(s)", nullptr, amount);
}

} // namespace model
