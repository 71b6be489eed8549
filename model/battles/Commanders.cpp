#include "model/battles/Commanders.h"

#include <QCoreApplication>
#include <QRandomGenerator>

namespace model {

QStringList commanderKeys()
{
    return {"random", "reckless", "standard", "easy", "strong"};
}

QString commanderKey(resolver::CommanderKind kind)
{
    return commanderKeys().at(static_cast<qsizetype>(kind));
}

QString commanderName(resolver::CommanderKind kind)
{
    const QStringList names{QCoreApplication::translate("Commanders", "random"),
                            QCoreApplication::translate("Commanders", "reckless"),
                            QCoreApplication::translate("Commanders", "standard"),
                            QCoreApplication::translate("Commanders", "easy"),
                            QCoreApplication::translate("Commanders", "strong")};
    return names.at(static_cast<qsizetype>(kind));
}

resolver::Seed freshSeed()
{
    return resolver::Seed{QRandomGenerator::system()->bounded(1'000'000'000)};
}

} // namespace model
