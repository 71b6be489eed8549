#include "model/armies/Army.h"

namespace model {
namespace {

auto& selectionIn(auto& army, const Address& address)
{
    auto* selection = &army.forces[address.first()].selection;
    for (qsizetype step = 1; step < address.size(); ++step)
        selection = &selection->selections[address[step]];
    return *selection;
}

} // namespace

QString Army::currency() const
{
    return forces.isEmpty() ? QString() : forces.first().list->currencyFor(rules);
}

QList<Currency> Army::currencies() const
{
    QList<Currency> all;
    for (const Force& force : forces) {
        // The points of one rule set are of interest under any, but those of many are clutter.
        const bool hasSeveral =
            std::ranges::count_if(force.list->currencies,
                                  [](const Currency& one) { return !one.rules.isEmpty(); })
            > 1;
        for (const Currency& one : force.list->currencies) {
            const bool isAside = hasSeveral && !one.rules.isEmpty() && one.rules != rules;
            if (!one.hidden && !isAside && std::ranges::count(all, one.name, &Currency::name) == 0)
                all.insert(one.name == currency() ? 0 : all.size(), one);
        }
    }
    return all;
}

Selection& Army::at(const Address& address)
{
    return selectionIn(*this, address);
}

const Selection& Army::at(const Address& address) const
{
    return selectionIn(*this, address);
}

} // namespace model
