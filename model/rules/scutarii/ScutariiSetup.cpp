#include "model/rules/scutarii/ScutariiSetup.h"

#include "model/scenarios/GeneralsReader.h"
#include "model/scenarios/TerrainFile.h"

using namespace resolver;

namespace model::scutarii {
namespace {

namespace rules = resolver::scutarii;

constexpr int mostPoints = 1000;

Length readPaces(const Figures& figures, const QString& key, double least = 0)
{
    return rules::paces(figures.number(key, least, 3000));
}

Length readMillimetres(const Figures& figures, const QString& key)
{
    return millimetres(figures.number(key, 5, 200));
}

class SetupReader
{
    Q_DECLARE_TR_FUNCTIONS(Scutarii)

public:
    SetupReader(const ScenarioFile& file, const Figures& figures, Roster& roster)
        : m_file(file)
        , m_figures(figures)
        , m_roster(roster)
        , m_table(file, roster, inches(1),
                  file.units(Side::First).size() + file.units(Side::Second).size())
        , m_generals(file, m_table, roster)
        , m_troopKeys(figures.keysUnder("troops"))
        , m_setup{readFigures(figures), m_table.size()}
    {
    }

    rules::Setup read()
    {
        readInitiative();
        for (TerrainEntry& entry : readTerrain(m_file, m_table, terrainKinds())) {
            if (entry.kind == Terrain::Water)
                m_setup.waters.deeps.push_back(entry.shape);
            else if (entry.kind == Terrain::Ford)
                m_setup.waters.fords.push_back(entry.shape);
            m_setup.terrain.push_back({entry.kind, std::move(entry.shape)});
        }
        for (const Side side : bothSides) {
            for (const Toml& entry : m_file.units(side))
                readUnit(entry, side);
        }
        letterLookalikes();
        const Length size = m_setup.figures.generalSize;
        for (const Side side : bothSides) {
            for (const Toml& entry : m_file.pieces(side, "commanders")) {
                const auto general = m_generals.read(entry, side, size, size);
                m_setup.generals.push_back({side, general.with, general.footprint.pose()});
            }
        }
        return m_setup;
    }

private:
    void readInitiative()
    {
        const Toml* always = m_file.root().find("initiative");
        const Toml* first = m_file.root().find("first");
        if (always && first)
            first->fail(tr(
                "give either \"first\", for the first turn, or \"initiative\", for every turn."));
        if (always || first) {
            m_setup.initiative = m_file.sideNamed(always ? *always : *first);
            m_setup.turnsOfInitiative = always ? m_setup.figures.turns : 1;
        }
    }

    /// The troop's profile, with whatever the entry changes.
    rules::Troop troopOf(const Toml& entry, const QString& key) const
    {
        rules::Troop troop = readTroop(m_figures, key);
        if (const Toml* grade = entry.find("grade")) {
            const int level = static_cast<int>(grade->oneOf({"poor", "average", "elite"})) - 1;
            const int steps = level - static_cast<int>(troop.grade);
            troop.points = std::max(
                1, troop.points + steps * m_figures.integer("victory.grade-points", 0, mostPoints));
            troop.grade = static_cast<rules::Grade>(level);
        }
        if (const Toml* order = entry.find("order"))
            troop.order = static_cast<rules::Order>(order->oneOf({"close", "open"}));

        const auto change = [&](int& factor, const QString& name, int least, int most) {
            if (const Toml* value = entry.find(name))
                factor = value->integer(least, most);
        };
        change(troop.attack, "attack", 0, mostDice);
        change(troop.defence, "defence", 0, mostDefence);
        change(troop.morale, "morale", 1, mostMorale);
        change(troop.points, "points", 1, mostPoints);
        return troop;
    }

    void readUnit(const Toml& entry, Side side)
    {
        entry.allowOnly({"troop", "at", "facing", "name", "bases", "grade", "order", "disorganised",
                         "attack", "defence", "morale", "points"});
        const QString& key = m_troopKeys[entry["troop"].oneOf(m_troopKeys)];
        const rules::UnitSetup unit{side, troopOf(entry, key),
                                    entry.integerAt("bases", 1, mostBases, 1),
                                    m_table.pose(entry, side), entry.flagAt("disorganised")};

        const int figures = unit.bases * m_figures.integer("troops." + key + ".figures", 1, 100);
        const PieceId id = m_roster.addUnit(side, unit.troop.troopClass, m_figures.label(key),
                                            m_file.nameIfAny(entry), figures);
        m_generals.addUnit(entry, id, key);
        m_troopNames.append(m_figures.label(key));
        m_setup.units.push_back(unit);

        const Box footprint = m_setup.footprintOf(unit, unit.front);
        m_table.place(entry, id, footprint);
        if (m_setup.waters.covers(footprint.centre()))
            entry.fail(
                tr("%1 stands in water. Move it, or lay a ford there.").arg(m_roster.fullName(id)));
    }

