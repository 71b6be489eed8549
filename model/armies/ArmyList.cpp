#include "model/armies/ArmyList.h"

#include "model/base/Numbers.h"

#include <QCoreApplication>

#include <cmath>

namespace model {

void addCosts(Costs& sum, const Costs& more, double times)
{
    for (const auto& [currency, amount] : more.asKeyValueRange())
        sum[currency] += amount * times;
}

QString amountText(double amount)
{
    // Adding zero turns a negative zero into a plain one.
    return numberText(std::round(amount * 1000) / 1000);
}

QString yearText(int year)
{
    return year < 0 ? QCoreApplication::translate("ArmyList", "%1 BC").arg(-year)
                    : QCoreApplication::translate("ArmyList", "AD %1").arg(year);
}

QString yearsText(const QList<Years>& spans)
{
    QStringList texts;
    for (const Years& span : spans) {
        texts.append(span.first == span.last ? yearText(span.first)
                                             : QCoreApplication::translate("ArmyList", "%1 to %2")
                                                   .arg(yearText(span.first), yearText(span.last)));
    }
    return texts.join(", ");
}

EntryIndex ArmyList::add(ListEntry entry)
{
    entries.append(std::move(entry));
    return static_cast<EntryIndex>(entries.size() - 1);
}

QList<const ListEntry*> ArmyList::follow(const QList<EntryIndex>& options,
                                         const OptionPath& path) const
{
    QList<const ListEntry*> steps;
    for (const QString& key : path) {
        const QList<EntryIndex>& here = steps.isEmpty() ? options : steps.last()->options;
        const auto found =
            std::ranges::find_if(here, [&](EntryIndex index) { return entries[index].key == key; });
        if (found == here.end())
            return {};
        steps.append(&entries[*found]);
    }
    return steps;
}

QString ArmyList::currencyFor(const QString& ruleSet) const
{
    const auto own = std::ranges::find(currencies, ruleSet, &Currency::rules);
    return own != currencies.end() && !ruleSet.isEmpty() ? own->name : currencies.value(0).name;
}

ListLimit countLimit(bool isMaximum, double value, const QString& of, Measure::Scope scope)
{
    ListLimit limit;
    limit.key = isMaximum ? "max" : "min";
    limit.isMaximum = isMaximum;
    limit.value = value;
    limit.measure.scope = scope;
    limit.measure.of = of;
    return limit;
}

} // namespace model
