#include "model/rules/stands/StandsSetup.h"

#include "model/base/Limits.h"
#include "model/scenarios/GeneralsReader.h"
#include "model/scenarios/TerrainFile.h"

using namespace resolver;

namespace model::stands {
namespace {

namespace rules = resolver::stands;
using rules::yards;

int readModifier(const Figures& figures, const QString& key)
{
    return figures.integer(key, -12, 12);
}

Length readYards(const Figures& figures, const QString& key, double least = 10)
{
    return yards(figures.number(key, least, 1000));
}

rules::RangeBand readBand(const Figures& figures, const QString& band)
{
    const QString row = "chart." + band;
    return {readYards(figures, row + ".up-to"), figures.integer(row + ".halts-on", 1, 12),
            figures.integer(row + ".eliminated-on", 0, 12)};
}

class SetupReader
{
    Q_DECLARE_TR_FUNCTIONS(Stands)

public:
    SetupReader(const ScenarioFile& file, const Figures& figures, Roster& roster)
        : m_file(file)
        , m_figures(figures)
        , m_roster(roster)
        , m_troopKeys(figures.keysUnder("troops"))
        , m_table(file, roster, yards(1),
                  static_cast<std::size_t>(countStands(Side::First) + countStands(Side::Second)))
        , m_generals(file, m_table, roster)
        , m_setup{readFigures(figures), m_table.size()}
    {
    }

    rules::Setup read()
    {
        readFeatures();
        const auto placeOf = [&](Side side) {
            const Point at = m_table.point(m_file.units(side).front()["at"]);
            return std::pair(at.y, at.x);
        };
        const Side upper =
            placeOf(Side::First) < placeOf(Side::Second) ? Side::First : Side::Second;
        for (const Side side : {upper, opponent(upper)}) {
            for (const Toml& entry : m_file.units(side))
                readUnit(entry, side);
        }
        for (const Side side : bothSides)
            readHeadquarters(side);
        return m_setup;
    }

private:
    QString troopKey(const Toml& entry) const
    {
        return m_troopKeys[entry["troop"].oneOf(m_troopKeys)];
    }

    /// The unit's own `stands` or `ranks`, or else what is usual for its troops.
    int sizeOf(const Toml& entry, const QString& key) const
    {
        if (const Toml* own = entry.find(key))
            return own->integer(1, rules::mostStandsInAUnit);
        return m_figures.integer("troops." + troopKey(entry) + u'.' + key, 1,
                                 rules::mostStandsInAUnit);
    }

    int countStands(Side side) const
    {
        int count = 0;
        for (const Toml& entry : m_file.units(side)) {
            entry.allowOnly(
                {"troop", "at", "facing", "stands", "ranks", "column", "regular", "name"});
            count += sizeOf(entry, "stands");
            if (count > int{limits::unitsPerSide})
                entry.fail(tr("this army is over the limit of %1 stands a side.")
                               .arg(limits::unitsPerSide));
        }
        return count;
    }

    void readFeatures()
    {
        for (const TerrainEntry& entry : readTerrain(m_file, m_table, terrainKinds(m_figures))) {
            const QString row = "terrain." + terrainKey(entry.kind);
            m_setup.features.push_back({entry.kind, entry.shape, m_figures.flag(row + ".slows"),
                                        m_figures.flag(row + ".cover"),
                                        m_figures.flag(row + ".obstacle")});
            if (m_figures.flag(row + ".impassable"))
                m_setup.waters.deeps.push_back(entry.shape);
            else if (entry.kind == Terrain::Ford)
                m_setup.waters.fords.push_back(entry.shape);
        }
    }

    /// The kind of the impassable ground that is there.
    Terrain deepAt(Point point) const
    {
        return std::ranges::find_if(
                   m_setup.features,
                   [&](const rules::Feature& feature) {
                       return feature.shape.contains(point)
                              && std::ranges::count(m_setup.waters.deeps, feature.shape) > 0;
                   })
            ->kind;
    }

