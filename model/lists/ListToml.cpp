#include "model/lists/ListToml.h"

#include "model/armies/ArmyJson.h"
#include "model/base/Files.h"
#include "model/base/Spelling.h"
#include "model/base/Toml.h"
#include "model/base/Translations.h"
#include "model/base/TroopClasses.h"
#include "model/lists/ListEdits.h"

#include <QDir>
#include <QSet>

namespace model {
namespace {

class TomlList
{
    Q_DECLARE_TR_FUNCTIONS(ListToml)
    using Kind = ListEntry::Kind;

public:
    explicit TomlList(const Toml& file)
    {
        file.allowOnly({"version", "name", "book", "nation", "notes", "years", "rules",
                        "currencies", "categories", "units", "allies"});
        if (const Toml* version = file.find("version"))
            version->integer(1, 1);
        list.name = file["name"].text();
        list.book = file.textAt("book");
        list.id = "toml/" + asKey(list.book) + u'/' + asKey(list.name);
        list.nation = file.textAt("nation");
        list.notes = file.textAt("notes");
        list.years = yearsOf(file);
        list.rules = textsOf(file, "rules");
        for (const Toml& currency : file.itemsAt("currencies")) {
            currency.allowOnly({"name", "rules", "remark", "usual"});
            const QString name = currency["name"].text();
            list.currencies.append({name, currency.textAt("rules"), currency.textAt("remark")});
            if (const auto usual = numberOf(currency, "usual"))
                list.usualPoints.insert(name, *usual);
        }
        if (list.currencies.isEmpty())
            list.currencies.append({tr("Points"), {}, {}});

        addForce(file, namedEntry(Kind::Force, "main", tr("Main army")));
        for (const Toml& ally : file.itemsAt("allies")) {
            ally.allowOnly({"name", "nation", "years", "max-percent", "categories", "units"});
            ListEntry force = entryOf(ally, Kind::Force);
            force.nation = ally.textAt("nation");
            for (ListLimit& limit : force.limits)
                limit.measure.scope = Measure::Scope::Army;
            addForce(ally, force);
        }
        for (const Toml* reference : std::as_const(m_references)) {
            if (!m_keys.contains(asKey(reference->text()))) {
                reference->fail(
                    tr("the list has no %1. %2")
                        .arg(quoted(reference->text()), suggestion(reference->text(), m_names)));
            }
        }
    }

    ArmyList list;

private:
    static constexpr double largest = 1e6;

    static std::optional<double> numberOf(const Toml& table, const QString& key)
    {
        return table.find(key) ? std::optional(table[key].number(0, largest)) : std::nullopt;
    }

    static QStringList textsOf(const Toml& table, const QString& key)
    {
        QStringList texts;
        for (const Toml& item : table.itemsAt(key))
            texts.append(asKey(item.text()));
        return texts;
    }

    static QList<Years> yearsOf(const Toml& table)
    {
        if (!table.find("years"))
            return {};
        const auto& ends = table["years"].items(2);
        const int first = ends[0].integer(-9999, 9999);
        return {{first, ends[1].integer(first, 9999)}};
    }

    /// One number for each currency, in their order.
    Costs costsOf(const Toml& table, const QString& key) const
    {
        Costs costs;
        if (table.find(key)) {
            for (const Toml& amount : table[key].items(list.currencies.size()))
                costs.insert(list.currencies[costs.size()].name, amount.number(-largest, largest));
        }
        return costs;
    }

    void addForce(const Toml& table, ListEntry force)
    {
        QStringList categories;
        QSet<QString> taken;
        for (const Toml& category : table.itemsAt("categories")) {
            category.allowOnly({"name", "min", "max", "min-percent", "max-percent", "changes"});
            addOption(force, taken, category, entryOf(category, Kind::Category));
            categories.append(category["name"].text());
        }
        for (const Toml& item : table["units"].items()) {
            ListEntry unit = troopsOf(item, Kind::Unit);
            if (const Toml* category = item.find("category")) {
                unit.heading = asKey(categories[category->oneOf(categories)]);
                unit.tags.append(unit.heading);
            }
            addOption(force, taken, item, unit);
        }
        addAllowance(force, {}, 1, Measure::Scope::Army);
        list.forces.append(list.add(force));
    }

    /// `taken` holds the keys of the parent's options.
    void addOption(ListEntry& parent, QSet<QString>& taken, const Toml& table,
                   const ListEntry& option)
    {
        if (taken.contains(option.key))
            table.fail(tr("%1 is given twice.").arg(quoted(option.name)));
        taken.insert(option.key);
        parent.options.append(list.add(option));
    }

