#include "model/base/Spelling.h"
#include "model/design/GridDesign.h"
#include "model/rules/lost-battles/LostBattles.h"
#include "model/rules/lost-battles/LostBattlesFigures.h"
#include "model/rules/lost-battles/PieceCode.h"
#include "model/rules/lost-battles/ScoreSheets.h"

using namespace resolver;
using model::lost_battles::PieceCode;

namespace model {
namespace {

class LostBattlesDesign final : public GridDesign
{
    Q_DECLARE_TR_FUNCTIONS(LostBattles)

public:
    explicit LostBattlesDesign(const Figures& figures)
        : GridDesign(figures, grid(figures))
    {
        offer().troops.clear();
        QList<Setting::Choice> generals;
        for (const PieceCode& code : PieceCode::all()) {
            if (code.general()) {
                generals.append({code.letters(), code.name()});
                continue;
            }
            // "Veteran heavy infantry" is heavy-infantry to other rules.
            const QString name = asKey(code.name());
            offer().troops.append({code.letters(),
                                   code.name(),
                                   code.troopClass(),
                                   static_cast<TroopGrade>(code.unit()->quality),
                                   {name, name.section(u'-', 1)},
                                   code.letters()});
            m_bulks.insert(code.letters(), lost_battles::readTroop(figures, *code.unit()).bulk);
        }
        QList<Setting::Choice> zones;
        for (const Zone zone : ZoneSet::all())
            zones.append({nameFor(zone), nameFor(zone)});

        offer().impassable = {Terrain::SteepHill};
        offer().generalsList = "generals";
        offer().generalSettings = {Setting::choice("type", tr("Type"), generals).required()};
        offer().sideSettings = {
            Setting::choice("key-zone", tr("Key zone"), zones).orElse(tr("None")),
            Setting::choice("camp", tr("Camp"), zones).orElse(tr("None")),
            Setting::flag("fatigued", tr("Fatigued"))};
        offer().turnLimit = "battle.turns";
        offer().turnStep = 90;
        offer().noMansLand = zoneWidth / 4;
    }

    const TroopType* troopOf(const TomlValue& unit) const override
    {
        const auto code = PieceCode::find(unit["troop"].text());
        return code ? Design::troopOf(TomlValue::table({{"troop", code->letters()}})) : nullptr;
    }

    std::shared_ptr<Notation> ownNotation() const override
    {
        return lost_battles::codeNotation(figuresInForce());
    }

    std::vector<Area> ground(const ScenarioDocument& document) const override
    {
        std::vector<Area> areas = GridDesign::ground(document);
        for (const Side side : bothSides) {
            if (const qsizetype cell = cellOf(document.side(side)["key-zone"]); cell >= 0)
                areas[cell].standard = side;
        }
        return areas;
    }

    QList<qsizetype> hosts(const ScenarioDocument& document, Side side) const override
    {
        const QList<TomlValue>& units = document.units(side);
        QList<qsizetype> hosts;
        for (const TomlValue& general : document.side(side)["generals"].items()) {
            const auto host = std::ranges::find_if(units, [&](const TomlValue& unit) {
                return (!general.has("zone") || cellOf(general["zone"]) == cellOf(unit["zone"]))
                       && (!general.has("with")
                           || PieceCode::find(general["with"].text())
                                  == PieceCode::find(unit["troop"].text()));
            });
            hosts.append(host == units.end() ? -1 : host - units.begin());
        }
        return hosts;
    }

    void attach(ScenarioDocument& document, const EntryId& general, qsizetype unit) const override
    {
        if (hosts(document, general.side)[general.index] == unit
            && document.entry(general).has("zone"))
            return;
        const TomlValue host = document.units(general.side)[unit];
        document.editEntry(general).set("zone", host["zone"]);
        document.editEntry(general).set("with", host["troop"]);
    }

    void readUnit(const TomlValue& entry, LineUp::Piece& unit) const override
    {
        if (!entry.has("zone") && !entry.has("arrives"))
            unit.at.reset();
    }

    void readGeneral(const TomlValue& entry, LineUp::Piece& general) const override
    {
        if (const auto code = PieceCode::find(entry["type"].text()))
            general.troops = {asKey(code->name())};
    }

    void writeGeneral(const LineUp::Piece& general, TomlValue& entry) const override
    {
        // An army's commands come mostly from its generals, so one with no rating is average.
        entry.set("type", "AC");
        for (const QString& word : general.troops) {
            if (const auto code = PieceCode::find(word); code && code->general())
                return entry.set("type", code->letters());
        }
    }

    void complete(ScenarioDocument& document, Side side) const override
    {
        const Zone middle = zoneAt(zoneColumns / 2, side == Side::First ? 1 : 2);
        if (!document.side(side).has("key-zone"))
            document.editSide(side).set("key-zone", nameFor(middle));
    }

private:
    static QString nameFor(Zone zone) { return QString::fromStdString(nameOf(zone)); }
    static QStringList headingWords() { return {"north", "east", "south", "west"}; }

    static Grid grid(const Figures& figures)
    {
        Grid grid{.cells = {},
                  .size = {zoneWidth * zoneColumns, zoneWidth * zoneRows},
                  .cellWidth = zoneWidth,
                  .positionKey = "zone",
                  .unitSize = {zoneWidth * 3 / 10, zoneWidth * 3 / 20},
                  .unitRoom = {zoneWidth / 3, zoneWidth / 5},
                  .capacity = lost_battles::readFigures(figures).zoneRoom,
                  .terrainWords = {{Terrain::Hill, "hill"},
                                   {Terrain::Wood, "wood"},
                                   {Terrain::Marsh, "marsh"},
                                   {Terrain::Ford, "stream"},
                                   {Terrain::Water, "river"},
                                   {Terrain::SteepHill, "impassable"}}};
        for (const Zone zone : ZoneSet::all()) {
            const Polygon square = Polygon::of(Box({centreOf(zone)}, zoneWidth, zoneWidth));
            grid.cells.append({nameFor(zone),
                               centreOf(zone),
                               {.outline = square.corners(),
                                .cell = resolver::cellOf(zone),
                                .name = nameOf(zone)}});
        }
        return grid;
    }

    int bulkOf(const TomlValue& unit) const override
    {
        const TroopType* troop = troopOf(unit);
        return troop ? m_bulks.value(troop->key) : 1;
    }

    std::optional<Facing> facingOf(const TomlValue& unit) const override
    {
        const auto heading = findWord(unit["facing"].text(), headingWords());
        return heading ? std::optional(resolver::facingOf(static_cast<Heading>(*heading)))
                       : std::nullopt;
    }

    void setFacing(TomlValue& unit, std::optional<Facing> facing) const override
    {
        unit.set("facing", facing ? headingWords()[facing->degrees() / 90] : TomlValue());
    }

    QHash<QString, int> m_bulks;
};

} // namespace

std::unique_ptr<Design> LostBattles::design(const Figures& figures) const
{
    return std::make_unique<LostBattlesDesign>(figures);
}

} // namespace model
