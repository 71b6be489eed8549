#include "model/battles/TypedDice.h"

#include "model/base/Spelling.h"
#include "model/base/Translations.h"

#include <QRegularExpression>

namespace model {
namespace {

int readFace(const QString& word, int faces, const RuleSet& rules, const Place& place)
{
    if (!rules.faceKeys().isEmpty()) {
        if (const auto found =
                findInAnyLanguage(word, inEveryLanguage([&] { return rules.faceNames(); })))
            return static_cast<int>(*found) + 1;
        throw InputError(place,
                         QCoreApplication::translate("TypedDice", "these dice have no face %1. %2")
                             .arg(quoted(word), suggestion(word, rules.faceNames())));
    }

    // A ten-sided die shows its ten as 0.
    const int face = faces == 10 && word == "0" ? 10 : word.toInt();
    if (face < 1 || face > faces) {
        throw InputError(place,
                         QCoreApplication::translate("TypedDice", "a die shows 1 to %1, not %2.")
                             .arg(QString::number(faces), quoted(word)));
    }
    return face;
}

} // namespace

resolver::Roll readRoll(const QString& text, const resolver::Pool& pool, const RuleSet& rules,
                        const Place& place)
{
    static const QRegularExpression separators(R"([\s,;+]+)");
    static const QRegularExpression digitsOnly(R"(^\d+$)");
    QStringList words = text.split(separators, Qt::SkipEmptyParts);
    if (words.size() == 1 && pool.dice > 1 && words[0].contains(digitsOnly)
        && (pool.faces < 10 || words[0] != "10"))
        words = words[0].split(QString(), Qt::SkipEmptyParts);

    resolver::Roll roll;
    for (const QString& word : words.mid(0, resolver::Roll::capacity))
        roll.push_back(static_cast<std::uint8_t>(readFace(word, pool.faces, rules, place)));
    if (words.size() != pool.dice) {
        const QString cause =
            pool.dice == 1 ? QCoreApplication::translate("TypedDice",
                                                         "the rules call for one die here, not %1.")
                                 .arg(words.size())
                           : QCoreApplication::translate("TypedDice",
                                                         "the rules call for %1 dice here, not %2.")
                                 .arg(pool.dice)
                                 .arg(words.size());
        throw InputError(place, cause);
    }
    return roll;
}

} // namespace model
