#include "model/rules/lost-battles/LostBattlesSetup.h"

#include "model/base/Limits.h"
#include "model/base/Spelling.h"
#include "model/rules/VictoryPoints.h"
#include "model/rules/lost-battles/LostBattlesFigures.h"

using namespace resolver;

namespace model::lost_battles {
namespace {

using rules::UnitSetup;

class ZoneSetupReader
{
    Q_DECLARE_TR_FUNCTIONS(LostBattles)

public:
    ZoneSetupReader(const ScenarioFile& file, const Figures& figures, Roster& roster)
        : m_file(file)
        , m_figures(figures)
        , m_roster(roster)
        , m_setup{.figures = readFigures(figures),
                  .first = file.first(),
                  .scoring = readScoring(figures)}
    {
    }

    rules::Setup read()
    {
        if (const Toml* terrain = m_file.root().find("terrain"))
            readTerrain(*terrain);
        for (const Side side : bothSides)
            readArmy(m_file.side(side), side);
        for (const Side side : bothSides) {
            const std::size_t from = m_setup.pieceCount();
            for (const Toml& entry : m_file.pieces(side, "generals"))
                addGeneral(entry, side);
            m_setup.armies[side].generals = {from, m_setup.pieceCount()};
        }
        return m_setup;
    }

private:
    struct Occupants
    {
        Side side{};
        Heading facing{};
        int bulk = 0;
    };

    static Zone zoneNamed(const Toml& name)
    {
        const QString text = name.text().trimmed().toUpper();
        const Zone zone = text.size() == 2
                              ? zoneAt(text[0].unicode() - 'A', text[1].unicode() - '1')
                              : Zone::None;
        if (zone == Zone::None)
            name.fail(tr("there is no zone %1. Zones run from A1 at the top left to E4.")
                          .arg(quoted(name.text())));
        return zone;
    }

    /// None if the key is left out.
    Zone openZone(const Toml& table, const QString& key) const
    {
        const Toml* name = table.find(key);
        const Zone zone = name ? zoneNamed(*name) : Zone::None;
        if (name && m_setup.impassable.contains(zone))
            name->fail(tr("%1 is impassable.").arg(quoted(name->text())));
        return zone;
    }

    void readTerrain(const Toml& terrain)
    {
        // In the order of rules::Ground.
        const QStringList kinds{"open", "hill", "wood", "marsh", "stream", "river", "impassable"};
        terrain.allowOnly(kinds);
        ZoneSet given;
        for (const Toml& list : terrain.members()) {
            const qsizetype kind = *findWord(list.key(), kinds);
            for (const Toml& name : list.items()) {
                const Zone zone = zoneNamed(name);
                if (given.contains(zone))
                    name.fail(tr("%1 is given terrain twice.").arg(quoted(name.text())));
                given.add(zone);
                if (kind == kinds.size() - 1)
                    m_setup.impassable.add(zone);
                else
                    m_setup.ground[zone] = static_cast<rules::Ground>(kind);
            }
        }
    }

    void readArmy(const Toml& table, Side side)
    {
        const std::size_t from = m_setup.pieceCount();
        for (const Toml& entry : m_file.units(side))
            addUnits(entry, side, m_setup.pieceCount() - from);
        const Toml* fatigued = table.find("fatigued");
        m_setup.armies[side] = {.units = {from, m_setup.pieceCount()},
                                .keyZone = openZone(table, "key-zone"),
                                .camp = openZone(table, "camp"),
                                .fatigued = fatigued && fatigued->flag()};
    }

    UnitSetup placeOf(const Toml& entry, Side side) const
    {
        UnitSetup unit{.zone = openZone(entry, "zone"), .facing = rules::forwardFor(side)};
        if (const Toml* facing = entry.find("facing"))
            unit.facing = static_cast<Heading>(facing->oneOf({"north", "east", "south", "west"}));
        if (const Toml* arrives = entry.find("arrives"))
            unit.arrives = static_cast<std::uint8_t>(arrives->integer(1, m_setup.figures.turns));
        if (unit.zone != Zone::None
            && (unit.arrives > 0 || !m_figures.flag("battle.free-deployment")))
            return unit;

        if (m_setup.impassable.contains(rules::rearZoneOf(side)))
            entry.fail(tr("these units must come on by their side's middle rear zone, which is "
                          "impassable."));
        return {.zone = rules::rearZoneOf(side),
                .facing = rules::forwardFor(side),
                .arrives = std::max<std::uint8_t>(unit.arrives, 1),
                .marches = true};
    }