    void readUnit(const Toml& entry, Side side)
    {
        const QString key = troopKey(entry);
        const int stands = sizeOf(entry, "stands");
        const int ranks = sizeOf(entry, "ranks");
        const rules::UnitSetup unit{side,
                                    readTroop(m_figures, key),
                                    stands,
                                    {(stands + ranks - 1) / ranks, entry.flagAt("column")},
                                    entry.flagAt("regular", m_file.side(side).flagAt("regular")),
                                    m_table.pose(entry, side)};
        const PieceId first = m_roster.addStands(
            side, unit.troop.troopClass, m_figures.label(key), m_file.nameIfAny(entry),
            m_figures.integer("troops." + key + ".figures", 1, 100), stands);
        m_generals.addUnit(entry, first, key);
        m_fronts.insert(first, unit.front);

        for (int nth = 0; nth < stands; ++nth) {
            const PieceId id = pieceAt(indexOf(first) + static_cast<std::size_t>(nth));
            const Box box = unit.formation.place(nth, stands, unit.front, m_setup.figures.frontage,
                                                 unit.troop.depth);
            m_table.place(entry, id, box);
            if (m_setup.waters.covers(box.centre()))
                entry.fail(tr("%1 stands on ground that it cannot enter (%2).")
                               .arg(m_roster.fullName(id), terrainName(deepAt(box.centre()))));
        }
        m_setup.units.push_back(unit);
    }

    /// Unless the file says otherwise, the camp is behind the middle of the army, at the table's
    /// edge, and the general half way to it.
    void readHeadquarters(Side side)
    {
        const Toml& entry = m_file.side(side);
        const Length frontage = m_setup.figures.frontage;
        const auto units = static_cast<int>(m_file.units(side).size());
        rules::ArmySetup& army = m_setup.armies[side];
        Point middle;
        Point facings;
        for (const rules::UnitSetup& unit : m_setup.units) {
            if (unit.side == side) {
                middle = middle + unit.front.at / units;
                facings = facings + unit.front.facing.ahead() * yards(1);
            }
        }
        const Toml* facing = entry.find("facing");
        army.forward = Facing(facing ? facing->integer(-360, 360)
                                     : (Facing::of(facings).degrees() + 45) / 90 * 90);

        const auto onTable = [&](Point point) {
            return Point{std::max(std::min(point.x, m_setup.table.x - frontage), frontage),
                         std::max(std::min(point.y, m_setup.table.y - frontage), frontage)};
        };
        const Toml* camp = entry.find("camp");
        army.camp =
            camp ? m_table.point(*camp) : onTable(middle - army.forward.ahead() * longestTable);

        const std::vector<Toml>& generals = m_file.pieces(side, "commanders");
        if (generals.size() > 1)
            generals[1].fail(tr("under these rules an army has one general."));
        if (generals.empty()) {
            m_roster.addGeneral(side, tr("General of %1").arg(m_roster.sideName(side)));
            army.general = (middle + army.camp) / 2;
            return;
        }
        const auto general = m_generals.read(generals[0], side, frontage / 2, frontage * 3 / 4);
        const Pose front = m_fronts.value(general.with);
        army.general = general.with == PieceId::None
                           ? general.footprint.centre()
                           : onTable(front.at - front.facing.ahead() * (frontage * 2));
    }

