#include "model/fielding/BestArmy.h"

#include "model/armies/ArmyCheck.h"
#include "model/armies/ArmyEdits.h"
#include "model/armies/Offers.h"
#include "model/base/Limits.h"
#include "resolver/core/Random.h"

#include <cmath>

namespace model {
namespace {

/// Simulated annealing. It makes the edits that a player could, and learns of the list's limits
/// only from the check, so it serves any list.
class ArmySearch
{
public:
    /// With no stock, any figures are to be had.
    ArmySearch(const Stock* stock, const FieldingChoices& choices)
        : m_stock(stock)
        , m_choices(choices)
    {
    }

    std::optional<Army> run(const Army& start, const std::stop_token& stop)
    {
        constexpr int steps = 6000;
        constexpr int stepsToCool = 1500;
        // Once the points are all spent, a little longer goes on putting more figures on the table.
        constexpr int stepsToPolish = 200;

        const double limit = start.pointsLimit.value_or(0);
        m_pointsAUnit = std::max(limit / 16, 0.25);
        // No choice of units settles a doubt that hangs over the whole list.
        Army bare = start;
        for (Force& force : bare.forces)
            force.selection.selections.clear();
        for (const ArmyProblem& problem : checkArmy(Reckoning(bare)).problems) {
            if (problem.kind == ArmyProblem::Kind::Unchecked)
                m_standingDoubts.append(problem.text);
        }
        Trial current = judge(start);
        std::optional<Trial> best;
        int lastGain = 0;
        for (int step = 0; step < steps && !stop.stop_requested(); ++step) {
            if (current.faults == 0 && (!best || current.merit() > best->merit())) {
                best = current;
                lastGain = step;
            }
            if (best && best->doubts == 0 && best->points >= limit
                && step > lastGain + stepsToPolish)
                break;
            const double heat = 1.2 - 1.1 * (step % stepsToCool) / stepsToCool;
            Trial next = judge(varied(current));
            if (std::exp((score(next) - score(current)) / heat) * 1000 > below(1000))
                current = std::move(next);
        }
        return best ? std::optional(inListOrder(best->army)) : std::nullopt;
    }

private:
    struct Trial
    {
        Army army;
        QList<ArmyProblem> problems;
        double points = 0;
        qint64 figures = 0;
        double faults = 0;

        /// Things that the check cannot judge, and that another choice of units might avoid.
        int doubts = 0;

        std::tuple<int, double, qint64> merit() const { return {-doubts, points, figures}; }
    };

    Trial judge(const Army& army) const
    {
        const Reckoning reckoning(army);
        Trial trial{army, checkArmy(reckoning).problems, reckoning.points()};
        for (const ArmyProblem& problem : std::as_const(trial.problems)) {
            if (problem.kind == ArmyProblem::Kind::Broken)
                trial.faults += 0.5 + problem.gap;
            else if (problem.kind == ArmyProblem::Kind::Unchecked
                     && !m_standingDoubts.contains(problem.text))
                ++trial.doubts;
        }
        const Needs needs = needsOf(reckoning);
        for (const Need& need : needs.needs)
            trial.figures += need.figures;
        if (const qint64 missing = m_stock ? m_stock->figuresShort(needs, m_choices) : 0;
            missing > 0) {
            const auto units = static_cast<double>(unitRows(reckoning).size());
            trial.faults +=
                0.5 + units * static_cast<double>(missing) / static_cast<double>(trial.figures);
        }
        return trial;
    }

    double score(const Trial& trial) const
    {
        const double points = std::min(trial.points, trial.army.pointsLimit.value_or(0));
        return points / m_pointsAUnit + std::sqrt(trial.figures) / 4
               - 4 * (trial.faults + trial.doubts);
    }

    /// The search leaves the units shuffled.
    static Army inListOrder(Army army)
    {
        const Reckoning reckoning(army);
        for (int force = 0; force < army.forces.size(); ++force) {
            const std::vector<Offer> offers = offersFor(reckoning, reckoning.rowAt({force}));
            std::ranges::stable_sort(army.at({force}).selections, {}, [&](const Selection& unit) {
                return std::ranges::find(offers, unit.option, &Offer::option) - offers.begin();
            });
        }
        return army;
    }

