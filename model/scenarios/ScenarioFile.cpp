#include "model/scenarios/ScenarioFile.h"

#include "model/base/Limits.h"
#include "model/base/Spelling.h"
#include "model/base/Translations.h"

using namespace resolver;

namespace model {

ScenarioFile::ScenarioFile(const Toml& root, bool builtIn)
    : m_root(root)
    , m_builtIn(builtIn)
{
    root["sides"].items(bothSides.size());
    const PerSide<QString> names = sideNames();
    if (asKey(names.first) == asKey(names.second))
        side(Side::Second)["name"].fail(tr("both sides are called %1.").arg(quoted(names.second)));
}

const Toml& ScenarioFile::side(Side side) const
{
    return m_root["sides"].items()[static_cast<std::size_t>(side)];
}

void ScenarioFile::allowOnly(const QStringList& rootKeys, const QStringList& sideKeys) const
{
    m_root.allowOnly(QStringList{"format", "title", "rules", "first", "briefing", "secrets",
                                 "sources", "house", "handicap", "objectives", "sides"}
                     + rootKeys);
    for (const Side each : bothSides)
        side(each).allowOnly(QStringList{"name", "briefing", "commands", "units"} + sideKeys);
}

PerSide<QString> ScenarioFile::sideNames() const
{
    return {name(side(Side::First)), name(side(Side::Second))};
}

Side ScenarioFile::sideNamed(const Toml& name) const
{
    const QStringList names{side(Side::First)["name"].text(), side(Side::Second)["name"].text()};
    const auto found = findWord(name.text(), names);
    if (!found)
        name.fail(
            tr("there is no side %1. %2").arg(quoted(name.text()), suggestion(name.text(), names)));
    return static_cast<Side>(*found);
}

Side ScenarioFile::first() const
{
    const Toml* named = m_root.find("first");
    return named ? sideNamed(*named) : Side::First;
}

const std::vector<Toml>& ScenarioFile::units(Side which) const
{
    if (side(which)["units"].items().empty())
        side(which)["units"].fail(tr("a side needs at least one unit."));
    return pieces(which, "units");
}

const std::vector<Toml>& ScenarioFile::pieces(Side which, const QString& key) const
{
    const std::vector<Toml>& list = side(which).itemsAt(key);
    if (list.size() > limits::unitsPerSide) {
        side(which)[key].fail(tr("%1 is over the limit of %2 a side.")
                                  .arg(quoted(key), QString::number(limits::unitsPerSide)));
    }
    return list;
}

QString ScenarioFile::shownText(const Toml& table, const QString& key) const
{
    const Toml* value = table.find(key);
    if (!value)
        return {};
    return m_builtIn ? translatedData(value->text()) : value->text();
}

QString ScenarioFile::name(const Toml& table, const QString& key) const
{
    const Toml& value = table[key];
    QString text = shownText(table, key).simplified();
    if (text.isEmpty() || text.size() > limits::nameLength) {
        value.fail(tr("%1 must have from 1 to %2 characters.")
                       .arg(quoted(key), QString::number(limits::nameLength)));
    }
    return text;
}

QString ScenarioFile::nameIfAny(const Toml& table) const
{
    return table.find("name") ? name(table) : QString();
}

} // namespace model
