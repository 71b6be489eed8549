#include "benchmarks/points/Prices.h"

#include "model/design/Kindred.h"

#include <QRegularExpression>

using namespace model;
using resolver::TroopClass;

namespace points {
namespace {

LineUp::Piece changedBy(LineUp::Piece piece, const ListEntry& entry)
{
    piece.troopClass = entry.troopClass.value_or(piece.troopClass);
    piece.grade = entry.grade ? static_cast<TroopGrade>(*entry.grade) : piece.grade;
    piece.troops = entry.troops + piece.troops;
    return piece;
}

void addOptions(const ArmyList& list, const Article& unit, EntryIndex holder, QList<Article>& all)
{
    for (const EntryIndex option : list.entries[holder].options) {
        if (list.entries[option].isSelectable())
            all.append({unit.unit, option, changedBy(unit.piece, list.entries[option])});
        else
            addOptions(list, unit, option, all);
    }
}

} // namespace

Kind kindOf(const LineUp::Piece& piece, const Design& design)
{
    TomlValue entry = TomlValue::table({{"troop", "general"}});
    if (piece.troopClass == TroopClass::General && !design.repertoire().generalsList.isEmpty()) {
        design.writeGeneral(piece, entry);
    } else {
        entry.set("troop", troopFor(piece, design.repertoire()).key);
        design.writeUnit(piece, entry);
    }
    const QString troop = entry["troop"].text();
    entry.remove("troop");
    return {troop, entry.toFile().simplified()};
}

QList<Article> articlesOf(const ArmyList& list)
{
    QList<Article> all;
    for (EntryIndex index = 0; index < list.entries.size(); ++index) {
        if (list.entries[index].kind != ListEntry::Kind::Unit)
            continue;
        const Article unit{index, {}, changedBy({}, list.entries[index])};
        all.append(unit);
        addOptions(list, unit, index, all);
    }
    return all;
}

ArmyList repriced(ArmyList list, const QString& currency, const Pricing& pricing)
{
    for (const Article& article : articlesOf(list)) {
        const double price = std::max(std::round(pricing(article.piece)), 1.0);
        const double paid = article.option ? list.entries[article.unit].costs[currency] : 0;
        list.entries[article.option.value_or(article.unit)].costs[currency] = price - paid;
    }
    return list;
}

QString withCostsOf(const ArmyList& list, const QString& toml)
{
    static const QRegularExpression named(R"re(name = "([^"]+)")re");
    static const QRegularExpression cost(R"(\bcost = \[[^\]]*\])");
    const QList<Article> articles = articlesOf(list);
    QStringList lines = toml.split(u'\n');
    QString unit;
    for (QString& line : lines) {
        const QString name = named.match(line).captured(1);
        if (line.startsWith(u"name = "))
            unit = name;
        const auto article = std::ranges::find_if(articles, [&](const Article& each) {
            return list.entries[each.unit].name == unit
                   && (each.option ? list.entries[*each.option].name : QString()) == name;
        });
        if (article == articles.end())
            continue;
        QStringList amounts;
        for (const Currency& currency : list.currencies)
            amounts.append(QString::number(
                list.entries[article->option.value_or(article->unit)].costs.value(currency.name)));
        line.replace(cost, "cost = [" + amounts.join(", ") + "]");
    }
    return lines.join(u'\n');
}

} // namespace points