    static QList<Reckoning::RowIndex> unitRows(const Reckoning& reckoning)
    {
        QList<Reckoning::RowIndex> units;
        for (const Reckoning::RowIndex force : reckoning.rowsIn(Reckoning::armyRow))
            units += reckoning.rowsIn(force);
        return units;
    }

    Army varied(const Trial& trial)
    {
        enum Edit { Mend, AddUnit, SwapUnit, RemoveUnit, AddOption, RemoveOption, EditCount };
        const auto edit = static_cast<Edit>(below(EditCount));
        Army army = trial.army;
        const Reckoning reckoning(army);
        const QList<Reckoning::RowIndex> units = unitRows(reckoning);
        const ArmyProblem problem = trial.problems.value(below(trial.problems.size()));

        if (edit == Mend && !problem.wanted.isEmpty()) {
            takeAny(army, problem.address, problem.wanted);
        } else if (units.isEmpty() || edit <= AddUnit) {
            addUnit(army, {below(army.forces.size())});
        } else if (const Reckoning::RowIndex unit = units[below(units.size())];
                   edit <= RemoveUnit) {
            const Address address = reckoning.addressOf(unit);
            setNumber(army, address, army.at(address).number - 1);
            if (edit == SwapUnit)
                addUnit(army, address.first(1));
        } else {
            const Address address =
                reckoning.addressOf(unit + below(reckoning.row(unit).end - unit));
            if (edit == AddOption)
                takeAny(army, address, {});
            else
                setNumber(army, address, army.at(address).number - 1);
        }
        return army;
    }

    /// With its compulsory choices made, since a unit without them would never be kept.
    void addUnit(Army& army, const Address& force)
    {
        if (army.at(force).selections.size() >= limits::unitsPerSide / 2)
            return;
        const Address unit = takeAny(army, force, {});
        if (unit.isEmpty())
            return;
        for (const ArmyProblem& problem : checkArmy(Reckoning(army)).problems) {
            if (!problem.wanted.isEmpty() && problem.address == unit)
                takeAny(army, unit, problem.wanted);
        }
    }

    /// Takes, or takes one more of, some option within a group. Empty if there is none to take.
    Address takeAny(Army& army, const Address& parent, const OptionPath& group)
    {
        const Reckoning reckoning(army);
        std::vector<Offer> offers = offersFor(reckoning, reckoning.rowAt(parent));
        std::erase_if(offers, [&](const Offer& offer) {
            return !offer.entry().isSelectable() || offer.bar != Offer::Bar::None
                   || offer.option.mid(0, group.size()) != group;
        });
        if (offers.empty())
            return {};
        const Offer& offer = offers[static_cast<std::size_t>(below(std::ssize(offers)))];
        if (parent.size() == 1 || offer.rows.isEmpty())
            return takeOption(army, parent, offer.option);
        Address address = reckoning.addressOf(offer.rows.first());
        // Only figures are worth multiplying, though a catalogue may allow ten swords to a man.
        if (offer.entry().figures > 0 || !group.isEmpty())
            ++army.at(address).number;
        return address;
    }

    int below(qsizetype count) { return count > 0 ? m_random.below(static_cast<int>(count)) : 0; }

    const Stock* m_stock;
    const FieldingChoices& m_choices;
    resolver::Random m_random{resolver::Seed{1}};
    double m_pointsAUnit = 1;
    QStringList m_standingDoubts;
};

} // namespace

std::optional<Army> bestArmyFrom(const Stock& stock, const Army& start,
                                 const FieldingChoices& choices, const std::stop_token& stop)
{
    return ArmySearch(&stock, choices).run(start, stop);
}

std::optional<Army> usualArmy(const Army& start, const std::stop_token& stop)
{
    return ArmySearch(nullptr, {}).run(start, stop);
}

} // namespace model
