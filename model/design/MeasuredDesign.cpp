#include "model/design/MeasuredDesign.h"

#include "resolver/battlefield/Tabletop.h"

using namespace resolver;

namespace model {
namespace {

/// Steps to the right and ahead, nearest first, and behind sooner than ahead.
const std::vector<QPoint>& searchOrder()
{
    static const std::vector<QPoint> order = [] {
        constexpr int reach = 40;
        std::vector<QPoint> steps;
        for (int ahead = -reach; ahead <= reach; ++ahead) {
            for (int right = -reach; right <= reach; ++right)
                steps.emplace_back(right, ahead);
        }
        std::ranges::stable_sort(steps, {}, [](QPoint step) {
            return step.x() * step.x() + step.y() * step.y() * (step.y() > 0 ? 4 : 1);
        });
        return steps;
    }();
    return order;
}

/// A table that is being filled with pieces.
class Crowd
{
public:
    Crowd(Point size, std::size_t pieceCount, Length keepFromEnemy, QList<Polygon> barred)
        : m_table(size, pieceCount)
        , m_keepFromEnemy(keepFromEnemy)
        , m_barred(std::move(barred))
    {
    }

    void add(Side side, const Box& box) { m_table.place(pieceAt(m_count++), side, box); }

    Box ontoTable(const Box& box) const
    {
        const Point half = box.bounds().most - box.centre();
        const auto within = [](Length at, Length margin, Length size) {
            return std::max(margin, std::min(at, size - margin));
        };
        return box.movedTo({{within(box.centre().x, half.x, m_table.size().x),
                             within(box.centre().y, half.y, m_table.size().y)},
                            box.facing()});
    }

    std::optional<Box> roomNear(Side side, const Box& wanted) const
    {
        const Length fine = wanted.width() / 5;
        for (const Length step : {fine, fine * 6}) {
            for (const QPoint steps : searchOrder()) {
                const Box box = wanted.movedTo(
                    {wanted.pointAt({step * steps.x(), step * steps.y()}), wanted.facing()});
                // All but the very place that was asked for leave room to round the figures off.
                if (admits(side, box, steps.isNull() ? -hair / 2 : hair))
                    return box;
            }
        }
        return std::nullopt;
    }

private:
    bool admits(Side side, const Box& box, Length spare) const
    {
        const auto touches = [&](PieceId other) { return gap(box, m_table[other]) < spare; };
        const auto threatens = [&](PieceId enemy) {
            return closerThan(m_keepFromEnemy + hair + spare, box, m_table[enemy]);
        };
        return m_table.holds(box.bounds().grown(hair / 2))
               && m_table.find(box.bounds().grown(hair), std::nullopt, touches) == PieceId::None
               && m_table.find(box.bounds().grown(m_keepFromEnemy + hair), opponent(side),
                               threatens)
                      == PieceId::None
               && std::ranges::none_of(m_barred,
                                       [&](const Polygon& ground) { return ground.meets(box); });
    }

