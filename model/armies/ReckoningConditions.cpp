// The half of Reckoning that evaluates a list's measures, conditions and changes.
#include "model/armies/Reckoning.h"

#include <cmath>

namespace model {

Reckoning::RowIndex Reckoning::scopeOf(const Measure& measure, const Viewpoint& from) const
{
    const auto nearest = [&](const auto& fits) {
        RowIndex index = from.row == noRow ? from.parent : from.row;
        while (index != noRow && !fits(row(index)))
            index = row(index).parent;
        return index;
    };
    switch (measure.scope) {
    case Measure::Scope::Self:
        // A group or a category is no row; what is in it lies in its parent.
        return from.entry->isSelectable() || from.entry->kind == ListEntry::Kind::Profile
                   ? from.row
                   : from.parent;
    case Measure::Scope::Parent:
        return from.parent;
    case Measure::Scope::Unit:
    case Measure::Scope::Ancestor:
        return nearest([](const Row& above) { return above.depth == unitDepth; });
    case Measure::Scope::Force:
        return nearest([](const Row& above) { return above.depth == forceDepth; });
    case Measure::Scope::Named:
        return nearest([&](const Row& above) { return above.tags.contains(measure.scopeKey); });
    case Measure::Scope::Army:
        break;
    }
    return armyRow;
}

double Reckoning::measure(const Measure& measure, const Viewpoint& from) const
{
    if (measure.what == Measure::What::PointsLimit)
        return m_army.pointsLimit.value_or(points());
    const RowIndex index = scopeOf(measure, from);
    if (index == noRow)
        return 0;

    const Row& scope = row(index);
    const bool isCost = measure.what == Measure::What::Cost;
    const QString& currency = measure.currency.isEmpty() ? m_currency : measure.currency;
    if (isCost && measure.of.isEmpty())
        return scope.total.value(currency) / scope.count;

    const auto tagged = m_rowsByTag.constFind(measure.of);
    if (tagged == m_rowsByTag.cend())
        return 0;
    // A force is in its own scope, which is how a list asks what kind of force it is in.
    RowIndex next = scope.depth == forceDepth ? index : index + 1;
    const int deepest = std::max(scope.depth + 1, unitDepth);
    double sum = 0;
    for (auto at = std::ranges::lower_bound(*tagged, next); at != tagged->end() && *at < scope.end;
         ++at) {
        const Row& found = row(*at);
        if (*at < next || (!measure.deep && found.depth > deepest))
            continue;
        sum += isCost ? found.total.value(currency) : found.count;
        // A total already covers the rows within it.
        if (isCost)
            next = found.end;
    }
    return sum / scope.count;
}

double Reckoning::whole(Measure part, const Viewpoint& from, const QString& of) const
{
    part.of = of;
    // A share by number is a share of the units, not of their swords and shields as well.
    part.deep = !of.isEmpty();
    return measure(part, from);
}

bool Reckoning::answersTo(const Measure& measure, const Viewpoint& from) const
{
    if (measure.scope == Measure::Scope::Ancestor) {
        for (RowIndex index = from.parent; index != noRow; index = row(index).parent) {
            if (row(index).tags.contains(measure.of))
                return true;
        }
        return false;
    }
    const RowIndex index = scopeOf(measure, from);
    if (index == noRow)
        return measure.scope == Measure::Scope::Self && from.entry->answersTo(measure.of);
    return measure.of.isEmpty() || row(index).tags.contains(measure.of);
}

bool Reckoning::holds(const ListCondition& condition, const Viewpoint& from) const
{
    using Test = ListCondition::Test;
    const auto partHolds = [&](const ListCondition& part) { return holds(part, from); };
    const auto excess = [&] {
        const double scale = condition.isPercentage ? whole(condition.measure, from) / 100 : 1;
        return std::round((measure(condition.measure, from) - condition.value * scale) * 1e6);
    };
    switch (condition.test) {
    case Test::All:
        return std::ranges::all_of(condition.parts, partHolds);
    case Test::Any:
        return condition.parts.empty() || std::ranges::any_of(condition.parts, partHolds);
    case Test::Below:
        return excess() < 0;
    case Test::AtMost:
        return excess() <= 0;
    case Test::Equal:
        return excess() == 0;
    case Test::Unequal:
        return excess() != 0;
    case Test::AtLeast:
        return excess() >= 0;
    case Test::Above:
        return excess() > 0;
    case Test::Is:
        return answersTo(condition.measure, from);
    case Test::IsNot:
        break;
    }
    return !answersTo(condition.measure, from);
}

double Reckoning::timesApplied(const ListChange& change, const Viewpoint& from) const
{
    if (!holds(change.when, from))
        return 0;
    double times = change.repeats.isEmpty() ? 1 : 0;
    for (const ListRepeat& repeat : change.repeats) {
        const double lots = std::round(measure(repeat.measure, from) / repeat.every * 1e6) / 1e6;
        times += repeat.times * (repeat.roundsUp ? std::ceil(lots) : std::floor(lots));
    }
    return times;
}

double Reckoning::changed(double value, ListChange::Field field, const QString& target,
                          const Viewpoint& from) const
{
    for (const ListChange& change : from.entry->changes) {
        const double times = change.isTo(field, target) ? timesApplied(change, from) : 0;
        if (times <= 0)
            continue;
        if (change.operation == ListChange::Operation::Add)
            value += change.number * times;
        else if (change.operation == ListChange::Operation::Multiply)
            value *= std::pow(change.number, times);
        else
            value = change.number;
    }
    return value;
}

QString Reckoning::changed(QString text, ListChange::Field field, const QString& target,
                           const Viewpoint& from) const
{
    for (const ListChange& change : from.entry->changes) {
        const double times = change.isTo(field, target) ? timesApplied(change, from) : 0;
        if (times <= 0)
            continue;
        if (change.operation == ListChange::Operation::Append)
            text += u' ' + change.text;
        else if (change.operation == ListChange::Operation::Add)
            text = QString::number(text.toDouble() + change.number * times, 'g', 12);
        else
            text = change.text;
    }
    return text;
}

bool Reckoning::isHidden(const Viewpoint& from) const
{
    return changed(from.entry->hidden ? 1 : 0, ListChange::Field::Hidden, {}, from) != 0;
}

QString Reckoning::listedName(const Viewpoint& from) const
{
    return changed(from.entry->name, ListChange::Field::Name, {}, from);
}

} // namespace model