    void occupy(const Toml& entry, Side side, const UnitSetup& unit)
    {
        Occupants& there = m_occupants[unit.zone];
        const QString zone = QString::fromStdString(nameOf(unit.zone));
        if (there.bulk > 0 && there.side != side)
            entry.fail(tr("both sides have units in %1.").arg(zone));
        if (there.bulk > 0 && there.facing != unit.facing)
            entry.fail(tr("the units in %1 must all face the same way.").arg(zone));
        there = {side, unit.facing, there.bulk + unit.troop.bulk};
        if (there.bulk > m_setup.figures.zoneRoom) {
            entry.fail(tr("%1 is overfull. A zone holds %n unit(s), and levies take more room.",
                          nullptr, m_setup.figures.zoneRoom)
                           .arg(zone));
        }
    }

    void addUnits(const Toml& entry, Side side, std::size_t soFar)
    {
        entry.allowOnly({"troop", "count", "zone", "facing", "arrives", "name"});
        const PieceCode code = PieceCode::read(entry["troop"].text(), entry["troop"].place());
        if (!code.unit())
            entry.fail(tr("%1 is a general, and belongs under \"generals\".").arg(code.letters()));
        const int count = entry.integerAt("count", 1, limits::unitsPerSide, 1);
        if (soFar + count > limits::unitsPerSide)
            entry.fail(tr("this is over the limit of %1 units a side.").arg(limits::unitsPerSide));

        UnitSetup unit = placeOf(entry, side);
        unit.troop = readTroop(m_figures, *code.unit());
        const QString name = entry.find("name") ? m_file.name(entry) : code.name();
        for (int i = 0; i < count; ++i) {
            if (unit.arrives == 0)
                occupy(entry, side, unit);
            const bool unique = count == 1 && entry.find("name");
            m_roster.add(
                {side, code.troopClass(),
                 unique ? name : tr("%1 %2").arg(name, QString::number(++m_numbers[side][name])),
                 code.letters(), miniaturesOf(unit.troop)});
            m_setup.units.push_back(unit);
            m_setup.scoring.stakes.push_back(readStake(m_figures, code, side));
            m_written.append({code, openZone(entry, "zone")});
        }
    }

    int miniaturesOf(const rules::Troop& troop) const
    {
        if (troop.arm >= rules::Arm::Elephants)
            return 1;
        return m_figures.integer(troop.isMounted() ? QString("basing.horse") : "basing.foot", 1,
                                 999);
    }

    void addGeneral(const Toml& entry, Side side)
    {
        entry.allowOnly({"name", "type", "zone", "with"});
        const PieceCode code = PieceCode::read(entry["type"].text(), entry["type"].place());
        if (!code.general())
            entry.fail(tr("%1 is a unit, and belongs under \"units\".").arg(code.letters()));
        rules::GeneralSetup general = readGeneral(m_figures, *code.general());

        const Zone zone = openZone(entry, "zone");
        const Toml* with = entry.find("with");
        for (const PieceId unit : m_setup.armies[side].units) {
            const Written& written = m_written[static_cast<qsizetype>(indexOf(unit))];
            if ((zone == Zone::None || written.zone == zone)
                && (!with || written.code == PieceCode::read(with->text(), with->place()))) {
                general.with = unit;
                break;
            }
        }
        if (general.with == PieceId::None)
            entry.fail(tr("a general starts with a unit of his side, and none is where and what "
                          "this one's \"zone\" and \"with\" say."));

        m_roster.addGeneral(side, m_file.name(entry));
        m_setup.generals.push_back(general);
        m_setup.scoring.stakes.push_back(readStake(m_figures, code, side));
    }

    /// A unit as the file gives it, whatever the deployment.
    struct Written
    {
        PieceCode code;
        Zone zone;
    };

    const ScenarioFile& m_file;
    const Figures& m_figures;
    Roster& m_roster;
    rules::Setup m_setup;
    QList<Written> m_written;
    PerZone<Occupants> m_occupants;
    PerSide<QHash<QString, int>> m_numbers;
};

} // namespace

rules::Setup readSetup(const ScenarioFile& file, const Figures& figures, Roster& roster)
{
    file.allowOnly({"terrain"}, {"generals", "key-zone", "camp", "fatigued"});
    return ZoneSetupReader(file, figures, roster).read();
}

} // namespace model::lost_battles
