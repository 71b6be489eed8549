#include "model/rules/commands-colors/CommandsColorsSetup.h"

#include "model/base/Spelling.h"
#include "model/rules/commands-colors/CommandsColorsFigures.h"

using namespace resolver;

namespace model::commands_colors {
namespace {

using resolver::commands_colors::Ground;
using resolver::commands_colors::Setup;

class SetupReader
{
    Q_DECLARE_TR_FUNCTIONS(CommandsColors)

public:
    SetupReader(const ScenarioFile& file, const Figures& figures, Roster& roster)
        : m_file(file)
        , m_figures(figures)
        , m_roster(roster)
        , m_troopKeys(figures.keysUnder("troops"))
        , m_setup{readFigures(figures), file.first()}
    {
    }

    Setup read()
    {
        for (const Toml& entry : m_file.root().itemsAt("terrain"))
            readTerrain(entry);
        for (const Side side : bothSides)
            readArmy(side);
        for (const Side side : bothSides) {
            for (const Toml& entry : m_file.pieces(side, "leaders")) {
                entry.allowOnly({"name", "at"});
                m_leaders.append({&entry, m_file.name(entry), side, readHex(entry["at"])});
            }
        }
        for (const Leader& leader : m_leaders)
            addLeader(leader);

        const int dealt = m_setup.armies.first.command + m_setup.armies.second.command;
        if (Deck{.copies = m_setup.figures.deck}.die().faces <= dealt)
            m_file.root().fail(tr("the deck has too few cards to deal both hands and draw."));
        return m_setup;
    }

private:
    struct Leader
    {
        const Toml* entry = nullptr;
        QString name;
        Side side{};
        Hex hex;
    };

    static Hex readHex(const Toml& at)
    {
        const std::vector<Toml>& parts = at.items(2);
        const int row = parts[0].integer(0, Hex::rows - 1);
        return Hex::at(row, parts[1].integer(0, Hex::columnsIn(row) - 1));
    }

    static QString written(Hex hex) { return QString("[%1, %2]").arg(hex.row()).arg(hex.column()); }

    static HexSet readWalls(const Toml& sides, Hex hex)
    {
        const HexSet left = hexesAcross(0, hex.across() - 1);
        const HexSet above = HexSet(hex).above();
        const HexSet below = HexSet(hex).below();
        const HexSet level = neighbours(hex) - above - below;
        const std::array beyond{above & left, above - left, level & left,
                                level - left, below & left, below - left};
        HexSet walls;
        for (const Toml& side : sides.items()) {
            walls |= beyond[side.oneOf(
                {"upper-left", "upper-right", "left", "right", "lower-left", "lower-right"})];
        }
        return walls;
    }

    void readTerrain(const Toml& entry)
    {
        const QList<GroundKind> kinds = groundKinds();
        QStringList keys;
        for (const GroundKind& kind : kinds)
            keys.append(kind.key);
        const auto hexes = kinds[entry["kind"].oneOf(keys)].hexes;
        const bool walled = hexes == &Ground::ramparts;
        entry.allowOnly(walled ? QStringList{"kind", "hexes", "walls"}
                               : QStringList{"kind", "hexes"});
        for (const Toml& at : entry["hexes"].items()) {
            const Hex hex = readHex(at);
            if (m_featured.contains(hex))
                at.fail(tr("%1 has terrain already.").arg(written(hex)));
            m_featured |= hex;
            m_setup.ground.*hexes |= hex;
            if (walled)
                m_setup.ground.walls[hex] = readWalls(entry["walls"], hex);
        }
    }

    void readArmy(Side side)
    {
        using resolver::commands_colors::mostCommand;
        using resolver::commands_colors::mostUnits;
        const Toml& table = m_file.side(side);
        auto& army = m_setup.armies[side];
        army.command = table["hand"].integer(1, mostCommand);
        army.bannersToWin = table["banners"].integer(1, mostUnits);
        for (const Toml& at : table.itemsAt("objectives"))
            army.objectives |= readHex(at);
        if (m_file.units(side).size() > mostUnits)
            table["units"].fail(
                tr("the board has room for %n unit(s) a side.", nullptr, mostUnits));
        for (const Toml& entry : m_file.units(side))
            readUnit(entry, side);
    }

    void readUnit(const Toml& entry, Side side)
    {
        entry.allowOnly({"troop", "at", "name", "leader", "blocks", "picked"});
        const QString& key = m_troopKeys[entry["troop"].oneOf(m_troopKeys)];
        const auto troop = readTroop(m_figures, key);
        const Hex hex = readHex(entry["at"]);
        requireRoom(entry, hex, m_units.first | m_units.second);
        m_units[side] |= hex;

        const Toml* ownBlocks = entry.find("blocks");
        const int blocks =
            ownBlocks ? ownBlocks->integer(1, resolver::commands_colors::mostBlocks) : troop.blocks;
        const bool models = troop.is(TroopClass::Elephants) || troop.is(TroopClass::Chariots)
                            || troop.is(TroopClass::Artillery);
        m_roster.addUnit(side, troop.troopClass, m_figures.label(key), m_file.nameIfAny(entry),
                         blocks
                             * (models ? 1 : m_figures.integer("basing.figures-a-block", 1, 100)));
        m_setup.pieces.push_back({side, hex, troop, blocks, entry.flagAt("picked")});
        if (entry.find("leader"))
            m_leaders.append({&entry, m_file.name(entry, "leader"), side, hex});
    }

    void addLeader(const Leader& leader)
    {
        using resolver::commands_colors::mostLeaders;
        requireRoom(*leader.entry, leader.hex,
                    m_units[opponent(leader.side)] | m_led.first | m_led.second);
        m_led[leader.side] |= leader.hex;
        const int number = m_led[leader.side].size();
        if (number > mostLeaders)
            leader.entry->fail(tr("a side may have %n leader(s) at most.", nullptr, mostLeaders));

        // Leaders who share a name must still be told apart in the log.
        const bool namesake = std::ranges::count(m_leaders, leader.name, &Leader::name) > 1;
        m_roster.addGeneral(leader.side, namesake ? tr("%1 %2 of %3")
                                                        .arg(leader.name, QString::number(number),
                                                             m_roster.sideName(leader.side))
                                                  : leader.name);
        m_setup.pieces.push_back({leader.side, leader.hex});
    }

    void requireRoom(const Toml& entry, Hex hex, HexSet taken) const
    {
        if (taken.contains(hex))
            entry.fail(tr("%1 is taken by another piece.").arg(written(hex)));
        if (m_setup.ground.impassable().contains(hex))
            entry.fail(tr("%1 is impassable.").arg(written(hex)));
    }

    const ScenarioFile& m_file;
    const Figures& m_figures;
    Roster& m_roster;
    const QStringList m_troopKeys;
    Setup m_setup;
    HexSet m_featured;
    PerSide<HexSet> m_units;
    PerSide<HexSet> m_led;
    QList<Leader> m_leaders;
};

} // namespace

QList<GroundKind> groundKinds()
{
    return {{"forest", &Ground::forest},
            {"hill", &Ground::hills},
            {"steep-hill", &Ground::steepHills},
            {"broken-ground", &Ground::broken},
            {"ford", &Ground::fords},
            {"water", &Ground::water},
            {"marsh", &Ground::marsh},
            {"camp", &Ground::camps},
            {"rampart", &Ground::ramparts}};
}

Setup readSetup(const ScenarioFile& file, const Figures& figures, Roster& roster)
{
    file.allowOnly({"terrain"}, {"hand", "banners", "leaders", "objectives"});
    return SetupReader(file, figures, roster).read();
}

} // namespace model::commands_colors
