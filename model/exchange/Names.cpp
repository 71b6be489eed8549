#include "model/exchange/Names.h"

#include "model/exchange/Typed.h"

namespace model {

bool holdsWords(const QStringList& texts, const QString& typed)
{
    if (typed.isEmpty())
        return true;
    const QString all = folded(texts.join(u' '));
    return std::ranges::all_of(folded(typed).split(u' '),
                               [&](const QString& word) { return all.contains(word); });
}

std::optional<qsizetype> findName(const QString& typed, const QStringList& names)
{
    if (names.contains(typed))
        return names.indexOf(typed);
    QList<qsizetype> alike;
    QList<qsizetype> containing;
    const QString wanted = folded(typed.trimmed());
    for (qsizetype index = 0; index < names.size(); ++index) {
        if (const QString name = folded(names[index]); name.contains(wanted))
            (name == wanted ? alike : containing).append(index);
    }
    const QList<qsizetype>& found = alike.isEmpty() ? containing : alike;
    return found.size() == 1 ? std::optional(found.first()) : std::nullopt;
}

} // namespace model
