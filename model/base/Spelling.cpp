#include "model/base/Spelling.h"

#include "model/base/Limits.h"

#include <QCoreApplication>
#include <QSet>

#include <algorithm>
#include <numeric>
#include <vector>

namespace model {
namespace {

constexpr qsizetype longestQuotation = 60;
constexpr qsizetype longestList = 16;

qsizetype editDistance(QStringView from, QStringView to)
{
    std::vector<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        qsizetype diagonal = row[0]++;
        for (qsizetype i = 1; i <= to.size(); ++i) {
            const qsizetype replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

QString asKey(const QString& typed)
{
    return typed.toLower().replace(u'_', u' ').simplified().replace(u' ', u'-');
}

std::optional<qsizetype> findWord(const QString& typed, const QStringList& known)
{
    const auto found = std::ranges::find(known, asKey(typed), asKey);
    return found == known.end() ? std::nullopt : std::optional(found - known.begin());
}

QString suggestion(const QString& typed, const QStringList& known)
{
    const QString key = asKey(typed.left(longestQuotation));
    const auto distance = [&](const QString& word) {
        return std::min(editDistance(key, asKey(word)),
                        editDistance(key, asKey(word.section(u'/', -1))));
    };
    const auto nearest = std::ranges::min_element(known, {}, distance);
    if (nearest != known.end() && distance(*nearest) <= (key.size() + 2) / 3)
        return QCoreApplication::translate("Spelling", "Did you mean %1?").arg(quoted(*nearest));

    QStringList shown = known.mid(0, longestList);
    if (shown.size() < known.size())
        shown.append(QStringLiteral("…"));
    return QCoreApplication::translate("Spelling", "The choices are: %1.").arg(shown.join(", "));
}

QString quoted(const QString& text)
{
    const QString shown =
        text.size() > longestQuotation ? text.left(longestQuotation) + u'…' : text;
    return QCoreApplication::translate("Spelling", "\"%1\"").arg(shown);
}

QString unusedName(const QString& wanted, const QStringList& taken)
{
    constexpr int roomForNumber = 5;
    QSet<QString> keys;
    for (const QString& name : taken)
        keys.insert(asKey(name));
    const QString stem = wanted.simplified().left(limits::nameLength - roomForNumber).trimmed();
    QString name = stem;
    for (int number = 2; keys.contains(asKey(name)); ++number)
        name = stem + u' ' + QString::number(number);
    return name;
}

} // namespace model
