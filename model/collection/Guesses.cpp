#include "model/collection/Guesses.h"

#include "model/base/Translations.h"
#include "model/exchange/Typed.h"

#include <QCoreApplication>
#include <QHash>
#include <QRegularExpression>

#include <array>

using resolver::TroopClass;

namespace model {
namespace {

/// The strongest first: a general on an elephant is a general, and horse archers are not archers.
constexpr std::array<std::pair<TroopClass, const char*>, 17> troopWords{{
    {TroopClass::General,
     "general commander warlord hero heroes chieftain leader king consul legate hq"},
    {TroopClass::Elephants, "elephant el"},
    {TroopClass::Chariots, "chariot hch lch sch"},
    {TroopClass::Mortars, "mortar"},
    {TroopClass::MachineGuns, "machine mg hmg mmg"},
    {TroopClass::Artillery, "artillery ballista ballistae scorpion catapult onager bolt cannon"},
    {TroopClass::Camels, "camel camelry cm"},
    {TroopClass::Cataphracts, "cataphract clibanarii knight kn"},
    {TroopClass::LightHorse, "lh prodromoi tarentine hussar cossack"},
    {TroopClass::HeavyHorse,
     "cavalry cav horse horsemen mounted equites companion lancer rider cv"},
    {TroopClass::Pikes, "pike pikemen phalanx phalangite pezhetairoi pk"},
    {TroopClass::Skirmishers, "skirmisher psiloi velites slinger javelinmen ps"},
    {TroopClass::Archers, "archer bow bowmen longbow longbowmen crossbow crossbowmen bw"},
    {TroopClass::Warband, "warband warrior gaesati fanatic wb"},
    {TroopClass::LightFoot, "auxilia auxiliaries peltast thureophoroi scutarii caetrati ax"},
    {TroopClass::Riflemen, "rifle riflemen"},
    {TroopClass::HeavyFoot,
     "infantry inf foot hoplite legion legionary legionaries hastati principes "
     "triarii spear spearmen swordsmen blade hypaspist bd sp"},
}};

constexpr std::array<std::pair<const char*, const char*>, 8> periodWords{{
    {QT_TRANSLATE_NOOP("Period", "Ancients"),
     "ancient|punic|roman|greek|hellenistic|macedon|successor|biblical|classical|gallic"},
    {QT_TRANSLATE_NOOP("Period", "Medieval"), "media?eval|crusade|dark age|viking|middle ages"},
    {QT_TRANSLATE_NOOP("Period", "Pike and shot"),
     "pike (and|&) shot|english civil|ecw|renaissance"},
    {QT_TRANSLATE_NOOP("Period", "Napoleonic"), "napoleon"},
    {QT_TRANSLATE_NOOP("Period", "American Civil War"), "american civil|acw"},
    {QT_TRANSLATE_NOOP("Period", "Second World War"),
     "ww ?(2|ii)|second world|world war (2|ii|two)"},
    {QT_TRANSLATE_NOOP("Period", "Modern"), "modern|cold war"},
    {QT_TRANSLATE_NOOP("Period", "Fantasy"), "fantasy"},
}};
constexpr qsizetype secondWorldWar = 5;

} // namespace

std::optional<TroopClass> guessTroopClass(const QString& name, const QString& period)
{
    static const QHash<QString, std::size_t> strengths = [] {
        QHash<QString, std::size_t> all;
        for (std::size_t i = 0; i < troopWords.size(); ++i) {
            for (const QString& word : QString::fromLatin1(troopWords[i].second).split(u' '))
                all[word] = all[word + u's'] = i;
        }
        return all;
    }();

    QString letters = folded(name);
    std::ranges::replace_if(
        letters, [](QChar letter) { return !letter.isLetter(); }, u' ');
    const QStringList words = letters.split(u' ', Qt::SkipEmptyParts);
    std::size_t strongest = troopWords.size();
    for (const QString& word : words)
        strongest = std::min(strongest, strengths.value(word, strongest));
    if (strongest == troopWords.size())
        return std::nullopt;

    using enum TroopClass;
    const auto says = [&](QStringView stem) {
        return std::ranges::any_of(words,
                                   [&](const QString& word) { return word.startsWith(stem); });
    };
    const TroopClass found = troopWords[strongest].first;
    if ((found == Cataphracts || found == HeavyHorse) && (says(u"foot") || says(u"dismounted")))
        return HeavyFoot;
    if (found == HeavyHorse
        && (says(u"light") || says(u"lt") || says(u"archer") || says(u"numidian")))
        return LightHorse;
    if (found == HeavyFoot && (says(u"light") || says(u"lt") || says(u"medium")))
        return LightFoot;
    if (found == HeavyFoot && says(u"infantry")
        && periodNames().indexOf(guessPeriod(period)) == secondWorldWar)
        return Riflemen;
    return found;
}

QStringList periodNames()
{
    QStringList names;
    for (const auto& [name, words] : periodWords)
        names.append(QCoreApplication::translate("Period", name));
    return names;
}

QString guessPeriod(const QString& text)
{
    static const QList<QStringList> names = inEveryLanguage(periodNames);
    if (const auto named = findInAnyLanguage(text, names))
        return periodNames().at(*named);

    static const QRegularExpression any = [] {
        QStringList groups;
        for (const auto& [name, words] : periodWords)
            groups.append(QString::fromLatin1(words).replace(u'(', "(?:"));
        return QRegularExpression("\\b(?:(" + groups.join(")|(") + "))",
                                  QRegularExpression::CaseInsensitiveOption);
    }();
    return periodNames().value(any.match(text).lastCapturedIndex() - 1);
}

QString periodKey(const QString& period)
{
    const QString guessed = guessPeriod(period);
    return squeezed(guessed.isEmpty() ? period : guessed);
}

} // namespace model
