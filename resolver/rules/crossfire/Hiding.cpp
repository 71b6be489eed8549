#include "resolver/rules/crossfire/Hiding.h"

#include "resolver/rules/crossfire/Fire.h"
#include "resolver/rules/crossfire/Movement.h"

namespace resolver::crossfire {
namespace {

/// Returns how many it finds.
int search(const Setup& setup, State& state, Side searcher, CellId feature, Table& table)
{
    const int hidden = state.hidden[opponent(searcher)];
    state[feature].searchedBy[searcher] = true;
    state.tabletop.forEach(setup.ground[feature].shape.bounds(), opponent(searcher),
                           [&](PieceId enemy) {
                               if (state[enemy].footing.feature == feature)
                                   reveal(setup, state, enemy, table);
                           });
    return hidden - state.hidden[opponent(searcher)];
}

} // namespace

std::vector<CellId> findHidingPlaces(const Setup& setup, Side side)
{
    const Direction ahead = setup.forces[side].facing.ahead();
    Length front = -longestTable * 2;
    for (const PieceId stand : setup.forces[side].stands)
        front = std::max(front, ahead.along(setup[stand].pose.at));

    std::vector<CellId> places;
    for (std::size_t i = 0; i < setup.ground.features().size(); ++i) {
        const Feature& feature = setup.ground[cellAt(i)];
        const auto isBehindFront = [&](Point corner) { return ahead.along(corner) <= front; };
        if (feature.isArea() && std::ranges::any_of(feature.shape.corners(), isBehindFront))
            places.push_back(cellAt(i));
    }
    return places;
}

void reveal(const Setup& setup, State& state, PieceId stand, Table& table)
{
    if (stand == PieceId::None || !state[stand].hidden)
        return;
    state[stand].hidden = false;
    --state.hidden[setup[stand].side];
    table.note(naming(setup, state[stand].footing.feature,
                      eventOf(setup, state, Happening::Revealed, stand, Cue::Reveal)));
}

void lookAround(const Setup& setup, State& state, PieceId stand, Table& table)
{
    const Side side = setup[stand].side;
    if (state.hidden[opponent(side)] == 0 || !setup[stand].troop.fights())
        return;
    if (const CellId feature = state[stand].footing.feature; feature != CellId::None)
        search(setup, state, side, feature, table);
    View(setup, state)
        .forEachNear(stand, setup.figures.pointBlank, opponent(side),
                     [&](PieceId enemy) { reveal(setup, state, enemy, table); });
}

bool seesInto(const View& view, PieceId stand, CellId feature)
{
    const Polygon& shape = view.ground()[feature].shape;
    const auto sees = [&](Point point) {
        return view.lineOfFire(view[stand].footing, view.ground().footingAt(point));
    };
    const Point edge = shape.nearestOnOutline(view.at(stand));
    return sees(edge + Direction::of(edge - view.at(stand)) * millimetres(2))
           || sees(shape.middle());
}

Objection checkRecon(const View& view, Side side, const Group& firers, CellId feature)
{
    if (const Objection objection = checkFirers(view, side, firers))
        return objection;
    if (!view.mayConceal(opponent(side), feature))
        return Refusal{Reason::NothingHidden};
    for (const PieceId firer : firers) {
        if (view.troop(firer).firesDirect() && !seesInto(view, firer, feature))
            return Refusal{Reason::OutOfSight, firer};
    }
    return std::nullopt;
}

bool reconByFire(const Setup& setup, State& state, const Group& firers, CellId feature,
                 Table& table)
{
    const Group squads = shootersAmong({setup, state}, firers);
    for (const PieceId squad : squads)
        reveal(setup, state, squad, table);

    Event event =
        naming(setup, feature, eventOf(setup, state, Happening::Recon, squads[0], Cue::Shot));
    event.to = setup.ground[feature].shape.middle();
    event.need = setup.figures.reconOn;
    event.roll = table.roll({Throw::Recon, event.side, squads[0], PieceId::None, squads.size(), 6,
                             Alike::from(event.need)});
    table.note(event);
    if (event.roll.atLeast(event.need) == 0)
        return false;
    if (search(setup, state, event.side, feature, table) == 0) {
        table.note(naming(setup, feature, {Happening::FoundEmpty, Cue::Reveal, event.side}));
    }
    return true;
}

void dealHiddenAgain(const Setup& setup, State& state, Side side, Random& random)
{
    constexpr int attempts = 100;
    const View view(setup, state);
    const Force& enemy = setup.forces[opponent(side)];
    const auto anywhereBetween = [&](Length least, Length most) {
        return least
               + Length::fromTicks(random.below(static_cast<int>((most - least).ticks()) + 1));
    };
    // All are lifted first, or where one really is would bar the way to another.
    for (const PieceId stand : enemy.stands) {
        if (state[stand].hidden)
            state.tabletop.remove(stand);
    }
    for (const PieceId stand : enemy.stands) {
        for (int attempt = 1; state[stand].hidden; ++attempt) {
            const CellId feature =
                enemy.hidingPlaces[random.below(static_cast<int>(enemy.hidingPlaces.size()))];
            const Bounds& bounds = setup.ground[feature].shape.bounds();
            const Length x = anywhereBetween(bounds.least.x, bounds.most.x);
            const Footing footing =
                setup.ground.footingAt({x, anywhereBetween(bounds.least.y, bounds.most.y)});
            const bool fits = footing.feature == feature && view.mayConceal(opponent(side), feature)
                              && !checkRoom(view, stand, footing.at);
            if (fits || attempt == attempts) {
                place(setup, state, stand, fits ? footing : state[stand].footing, enemy.facing);
                break;
            }
        }
    }
}

} // namespace resolver::crossfire
