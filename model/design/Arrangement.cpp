#include "model/design/Arrangement.h"

#include "model/base/Spelling.h"
#include "model/base/TroopClasses.h"
#include "model/design/Deployment.h"
#include "model/design/ForceEdits.h"
#include "model/design/Kindred.h"
#include "model/design/MeasuredDesign.h"
#include "model/design/SideEdits.h"
#include "model/scenarios/TerrainFile.h"

using namespace resolver;

namespace model {
namespace {

Length shareOf(Length whole, double share)
{
    return Length::fromTicks(std::llround(static_cast<double>(whole.ticks()) * share));
}

class BattleWriter
{
    Q_DECLARE_TR_FUNCTIONS(Arrangement)

public:
    BattleWriter(ScenarioDocument& document, const Design& design)
        : m_document(document)
        , m_design(design)
    {
    }

    static QString titleOf(const LineUps& sides)
    {
        return tr("%1 against %2").arg(sides.first.name, sides.second.name);
    }

    /// The troops, with no places yet. Returns the army as the rules have organised it.
    LineUp enlist(Side side, LineUp army)
    {
        m_design.organise(army, m_document.editSide(side));
        QList<TomlValue> commands;
        QStringList names;
        const auto addCommand = [&](const LineUp::Command& command) {
            if (command.name.isEmpty() || findWord(command.name, names))
                return;
            names.append(command.name);
            commands.append(TomlValue::table(
                {{"name", command.name}, {"briefing", TomlValue::unlessEmpty(command.briefing)}}));
        };
        std::ranges::for_each(army.commands, addCommand);

        QList<TomlValue> units;
        for (const LineUp::Piece& unit : std::as_const(army.units)) {
            addCommand({unit.command});
            units.append(entryFor(unit));
        }
        TomlValue& table = m_document.editSide(side);
        table.set("commands", commands.isEmpty() ? TomlValue() : TomlValue::list(commands));
        table.set("units", TomlValue::list(units));
        table.remove(m_design.repertoire().generalsList);
        dropEmptyCommands(m_document, side);
        return army;
    }

    void sizeTable(double frontages)
    {
        if (frontages <= 0)
            return m_design.makeRoom(m_document, roomToDeploy(m_document, m_design));
        const QList<TomlValue> units =
            m_document.units(Side::First) + m_document.units(Side::Second);
        double width = 0;
        for (const TomlValue& unit : units)
            width +=
                m_design.roomFor(unit).x.inInches() * frontages / static_cast<double>(units.size());
        m_design.makeRoom(m_document, {inches(std::min(width, longestTable.inInches())),
                                       roomToDeploy(m_document, m_design).y});
    }

    void lay(const QList<BattlePlan::Feature>& terrain)
    {
        for (const BattlePlan::Feature& feature : terrain) {
            const auto kind = terrainFor(feature.kind, m_design.repertoire());
            if (kind != feature.kind) {
                note(kind ? tr("Terrain changed: %1 to %2.")
                                .arg(terrainName(feature.kind), terrainName(*kind))
                          : tr("Terrain left out: %1.").arg(terrainName(feature.kind)));
            }
            std::vector<Point> corners;
            for (const QPointF share : feature.outline)
                corners.push_back(pointAt(share));
            if (kind && corners.size() >= 3)
                m_design.lay(m_document, *kind, Polygon(corners), feature.name);
        }
    }

