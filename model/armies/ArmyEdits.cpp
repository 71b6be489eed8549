#include "model/armies/ArmyEdits.h"

#include "model/armies/ArmyCheck.h"
#include "model/armies/Offers.h"
#include "model/base/InputError.h"
#include "model/base/Limits.h"

#include <QCoreApplication>

#include <ranges>

namespace model {
namespace {

bool hasRoomFor(const Army& army, qsizetype more)
{
    for (const Force& force : army.forces) {
        for (const Selection& unit : force.selection.selections)
            more += unit.number;
    }
    return more <= limits::unitsPerSide;
}

void refuseTooManyUnits(const Army& army, qsizetype more)
{
    if (!hasRoomFor(army, more)) {
        throw InputError(QCoreApplication::translate("ArmyEdits", "An army is limited to %1 units.")
                             .arg(limits::unitsPerSide));
    }
}

Selection selectionOf(const OptionPath& option, int number = 1)
{
    Selection selection;
    selection.option = option;
    selection.number = number;
    return selection;
}

/// The path on to the option that fills a minimum without a decision from the player, if any does.
OptionPath obviousOption(const Reckoning& reckoning, Reckoning::RowIndex parent, OptionPath path)
{
    const Reckoning::Row& row = reckoning.row(parent);
    const ListEntry* entry = row.list->follow(row.entry->options, path).last();
    while (entry->kind == ListEntry::Kind::Group) {
        const ListEntry* next = nullptr;
        for (const EntryIndex index : entry->options) {
            const ListEntry& option = row.list->entries[index];
            if (entry->options.size() == 1 || option.answersTo(entry->defaultOption))
                next = &option;
        }
        if (!next || barOn(reckoning, {next, parent}) != Offer::Bar::None)
            return {};
        entry = next;
        path.append(entry->key);
    }
    return entry->isSelectable() ? path : OptionPath();
}

/// Meets the minima at and below an address. Each round may uncover more, a level further down.
void fillMinima(Army& army, const Address& address)
{
    constexpr int mostRows = 20 * limits::unitsPerSide;
    for (int round = 0; round < limits::nesting; ++round) {
        const Reckoning reckoning(army);
        QSet<std::pair<Address, QString>> filled;
        auto rows = std::ssize(reckoning.rows());
        // From the last, so that a group's own options are served before the group.
        const QList<ArmyProblem> problems = checkArmy(reckoning).problems;
        for (const ArmyProblem& problem : problems | std::views::reverse) {
            if (problem.wanted.isEmpty() || problem.address.mid(0, address.size()) != address
                || filled.contains({problem.address, problem.wanted.first()}))
                continue;
            const OptionPath option =
                obviousOption(reckoning, reckoning.rowAt(problem.address), problem.wanted);
            // A minimum that no army could meet is left for the check to report.
            if (option.isEmpty() || problem.gap > limits::unitsPerSide)
                continue;
            const int missing = qCeil(problem.gap);
            const bool areUnits = problem.address.size() == 1;
            if (rows + missing > mostRows || (areUnits && !hasRoomFor(army, missing)))
                continue;
            rows += missing;
            filled.insert({problem.address, option.first()});
            QList<Selection>& selections = army.at(problem.address).selections;
            const auto taken = std::ranges::find(selections, option, &Selection::option);
            // Units get a row each, for their own options and commands, and keep the list's order.
            if (areUnits)
                selections.insert(reckoning.rowsIn(reckoning.rowAt(problem.address)).size(),
                                  missing, selectionOf(option));
            else if (taken != selections.end())
                taken->number += missing;
            else
                selections.append(selectionOf(option, missing));
        }
        if (filled.isEmpty())
            return;
    }
}

void dropRivals(Army& army, const Address& parent, const OptionPath& option)
{
    const Reckoning reckoning(army);
    for (const Offer& offer : offersFor(reckoning, reckoning.rowAt(parent))) {
        const auto isInGroup = [&](const OptionPath& path) {
            return path.size() > offer.option.size()
                   && path.first(offer.option.size()) == offer.option;
        };
        if (isInGroup(option) && allowanceOf(reckoning, offer).most == 1) {
            army.at(parent).selections.removeIf(
                [&](const Selection& rival) { return isInGroup(rival.option); });
        }
    }
}

std::optional<double> usualPointsOf(const ArmyList& list, const QString& rules)
{
    const double points = list.usualPoints.value(list.currencyFor(rules));
    return points > 0 ? std::optional(points) : std::nullopt;
}

Army onEdition(Army army, const SharedList& edition)
{
    for (Force& force : army.forces) {
        if (force.list->id == edition->id)
            force.list = edition;
    }
    return army;
}

} // namespace

Army newArmy(const SharedList& list, const QString& rules)
{
    Army army;
    army.name = list->name;
    army.rules = rules;
    army.pointsLimit = usualPointsOf(*list, rules);
    if (!list->years.isEmpty())
        army.year = list->years.first().first;
    addForce(army, list, list->entries[list->forces.first()].key);
    return army;
}

void setRules(Army& army, const QString& rules)
{
    const QString before = army.currency();
    army.rules = rules;
    if (army.currency() != before)
        army.pointsLimit = usualPointsOf(*army.forces.first().list, rules);
}

bool isAlternativeForce(const ArmyList& list, const ListEntry& force)
{
    const QList<EntryIndex>& main = list.entries[list.forces.first()].options;
    return !main.isEmpty() && force.options.contains(main.last());
}

Address addForce(Army& army, const SharedList& list, const QString& key)
{
    Address address{static_cast<int>(army.forces.size())};
    army.forces.append({list, selectionOf({key})});
    fillMinima(army, address);
    return address;
}

Address takeOption(Army& army, const Address& parent, const OptionPath& option)
{
    if (parent.size() == 1)
        refuseTooManyUnits(army, 1);
    else
        dropRivals(army, parent, option);
    Address address = parent + Address{static_cast<int>(army.at(parent).selections.size())};
    army.at(parent).selections.append(selectionOf(option));

    // The unit is filled as if it stood alone, which takes no longer in a large army.
    Army alone = army;
    Address aloneAddress = address;
    aloneAddress[1] = 0;
    for (Force& force : alone.forces)
        force.selection.selections.clear();
    alone.at(address.first(1)).selections.append(army.at(address.first(2)));
    fillMinima(alone, aloneAddress);
    army.at(address) = alone.at(aloneAddress);
    return address;
}

double priceOfOption(Army army, const Address& parent, const OptionPath& option)
{
    const Address address = takeOption(army, parent, option);
    const Reckoning reckoning(std::move(army));
    return reckoning.points(reckoning.rowAt(address));
}

void setNumber(Army& army, const Address& address, int number)
{
    if (address.size() == 1) {
        if (number == 0 && army.forces.size() > 1)
            army.forces.removeAt(address.first());
    } else if (number == 0) {
        army.at(address.first(address.size() - 1)).selections.removeAt(address.last());
    } else {
        if (address.size() == 2)
            refuseTooManyUnits(army, number - army.at(address).number);
        army.at(address).number = number;
    }
}

Address duplicateSelection(Army& army, const Address& address)
{
    const Selection copy = army.at(address);
    refuseTooManyUnits(army, copy.number);
    Address added = address;
    army.at(address.first(address.size() - 1)).selections.insert(++added.last(), copy);
    return added;
}

QStringList differencesUnder(const Army& army, const SharedList& edition)
{
    const Reckoning before(army);
    const Reckoning after(onEdition(army, edition));
    QStringList lines;
    for (Reckoning::RowIndex index = 1; index < before.row(Reckoning::armyRow).end;) {
        const double was = before.row(index).each.value(army.currency());
        const double now = after.row(index).each.value(after.army().currency());
        if (!after.row(index).isListed) {
            lines.append(QCoreApplication::translate("ArmyEdits", "%1 is no longer in the list.")
                             .arg(before.name(index)));
        } else if (amountText(was) != amountText(now)) {
            lines.append(QCoreApplication::translate("ArmyEdits", "%1 now costs %2, not %3.")
                             .arg(before.name(index), amountText(now), amountText(was)));
        }
        index = after.row(index).isListed ? index + 1 : after.row(index).end;
    }
    lines.removeDuplicates();
    return lines;
}

void adoptEdition(Army& army, const SharedList& edition)
{
    army = onEdition(army, edition);
    const Reckoning reckoning(army);
    for (auto index = reckoning.row(Reckoning::armyRow).end - 1; index > 0; --index) {
        if (!reckoning.row(index).isListed)
            setNumber(army, reckoning.addressOf(index), 0);
    }
}

} // namespace model