    Tabletop m_table;
    std::size_t m_count = 0;
    Length m_keepFromEnemy;
    QList<Polygon> m_barred;
};

} // namespace

MeasuredDesign::MeasuredDesign(const Figures& figures, Scale scale)
    : Design(figures)
    , m_scale(std::move(scale))
{
    offer().generalsList = "commanders";
    offer().loneGenerals = true;
    offer().turnStep = 15;
}

Point MeasuredDesign::size(const ScenarioDocument& document) const
{
    const Point size = pointOf(document.root()["table"]).value_or(Point());
    return std::min(size.x, size.y) < inches(6) ? m_scale.usualTable : size;
}

void MeasuredDesign::makeRoom(ScenarioDocument& document, Point room) const
{
    // Round figures: a table is cut in steps of about two inches.
    const double step = m_scale.unit < millimetres(5) ? 50 : 2;
    const auto rounded = [&](Length length) {
        const auto count = static_cast<double>(std::min(length, longestTable).ticks())
                           / static_cast<double>(m_scale.unit.ticks());
        return std::ceil(count / step) * step;
    };
    const Point usual = m_scale.usualTable;
    const Length width = room.x == Length() ? usual.x : std::max(room.x, usual.x * 2 / 3);
    document.editRoot().set("table",
                            TomlValue::list({rounded(width), rounded(std::max(room.y, usual.y))}));
}

TomlValue MeasuredDesign::position(Point point) const
{
    // To about a twentieth of a millimetre, which is well within what counts as touching.
    const double places = m_scale.unit < millimetres(5) ? 20 : 500;
    const auto written = [&](Length length) {
        return std::round(static_cast<double>(std::max(length, Length()).ticks()) * places
                          / static_cast<double>(m_scale.unit.ticks()))
               / places;
    };
    return TomlValue::list({written(point.x), written(point.y)});
}

std::optional<Point> MeasuredDesign::pointOf(const TomlValue& position) const
{
    if (position.items().size() != 2)
        return std::nullopt;
    const auto length = [&](const TomlValue& number) {
        const double ticks = number.number() * static_cast<double>(m_scale.unit.ticks());
        return Length::fromTicks(
            std::llround(std::clamp(ticks, 0.0, static_cast<double>(longestTable.ticks()))));
    };
    return Point{length(position.at(0)), length(position.at(1))};
}

MeasuredDesign::Block MeasuredDesign::blockOf(const TomlValue& unit) const
{
    const TroopType* troop = troopOf(unit);
    return blockOf(unit, troop ? *troop : repertoire().troops.first());
}

Piece MeasuredDesign::pieceOf(const ScenarioDocument& document, const EntryId& id) const
{
    const TomlValue& entry = document.entry(id);
    const Block block =
        id.isUnit() ? blockOf(entry) : Block{m_scale.generalSize, m_scale.generalSize, 0, 0};
    const Pose pose{pointOf(entry["at"]).value_or(size(document) / 2),
                    Facing(entry["facing"].integer(forwardOf(document, id.side).degrees()))};
    return {.side = id.side,
            .footprint = m_scale.atFront ? Box::behind(pose, block.width, block.depth)
                                         : Box(pose, block.width, block.depth),
            .strength = block.bases,
            .fullStrength = block.bases,
            .files = block.files};
}

Point MeasuredDesign::roomFor(const TomlValue& unit) const
{
    const Block block = blockOf(unit);
    return {block.width + block.width / 20, block.depth + block.width / 3};
}

void MeasuredDesign::put(ScenarioDocument& document, const EntryId& id, const Box& footprint) const
{
    const bool isTurned = footprint.facing() != forwardOf(document, id.side);
    TomlValue& entry = document.editEntry(id);
    entry.set("at", position(m_scale.atFront ? footprint.front() : footprint.centre()));
    entry.set("facing", isTurned ? TomlValue(footprint.facing().degrees()) : TomlValue());
    if (!id.isUnit())
        entry.remove("with");
}

bool MeasuredDesign::settle(ScenarioDocument& document, const QList<Placing>& placings) const
{
    QList<Polygon> barred;
    for (Area& area : ground(document)) {
        if (repertoire().impassable.contains(area.terrain) && !area.outline.empty())
            barred.emplace_back(std::move(area.outline));
    }
    PerSide<QSet<qsizetype>> moving;
    for (const Placing& placing : placings) {
        if (placing.entry.isUnit())
            moving[placing.entry.side].insert(placing.entry.index);
    }
    Crowd crowd(size(document),
                document.units(Side::First).size() + document.units(Side::Second).size()
                    + placings.size(),
                m_scale.keepFromEnemy, barred);
    for (const Side side : bothSides) {
        for (qsizetype index = 0; index < document.units(side).size(); ++index) {
            if (!moving[side].contains(index) && document.units(side)[index].has("at"))
                crowd.add(side, pieceOf(document, EntryId::unit(side, index)).footprint);
        }
    }

    bool allFit = true;
    for (const auto& [id, pose] : placings) {
        const Box wanted = crowd.ontoTable(pieceOf(document, id).footprint.movedTo(pose));
        const std::optional<Box> room = allFit ? crowd.roomNear(id.side, wanted) : std::nullopt;
        allFit = room.has_value();
        crowd.add(id.side, room.value_or(wanted));
        put(document, id, room.value_or(wanted));
    }
    return allFit;
}

} // namespace model