    void place(const LineUps& sides)
    {
        QList<Placing> placings;
        QList<Side> unplaced;
        for (const Side side : bothSides) {
            const QList<LineUp::Piece>& units = sides[side].units;
            if (std::ranges::any_of(units, [](const LineUp::Piece& unit) { return !unit.at; })) {
                unplaced.append(side);
                continue;
            }
            for (qsizetype index = 0; index < units.size(); ++index)
                placings.append(
                    {EntryId::unit(side, index), {pointAt(*units[index].at), units[index].facing}});
        }
        drawApart(placings);
        // The line of battle has first choice, from the front. Skirmishers fit in round it.
        const Length middle = m_design.size(m_document).y / 2;
        std::ranges::stable_sort(placings, {}, [&](const Placing& placing) {
            const LineUp::Piece& unit = sides[placing.entry.side].units[placing.entry.index];
            return std::pair(unit.troopClass == TroopClass::Skirmishers,
                             abs(placing.pose.at.y - middle));
        });
        movePieces(m_document, m_design, placings);
        if (unplaced.size() > 1)
            return deployBoth(m_document, m_design);
        for (const Side side : bothSides) {
            if (unplaced.contains(side))
                deploy(m_document, m_design, side);
            else
                m_design.complete(m_document, side);
        }
    }

    void appoint(Side side, const QList<LineUp::Piece>& generals)
    {
        const qsizetype room =
            std::min<qsizetype>(m_design.repertoire().mostGenerals, m_document.units(side).size());
        for (const LineUp::Piece& general : generals.mid(0, room))
            addGeneral(m_document, m_design, side, general);
        QStringList spare;
        for (const LineUp::Piece& general : generals.mid(room))
            spare.append(general.name);
        if (!spare.isEmpty())
            note(tr("Generals left out: %1.").arg(spare.join(", ")));
    }

    void mark(const QList<BattlePlan::Objective>& objectives)
    {
        const double across =
            m_design.size(m_document).x.inInches() / m_design.unitOfLength().inInches();
        for (const BattlePlan::Objective& objective : objectives) {
            const int radius = qRound(objective.radius * across);
            m_document.editRoot()
                .edit("objectives")
                .editItems()
                .append(TomlValue::table(
                    {{"name", objective.name},
                     {"at", m_design.position(pointAt(objective.at))},
                     {"radius", m_design.measured() ? TomlValue(std::max(radius, 1)) : TomlValue()},
                     {"points", objective.points}}));
        }
    }

    const QStringList& notes() const { return m_notes; }

private:
    TomlValue entryFor(const LineUp::Piece& unit)
    {
        const TroopType& troop = troopFor(unit, m_design.repertoire());
        if (troop.troopClass != unit.troopClass)
            note(tr("%1 fight as %2.").arg(troopClassName(unit.troopClass), troop.name));
        TomlValue entry =
            TomlValue::table({{"troop", troop.key},
                              {"name", TomlValue::unlessEmpty(unit.name)},
                              {"command", TomlValue::unlessEmpty(unit.command)},
                              {"arrives", unit.arrives > 1 ? unit.arrives : TomlValue()},
                              {"ambush", unit.ambush ? true : TomlValue()}});
        m_design.setShareOfStrength(entry, unit.strength);
        if (unit.strength < 1 && m_design.repertoire().strengthKey.isEmpty())
            note(tr("Under these rules weakened units start at full strength."));
        m_design.writeUnit(unit, entry);
        return entry;
    }

    Point pointAt(QPointF share) const
    {
        const Point size = m_design.size(m_document);
        return {shareOf(size.x, share.x()), shareOf(size.y, share.y())};
    }

    /// Where the rules keep the armies further apart than they stand, each steps back as a body.
    void drawApart(QList<Placing>& placings) const
    {
        const MeasuredDesign* measured = m_design.measured();
        if (!measured)
            return;
        PerSide<Length> fronts{-longestTable, longestTable};
        for (const auto& [unit, pose] : std::as_const(placings)) {
            if (m_document.entry(unit).has("arrives") || m_document.entry(unit).has("ambush"))
                continue;
            const Bounds bounds =
                m_design.pieceOf(m_document, unit).footprint.movedTo(pose).bounds();
            fronts[unit.side] = unit.side == Side::First ? std::max(fronts.first, bounds.most.y)
                                                         : std::min(fronts.second, bounds.least.y);
        }
        const Length keep = measured->scale().keepFromEnemy;
        const Length step = std::clamp(keep + hair - (fronts.second - fronts.first), {}, keep) / 2;
        for (Placing& placing : placings)
            placing.pose.at.y += placing.entry.side == Side::First ? -step : step;
    }

