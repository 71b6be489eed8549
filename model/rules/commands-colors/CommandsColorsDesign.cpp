#include "model/base/Spelling.h"
#include "model/design/GridDesign.h"
#include "model/rules/commands-colors/CommandsColors.h"
#include "model/rules/commands-colors/CommandsColorsFigures.h"

using namespace resolver;

namespace model {
namespace {

class CommandsColorsDesign final : public GridDesign
{
    Q_DECLARE_TR_FUNCTIONS(CommandsColors)

public:
    explicit CommandsColorsDesign(const Figures& figures)
        : GridDesign(figures, grid())
    {
        using namespace resolver::commands_colors;
        for (TroopType& troop : offer().troops) {
            m_blocks.insert(troop.key,
                            model::commands_colors::readTroop(figures, troop.key).blocks);
            if (troop.key == u"heavy-infantry")
                troop.words = {"legionaries", "hoplites"};
        }
        offer().impassable = {Terrain::Water, Terrain::SteepHill};
        offer().generalsList = "leaders";
        offer().mostGenerals = mostLeaders;
        offer().loneGenerals = true;
        offer().strengthKey = "blocks";
        offer().unitSettings = {Setting::number("blocks", tr("Blocks"), 1, mostBlocks),
                                Setting::flag("picked", tr("Picked troops"))};
        offer().sideSettings = {
            Setting::number("hand", tr("Cards in hand"), 1, mostCommand).required(),
            Setting::number("banners", tr("Banners to win"), 1, mostUnits).required()};
        offer().turnLimit = "victory.turns";
        offer().noMansLand = Hex::at(5, 0).centre().y - Hex::at(2, 0).centre().y;
    }

    void listGenerals(ScenarioDocument& document, Side side) const override
    {
        QList<TomlValue> leaders;
        for (TomlValue& unit : document.editSide(side).edit("units").editItems()) {
            if (!unit.has("leader"))
                continue;
            leaders.append(TomlValue::table({{"name", unit["leader"]}, {"at", unit["at"]}}));
            unit.remove("leader");
        }
        if (!leaders.isEmpty())
            document.editSide(side).set(
                "leaders", TomlValue::list(leaders + document.side(side)["leaders"].items()));
    }

    QList<qsizetype> hosts(const ScenarioDocument& document, Side side) const override
    {
        QList<TomlValue> hexes;
        for (const TomlValue& unit : document.units(side))
            hexes.append(unit["at"]);
        QList<qsizetype> hosts;
        for (const TomlValue& leader : document.side(side)["leaders"].items())
            hosts.append(hexes.indexOf(leader["at"]));
        return hosts;
    }

    void attach(ScenarioDocument& document, const EntryId& general, qsizetype unit) const override
    {
        const TomlValue hex = document.units(general.side)[unit]["at"];
        document.editEntry(general).set("at", hex);
    }

    void allowForLosses(ScenarioDocument& document, Side side, double /*share*/) const override
    {
        const auto units = static_cast<int>(document.units(side).size());
        if (document.side(opponent(side))["banners"].integer() > units)
            document.editSide(opponent(side)).set("banners", units);
    }

    void readUnit(const TomlValue& entry, LineUp::Piece& unit) const override
    {
        if (entry["picked"].flag())
            unit.grade = TroopGrade::Veteran;
    }

    /// Five cards in hand, and banners for two in five of the smaller army, as the built-in
    /// scenarios ask.
    void complete(ScenarioDocument& document, Side side) const override
    {
        const auto units = static_cast<int>(
            std::min(document.units(Side::First).size(), document.units(Side::Second).size()));
        TomlValue& army = document.editSide(side);
        if (!army.has("hand"))
            army.set("hand", 5);
        const int banners = army["banners"].integer();
        if (banners == 0 || (units > 0 && (banners == blankBanners || banners > units)))
            army.set("banners", units == 0 ? blankBanners : (2 * units + 4) / 5);
    }

private:
    static constexpr int blankBanners = 5;

    static Grid grid()
    {
        const Length width = Hex::at(0, 1).centre().x - Hex::at(0, 0).centre().x;
        Grid grid{.cells = {},
                  .size = Hex::boardSize(),
                  .cellWidth = width,
                  .positionKey = "at",
                  .unitSize = {width * 4 / 5, width / 2},
                  .unitRoom = {width, Hex::at(1, 0).centre().y - Hex::at(0, 0).centre().y},
                  .terrainWords = {{Terrain::Wood, "forest"},
                                   {Terrain::Hill, "hill"},
                                   {Terrain::SteepHill, "steep-hill"},
                                   {Terrain::Rough, "broken-ground"},
                                   {Terrain::Ford, "ford"},
                                   {Terrain::Water, "water"},
                                   {Terrain::Marsh, "marsh"},
                                   {Terrain::Camp, "camp"},
                                   {Terrain::Entrenchment, "rampart"}}};
        for (int index = 0; index < Hex::count; ++index) {
            const Hex hex(index);
            const auto corners = hex.corners();
            grid.cells.append({TomlValue::list({hex.row(), hex.column()}),
                               hex.centre(),
                               {.outline = {corners.begin(), corners.end()}, .cell = hex.cell()}});
        }
        return grid;
    }

    int usualStrength(const TroopType& troop) const override { return m_blocks.value(troop.key); }

    int strengthOf(const TomlValue& unit) const override
    {
        const TroopType* troop = troopOf(unit);
        return std::clamp(unit["blocks"].integer(troop ? m_blocks.value(troop->key) : 1), 1,
                          resolver::commands_colors::mostBlocks);
    }

    TomlValue terrainLists(const ScenarioDocument& document) const override
    {
        TomlValue lists;
        for (const TomlValue& entry : document.root()["terrain"].items())
            lists.edit(asKey(entry["kind"].text())).editItems() += entry["hexes"].items();
        return lists;
    }

    /// Entries keep their other keys. A new rampart faces the further edge of the board.
    void setTerrainLists(ScenarioDocument& document, const TomlValue& lists) const override
    {
        TomlValue fresh = lists;
        QList<TomlValue> entries = document.root()["terrain"].items();
        for (TomlValue& entry : entries) {
            QList<TomlValue>& wanted = fresh.edit(asKey(entry["kind"].text())).editItems();
            entry.edit("hexes").editItems().removeIf(
                [&](const TomlValue& hex) { return !wanted.removeOne(hex); });
        }
        for (const QString& kind : fresh.keys()) {
            for (const TomlValue& hex : fresh[kind].items()) {
                const bool isUpper = hex.at(0).integer() < Hex::rows / 2;
                const TomlValue walls = kind != u"rampart" ? TomlValue()
                                        : isUpper ? TomlValue::list({"lower-left", "lower-right"})
                                                  : TomlValue::list({"upper-left", "upper-right"});
                const auto like = std::ranges::find_if(entries, [&](const TomlValue& entry) {
                    return entry["kind"].text() == kind && entry["walls"] == walls;
                });
                TomlValue& entry = like != entries.end() ? *like
                                                         : entries.emplace_back(TomlValue::table(
                                                             {{"kind", kind}, {"walls", walls}}));
                entry.edit("hexes").editItems().append(hex);
            }
        }
        entries.removeIf([](const TomlValue& entry) { return entry["hexes"].items().isEmpty(); });
        document.editRoot().set("terrain",
                                entries.isEmpty() ? TomlValue() : TomlValue::list(entries));
    }

    QHash<QString, int> m_blocks;
};

} // namespace

std::unique_ptr<Design> CommandsColors::design(const Figures& figures) const
{
    return std::make_unique<CommandsColorsDesign>(figures);
}

} // namespace model
