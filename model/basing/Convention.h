#pragma once

#include "model/collection/Measures.h"
#include "model/records/RecordKind.h"
#include "model/rules/Figures.h"

namespace model {

/// How a convention bases some troops.
struct BaseStandard
{
    /// Empty for all troops.
    QList<resolver::TroopClass> troops = {};
    /// It serves figures up to this scale. Nothing for any scale.
    std::optional<Scale> largestScale = {};
    /// Nothing for any size.
    std::optional<BaseSize> size = {};
    int figures = 1;
    int basesPerUnit = 1;
    /// If set, a unit stands in so many ranks, and any bases that cover that ground will do.
    int ranks = 0;
    Mark mark = Mark::House;

    /// Its scale, size, figures, bases a unit, mark and troops, in words.
    QStringList cells() const;
};

struct Convention
{
    QString name;
    QString note = {};
    /// A pattern for the titles of the rules that use it.
    QString titles = {};
    /// Any size will do, so long as all the bases of a scale have one frontage.
    bool needsEqualFrontage = false;
    QList<BaseStandard> standards = {};
    /// Those of a built-in one in every language, by any of which an archive may know it.
    QStringList otherNames = {};

    bool isBuiltIn() const { return standards.value(0).mark != Mark::House; }
};

/// The user's own, and then those built in that he has not replaced by one of the same name.
QList<Convention> readConventions(const Database& database);
const QList<Convention>& builtInConventions();
const Convention& anyBasing();

/// By its name, or by the title of rules that use it, such as "DBA". Null if there is none.
const Convention* findConvention(const QList<Convention>& conventions, const QString& name);
/// The name of the built-in convention for rules of this title, if it is known.
QString conventionFor(const QString& title);

/// The user's own conventions, a record for each standard.
const RecordKind& ownStandardKind();
/// Makes a built-in convention the user's, to change.
void copyConvention(Database& database, const Convention& convention);

} // namespace model