    const ScenarioFile& m_file;
    const Figures& m_figures;
    Roster& m_roster;
    const QStringList m_troopKeys;
    MeasuredTable m_table;
    GeneralsReader m_generals;
    QMap<PieceId, Pose> m_fronts;
    rules::Setup m_setup;
};

} // namespace

rules::Figures readFigures(const Figures& figures)
{
    return {
        .frontage = yards(figures.number("basing.frontage", 20, 120)),
        .courierMove = readYards(figures, "orders.courier"),
        .generalMove = readYards(figures, "orders.general"),
        .alarm = yards(figures.number("orders.alarm", 0, 10000)),
        .slices = figures.integer("movement.slices", 1, 20),
        .columnPercent = figures.integer("movement.in-column", 10, 300),
        .bogPercent = figures.integer("movement.in-bog", 10, 100),
        .formationPercent = figures.integer("movement.changing-formation", 10, 300),
        .chargeFrom = figures.integer("movement.charge-from", 1, 20),
        .chart = {readBand(figures, "short"), readBand(figures, "middle"),
                  readBand(figures, "long")},
        .atCavalry = readModifier(figures, "fire.at-cavalry"),
        .atCover = readModifier(figures, "fire.at-cover"),
        .firerHalted = readModifier(figures, "fire.firer-halted"),
        .secondRank = readModifier(figures, "fire.second-rank"),
        .haltedRoutsOn = figures.integer("fire.halted-routs-on", 0, 6),
        .flankOrRear = readModifier(figures, "melee.flank-or-rear"),
        .defendingCover = readModifier(figures, "melee.defending-cover"),
        .pushedLastMove = readModifier(figures, "melee.pushed-last-move"),
        .contactedHalted = readModifier(figures, "melee.contacted-halted"),
        .blown = readModifier(figures, "melee.blown"),
        .blownAfter = figures.integer("melee.blown-after", 0, 20),
        .pursuing = readModifier(figures, "melee.pursuing"),
        .pushesOn = figures.integer("melee.pushes-on", 1, 12),
        .eliminatesOn = figures.integer("melee.eliminates-on", 1, 12),
        .pushBack = yards(figures.number("melee.push-back", 5, 200)),
        .pushesToRout = figures.integer("melee.pushes-to-rout", 1, 20),
        .stalemateMoves = figures.integer("melee.stalemate", 1, 20),
        .regulars = figures.integer("morale.regulars", 0, 100),
        .irregulars = figures.integer("morale.irregulars", 0, 100),
        .pursuitDice = figures.integer("morale.pursuit-dice", 1, 6),
        .impetuousOn = figures.integer("morale.impetuous-on", 0, 6),
        .ralliesAMove = figures.integer("morale.rallies-a-move", 0, 10),
        .ralliesOn = figures.integer("morale.rallies-on", 1, 7),
        .breakPercent = figures.integer("victory.break-percent", 1, 100),
        .moves = figures.integer("victory.moves", 1, 200),
    };
}

rules::Troop readTroop(const Figures& figures, const QString& troop)
{
    const QString row = "troops." + troop;
    return {
        .troopClass = figures.troopClass(row),
        .depth = yards(figures.number(row + ".depth", 10, 120)),
        .normal = readYards(figures, row + ".normal"),
        .charge = readYards(figures, row + ".charge"),
        .rout = readYards(figures, row + ".rout"),
        .range = readYards(figures, row + ".range", 0),
        .standsOn = figures.integer(row + ".stands-on", 0, 12),
        .melee = readModifier(figures, row + ".in-melee"),
        .whenCharging = readModifier(figures, row + ".when-charging"),
        .againstCavalry = readModifier(figures, row + ".against-cavalry"),
        .againstInfantry = readModifier(figures, row + ".against-infantry"),
        .firing = readModifier(figures, row + ".firing"),
        .armour = readModifier(figures, row + ".armour"),
        .cavalry = figures.flag(row + ".counts-as-cavalry"),
        .evades = figures.flag(row + ".evades"),
        .pursues = figures.flag(row + ".pursues"),
        .impetuous = figures.flag(row + ".impetuous"),
    };
}

QList<Terrain> terrainKinds(const Figures& figures)
{
    const QStringList keys = figures.keysUnder("terrain");
    QList<Terrain> kinds;
    for (int number = 0; number < terrainCount; ++number) {
        if (keys.contains(terrainKey(static_cast<Terrain>(number))))
            kinds.append(static_cast<Terrain>(number));
    }
    return kinds;
}

rules::Setup readSetup(const ScenarioFile& file, const Figures& figures, Roster& roster)
{
    file.allowOnly({"table", "terrain"}, {"facing", "regular", "camp", "commanders"});
    return SetupReader(file, figures, roster).read();
}

} // namespace model::stands
