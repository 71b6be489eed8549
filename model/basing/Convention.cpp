#include "model/basing/Convention.h"

#include "model/base/Files.h"
#include "model/base/Toml.h"
#include "model/base/Translations.h"
#include "model/base/TroopClasses.h"
#include "model/collection/Collection.h"
#include "model/records/Records.h"

#include <QRegularExpression>

using resolver::TroopClass;

namespace model {
namespace {

struct ConventionWords
{
    Q_DECLARE_TR_FUNCTIONS(Convention)
};

/// "any", "foot", "horse" or a troop class's key.
QList<TroopClass> troopsCalled(const QString& key)
{
    using enum TroopClass;
    if (key == "foot")
        return {HeavyFoot, Pikes, Warband, LightFoot, Archers, Skirmishers, Riflemen};
    if (key == "horse")
        return {Cataphracts, HeavyHorse, LightHorse, Camels, General};
    const qsizetype index = troopClassKeys().indexOf(key);
    return index < 0 ? QList<TroopClass>() : QList{static_cast<TroopClass>(index)};
}

QStringList keysOf(const QList<TroopClass>& troops)
{
    for (const QString& whole : QStringList{"any", "foot", "horse"}) {
        if (troops == troopsCalled(whole))
            return {whole};
    }
    QStringList keys;
    for (const TroopClass each : troops)
        keys.append(troopClassKeys().at(static_cast<int>(each)));
    return keys;
}

BaseStandard readStandard(const Toml& entry)
{
    entry.allowOnly({"troops", "scale", "size", "figures", "unit", "ranks", "mark"});
    BaseStandard standard{
        .figures = entry["figures"].integer(1, 100),
        .basesPerUnit = entry["unit"].integer(1, 100),
        .mark = static_cast<Mark>(entry["mark"].oneOf({"source", "reported", "reconstructed"}))};
    const QStringList keys = troopClassKeys() + QStringList{"any", "foot", "horse"};
    for (const Toml& troops : entry["troops"].items())
        standard.troops += troopsCalled(keys[troops.oneOf(keys)]);
    if (const Toml* scale = entry.find("scale"))
        standard.largestScale = Scale{scale->integer(1, 200)};
    if (const Toml* size = entry.find("size"))
        standard.size = baseSizeOf(size->text());
    if (const Toml* ranks = entry.find("ranks"))
        standard.ranks = ranks->integer(1, 10);
    return standard;
}

bool isCalled(const Convention& convention, const QString& name)
{
    return std::ranges::count(convention.otherNames + QStringList{convention.name}, squeezed(name),
                              squeezed)
           > 0;
}

} // namespace

QStringList BaseStandard::cells() const
{
    const QString any = ConventionWords::tr("Any");
    QStringList names;
    for (const QString& key : keysOf(troops))
        names.append(ownStandardKind()["troops"].shown(key));
    return {largestScale ? largestScale->text() : any,
            size ? size->text() : any,
            QString::number(figures),
            ranks > 0 ? ConventionWords::tr("%1 in %n rank(s)", nullptr, ranks).arg(basesPerUnit)
                      : QString::number(basesPerUnit),
            markName(mark),
            names.join(", ")};
}

const QList<Convention>& builtInConventions()
{
    static const QList<Convention> all = [] {
        const QString path(":/basing.toml");
        const Toml file = Toml::parse(QString::fromUtf8(readFile(path)), Place(path));
        QList<Convention> conventions;
        for (const Toml& entry : file["convention"].items()) {
            const auto name = [&] { return translatedData(entry["name"].text()); };
            Convention convention{name(), translatedData(entry["note"].text()),
                                  entry["titles"].text(), entry.find("equal-frontage") != nullptr};
            for (const Toml& standard : entry["bases"].items())
                convention.standards.append(readStandard(standard));
            convention.otherNames = inEveryLanguage(name);
            conventions.append(convention);
        }
        return conventions;
    }();
    return all;
}

const Convention& anyBasing()
{
    return builtInConventions().last();
}

QList<Convention> readConventions(const Database& database)
{
    QList<Convention> conventions;
    for (Query row = records::select(database, ownStandardKind()); row.next();) {
        auto own = std::ranges::find_if(
            conventions, [&](const Convention& each) { return isCalled(each, row.text(0)); });
        if (own == conventions.end())
            own = conventions.insert(own, {row.text(0)});
        own->standards.append({troopsCalled(row.text(1)), scaleOf(row.text(2)),
                               baseSizeOf(row.text(3)), row.value(4).toInt(), row.value(5).toInt(),
                               row.value(6).toInt(), Mark::House});
    }
    for (const Convention& builtIn : builtInConventions()) {
        const auto own = std::ranges::find_if(
            conventions, [&](const Convention& each) { return isCalled(builtIn, each.name); });
        if (own != conventions.end()) {
            own->otherNames = builtIn.otherNames;
            own->titles = builtIn.titles;
            own->needsEqualFrontage = builtIn.needsEqualFrontage;
        } else {
            conventions.append(builtIn);
        }
    }
    return conventions;
}

const Convention* findConvention(const QList<Convention>& conventions, const QString& name)
{
    for (const QString& sought : {name, conventionFor(name)}) {
        for (const Convention& convention : conventions) {
            if (!squeezed(sought).isEmpty() && isCalled(convention, sought))
                return &convention;
        }
    }
    return nullptr;
}

QString conventionFor(const QString& title)
{
    static const QList<QRegularExpression> patterns = [] {
        QList<QRegularExpression> all;
        for (const Convention& convention : builtInConventions())
            all.emplace_back(convention.titles, QRegularExpression::CaseInsensitiveOption);
        return all;
    }();
    for (qsizetype i = 0; i < patterns.size(); ++i) {
        if (title.contains(patterns[i]))
            return builtInConventions()[i].name;
    }
    return {};
}

const RecordKind& ownStandardKind()
{
    const auto count = [](const QString& column, const QString& heading, const QVariant& standard) {
        return Field{.column = column,
                     .heading = heading,
                     .type = Field::Type::Whole,
                     .least = 1,
                     .most = 1000,
                     .standard = standard};
    };
    static const RecordKind standards{
        "basings",
        {{"convention", ConventionWords::tr("Convention")},
         {.column = "troops",
          .heading = ConventionWords::tr("Troops"),
          .type = Field::Type::Choice,
          .choices = QList<Choice>{{"any", ConventionWords::tr("All troops")},
                                   {"foot", ConventionWords::tr("All foot")},
                                   {"horse", ConventionWords::tr("All horse")}}
                     + Collection::troopClassChoices(),
          .standard = QString("any")},
         {"scale", ConventionWords::tr("Scales up to")},
         {"base", ConventionWords::tr("Base size")},
         count("per_base", ConventionWords::tr("Figures a base"), 1),
         count("per_unit", ConventionWords::tr("Bases a unit"), 1),
         count("ranks", ConventionWords::tr("Ranks"), {})}};
    return standards;
}

void copyConvention(Database& database, const Convention& convention)
{
    for (const BaseStandard& standard : convention.standards) {
        for (const QString& key : keysOf(standard.troops)) {
            records::add(
                database, ownStandardKind(),
                {{"convention", convention.name},
                 {"troops", key},
                 {"scale", standard.largestScale ? standard.largestScale->text() : QString()},
                 {"base", standard.size ? standard.size->text() : QString()},
                 {"per_base", standard.figures},
                 {"per_unit", standard.basesPerUnit},
                 {"ranks", standard.ranks > 0 ? standard.ranks : QVariant()}});
        }
    }
}

} // namespace model
