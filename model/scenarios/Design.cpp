#include "model/scenarios/Design.h"

#include "model/base/Spelling.h"

using namespace resolver;

namespace model {
namespace {

/// What a general's `with` calls each unit.
QStringList unitReferences(const QList<TomlValue>& units)
{
    QStringList references;
    QHash<QString, int> numbers;
    for (const TomlValue& unit : units) {
        const QString troop = asKey(unit["troop"].text());
        const QString numbered = troop + u' ' + QString::number(++numbers[troop]);
        references.append(unit.has("name") ? unit["name"].text() : numbered);
    }
    return references;
}

} // namespace

Design::Design(const Figures& figures)
    : m_figures(figures)
{
    for (const QString& key : figures.keysUnder("troops"))
        m_repertoire.troops.append({key, figures.label(key), figures.troopClass("troops." + key)});
}

int Design::turns() const
{
    const Figure& limit = *std::ranges::find(m_figures.all(), m_repertoire.turnLimit, &Figure::key);
    return TomlValue(std::get<double>(limit.value)).integer();
}

const TroopType* Design::troopOf(const TomlValue& unit) const
{
    const QList<TroopType>& troops = m_repertoire.troops;
    const QString written = unit["troop"].text();
    auto found = std::ranges::find(troops, written, &TroopType::key);
    if (found == troops.end())
        found = std::ranges::find(troops, asKey(written), &TroopType::key);
    return found == troops.end() ? nullptr : &*found;
}

double Design::shareOfStrength(const TomlValue& unit) const
{
    const TroopType* troop = troopOf(unit);
    if (!troop || !unit.has(m_repertoire.strengthKey))
        return 1;
    return std::clamp(unit[m_repertoire.strengthKey].number() / usualStrength(*troop), 0.0, 1.0);
}

void Design::setShareOfStrength(TomlValue& unit, double share) const
{
    const TroopType* troop = troopOf(unit);
    if (!troop || m_repertoire.strengthKey.isEmpty())
        return;
    const int usual = usualStrength(*troop);
    const int strength = std::max(1, qRound(usual * std::clamp(share, 0.0, 1.0)));
    unit.set(m_repertoire.strengthKey, strength < usual ? strength : TomlValue());
}

QList<qsizetype> Design::hosts(const ScenarioDocument& document, Side side) const
{
    const QStringList references = unitReferences(document.units(side));
    QList<qsizetype> hosts;
    for (const TomlValue& general : document.side(side)[m_repertoire.generalsList].items())
        hosts.append(general.has("with") ? findWord(general["with"].text(), references).value_or(-1)
                                         : -1);
    return hosts;
}

void Design::attach(ScenarioDocument& document, const EntryId& general, qsizetype unit) const
{
    QStringList others = unitReferences(document.units(general.side));
    QString reference = others.takeAt(unit);
    if (findWord(reference, others)) {
        reference = unusedName(reference, others);
        document.editEntry(EntryId::unit(general.side, unit)).set("name", reference);
    }
    TomlValue& entry = document.editEntry(general);
    entry.remove("at");
    entry.remove("facing");
    if (asKey(entry["with"].text()) != asKey(reference))
        entry.set("with", reference);
}

std::unique_ptr<const Design> designOf(const ScenarioDocument& document)
{
    const RuleSet& rules = document.rules();
    try {
        return rules.design(document.figures());
    } catch (const InputError&) {
        return rules.design(rules.figures());
    }
}

Facing forwardOf(const ScenarioDocument& document, Side side)
{
    return Facing(document.side(side)["facing"].integer(side == Side::First ? 180 : 0));
}

} // namespace model
