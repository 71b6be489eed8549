#include "benchmarks/points/Trials.h"

#include "model/armies/ArmyBattle.h"
#include "model/armies/ArmyCheck.h"
#include "model/armies/ArmyEdits.h"
#include "model/armies/Offers.h"
#include "model/design/Arrangement.h"
#include "resolver/analysis/Simulation.h"

using namespace model;
using namespace resolver;

namespace points {
namespace {

template <typename List>
const auto& anyOf(const List& list, Random& random)
{
    return list[random.below(static_cast<int>(list.size()))];
}

QList<OptionPath> optionsAt(const Army& army, const Address& address)
{
    const Reckoning reckoning(army);
    QList<OptionPath> options;
    for (const Offer& offer : offersFor(reckoning, reckoning.rowAt(address))) {
        if (offer.entry().isSelectable() && offer.bar == Offer::Bar::None)
            options.append(offer.option);
    }
    return options;
}

/// How far the army is from legal.
double faultsOf(const Army& army)
{
    double faults = 0;
    for (const ArmyProblem& problem : checkArmy(Reckoning(army)).problems)
        faults += problem.kind == ArmyProblem::Kind::Broken ? problem.gap : 0;
    return faults;
}

std::optional<Army> randomArmy(const SharedList& list, const QString& rules, int spread,
                               Random& random)
{
    Army army = newArmy(list, rules);
    army.pointsLimit = *army.pointsLimit * (100 - spread + random.below(2 * spread + 1)) / 100;
    const Years years = anyOf(list->years, random);
    army.year = years.first + random.below(years.last - years.first + 1);

    QList<OptionPath> taste;
    for (const OptionPath& unit : optionsAt(army, {0})) {
        const int liking = random.below(4);
        taste += QList<OptionPath>(1 + liking * liking, unit);
    }
    double faults = faultsOf(army);
    constexpr int patience = 12;
    for (int refused = 0; refused < patience;) {
        Army larger = army;
        const Address unit = takeOption(larger, {0}, anyOf(taste, random));
        if (const QList<OptionPath> options = optionsAt(larger, unit);
            !options.isEmpty() && random.below(2) == 0)
            takeOption(larger, unit, anyOf(options, random));
        // Some units call for another, as squads do for a commander, so most of the army is built
        // with a little leeway.
        const double leeway = Reckoning(larger).points() < *army.pointsLimit * 0.8 ? 1 : 0;
        if (const double now = faultsOf(larger); now <= leeway || now < faults) {
            army = larger;
            faults = now;
            refused = 0;
        } else {
            ++refused;
        }
    }
    const bool isFull = Reckoning(army).points() >= *army.pointsLimit * 39 / 40;
    return faults == 0 && isFull ? std::optional(army) : std::nullopt;
}

} // namespace

QList<LineUp> randomArmies(const QList<SharedList>& lists, const QString& rules, int count,
                           int spread, Random& random)
{
    QList<LineUp> armies;
    while (armies.size() < count) {
        if (const auto army =
                randomArmy(lists[armies.size() % lists.size()], rules, spread, random))
            armies.append(lineUpOf(*army));
    }
    return armies;
}

Bout fight(const LineUps& sides, const RuleSet& rules, int battles, Random& random)
{
    const Seed seed{random.below(1 << 30)};
    const auto country = static_cast<Landscape>(random.below(landscapeCount));
    try {
        const Scenario scenario = arrangeBattle(sides, rules, country, seed).scenario();
        const Tally tally =
            simulate(*scenario.start, {.battles = battles, .seed = seed, .threads = 1});
        return {sides, battles,
                static_cast<double>(battles + tally.wins.first - tally.wins.second) / 2};
    } catch (const InputError&) {
        return {sides};
    }
}

} // namespace points