    ListEntry troopsOf(const Toml& table, Kind kind)
    {
        table.allowOnly({"name", "category", "class", "grade", "troops", "nation", "figures",
                         "cost", "cost-per-figure", "min", "max", "min-percent", "max-percent",
                         "years", "changes", "options", "one-of"});
        const bool isChoice = table.find("one-of") != nullptr;
        ListEntry entry = entryOf(table, isChoice ? Kind::Group : kind);
        if (const Toml* word = table.find("class"))
            entry.troopClass = static_cast<resolver::TroopClass>(word->oneOf(troopClassKeys()));
        if (const Toml* word = table.find("grade"))
            entry.grade =
                static_cast<ListEntry::Grade>(word->oneOf({"levy", "average", "veteran"}));
        entry.troops = textsOf(table, "troops");
        entry.nation = table.textAt("nation");
        entry.figures = static_cast<int>(numberOf(table, "figures").value_or(0));
        entry.costs = costsOf(table, "cost");
        entry.figureCosts = costsOf(table, "cost-per-figure");
        QSet<QString> taken;
        for (const Toml& option : table.itemsAt(isChoice ? QString("one-of") : QString("options")))
            addOption(entry, taken, option, troopsOf(option, isChoice ? kind : Kind::Upgrade));

        if (isChoice && !entry.options.isEmpty())
            entry.defaultOption = list.entries[entry.options.first()].key;
        if (kind == Kind::Upgrade && entry.figures == 0) {
            // An upgrade is taken once by a unit, and its own maximum is for the whole force.
            for (ListLimit& limit : entry.limits)
                limit.measure.scope = Measure::Scope::Force;
            entry.limits.append(countLimit(true, 1, entry.key, Measure::Scope::Parent));
            entry.limits.last().key = "once";
            if (isChoice)
                addAllowance(entry, 1, {});
        }
        return entry;
    }

    /// What every kind of entry may have.
    ListEntry entryOf(const Toml& table, Kind kind)
    {
        const QString name = table["name"].text();
        m_names.append(name);
        ListEntry entry = namedEntry(kind, asKey(name), name);
        m_keys.insert(entry.key);
        entry.years = yearsOf(table);
        addAllowance(entry, numberOf(table, "min"), numberOf(table, "max"));
        for (const bool isMaximum : {false, true}) {
            if (const Toml* percent =
                    table.find(isMaximum ? QString("max-percent") : QString("min-percent")))
                entry.limits.append(shareLimit(isMaximum, percent->number(0, 100), entry.key));
        }
        for (const Toml& change : table.itemsAt("changes"))
            addChange(entry, change);
        return entry;
    }

    void addChange(ListEntry& entry, const Toml& table)
    {
        static const QStringList triggers{"with", "without", "for-every"};
        table.allowOnly(triggers + QStringList{"count", "cost", "min", "max", "forbid"});
        const auto trigger = std::ranges::find_if(
            triggers, [&](const QString& key) { return table.find(key) != nullptr; });
        if (trigger == triggers.end())
            table.fail(tr("a change needs \"with\", \"without\" or \"for-every\"."));

        PlainChange change;
        change.trigger = static_cast<PlainChange::Trigger>(trigger - triggers.begin());
        change.count = numberOf(table, "count").value_or(1);
        change.of = asKey(table[*trigger].text());
        m_references.append(&table[*trigger]);
        const auto add = [&](PlainChange::Effect effect, double amount) {
            change.effect = effect;
            change.amount = amount;
            model::addChange(entry, change);
        };
        const Costs costs = costsOf(table, "cost");
        for (const auto& [currency, amount] : costs.asKeyValueRange()) {
            change.currency = currency;
            add(PlainChange::Effect::AddCost, amount);
        }
        if (const Toml* more = table.find("min"))
            add(PlainChange::Effect::AddToMinimum, more->number(-largest, largest));
        if (const Toml* more = table.find("max"))
            add(PlainChange::Effect::AddToMaximum, more->number(-largest, largest));
        if (table.flagAt("forbid"))
            add(PlainChange::Effect::Forbid, 0);
    }

    QStringList m_names;
    QSet<QString> m_keys;
    QList<const Toml*> m_references;
};

} // namespace

ArmyList listFromToml(const QString& text, const Place& place)
{
    ArmyList list = TomlList(Toml::parse(text, place)).list;
    requireSoundList(list, place);
    return list;
}

SharedList readBuiltInList(const QString& id)
{
    const QString path = ":/lists/" + id.section(u'/', 1) + ".toml";
    ArmyList list = listFromToml(QString::fromUtf8(readFile(path)), Place(path));
    list.id = id;
    // Keys, nations and currencies' names stay as written, since armies and figures go by them.
    list.name = translatedData(list.name);
    list.notes = translatedData(list.notes);
    for (Currency& currency : list.currencies)
        currency.remark = translatedData(currency.remark);
    for (ListEntry& entry : list.entries)
        entry.name = translatedData(entry.name);
    return std::make_shared<ArmyList>(std::move(list));
}

const QList<SharedList>& builtInLists()
{
    static const QList<SharedList> lists = [] {
        QList<SharedList> read;
        for (const QFileInfo& file : QDir(":/lists").entryInfoList(QDir::Files, QDir::Name))
            read.append(readBuiltInList("muster/" + file.baseName()));
        return read;
    }();
    return lists;
}

} // namespace model
