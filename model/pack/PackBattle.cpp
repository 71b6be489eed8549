#include "model/pack/PackBattle.h"

#include "model/base/Lengths.h"
#include "model/base/Spelling.h"
#include "model/base/TroopClasses.h"
#include "model/design/MeasuredDesign.h"
#include "resolver/core/Battle.h"

using namespace resolver;

namespace model {
namespace {

/// The umpire's board, with the reinforcements where they will appear.
Board boardWithEveryone(const Scenario& scenario, ScenarioDocument document)
{
    Board board = scenario.start->board(Viewer::Umpire);
    if (std::ssize(board.pieces) == scenario.roster.entries().size())
        return board;
    for (const Side side : bothSides) {
        for (TomlValue& unit : document.editSide(side).edit("units").editItems()) {
            unit.remove("arrives");
            unit.remove("ambush");
        }
    }
    const auto sameFigures = [&](const RuleSet&, Figures& figures) { figures = scenario.figures; };
    return document.scenario(sameFigures).start->board(Viewer::Umpire);
}

} // namespace

Point PackUnit::baseSize() const
{
    const int files = std::max(piece.files, 1);
    return {piece.footprint.width() / files,
            piece.footprint.depth() / std::max((bases() + files - 1) / files, 1)};
}

PackBattle::PackBattle(const Scenario& scenario)
    : m_scenario(scenario)
    , m_document(scenario)
    , m_design(scenario.rules->design(scenario.figures))
    , m_ground(boardWithEveryone(scenario, m_document))
{
    m_ground.size = m_design->size(m_document);
    const PerSide<Board> seenBy{scenario.start->board(Viewer::First),
                                scenario.start->board(Viewer::Second)};
    for (qsizetype command = 0; command < scenario.commands.size(); ++command) {
        for (const PieceId id : scenario.commands[command].pieces) {
            if (scenario.roster[id].stand > 1)
                continue;
            PackUnit unit = readUnit(id, m_ground);
            unit.command = command;
            unit.isSecret =
                unit.entry["ambush"].flag() || unit.piece.markers.contains(Marker::Hidden);
            m_units.append(unit);
        }
    }
    std::ranges::sort(m_units, {}, &PackUnit::id);

    for (PackUnit& unit : m_units) {
        if (const PackUnit* host = find(unit.piece.with)) {
            unit.arrives = host->arrives;
            unit.isSecret |= host->isSecret;
        }
        unit.isSecret |= unit.arrives == 0 && !seenBy[opponent(unit.side)].find(unit.id);
    }
}

PackUnit PackBattle::readUnit(PieceId id, const Board& deployed) const
{
    const Roster::Entry& listed = m_scenario.roster[id];
    const EntryId origin = m_scenario.origins.value(static_cast<qsizetype>(indexOf(id)));
    PackUnit unit;
    unit.id = id;
    unit.side = listed.side;
    unit.name = listed.stand > 0 ? listed.unitName : listed.name;
    unit.label = listed.label;
    unit.figures = listed.figures;
    unit.entry = origin.isValid() ? m_document.entry(origin) : TomlValue();
    unit.arrives = unit.entry["arrives"].integer();

    // A general with no entry of his own has his unit's, whose troop is not his.
    const TroopType* troop = m_design->troopOf(unit.entry);
    if (troop && troop->troopClass != listed.troopClass && listed.isGeneral())
        troop = nullptr;
    unit.troop = troop ? troop->key : QString();
    unit.troopName = troop ? troop->name : troopClassName(listed.troopClass);

    if (const Piece* piece = deployed.find(id))
        unit.piece = *piece;
    if (listed.stand > 0) {
        unit.piece = m_design->pieceOf(m_document, origin);
        unit.stands = unit.bases();
        unit.figures *= unit.stands;
    }
    unit.piece.id = id;
    unit.piece.side = listed.side;
    unit.piece.troopClass = listed.troopClass;
    return unit;
}

const PackUnit* PackBattle::find(PieceId id) const
{
    const auto found = std::ranges::lower_bound(m_units, id, {}, &PackUnit::id);
    return found != m_units.end() && found->id == id ? &*found : nullptr;
}

QList<PackUnit> PackBattle::unitsOf(qsizetype command) const
{
    QList<PackUnit> units;
    std::ranges::copy_if(m_units, std::back_inserter(units),
                         [=](const PackUnit& unit) { return unit.command == command; });
    return units;
}

bool PackBattle::hasSecretUnits() const
{
    return std::ranges::any_of(m_units, &PackUnit::isSecret);
}

Side PackBattle::firstSide() const
{
    const bool second =
        asKey(m_document.root()["first"].text()) == asKey(m_document.sideName(Side::Second));
    return second ? Side::Second : Side::First;
}

QString PackBattle::commandName(qsizetype command) const
{
    const PlayerCommand& named = m_scenario.commands[command];
    const QString& side = sideName(named.side);
    return named.name == side ? side : tr("%1: %2").arg(side, named.name);
}

QString PackBattle::publicCommandName(qsizetype command) const
{
    return std::ranges::all_of(unitsOf(command), &PackUnit::isSecret)
               ? sideName(m_scenario.commands[command].side)
               : commandName(command);
}

Board PackBattle::board(Viewer viewer) const
{
    Board board = m_scenario.start->board(viewer);
    board.size = size();
    board.pieces.clear();
    // The units themselves stand where their arrows would.
    std::erase_if(board.signs, [=](const Sign& sign) { return seesSecretsOf(viewer, sign.side); });
    for (const PackUnit& unit : m_units) {
        const bool isKnown =
            seesSecretsOf(viewer, unit.side) || (!unit.isSecret && unit.arrives == 0);
        // Some rules keep their reserves beside the board.
        if (!isKnown || unit.piece.footprint.centre().x > size().x)
            continue;
        board.pieces.push_back(unit.piece);
        // At a page's scale a marker would hide its piece.
        board.pieces.back().markers = {};
        board.pieces.back().done = unit.arrives > 0 || unit.isSecret;
    }
    return board;
}

QString PackBattle::placeAt(Point point) const
{
    if (m_design->measured())
        return tr("%1, %2").arg(length(point.x), length(point.y));
    const Area* nearest = nullptr;
    Length least;
    for (const Area& area : m_ground.areas) {
        if (area.name.empty())
            continue;
        const Point centre = (area.outline.front() + area.outline[area.outline.size() / 2]) / 2;
        if (const Length away = distance(centre, point); !nearest || away < least) {
            nearest = &area;
            least = away;
        }
    }
    return nearest ? QString::fromStdString(nearest->name) : QString();
}

QString PackBattle::placeOf(const PackUnit& unit) const
{
    const Box& box = unit.piece.footprint;
    if (const MeasuredDesign* measured = m_design->measured())
        return placeAt(measured->scale().atFront ? box.front() : box.centre());
    if (box.centre().x <= size().x)
        return placeAt(box.centre());
    if (unit.arrives == 0 || !m_design->isPlaced(unit.entry))
        return tr("off the board");
    const EntryId origin = m_scenario.origins.value(static_cast<qsizetype>(indexOf(unit.id)));
    return placeAt(m_design->pieceOf(m_document, origin).footprint.centre());
}

QStringList PackBattle::remarksOn(const PackUnit& unit) const
{
    QStringList remarks;
    if (const PackUnit* host = find(unit.piece.with))
        remarks.append(tr("with %1").arg(host->name));
    if (unit.arrives > 0)
        remarks.append(tr("arrives on turn %1").arg(unit.arrives));
    if (unit.isSecret)
        remarks.append(unit.arrives > 0 ? tr("in ambush") : tr("hidden"));
    return remarks;
}

QString PackBattle::length(Length length) const
{
    // Where a millimetre is a yard, that is what the players' rulers are marked in.
    QString text =
        m_ground.inYards ? tr("%1 mm").arg(qRound(length.inInches() * 25.4)) : lengthText(length);
    return text.replace(u' ', QChar::Nbsp);
}

Length PackBattle::rulerStep() const
{
    return m_ground.inYards || lengthUnit() == LengthUnit::Centimetres ? millimetres(50)
                                                                       : inches(3);
}

QString PackBattle::extent(Point size) const
{
    return tr("%1 × %2").arg(length(size.x), length(size.y));
}

} // namespace model
