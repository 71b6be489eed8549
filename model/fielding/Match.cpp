#include "model/fielding/Match.h"

#include "model/base/Translations.h"
#include "model/base/TroopClasses.h"
#include "model/fielding/Transport.h"

#include <bitset>
#include <map>
#include <set>

namespace model {
namespace {

constexpr int unusable = -1;

QStringList stemsInEveryLanguage(const QString& nation)
{
    QStringList names = inEveryLanguage([&] { return translatedData(nation); });
    names.removeDuplicates();
    return nameStems(names.join(u' '));
}

/// Says how well a lot would serve each need.
class Suitability
{
public:
    Suitability(const Needs& needs, const FieldingChoices& choices)
        : m_periods(needs.periods)
    {
        static const QStringList classKeys = troopClassKeys();
        m_anyNation = std::ranges::count(choices.standIns, StandIn::anyNation, &StandIn::used) > 0;
        for (const Need& need : needs.needs) {
            Wish& wish = m_wishes.emplace_back();
            wish.troopClass = need.troopClass;
            for (const QString& nation : need.nations)
                wish.nations += stemsInEveryLanguage(nation);
            wish.ownNation = stemsInEveryLanguage(need.nations.value(
                0, needs.sidesAsWritten.value(need.side, needs.sides[need.side])));
            for (const StandIn& standIn : choices.standIns) {
                const qsizetype used = classKeys.indexOf(standIn.used);
                if (used < 0 && sharesStem(nameStems(standIn.needed), wish.nations))
                    wish.otherNations += nameStems(standIn.used);
                else if (used >= 0 && need.troopClass
                         && classKeys[static_cast<int>(*need.troopClass)] == standIn.needed)
                    wish.otherClasses.set(static_cast<std::size_t>(used));
            }
        }
    }

    /// What standing in would cost for each need, apart from any work.
    std::vector<int> penalties(const Stock::Lot& lot) const
    {
        const bool isOfPeriod =
            m_periods.isEmpty() || lot.period.isEmpty() || m_periods.contains(lot.period);
        std::vector<int> all;
        all.reserve(m_wishes.size());
        for (const Wish& wish : m_wishes)
            all.push_back(penalty(lot, wish, isOfPeriod));
        return all;
    }

private:
    struct Wish
    {
        std::optional<resolver::TroopClass> troopClass;
        std::bitset<resolver::troopClassCount> otherClasses;
        QStringList nations;
        QStringList ownNation;
        QStringList otherNations;
    };

    int penalty(const Stock::Lot& lot, const Wish& wish, bool isOfPeriod) const
    {
        const bool isOfClass = wish.troopClass == lot.troopClass;
        if (!isOfClass && !wish.otherClasses[static_cast<std::size_t>(lot.troopClass)])
            return unusable;
        const int forClass = isOfClass ? 0 : effort::otherClass;
        if (isOfPeriod
            && (wish.nations.isEmpty() || lot.nation.isEmpty()
                || sharesStem(lot.nation, wish.nations)))
            return forClass + (sharesStem(lot.nation, wish.ownNation) ? 0 : effort::unmarked);
        const bool isAllowed =
            m_anyNation || (isOfPeriod && sharesStem(lot.nation, wish.otherNations));
        return isAllowed ? forClass + effort::otherNation : unusable;
    }

    QStringList m_periods;
    bool m_anyNation = false;
    std::vector<Wish> m_wishes;
};

int effortOf(Work work)
{
    constexpr std::array basing{0, effort::base, effort::rebase};
    return (work.paint ? effort::paint : 0) + basing[static_cast<std::size_t>(work.basing)];
}

/// Lots by the effort of readying them, and their penalty for each need.
using LotsByUse = std::map<std::pair<int, std::vector<int>>, std::vector<const Stock::Lot*>>;

Match matchInScale(const LotsByUse& lotsByUse, const Needs& needs, std::optional<Scale> scale)
{
    Match match;
    match.scale = scale;
    std::vector<std::int64_t> supplies;
    std::vector<Route> routes;
    std::vector<bool> standsIn;
    for (const auto& [use, lots] : lotsByUse) {
        Match::Pool& pool = match.pools.emplace_back();
        for (const Stock::Lot* lot : lots) {
            if (!lot->scale || lot->scale == scale) {
                pool.lots.push_back(lot);
                pool.figures += lot->figures;
            }
        }
        const auto& [work, penalties] = use;
        for (std::size_t need = 0; need < penalties.size() && pool.figures > 0; ++need) {
            if (penalties[need] != unusable) {
                routes.push_back({supplies.size(), need, work + penalties[need]});
                standsIn.push_back(penalties[need] > effort::unmarked);
            }
        }
        supplies.push_back(pool.figures);
    }
    std::vector<std::int64_t> demands;
    for (const Need& need : needs.needs) {
        demands.push_back(need.figures);
        match.figuresShort += need.figures;
    }

    solveTransport(supplies, demands, routes);
    for (std::size_t index = 0; index < routes.size(); ++index) {
        const Route& route = routes[index];
        if (route.carried == 0)
            continue;
        match.pools[route.supply].shares.push_back(
            {static_cast<qsizetype>(route.demand), route.carried, standsIn[index]});
        match.figuresShort -= route.carried;
        match.effort += route.carried * route.cost;
    }
    return match;
}

} // namespace

Match bestMatch(const std::vector<Stock::Lot>& lots, const Needs& needs,
                const FieldingChoices& choices)
{
    const Suitability suitability(needs, choices);
    LotsByUse lotsByUse;
    std::set<Scale> scales;
    for (const Stock::Lot& lot : lots) {
        if (choices.paintedOnly && lot.work.paint)
            continue;
        std::vector<int> penalties = suitability.penalties(lot);
        if (std::ranges::count(penalties, unusable) == std::ssize(penalties))
            continue;
        lotsByUse[{effortOf(lot.work), std::move(penalties)}].push_back(&lot);
        if (lot.scale)
            scales.insert(*lot.scale);
    }
    if (choices.scale || scales.empty())
        return matchInScale(lotsByUse, needs, choices.scale);

    std::optional<Match> best;
    for (const Scale scale : scales) {
        Match match = matchInScale(lotsByUse, needs, scale);
        if (!best
            || std::pair(match.figuresShort, match.effort)
                   < std::pair(best->figuresShort, best->effort))
            best = std::move(match);
    }
    return *best;
}

} // namespace model
