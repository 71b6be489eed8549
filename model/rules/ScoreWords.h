#pragma once

#include "resolver/core/Scoring.h"

#include <QCoreApplication>
#include <QStringList>

namespace model {

/// The words for scores under any rules. Keys are for files, in the order of their enumerations.
class ScoreWords
{
    Q_DECLARE_TR_FUNCTIONS(ScoreWords)

public:
    static QStringList gradeKeys();
    static QString key(resolver::Grade grade);
    static QString name(resolver::Grade grade);

    static QStringList stateKeys();
    static QString key(resolver::PieceState state);
    static QString name(resolver::PieceState state, bool ofGeneral = false);

    /// "The game goes to Rome, 141 to 39: a stunning victory."
    static QString game(const resolver::Score& score, const resolver::PerSide<QString>& names);
    /// "a stunning victory", "a draw".
    static QString outcome(resolver::Grade grade);
    static QString field(std::optional<resolver::Side> holder,
                         const resolver::PerSide<QString>& names);
};

} // namespace model
