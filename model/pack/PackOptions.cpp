#include "model/pack/PackOptions.h"

#include <QCoreApplication>
#include <QLocale>

namespace model {
namespace {

struct PartWords
{
    Q_DECLARE_TR_FUNCTIONS(PackOptions)

public:
    static QStringList names()
    {
        return {tr("Table sign"),      tr("Game master's sheet"),
                tr("Set-up map"),      tr("Briefings"),
                tr("Rules reference"), tr("Sharing a side"),
                tr("Rosters"),         tr("Turn and command track"),
                tr("Score sheet"),     tr("Packing list"),
                tr("Unit labels"),     tr("Counters")};
    }
};

} // namespace

QList<PackPart> allPackParts()
{
    QList<PackPart> parts;
    for (int part = 0; part <= static_cast<int>(PackPart::Counters); ++part)
        parts.append(static_cast<PackPart>(part));
    return parts;
}

QList<PackPart> usualPackParts()
{
    QList<PackPart> parts = allPackParts();
    parts.removeOne(PackPart::Counters);
    return parts;
}

QStringList packPartKeys()
{
    return {"sign",    "game-master", "set-up", "briefings", "reference", "sharing",
            "rosters", "track",       "score",  "packing",   "labels",    "counters"};
}

QString packPartName(PackPart part)
{
    return PartWords::names().at(static_cast<qsizetype>(part));
}

Paper localPaper()
{
    constexpr std::array letter{QLocale::UnitedStates, QLocale::Canada, QLocale::Mexico,
                                QLocale::Philippines};
    return std::ranges::count(letter, QLocale::system().territory()) > 0 ? Paper::Letter
                                                                         : Paper::A4;
}

} // namespace model
