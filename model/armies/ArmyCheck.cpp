#include "model/armies/ArmyCheck.h"

#include "model/armies/ArmyUnits.h"
#include "model/armies/Offers.h"
#include "model/base/Translations.h"

#include <QCoreApplication>
#include <QSet>

namespace model {
namespace {

class Checker
{
    Q_DECLARE_TR_FUNCTIONS(ArmyCheck)
    using RowIndex = Reckoning::RowIndex;
    using Kind = ArmyProblem::Kind;

public:
    explicit Checker(const Reckoning& reckoning)
        : m_reckoning(reckoning)
        , m_army(reckoning.army())
    {
        checkPoints();
        for (const RowIndex force : reckoning.rowsIn(Reckoning::armyRow)) {
            const auto from = reckoning.viewpoint(force);
            checkOffer({from, {}, barOn(reckoning, from), {force}});
        }
        for (RowIndex index = 1; index < reckoning.row(Reckoning::armyRow).end; ++index) {
            if (!reckoning.row(index).isListed)
                report(Kind::Broken, index,
                       tr("%1 is not in the list.").arg(reckoning.name(index)));
            for (const Offer& offer : offersFor(reckoning, index))
                checkOffer(offer);
        }
        checkCommands();
        std::ranges::stable_sort(problems, {}, &ArmyProblem::kind);
    }

    QList<ArmyProblem> problems;

private:
    static constexpr double slack = 1e-6;

    void checkPoints()
    {
        const double points = m_reckoning.points();
        if (!m_army.pointsLimit || points <= *m_army.pointsLimit + slack)
            return;
        report(Kind::Broken, Reckoning::armyRow,
               tr("The army costs %1, which is %2 over its limit of %3.")
                   .arg(amountText(points), amountText(points - *m_army.pointsLimit),
                        amountText(*m_army.pointsLimit)),
               (points - *m_army.pointsLimit) / averageUnit({}));
    }

    void checkOffer(const Offer& offer)
    {
        for (const RowIndex index : offer.rows) {
            // Two units from one entry may differ in what their conditions see.
            const auto from = m_reckoning.viewpoint(index);
            const bool sharesBar = index == offer.from.row || offer.entry().changes.isEmpty();
            checkBar(index, sharesBar ? offer.bar : barOn(m_reckoning, from));
            for (const ListLimit& limit : offer.entry().limits) {
                if (index == offer.from.row || !offer.entry().changes.isEmpty()
                    || m_reckoning.scopeOf(limit.measure, from) == index)
                    checkLimit(limit, offer, from);
            }
        }
        if (offer.rows.isEmpty()) {
            for (const ListLimit& limit : offer.entry().limits) {
                if (!limit.isMaximum || !offer.entry().isSelectable())
                    checkLimit(limit, offer, offer.from);
            }
        }
        for (const UnknownRule& rule : offer.entry().unknownRules) {
            if (isTaken(offer) || (rule.mayCompel && offer.bar != Offer::Bar::OutOfDate)) {
                report(Kind::Unchecked, offer.rows.value(0, offer.from.parent),
                       tr("Not checked for %1: %2").arg(offer.entry().name, rule.text));
            }
        }
    }

    bool isTaken(const Offer& offer) const
    {
        if (offer.entry().isSelectable())
            return !offer.rows.isEmpty();
        Measure members;
        members.scope = Measure::Scope::Parent;
        members.of = offer.entry().key;
        return m_reckoning.measure(members, offer.from) > 0;
    }

    void checkBar(RowIndex index, Offer::Bar bar)
    {
        if (bar == Offer::Bar::None)
            return;
        const QString name = m_reckoning.name(index);
        report(Kind::Broken, index,
               bar == Offer::Bar::OutOfDate
                   ? tr("%1 cannot be taken in %2.").arg(name, yearText(*m_army.year))
                   : tr("%1 cannot be taken with the army's other choices.").arg(name));
    }