    void note(const QString& text)
    {
        if (!m_notes.contains(text))
            m_notes.append(text);
    }

    ScenarioDocument& m_document;
    const Design& m_design;
    QStringList m_notes;
};

} // namespace

ScenarioDocument blankScenario(const RuleSet& rules, const QString& title,
                               const PerSide<QString>& sideNames)
{
    const auto side = [](const QString& name) {
        return TomlValue::table({{"name", name}, {"units", TomlValue::list()}});
    };
    const QString first = unusedName(sideNames.first, {});
    const TomlValue root = TomlValue::table(
        {{"title", unusedName(title, {})},
         {"rules", rules.id()},
         {"sides", TomlValue::list({side(first), side(unusedName(sideNames.second, {first}))})}});
    ScenarioDocument document(root.toFile(), Place(title));
    const auto design = designOf(document);
    design->makeRoom(document, {});
    for (const Side each : bothSides)
        design->complete(document, each);
    return document;
}

ScenarioDocument writeBattle(const BattlePlan& plan, const RuleSet& rules, QStringList* notes,
                             const HouseRules& house)
{
    ScenarioDocument document =
        blankScenario(rules, plan.title, {plan.sides.first.name, plan.sides.second.name});
    if (house) {
        Figures figures = rules.figures();
        house(rules, figures);
        document.setHouseRules(figures);
    }
    TomlValue& root = document.editRoot();
    root.set("first", plan.first ? document.sideName(*plan.first) : TomlValue());
    root.set("briefing", TomlValue::unlessEmpty(plan.briefing));
    root.set("secrets", TomlValue::unlessEmpty(plan.secrets));
    root.set("sources", TomlValue::unlessEmpty(plan.sources));

    const auto design = designOf(document);
    BattleWriter writer(document, *design);
    LineUps sides;
    for (const Side side : bothSides) {
        document.editSide(side).set("briefing", TomlValue::unlessEmpty(plan.sides[side].briefing));
        sides[side] = writer.enlist(side, plan.sides[side]);
    }
    writer.sizeTable(plan.frontages);
    writer.lay(plan.terrain);
    writer.place(sides);
    for (const Side side : bothSides)
        writer.appoint(side, sides[side].generals);
    writer.mark(plan.objectives);
    if (notes)
        *notes += writer.notes();
    return document;
}

ScenarioDocument arrangeBattle(const LineUps& sides, const RuleSet& rules, Landscape landscape,
                               Seed seed, const HouseRules& house)
{
    BattlePlan plan;
    plan.title = BattleWriter::titleOf(sides);
    plan.sides = sides;
    const auto design = rules.design(rules.figures());
    plan.terrain = terrainOf(landscape, design->repertoire(), seed);
    ScenarioDocument document = writeBattle(plan, rules, nullptr, house);
    design->furnish(document);
    return document;
}

void replaceArmy(ScenarioDocument& document, const Design& design, Side side, const LineUp& army)
{
    ScenarioDocument changed = document;
    BattleWriter writer(changed, design);
    const LineUp enlisted = writer.enlist(side, army);
    try {
        deploy(changed, design, side);
    } catch (const InputError&) {
        const Point size = design.size(changed);
        const Point room = roomToDeploy(changed, design);
        design.makeRoom(changed, {std::max(size.x, room.x), std::max(size.y, room.y)});
        deployBoth(changed, design);
    }
    writer.appoint(side, enlisted.generals);
    document = changed;
}

void replaceTerrain(ScenarioDocument& document, const Design& design, Landscape landscape,
                    Seed seed)
{
    document.editRoot().remove("terrain");
    BattleWriter(document, design).lay(terrainOf(landscape, design.repertoire(), seed));
    design.furnish(document);
    resettle(document, design);
}

} // namespace model
