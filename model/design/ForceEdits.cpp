#include "model/design/ForceEdits.h"

#include "model/base/Limits.h"
#include "model/base/Spelling.h"
#include "model/design/Deployment.h"
#include "model/design/Kindred.h"
#include "model/design/MeasuredDesign.h"
#include "model/design/SideEdits.h"
#include "model/design/Sketch.h"

using namespace resolver;

namespace model {
namespace {

struct ForceWords
{
    Q_DECLARE_TR_FUNCTIONS(ForceEdits)
};

void attachAll(ScenarioDocument& document, const Design& design, Side side,
               const QList<qsizetype>& hosts)
{
    for (qsizetype index = 0; index < hosts.size(); ++index) {
        if (hosts[index] >= 0)
            design.attach(document, {side, design.repertoire().generalsList, index}, hosts[index]);
    }
}

void settleOrRefuse(ScenarioDocument& document, const Design& design,
                    const QList<Placing>& placings)
{
    ScenarioDocument settled = document;
    if (!design.settle(settled, placings))
        throw InputError(ForceWords::tr("There is no room on the table for that."));
    document = settled;
}

Pose poseOf(const ScenarioDocument& document, const Design& design, const EntryId& id)
{
    return design.pieceOf(document, id).footprint.pose();
}

/// -1 if every unit is among those left out.
qsizetype nearestUnit(const ScenarioDocument& document, const Design& design, Side side, Point to,
                      const QList<qsizetype>& leftOut = {})
{
    qsizetype nearest = -1;
    std::int64_t least = 0;
    for (qsizetype index = 0; index < document.units(side).size(); ++index) {
        const auto away = squared(poseOf(document, design, EntryId::unit(side, index)).at - to);
        if ((nearest < 0 || away < least) && !leftOut.contains(index)) {
            nearest = index;
            least = away;
        }
    }
    return nearest;
}

/// The units that no general should be sent to: those that have one, and those yet to arrive.
QList<qsizetype> unfitToJoin(const ScenarioDocument& document, Side side, QList<qsizetype> led)
{
    for (qsizetype index = 0; index < document.units(side).size(); ++index) {
        if (document.units(side)[index]["arrives"].integer() > 1)
            led.append(index);
    }
    return led;
}

/// One with no general: of his command if possible, then no skirmishers, then far from other
/// generals or, for the first, near the middle.
qsizetype unitToJoin(const ScenarioDocument& document, const Design& design, Side side,
                     const QString& command, const QList<qsizetype>& led)
{
    const auto placeOf = [&](qsizetype unit) {
        return poseOf(document, design, EntryId::unit(side, unit)).at;
    };
    QList<Point> others;
    for (const qsizetype unit : led) {
        if (unit >= 0)
            others.append(placeOf(unit));
    }
    qsizetype best = -1;
    std::tuple<bool, bool, Length> bestMerit;
    for (qsizetype index = 0; index < document.units(side).size(); ++index) {
        const TomlValue& unit = document.units(side)[index];
        const TroopType* troop = design.troopOf(unit);
        const Point at = placeOf(index);
        Length apart = others.isEmpty() ? -abs(at.x - design.size(document).x / 2) : longestTable;
        for (const Point other : others)
            apart = std::min(apart, distance(at, other));
        const std::tuple merit(unit["command"].text() == command,
                               troop && troop->troopClass != TroopClass::Skirmishers, apart);
        if (!led.contains(index) && (best < 0 || merit > bestMerit)) {
            best = index;
            bestMerit = merit;
        }
    }
    return best;
}

void moveGeneral(ScenarioDocument& document, const Design& design, const Placing& placing)
{
    const Side side = placing.entry.side;
    QList<qsizetype> taken = design.hosts(document, side);
    taken.remove(placing.entry.index);
    const Sketch sketch(document, design);
    const auto under = std::ranges::find_if(sketch.board.pieces, [&](const Piece& piece) {
        return piece.side == side && piece.troopClass != TroopClass::General
               && piece.footprint.squaredDistanceTo(placing.pose.at) == 0;
    });
    qsizetype host = under == sketch.board.pieces.end() ? -1 : sketch.entryOf(under->id).index;
    if (host < 0 && !design.measured()) {
        const qsizetype nearest = nearestUnit(document, design, side, placing.pose.at);
        if (nearest >= 0
            && design.position(poseOf(document, design, EntryId::unit(side, nearest)).at)
                   == design.position(placing.pose.at))
            host = nearest;
    }
    if (host < 0 && design.repertoire().loneGenerals)
        return settleOrRefuse(document, design, {placing});
    if (host < 0 || taken.contains(host))
        host = nearestUnit(document, design, side, placing.pose.at, taken);
    if (host >= 0)
        design.attach(document, placing.entry, host);
}

void removeUnit(ScenarioDocument& document, const Design& design, const EntryId& unit)
{
    design.listGenerals(document, unit.side);
    QList<qsizetype> hosts = design.hosts(document, unit.side);
    const Point at = poseOf(document, design, unit).at;
    QList<qsizetype> taken = unfitToJoin(document, unit.side, hosts) << unit.index;
    const auto newHost = [&] {
        return taken.emplace_back(nearestUnit(document, design, unit.side, at, taken));
    };

    for (qsizetype general = hosts.size() - 1; general >= 0; --general) {
        const bool isStranded = hosts[general] == unit.index;
        if (isStranded)
            hosts[general] = newHost();
        if (isStranded && hosts[general] < 0) {
            hosts.remove(general);
            document.editSide(unit.side)
                .edit(design.repertoire().generalsList)
                .editItems()
                .remove(general);
        } else if (hosts[general] > unit.index) {
            --hosts[general];
        }
    }
    document.editSide(unit.side).edit("units").editItems().remove(unit.index);
    attachAll(document, design, unit.side, hosts);
}

} // namespace

void keepingGenerals(ScenarioDocument& document, const Design& design,
                     const std::function<void()>& edit)
{
    const PerSide<QList<qsizetype>> hosts{design.hosts(document, Side::First),
                                          design.hosts(document, Side::Second)};
    edit();
    for (const Side side : bothSides)
        attachAll(document, design, side, hosts[side]);
}

void itemise(ScenarioDocument& document, const Design& design)
{
    for (const Side side : bothSides) {
        design.listGenerals(document, side);
        QList<TomlValue> units;
        for (TomlValue unit : document.units(side)) {
            const int count = unit["count"].integer(1);
            if (count < 1 || units.size() + count > limits::unitsPerSide) {
                // It is left for the rules to refuse.
                units.append(unit);
                continue;
            }
            unit.remove("count");
            const TomlValue name = unit["name"];
            for (int number = 1; number <= count; ++number) {
                if (count > 1 && name.isText())
                    unit.set("name", name.text() + u' ' + QString::number(number));
                units.append(unit);
            }
        }
        document.editSide(side).set("units", TomlValue::list(units));
    }
}

EntryId addUnit(ScenarioDocument& document, const Design& design, Side side, TomlValue unit,
                std::optional<Pose> wanted)
{
    if (document.units(side).size() >= limits::unitsPerSide)
        throw InputError(
            ForceWords::tr("A side is limited to %1 units.").arg(limits::unitsPerSide));
    const Pose pose = wanted ? *wanted : placeInLine(document, design, side, unit);
    if (const qsizetype next = nearestUnit(document, design, side, pose.at);
        next >= 0 && !unit.has("command"))
        unit.set("command", document.units(side)[next]["command"]);

    ScenarioDocument larger = document;
    larger.editSide(side).edit("units").editItems().append(unit);
    EntryId added = EntryId::unit(side, document.units(side).size());
    settleOrRefuse(larger, design, {{added, pose}});
    attachAll(larger, design, side, design.hosts(document, side));
    document = larger;
    return added;
}

EntryId duplicateUnit(ScenarioDocument& document, const Design& design, const EntryId& unit)
{
    design.listGenerals(document, unit.side);
    TomlValue copy = document.entry(unit);
    copy.remove("name");
    copy.remove("count");
    return addUnit(document, design, unit.side, copy, poseOf(document, design, unit));
}

EntryId addGeneral(ScenarioDocument& document, const Design& design, Side side,
                   const LineUp::Piece& general)
{
    const Repertoire& repertoire = design.repertoire();
    if (repertoire.generalsList.isEmpty()) {
        TomlValue entry = TomlValue::table({{"troop", troopFor(general, repertoire).key}});
        design.writeUnit(general, entry);
        const auto beside =
            general.with < 0
                ? std::nullopt
                : std::optional(poseOf(document, design, EntryId::unit(side, general.with)));
        return addUnit(document, design, side, entry, beside);
    }
    const QList<qsizetype> led = design.hosts(document, side);
    if (led.size() >= repertoire.mostGenerals) {
        throw InputError(ForceWords::tr("Under these rules an army has at most %n general(s).",
                                        nullptr, repertoire.mostGenerals));
    }
    const QList<qsizetype> unfit = unfitToJoin(document, side, led);
    const qsizetype host = general.with >= 0 && !unfit.contains(general.with)
                               ? general.with
                               : unitToJoin(document, design, side, general.command, unfit);
    if (host < 0)
        throw InputError(ForceWords::tr("A general needs a unit to join. Add one first."));

    const QString wanted = general.name.isEmpty()
                               ? ForceWords::tr("General of %1").arg(document.sideName(side))
                               : general.name;
    QList<TomlValue>& generals = document.editSide(side).edit(repertoire.generalsList).editItems();
    QStringList names;
    for (const TomlValue& other : std::as_const(generals))
        names.append(other["name"].text());
    generals.append(TomlValue::table({{"name", unusedName(wanted, names)}}));
    design.writeGeneral(general, generals.last());
    EntryId added{side, repertoire.generalsList, generals.size() - 1};
    design.attach(document, added, host);
    return added;
}

void movePieces(ScenarioDocument& document, const Design& design, const QList<Placing>& placings)
{
    QList<Placing> units = placings;
    units.removeIf([](const Placing& placing) { return !placing.entry.isUnit(); });
    ScenarioDocument moved = document;
    keepingGenerals(moved, design, [&] { settleOrRefuse(moved, design, units); });
    for (const Placing& placing : placings) {
        // In a group, a general goes with his unit.
        if (!placing.entry.isUnit()
            && (units.isEmpty()
                || design.hosts(moved, placing.entry.side)[placing.entry.index] < 0))
            moveGeneral(moved, design, placing);
    }
    document = moved;
}

void amendPieces(ScenarioDocument& document, const Design& design, const QList<EntryId>& entries,
                 const QString& key, const TomlValue& value)
{
    ScenarioDocument amended = document;
    keepingGenerals(amended, design, [&] {
        QList<Placing> changed;
        for (const EntryId& id : entries) {
            const Box before = design.pieceOf(amended, id).footprint;
            TomlValue& entry = amended.editEntry(id);
            entry.set(key, value);
            // An ambush is sprung on a turn.
            if (key == u"ambush" && value.flag() && !entry.has("arrives"))
                entry.set("arrives", 3);
            if (key == u"arrives" && value.isNull())
                entry.remove("ambush");
            if (const Box after = design.pieceOf(amended, id).footprint;
                id.isUnit() && (after != before || key == u"troop"))
                changed.append({id, after.pose()});
        }
        settleOrRefuse(amended, design, changed);
    });
    document = amended;
}

void removePieces(ScenarioDocument& document, const Design& design, QList<EntryId> entries)
{
    // From the end, so that the rest keep their places; generals before their units.
    std::ranges::sort(entries, {},
                      [](const EntryId& id) { return std::pair(id.isUnit(), -id.index); });
    for (const EntryId& id : std::as_const(entries)) {
        if (!id.isUnit())
            document.editSide(id.side).edit(id.list).editItems().remove(id.index);
        else if (const int count = document.entry(id)["count"].integer(1); count > 1)
            document.editEntry(id).set("count", count - 1);
        else
            removeUnit(document, design, id);
    }
    for (const Side side : bothSides) {
        if (std::ranges::count(entries, side, &EntryId::side) > 0)
            dropEmptyCommands(document, side);
    }
}

void resettle(ScenarioDocument& document, const Design& design)
{
    const Bounds table = Bounds{{}, design.size(document)}.grown(hair);
    QList<Polygon> barred;
    for (const Area& area : design.ground(document)) {
        if (design.repertoire().impassable.contains(area.terrain))
            barred.emplace_back(area.outline);
    }
    const Sketch sketch(document, design);
    QList<Placing> misplaced;
    for (const Piece& piece : sketch.board.pieces) {
        const Box& box = piece.footprint;
        const bool stands =
            table.contains(box.bounds().least) && table.contains(box.bounds().most)
            && std::ranges::none_of(barred, [&](const Polygon& area) { return area.meets(box); });
        if (!stands && piece.with == PieceId::None)
            misplaced.append({sketch.entryOf(piece.id), box.pose()});
    }
    keepingGenerals(document, design, [&] { design.settle(document, misplaced); });
}

void resizeTable(ScenarioDocument& document, const MeasuredDesign& design, Point size)
{
    const Point shift = (size - design.size(document)) / 2;
    const Sketch sketch(document, design);
    QList<Placing> placings;
    for (const Piece& piece : sketch.board.pieces) {
        if (piece.with == PieceId::None)
            placings.append({sketch.entryOf(piece.id),
                             {piece.footprint.centre() + shift, piece.footprint.facing()}});
    }

    ScenarioDocument resized = document;
    resized.editRoot().set("table", design.position(size));
    for (qsizetype feature = 0; feature < document.root()["terrain"].items().size(); ++feature)
        design.moveFeature(resized, feature, shift);
    const auto carry = [&](TomlValue& table, const QString& key) {
        if (const auto from = design.pointOf(table[key])) {
            const Point to = *from + shift;
            table.set(key, design.position({std::min(to.x, size.x), std::min(to.y, size.y)}));
        }
    };
    for (qsizetype index = 0; index < document.root()["objectives"].items().size(); ++index)
        carry(resized.editRoot().edit("objectives").editItems()[index], "at");
    for (const Side side : bothSides) {
        for (const QString& key : document.side(side).keys()) {
            if (!document.side(side)[key].at(0).isTable())
                carry(resized.editSide(side), key);
        }
    }
    settleOrRefuse(resized, design, placings);
    document = resized;
}

} // namespace model
