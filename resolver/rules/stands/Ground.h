#pragma once

#include "resolver/battlefield/Paths.h"
#include "resolver/rules/stands/Field.h"

/// What the terrain, and other stands, mean to a stand that is on them or wants to be.
namespace resolver::stands {

inline bool inBog(const Setup& setup, Point point)
{
    return std::ranges::any_of(setup.features, [&](const Feature& feature) {
        return feature.slows && feature.shape.contains(point);
    });
}

/// It stands in cover, or lines it.
inline bool inCover(const Setup& setup, const Box& stand)
{
    constexpr Length lining = yards(10);
    return std::ranges::any_of(setup.features, [&](const Feature& feature) {
        if (!feature.cover)
            return false;
        return feature.obstacle
                   ? feature.shape.passage(stand.centre(), stand.front() + stand.ahead() * lining)
                         .has_value()
                   : feature.shape.contains(stand.centre());
    });
}

/// An obstacle in a stand's way, other than the one being crossed.
inline const Feature* barrierOn(const Setup& setup, const Sweep& path, const Feature* crossing)
{
    for (const Feature& feature : setup.features) {
        if (feature.obstacle && &feature != crossing
            && feature.shape.passage(path.from().centre(), path.to().centre()))
            return &feature;
    }
    return nullptr;
}

/// A stand may pass through friends and routers, but not stop on them.
template <typename Ignored = Group>
PieceId standInTheWay(const Field& field, Side side, const Sweep& path, const Ignored& ignored)
{
    return obstacleOn(field.tabletop, path, ignored, [&](PieceId other) {
        return field[other].side == side || !field[other].fighting();
    });
}

/// Whether a stand could go that way and stop there, taking no account of obstacles.
inline bool canGo(const Setup& setup, const Field& field, Side side, const Sweep& path,
                  const Group& ignored)
{
    return field.tabletop.holds(path.to().bounds())
           && standInTheWay(field, side, path, ignored) == PieceId::None
           && !setup.waters.bars(path);
}

/// The few nearest of the stands that it is offered, each with its distance squared, in order.
template <std::uint8_t Size>
class Shortlist : public BoundedList<std::pair<std::int64_t, PieceId>, Size>
{
public:
    void offer(std::pair<std::int64_t, PieceId> entry)
    {
        for (auto& kept : *this) {
            if (entry < kept)
                std::swap(entry, kept);
        }
        if (!this->full())
            this->push_back(entry);
    }
};

inline Box shifted(const Box& box, Point by)
{
    return box.movedTo({box.centre() + by, box.facing()});
}

} // namespace resolver::stands
