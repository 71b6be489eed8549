#include "resolver/rules/scutarii/Ground.h"

namespace resolver::scutarii {
namespace {

bool isHill(Terrain kind)
{
    return kind == Terrain::Hill || kind == Terrain::SteepHill;
}

bool isBad(Terrain kind)
{
    return kind != Terrain::Hill && kind != Terrain::Water;
}

} // namespace

bool mindsBadGround(const View& view, PieceId unit)
{
    return view[unit].order == Order::Close || view.troop(unit).mounted;
}

bool crossesBadGround(const Setup& setup, const Sweep& path)
{
    return std::ranges::any_of(setup.terrain, [&](const Feature& feature) {
        return isBad(feature.kind)
               && (feature.shape.contains(path.to().centre())
                   || feature.shape.passage(path.from().centre(), path.to().centre()));
    });
}

void setDown(const Setup& setup, State& state, PieceId unit, const Box& footprint)
{
    Standing& standing = state[unit];
    state.tabletop.place(unit, standing.side, footprint);
    standing.height = 0;
    standing.onBadGround = false;
    for (const Feature& feature : setup.terrain) {
        if (!feature.shape.contains(footprint.centre()))
            continue;
        standing.height += isHill(feature.kind) ? 1 : 0;
        standing.onBadGround = standing.onBadGround || isBad(feature.kind);
    }
}

void crossGround(const Play& play, PieceId unit, const Sweep& path)
{
    if (play[unit].disorganised || !mindsBadGround(play.view(), unit)
        || !crossesBadGround(play.setup, path))
        return;
    play[unit].disorganised = true;
    play.note(Happening::EntersBadGround, unit);
}

void recoverOrder(const Play& play, Side side)
{
    const View view = play.view();
    for (const PieceId unit : view.units()) {
        Standing& standing = play[unit];
        if (!standing.disorganised || !view.isUnitOf(side, unit) || standing.moved
            || standing.wavering() || standing.inMelee()
            || (standing.onBadGround && mindsBadGround(view, unit))
            || view.enemyWithin(view.figures().recoveryDistance, unit))
            continue;
        standing.disorganised = false;
        play.note(Happening::Recovers, unit);
    }
}

} // namespace resolver::scutarii
