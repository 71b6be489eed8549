#include "model/scenarios/ScenarioDocument.h"

#include "model/base/Limits.h"
#include "model/base/Spelling.h"
#include "model/base/Translations.h"
#include "resolver/core/Scoring.h"

using namespace resolver;

namespace model {
namespace {

void refuseLongLists(const Toml& table, std::size_t limit)
{
    for (const Toml& list : table.members()) {
        if (list.isList() && list.items().size() > limit) {
            list.fail(ScenarioDocument::tr("%1 is over the limit of %2 entries.")
                          .arg(quoted(list.key()), QString::number(limit)));
        }
    }
}

void setUnder(TomlValue& table, const QStringList& path, const TomlValue& value)
{
    if (path.size() == 1) {
        table.set(path.first(), value);
        return;
    }
    setUnder(table.edit(path.first()), path.mid(1), value);
    if (table[path.first()].keys().isEmpty())
        table.remove(path.first());
}

/// Visits every text that is a table's member, however deep.
void forEachText(TomlValue& value, const std::function<void(const QString&, TomlValue&)>& visit)
{
    if (value.isList()) {
        for (TomlValue& item : value.editItems())
            forEachText(item, visit);
    }
    const QStringList keys = value.keys();
    for (const QString& key : keys) {
        if (value[key].isText())
            visit(key, value.edit(key));
        else
            forEachText(value.edit(key), visit);
    }
}

/// Changes a scenario's words, and with them whatever refers to a side, command or unit by name.
void changeWords(TomlValue& root, const std::function<QString(const QString&)>& change)
{
    static const QStringList shown{"title", "name", "leader", "briefing", "secrets", "sources"};
    static const QStringList references{"first", "initiative", "defender",
                                        "side",  "command",    "with"};
    QStringList names;
    forEachText(root, [&](const QString& key, const TomlValue& text) {
        if (key == u"name")
            names.append(text.text());
    });
    forEachText(root, [&](const QString& key, TomlValue& text) {
        if (shown.contains(key) || (references.contains(key) && names.contains(text.text())))
            text = change(text.text());
    });
}

} // namespace

ScenarioDocument::ScenarioDocument(const QString& text, const Place& place)
{
    const Toml root = Toml::parse(text, place);
    m_rules = &rulesOfScenario(root);
    refuseLongLists(root, limits::terrainFeatures);
    for (const Toml& side : root["sides"].items(bothSides.size()))
        refuseLongLists(side, limits::unitsPerSide);
    m_root = TomlValue(root);
}

ScenarioDocument::ScenarioDocument(const Scenario& scenario)
    : ScenarioDocument(scenario.text, Place(scenario.title))
{
    if (scenario.builtIn)
        changeWords(m_root, translatedData);
}

Scenario ScenarioDocument::scenario(const HouseRules& house) const
{
    return parseScenario(text(), Place(title()), house);
}

const TomlValue& ScenarioDocument::side(Side side) const
{
    return m_root["sides"].at(static_cast<qsizetype>(side));
}

TomlValue& ScenarioDocument::editSide(Side side)
{
    return m_root.edit("sides").editItems()[static_cast<qsizetype>(side)];
}

TomlValue& ScenarioDocument::editEntry(const EntryId& id)
{
    return editSide(id.side).edit(id.list).editItems()[id.index];
}

Figures ScenarioDocument::figures() const
{
    Figures figures = m_rules->figures();
    if (m_root.has("house")) {
        const TomlValue house = TomlValue::table({{"house", m_root["house"]}});
        figures.applyHouseRules(Toml::parse(house.toFile(), Place(title()))["house"]);
    }
    return figures;
}

void ScenarioDocument::setHandicap(const Handicap& handicap)
{
    m_root.set("handicap",
               TomlValue::table({{"side", sideName(handicap.side)}, {"points", handicap.points}}));
}

void ScenarioDocument::setHouseRules(const Figures& figures)
{
    m_root.remove("house");
    const QList<Figure>& usual = m_rules->figures().all();
    for (qsizetype index = 0; index < usual.size(); ++index) {
        const Figure& figure = figures.all()[index];
        if (figure.value == usual[index].value && figure.mark == usual[index].mark)
            continue;
        const auto value = std::visit([](auto held) { return TomlValue(held); }, figure.value);
        setFigure(figure.key,
                  figure.mark == Mark::House
                      ? value
                      : TomlValue::table({{"value", value}, {"mark", markKey(figure.mark)}}));
    }
}

void ScenarioDocument::setFigure(const QString& key, const TomlValue& value)
{
    setUnder(m_root, ("house." + key).split(u'.'), value);
}

bool isSameBattle(const Scenario& one, const Scenario& other)
{
    const auto wordless = [](const Scenario& scenario) {
        TomlValue root = ScenarioDocument(scenario).root();
        changeWords(root, [](const QString&) { return QString(); });
        return root;
    };
    return one.text == other.text || wordless(one) == wordless(other);
}

} // namespace model
