#pragma once

#include "resolver/core/TroopClass.h"

#include <QStringList>

#include <optional>

namespace model {

class Reckoning;
struct Scenario;

/// Figures of one kind that a side must put on the table.
struct Need
{
    qsizetype side = 0;
    QString name;
    /// Nothing can meet a need whose class is unknown.
    std::optional<resolver::TroopClass> troopClass;
    /// Figures of any of these will do. Empty for any nation.
    QStringList nations;
    qint64 figures = 0;
};

/// What an army, or both sides of a battle, ask of the collection.
struct Needs
{
    QStringList sides;
    QList<Need> needs;
    /// The title of the rules, which decides the basing.
    QString rulesTitle;
    /// Those of periodNames() whose figures will do. Empty for any.
    QStringList periods;
    /// Some units' figures are a usual number for their class, since their list gives none.
    bool isGuessed = false;
    /// The sides' names untranslated, if they are a built-in scenario's.
    QStringList sidesAsWritten = {};
};

Needs needsOf(const Reckoning& army);
Needs needsOf(const Scenario& scenario);

} // namespace model
