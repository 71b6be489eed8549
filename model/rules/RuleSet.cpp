#include "model/rules/RuleSet.h"

#include "model/base/Files.h"
#include "model/base/Spelling.h"
#include "model/base/Translations.h"

#include <limits>

namespace model {
namespace {

Toml readRuleFile(const QString& name)
{
    return Toml::parse(QString::fromUtf8(readFile(":/rules/" + name)), Place(name));
}

} // namespace

RuleSet::RuleSet(const QString& id)
    : m_id(id)
{
    const Toml file = readRuleFile(id + ".toml");
    m_title = file["title"].text();
    m_author = file["author"].text();
    m_summary = file["summary"].text();
    m_bookTitles =
        QRegularExpression(file["book-titles"].text(), QRegularExpression::CaseInsensitiveOption);
    m_version = file["version"].integer(1, std::numeric_limits<int>::max());
    m_figures.add(file);
    if (!file.find("scoring"))
        m_figures.add(readRuleFile("victory-points.toml"));
}

QString RuleSet::title() const
{
    return translatedData(m_title);
}

QString RuleSet::summary() const
{
    return translatedData(m_summary);
}

QStringList ruleSetIds()
{
    QStringList ids;
    for (const auto& rules : ruleSets())
        ids.append(rules->id());
    return ids;
}

const RuleSet& ruleSet(const QString& id)
{
    if (const auto found = findWord(id, ruleSetIds()))
        return *ruleSets()[*found];
    throw InputError(QCoreApplication::translate("RuleSet", "Unknown rules %1. %2")
                         .arg(quoted(id), suggestion(id, ruleSetIds())));
}

void applyHouseFile(const QString& path, const RuleSet& rules, Figures& figures)
{
    const Toml file = Toml::parse(decodeText(readFile(path)), Place(path));
    if (const Toml* named = file.find("rules"); named && asKey(named->text()) != rules.id()) {
        named->fail(QCoreApplication::translate("RuleSet", "these house rules are for %1, not %2.")
                        .arg(quoted(named->text()), quoted(rules.id())));
    }
    figures.applyHouseRules(file);
}

} // namespace model