    void checkLimit(const ListLimit& limit, const Offer& offer, const Reckoning::Viewpoint& from)
    {
        const RowIndex scope = m_reckoning.scopeOf(limit.measure, from);
        if (scope == Reckoning::noRow || (!limit.isMaximum && offer.bar != Offer::Bar::None))
            return;
        const double value =
            m_reckoning.changed(limit.value, ListChange::Field::Limit, limit.key, from);
        if (value == ListLimit::unlimited)
            return;

        const double amount = m_reckoning.measure(limit.measure, from);
        const bool isShare = limit.share != ListLimit::Share::None;
        const double whole = limit.share == ListLimit::Share::OfScope
                                 ? m_reckoning.whole(limit.measure, from, limit.shareOf)
                                 : m_army.pointsLimit.value_or(m_reckoning.points());
        const double bound = isShare ? value * whole / 100 : value;
        const double gap = limit.isMaximum ? amount - std::max(bound, 0.0) : bound - amount;
        if (gap <= slack)
            return;

        const bool isCost = limit.measure.what == Measure::What::Cost;
        QString has = amountText(amount);
        if (isCost) {
            const QString& currency = limit.measure.currency;
            has = tr("%1 %2").arg(
                has, translatedData(currency.isEmpty() ? m_army.currency() : currency));
        }
        const QString allowed =
            isShare ? tr("%1% of %2").arg(amountText(value), amountText(whole)) : amountText(value);
        const bool isWholeArmy =
            scope == Reckoning::armyRow
            || (m_reckoning.row(scope).depth == Reckoning::forceDepth && m_army.forces.size() == 1);
        const QString text =
            (limit.isMaximum ? tr("%1: %2 has %3, but may have at most %4.")
                             : tr("%1: %2 has %3, but needs at least %4."))
                .arg(m_reckoning.listedName(from),
                     isWholeArmy ? tr("the army") : m_reckoning.name(scope), has, allowed);

        const RowIndex at =
            limit.isMaximum && from.row != Reckoning::noRow ? from.row : from.parent;
        const double selections = isCost ? gap / averageUnit(limit.measure.currency) : gap;
        if (report(Kind::Broken, at, text, selections, scope, limit.measure.of) && !limit.isMaximum
            && !isCost && !isShare && offer.entry().answersTo(limit.measure.of))
            problems.last().wanted = offer.option;
    }

    double averageUnit(const QString& currency) const
    {
        Measure all;
        all.scope = Measure::Scope::Army;
        all.deep = false;
        const double units = m_reckoning.measure(all, {});
        all.what = Measure::What::Cost;
        all.currency = currency;
        return std::max(1.0, m_reckoning.measure(all, {}) / std::max(1.0, units));
    }

    void checkCommands()
    {
        const auto inCommand = [](const Force& force) {
            return std::ranges::any_of(force.selection.selections, [](const Selection& unit) {
                return !unit.command.isEmpty();
            });
        };
        if (std::ranges::none_of(m_army.forces, inCommand))
            return;
        QMap<QString, bool> isLed;
        for (const ArmyUnit& unit : unitsOf(m_reckoning))
            isLed[unit.command] |= unit.leads;
        for (const auto& [command, led] : isLed.asKeyValueRange()) {
            if (!led && !command.isEmpty())
                report(Kind::Remark, Reckoning::armyRow, tr("%1 has no general.").arg(command));
        }
    }

    /// Says each thing once a scope, however many selections bring it to light.
    bool report(Kind kind, RowIndex at, const QString& text, double gap = 1,
                RowIndex scope = Reckoning::noRow, const QString& subject = {})
    {
        const std::pair said(scope, QString(subject + text));
        if (m_said.contains(said))
            return false;
        m_said.insert(said);
        problems.append({kind, text, m_reckoning.addressOf(at), gap, {}});
        return true;
    }

    const Reckoning& m_reckoning;
    const Army& m_army;
    QSet<std::pair<RowIndex, QString>> m_said;
};

} // namespace

QString legalityName(Legality legality)
{
    const QStringList names{Checker::tr("Legal"), Checker::tr("Not fully checked"),
                            Checker::tr("Not legal")};
    return names[static_cast<int>(legality)];
}

Legality ArmyCheck::legality() const
{
    const auto has = [&](ArmyProblem::Kind kind) {
        return std::ranges::count(problems, kind, &ArmyProblem::kind) > 0;
    };
    if (has(ArmyProblem::Kind::Broken))
        return Legality::Illegal;
    return has(ArmyProblem::Kind::Unchecked) ? Legality::Unchecked : Legality::Legal;
}

QStringList ArmyCheck::texts() const
{
    QStringList all;
    for (const ArmyProblem& problem : problems)
        all.append(problem.text);
    return all;
}

ArmyCheck checkArmy(const Reckoning& reckoning)
{
    return {Checker(reckoning).problems};
}

} // namespace model
