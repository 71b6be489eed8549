#pragma once

#include "model/archive/Database.h"
#include "model/ladders/Ladder.h"

namespace model {

/// Ladders as TOML, and in the archive. Everything throws InputError.
class LadderFile
{
    Q_DECLARE_TR_FUNCTIONS(LadderFile)

public:
    static inline const QString table = QStringLiteral("ladders");

    static Ladder read(const QString& text, const Place& place);
    /// With its scenarios inside, so that nothing done to those changes it.
    static QString write(const Ladder& ladder);
    static const QList<Ladder>& builtIn();

    struct Summary
    {
        RowId id = 0;
        QString title;
    };

    /// The newest first.
    static QList<Summary> all(const Database& database);
    /// None if it has been deleted.
    static std::optional<Ladder> open(const Database& database, RowId id);
    /// A title that is taken gets a number after it.
    static RowId add(Database& database, Ladder ladder);
    static void save(Database& database, RowId id, const Ladder& ladder);
    static void remove(Database& database, RowId id);

private:
    static Ladder::Rung readRung(const Toml& entry, const Ladder& ladder, int count);
    static Ladder::Game readGame(const Toml& entry);
};

/// On which the sides play those of their own names, if the scenario has them the other way about.
/// Whatever happens, it is followed by `next`.
Ladder::Rung rungFor(const ScenarioDocument& scenario, const resolver::PerSide<QString>& sides,
                     qsizetype next);

} // namespace model
