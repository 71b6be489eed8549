#include "resolver/rules/stands/Field.h"

namespace resolver::stands {
namespace {

/// A stand is in contact with an enemy this near its front edge.
constexpr Length spearLength = yards(2);
/// A stand is in the next rank if it is no further than this behind another.
constexpr Length rankSpace = yards(25);

void findContacts(Field& field, Stand& stand)
{
    const Box& box = field.box(stand.id);
    const Box spears({box.front(), box.facing()}, box.width(), spearLength * 2);
    const bool pursuing = field[stand.unit].pursuitMoves > 0;
    field.tabletop.findInside(spears.bounds(), opponent(stand.side), [&](PieceId enemy) {
        if (stand.touching.full() || !(pursuing || field[enemy].fighting())
            || !overlap(spears, field.box(enemy)))
            return false;
        stand.touching.push_back(enemy);
        stand.engaged = true;
        field[enemy].engaged = true;
        return false;
    });
    for (int i = 1; i < stand.touching.size(); ++i) {
        const auto aside = [&](int nth) {
            return abs(box.locate(field.box(stand.touching[nth]).centre()).right);
        };
        if (aside(i) < aside(0))
            std::swap(stand.touching[0], stand.touching[i]);
    }
}

void findFiles(Field& field, const Unit& unit)
{
    for (const PieceId id : unit.stands)
        field[id].ahead = PieceId::None;
    for (const PieceId id : unit.stands) {
        const Box& box = field.box(id);
        PieceId next = PieceId::None;
        Length least = box.depth() + rankSpace;
        for (const PieceId other : unit.stands) {
            const Point step = field.box(other).centre() - box.centre();
            if (abs(box.ahead().right().along(step)) >= box.halfWidth())
                continue;
            const Length back = -box.ahead().along(step);
            if (back > Length() && back < least && field[other].ahead == PieceId::None
                && field.box(other).facing() == box.facing()) {
                least = back;
                next = other;
            }
        }
        field[id].behind = next;
        if (next != PieceId::None)
            field[next].ahead = id;
    }
}

void surveyRanks(Field& field, Unit& unit)
{
    Unit::Survey& last = unit.surveyed;
    if (last.stale || last.stands != unit.stands
        || last.outline.facing() != unit.outline.facing()) {
        findFiles(field, unit);
        last = {unit.stands, field.outlineOf(unit.stands, unit.outline.facing()), false};
    }
    unit.outline = last.outline;
}

} // namespace

Box Field::outlineOf(const Group& group, Facing facing) const
{
    const Box origin({box(group[0]).centre(), facing}, {}, {});
    Offset least;
    Offset most;
    for (const PieceId id : group) {
        const Box& stand = box(id);
        const Offset at = origin.locate(stand.centre());
        const Slant slant = stand.ahead().slantTo(origin.ahead());
        const Offset reach{stand.reachAt(slant.across()), stand.reachAt(slant)};
        least = {std::min(least.right, at.right - reach.right),
                 std::min(least.ahead, at.ahead - reach.ahead)};
        most = {std::max(most.right, at.right + reach.right),
                std::max(most.ahead, at.ahead + reach.ahead)};
    }
    const Point centre =
        origin.pointAt({(least.right + most.right) / 2, (least.ahead + most.ahead) / 2});
    return {{centre, facing}, most.right - least.right + hair, most.ahead - least.ahead + hair};
}

void Field::survey()
{
    for (Stand& stand : stands) {
        stand.touching.clear();
        stand.engaged = false;
        if (!stand.fighting())
            stand.ahead = stand.behind = PieceId::None;
    }
    for (Unit& unit : units) {
        if (!unit.inPlay())
            continue;
        surveyRanks(*this, unit);
        const Bounds near = unit.outline.bounds().grown(spearLength * 2);
        if (tabletop.findInside(near, opponent(unit.side), [](PieceId) { return true; })
            == PieceId::None)
            continue;
        for (const PieceId id : unit.stands)
            findContacts(*this, (*this)[id]);
    }
    for (Unit& unit : units) {
        unit.engaged =
            std::ranges::any_of(unit.stands, [&](PieceId id) { return (*this)[id].engaged; });
    }
}

} // namespace resolver::stands