    /// Hastati, principes and triarii share a symbol on the map, so their numbers take a letter.
    void letterLookalikes()
    {
        PerSide<QMap<TroopClass, QSet<QString>>> troops;
        for (qsizetype i = 0; i < m_troopNames.size(); ++i) {
            const Roster::Entry& unit = m_roster.entries()[i];
            troops[unit.side][unit.troopClass].insert(m_troopNames[i]);
        }
        for (qsizetype i = 0; i < m_troopNames.size(); ++i) {
            const Roster::Entry& unit = m_roster.entries()[i];
            if (troops[unit.side][unit.troopClass].size() > 1)
                m_roster.setLabel(pieceAt(i), m_troopNames[i].left(1) + unit.label);
        }
    }

    const ScenarioFile& m_file;
    const Figures& m_figures;
    Roster& m_roster;
    MeasuredTable m_table;
    GeneralsReader m_generals;
    const QStringList m_troopKeys;
    /// Of each unit read so far.
    QStringList m_troopNames;
    rules::Setup m_setup;
};

} // namespace

rules::Figures readFigures(const Figures& figures)
{
    const auto bonus = [&](const QString& key) { return figures.integer(key, 0, mostBonus); };
    const auto modifier = [&](const QString& key) { return figures.integer(key, -10, 10); };
    return {
        .baseWidth = readMillimetres(figures, "basing.base-width"),
        .keepAway = readPaces(figures, "movement.keep-away", 5),
        .leastContact = readMillimetres(figures, "movement.least-contact"),
        .supportGap = readPaces(figures, "movement.support-gap"),
        .recoveryDistance = readPaces(figures, "movement.recovery-distance"),
        .gradeBonus = bonus("combat.grade-bonus"),
        .overlapDice = bonus("combat.overlap-dice"),
        .pilaDice = bonus("combat.pila-dice"),
        .enthusiasmDice = bonus("combat.enthusiasm-dice"),
        .uphillDefence = modifier("combat.uphill-defence"),
        .outflankedDefence = modifier("combat.outflanked-defence"),
        .openOrderDefence = modifier("combat.open-order-defence"),
        .savesOn = figures.integer("combat.saves-on", 1, rules::dieFaces + 1),
        .panicDistance = readPaces(figures, "tests.panic-distance"),
        .nearRouters = modifier("tests.near-routers"),
        .nearGeneral = modifier("tests.near-general"),
        .routsBy = figures.integer("tests.routs-by", 1, mostMorale),
        .enthusedOn = figures.integer("tests.enthused-on", 0, rules::dieFaces),
        .generalSize = readMillimetres(figures, "generals.base-size"),
        .generalMove = readPaces(figures, "generals.move", 50),
        .commandDistance = readPaces(figures, "generals.command-distance"),
        .breakPercent = figures.integer("victory.break-percent", 1, 100),
        .turns = figures.integer("victory.turns", 1, 200),
    };
}

rules::Troop readTroop(const Figures& figures, const QString& troop)
{
    const QString row = "troops." + troop;
    return {
        .troopClass = figures.troopClass(row),
        .baseDepth = readMillimetres(figures, row + ".base-depth"),
        .move = readPaces(figures, row + ".move", 50),
        .attack = figures.integer(row + ".attack", 0, mostDice),
        .defence = figures.integer(row + ".defence", 0, mostDefence),
        .morale = figures.integer(row + ".morale", 1, mostMorale),
        .missiles = figures.integer(row + ".missiles", 0, mostDice),
        .range = readPaces(figures, row + ".range"),
        .impetus = figures.integer(row + ".impetus", 0, mostBonus),
        .depth = figures.integer(row + ".depth", 1, 8),
        .points = figures.integer(row + ".points", 1, mostPoints),
        .grade = static_cast<rules::Grade>(figures.integer(row + ".grade", -1, 1)),
        .order = figures.flag(row + ".open-order") ? rules::Order::Open : rules::Order::Close,
        .mounted = figures.flag(row + ".mounted"),
        .drilled = figures.flag(row + ".drilled"),
        .roman = figures.flag(row + ".roman"),
        .terrifiesHorse = figures.flag(row + ".terrifies-horse"),
        .terrifiesUndrilled = figures.flag(row + ".terrifies-undrilled"),
    };
}

QList<Terrain> terrainKinds()
{
    using enum Terrain;
    return {Hill, SteepHill, Wood, Rough, Marsh, Ford, Camp, Water};
}

rules::Setup readSetup(const ScenarioFile& file, const Figures& figures, Roster& roster)
{
    file.allowOnly({"table", "terrain", "initiative"}, {"facing", "commanders"});
    return SetupReader(file, figures, roster).read();
}

} // namespace model::scutarii
