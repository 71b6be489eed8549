#include "model/rules/die-is-cast/DieIsCastSetup.h"

#include "model/base/Lengths.h"
#include "model/scenarios/GeneralsReader.h"

using namespace resolver;

namespace model::die_is_cast {
namespace {

namespace rules = resolver::die_is_cast;

/// A 7 is a score that no die makes.
int readScore(const Figures& figures, const QString& key)
{
    return figures.integer(key, 1, 7);
}

Length readBaseSize(const Figures& figures, const QString& key)
{
    return inches(figures.number(key, 0.25, 6));
}

Length readDistance(const Figures& figures, const QString& key, double least = 0)
{
    return inches(figures.number(key, least, 120));
}

class SetupReader
{
    Q_DECLARE_TR_FUNCTIONS(DieIsCast)

public:
    SetupReader(const ScenarioFile& file, const Figures& figures, Roster& roster)
        : m_file(file)
        , m_figures(figures)
        , m_roster(roster)
        , m_table(file, roster, inches(1),
                  file.units(Side::First).size() + file.units(Side::Second).size())
        , m_generals(file, m_table, roster)
        , m_troopKeys(figures.keysUnder("troops"))
        , m_setup{readFigures(figures), m_table.size(), file.first()}
    {
        for (const QString& key : m_troopKeys)
            m_troops.append(readTroop(figures, key));
    }

    rules::Setup read()
    {
        for (const Side side : bothSides) {
            for (const Toml& entry : m_file.units(side))
                readUnit(entry, side);
        }
        for (const Side side : bothSides) {
            for (const Toml& entry : m_file.pieces(side, "commanders"))
                readCommander(entry, side);
        }
        return m_setup;
    }

private:
    void readUnit(const Toml& entry, Side side)
    {
        entry.allowOnly({"troop", "at", "facing", "bases", "name"});
        const qsizetype kind = entry["troop"].oneOf(m_troopKeys);
        const rules::Troop& troop = m_troops[kind];
        const int bases = entry.integerAt("bases", 1, mostBases, troop.bases);
        const bool models =
            troop.troopClass == TroopClass::Elephants || troop.troopClass == TroopClass::Chariots;
        const int figures =
            bases * (models ? 1 : m_figures.integer("basing.figures-a-base", 1, 100));
        const PieceId unit =
            m_roster.addUnit(side, troop.troopClass, m_figures.label(m_troopKeys[kind]),
                             m_file.nameIfAny(entry), figures);
        m_generals.addUnit(entry, unit, m_troopKeys[kind]);

        m_setup.units.push_back({side, troop, bases, m_table.pose(entry, side)});
        const Box footprint = m_setup.footprint(troop, bases, m_setup.units.back().front);
        m_table.place(entry, unit, footprint);
        requireGap(entry, unit, footprint);
    }

    void readCommander(const Toml& entry, Side side)
    {
        const auto general = m_generals.read(entry, side, m_setup.figures.generalWidth,
                                             m_setup.figures.generalDepth, {"caesar"});
        if (general.with == PieceId::None)
            requireGap(entry, general.id, general.footprint);
        m_setup.generals.push_back({side, commandersDice(m_figures, entry.flagAt("caesar")),
                                    general.with, general.footprint.pose()});
    }

    void requireGap(const Toml& entry, PieceId piece, const Box& footprint) const
    {
        const Length gap = readDistance(m_figures, "deployment.gap");
        if (const PieceId enemy = m_table.enemyWithin(gap, piece, footprint);
            enemy != PieceId::None) {
            entry.fail(
                tr("%1 is within %2 of %3. Move it back, or set deployment.gap under "
                   "[house].")
                    .arg(m_roster.fullName(piece), lengthText(gap), m_roster.fullName(enemy)));
        }
    }

    const ScenarioFile& m_file;
    const Figures& m_figures;
    Roster& m_roster;
    MeasuredTable m_table;
    GeneralsReader m_generals;
    const QStringList m_troopKeys;
    QList<rules::Troop> m_troops;
    rules::Setup m_setup;
};

} // namespace

rules::Figures readFigures(const Figures& figures)
{
    return {
        .baseWidth = readBaseSize(figures, "basing.base-width"),
        .files = figures.integer("basing.files", 1, mostBases),
        .keepAway = inches(figures.number("movement.keep-away", 0, 12)),
        .leastContact = readBaseSize(figures, "movement.least-contact"),
        .skirmishersHitOn = readScore(figures, "melee.skirmishers-hit-on"),
        .flankedBases = figures.integer("melee.flanked-bases", 0, mostBases),
        .lastStand = figures.integer("melee.last-stand", 0, mostBases),
        .generalWidth = readBaseSize(figures, "commanders.base-width"),
        .generalDepth = readBaseSize(figures, "commanders.base-depth"),
        .generalMove = readDistance(figures, "commanders.move", 1),
        .generalHitsOn = readScore(figures, "commanders.hits-on"),
        .generalFallsOn = readScore(figures, "commanders.falls-on"),
        .breakPercent = figures.integer("victory.break-percent", 1, 100),
        .turns = figures.integer("victory.turns", 1, 200),
    };
}

rules::Troop readTroop(const Figures& figures, const QString& troop)
{
    const QString row = "troops." + troop;
    return {
        .troopClass = figures.troopClass(row),
        .bases = figures.integer(row + ".bases", 1, mostBases),
        .baseDepth = readBaseSize(figures, row + ".base-depth"),
        .move = readDistance(figures, row + ".move", 1),
        .hitsOn = readScore(figures, row + ".hits-on"),
        .range = readDistance(figures, row + ".range"),
        .shootsOn = readScore(figures, row + ".shoots-on"),
        .skirmishes = figures.flag(row + ".skirmishes"),
        .ignoresLastStand = figures.flag(row + ".ignores-last-stand"),
    };
}

int commandersDice(const Figures& figures, bool isCaesar)
{
    return figures.integer(isCaesar ? QString("commanders.caesars-dice") : "commanders.dice", 1, 6);
}

rules::Setup readSetup(const ScenarioFile& file, const Figures& figures, Roster& roster)
{
    file.allowOnly({"table"}, {"facing", "commanders"});
    return SetupReader(file, figures, roster).read();
}

} // namespace model::die_is_cast
