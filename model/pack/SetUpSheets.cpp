#include "model/design/MeasuredDesign.h"
#include "model/fielding/PickList.h"
#include "model/pack/Parts.h"

using namespace resolver;

// What the game master lays out, and what he must bring to do it.
namespace model {
namespace {

struct SetUpWords
{
    Q_DECLARE_TR_FUNCTIONS(SetUpSheets)
};

/// A patch of ground that is not open.
struct Landmark
{
    QString kind;
    QString name;
    Point centre;
    Point size;
};

/// A measured board's areas start with the file's terrain and end with its objectives.
QList<Landmark> landmarksOf(const PartSource& source)
{
    const auto map = source.mapFor(Viewer::Umpire, 0);
    const TomlValue& file = source.battle.document().root();
    const qsizetype firstObjective =
        std::ssize(map.board.areas) - file["objectives"].items().size();
    QList<Landmark> all;
    qsizetype index = -1;
    for (const Area& area : map.board.areas) {
        const bool isObjective = ++index >= firstObjective;
        if (area.outline.empty() || (area.terrain == Terrain::Open && !area.objective))
            continue;
        const auto [left, right] = std::ranges::minmax(area.outline, {}, &Point::x);
        const auto [top, bottom] = std::ranges::minmax(area.outline, {}, &Point::y);
        const TomlValue& entry =
            isObjective ? file["objectives"].at(index - firstObjective) : file["terrain"].at(index);
        all.append({map.terrainNames.value(area.terrain, SetUpWords::tr("Objective")),
                    entry["name"].text(),
                    Point{left.x + right.x, top.y + bottom.y} / 2,
                    {right.x - left.x, bottom.y - top.y}});
    }
    return all;
}

QList<page::Map::Tick> ticksAlong(const PackBattle& battle)
{
    constexpr int mostTicks = 12;
    const Length longest = std::max(battle.size().x, battle.size().y);
    Length step = battle.rulerStep();
    while (step * mostTicks < longest)
        step = step * 2;
    QList<page::Map::Tick> ticks;
    for (Length at; at <= longest; at += step)
        ticks.append({at, battle.length(at)});
    return ticks;
}

QString boardText(const PackBattle& battle)
{
    if (battle.design().measured())
        return SetUpWords::tr("A table of %1").arg(battle.extent(battle.size()));
    return SetUpWords::tr("A board of %1, with spaces %2 across, or larger to suit your figures")
        .arg(battle.extent(battle.size()), battle.length(battle.design().unitOfLength()));
}

QList<page::Block> terrainPlaces(const PartSource& source)
{
    const PackBattle& battle = source.battle;
    const QList<Landmark> landmarks = landmarksOf(source);
    if (landmarks.isEmpty())
        return {};
    page::Grid grid;
    if (battle.design().measured()) {
        grid.headings = {SetUpWords::tr("Feature"), SetUpWords::tr("Centre"),
                         SetUpWords::tr("Across × down")};
        for (const auto& [kind, name, centre, size] : landmarks) {
            grid.rows.append(
                page::rowOf({name.isEmpty() ? kind : SetUpWords::tr("%1: %2").arg(kind, name),
                             battle.placeAt(centre), battle.extent(size)}));
        }
    } else {
        grid.headings = {SetUpWords::tr("Feature"), SetUpWords::tr("Place")};
        QMap<QString, QStringList> cells;
        for (const Landmark& landmark : landmarks)
            cells[landmark.kind].append(battle.placeAt(landmark.centre));
        for (const auto& [kind, names] : cells.asKeyValueRange())
            grid.rows.append(page::rowOf({kind, names.join(u", ")}));
    }
    return {page::Heading{SetUpWords::tr("Terrain")}, grid};
}

QString facingText(Facing facing)
{
    const QStringList square{SetUpWords::tr("up"), SetUpWords::tr("right"), SetUpWords::tr("down"),
                             SetUpWords::tr("left")};
    return facing.degrees() % 90 == 0 ? square.value(facing.degrees() / 90)
                                      : SetUpWords::tr("%1°").arg(facing.degrees());
}

QList<page::Block> unitPlaces(const PackBattle& battle, Side side)
{
    const bool faces = battle.design().repertoire().turnStep > 0;
    page::Grid grid{.headings = {SetUpWords::tr("Unit"), SetUpWords::tr("Place")}, .wideColumn = 0};
    if (faces)
        grid.headings.append(SetUpWords::tr("Faces"));
    for (const PackUnit& unit : battle.units()) {
        if (unit.side == side) {
            grid.rows.append(
                page::rowOf({(QStringList{unit.name} + battle.remarksOn(unit)).join(u", "),
                             battle.placeOf(unit), facingText(unit.piece.footprint.facing())})
                    .first(grid.headings.size()));
        }
    }
    return {page::Heading{battle.sideName(side)}, grid};
}

QString howPlacesAreGiven(const PackBattle& battle)
{
    const MeasuredDesign* measured = battle.design().measured();
    if (!measured)
        return SetUpWords::tr("Places are named as on the set-up map.");
    return measured->scale().atFront
               ? SetUpWords::tr(
                   "Measure from the map's top left corner, across and then down, to "
                   "the middle of a unit's front edge. Degrees run clockwise from the top.")
               : SetUpWords::tr("Measure from the map's top left corner, across and then down, to "
                                "the centre of a stand.");
}

QStringList terrainToPack(const PartSource& source)
{
    const PackBattle& battle = source.battle;
    QMap<QString, QStringList> sizes;
    for (const Landmark& landmark : landmarksOf(source))
        sizes[landmark.kind].append(battle.extent(landmark.size));
    QStringList lines{boardText(battle)};
    for (const auto& [kind, each] : sizes.asKeyValueRange()) {
        const QString counted = SetUpWords::tr("%1 × %2").arg(QString::number(each.size()), kind);
        lines.append(battle.design().measured()
                         ? SetUpWords::tr("%1: %2").arg(counted, each.join(u"; "))
                         : counted);
    }
    return lines;
}

/// The pick list has a column for the box, which here becomes a heading.
page::Grid figuresToPack(const Fielding& fielding)
{
    QList<QStringList> rows = pickList(fielding);
    page::Grid grid{rows.takeFirst()};
    grid.headings.first().clear();
    grid.wideColumn = 1;
    QString current;
    for (qsizetype index = 0; index < rows.size(); ++index) {
        const QString box = rows[index].first();
        const QString heading = index >= fielding.takes.size() ? SetUpWords::tr("Missing")
                                : box.isEmpty()                ? SetUpWords::tr("Not in a box")
                                                               : SetUpWords::tr("Box: %1").arg(box);
        if (std::exchange(current, heading) != heading)
            grid.startSection(heading);
        grid.rows.append(page::rowOf(rows[index]));
        grid.rows.last().first() = {{}, 1};
    }
    return grid;
}

} // namespace

QList<Handout> setUpSheets(const PartSource& source)
{
    const PackBattle& battle = source.battle;
    Handout map{.title = packPartName(PackPart::SetUp),
                .readers = PartSource::forGameMaster(),
                .format = Handout::Format::Wide};
    page::Map picture = source.mapFor(Viewer::Umpire, 142);
    if (battle.design().measured())
        picture.ticks = ticksAlong(battle);
    map.add({page::Text{boardText(battle)}, picture});

    Handout places{SetUpWords::tr("Set-up measurements"), PartSource::forGameMaster()};
    places.add({page::Text{howPlacesAreGiven(battle)}});
    places.add(terrainPlaces(source) + unitPlaces(battle, Side::First)
                   + unitPlaces(battle, Side::Second),
               2);
    return {map, places};
}

Handout packingList(const PartSource& source)
{
    constexpr auto toTick = page::List::Bullet::Box;
    const auto players = static_cast<int>(source.scenario.commands.size());
    Handout sheet{packPartName(PackPart::Packing), PartSource::forGameMaster()};
    sheet.add({page::List{fieldingSummary(source.fielding)}});
    sheet.add({figuresToPack(source.fielding)});
    if (totalsOf(source.fielding).toBuy > 0) {
        sheet.add({page::Text{SetUpWords::tr("What is missing is not in your collection in Muster. "
                                             "The pack's counters can stand in for it."),
                              page::Text::Style::Note}});
    }
    const QStringList stationery{
        SetUpWords::tr("%n pencil(s), and an eraser", nullptr, players + 1),
        SetUpWords::tr("Coins for the tracks"),
        SetUpWords::tr("This pack, with its labels cut out"), SetUpWords::tr("The rule book")};
    sheet.add({page::Heading{SetUpWords::tr("Table and terrain")},
               page::List{terrainToPack(source), toTick},
               page::Heading{SetUpWords::tr("Dice, rulers and markers")},
               page::List{source.guide.kit(players) + stationery, toTick}},
              2);
    return sheet;
}

} // namespace model
