#pragma once

#include "resolver/geometry/Length.h"

#include <array>
#include <cmath>

namespace resolver {

/// A place on the table, or the step between two. x runs right and y down, from the top left.
struct Point
{
    Length x{};
    Length y{};

    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    constexpr Point operator/(int divisor) const { return {x / divisor, y / divisor}; }
    bool operator==(const Point&) const = default;
};

/// A square root is rounded alike everywhere, unlike the rest of <cmath>.
inline Length rootOf(std::int64_t squareTicks)
{
    return Length::fromTicks(
        static_cast<std::int64_t>(std::sqrt(static_cast<double>(squareTicks))));
}

constexpr std::int64_t squared(Length length)
{
    return length.ticks() * length.ticks();
}

constexpr std::int64_t squared(Point step)
{
    return squared(step.x) + squared(step.y);
}

inline Length distance(Point from, Point to)
{
    return rootOf(squared(to - from));
}

/// The angle between two lines, whichever way each runs, in Direction's fixed point.
struct Slant
{
    std::int64_t cosine = 0;
    std::int64_t sine = 0;

    /// With one of them turned through a right angle.
    constexpr Slant across() const { return {sine, cosine}; }
};

/// A unit vector in fixed point.
struct Direction
{
    static constexpr int bits = 16;
    static constexpr std::int64_t one = 1 << bits;

    std::int32_t x = 0;
    std::int32_t y = -one;

    /// Up the table, if the step has no length.
    static Direction of(Point step)
    {
        if (step == Point())
            return {};
        const double scale = one / std::sqrt(static_cast<double>(squared(step)));
        return {static_cast<std::int32_t>(static_cast<double>(step.x.ticks()) * scale),
                static_cast<std::int32_t>(static_cast<double>(step.y.ticks()) * scale)};
    }

    constexpr Direction right() const { return {-y, x}; }

    constexpr Point operator*(Length length) const
    {
        return {Length::fromTicks(x * length.ticks() / one),
                Length::fromTicks(y * length.ticks() / one)};
    }

    /// How far a step goes in this direction.
    constexpr Length along(Point step) const
    {
        return Length::fromTicks((x * step.x.ticks() + y * step.y.ticks()) / one);
    }

    /// The cosine of the angle to another direction, times `one`.
    constexpr std::int64_t cosine(Direction other) const
    {
        return (std::int64_t{x} * other.x + std::int64_t{y} * other.y) / one;
    }

    Slant slantTo(Direction other) const
    {
        return {std::abs(std::int64_t{x} * other.x + std::int64_t{y} * other.y) >> bits,
                std::abs(std::int64_t{x} * other.y - std::int64_t{y} * other.x) >> bits};
    }

    bool operator==(const Direction&) const = default;
};

/// Whole degrees clockwise from the top of the table.
class Facing
{
public:
    constexpr Facing() = default;
    explicit constexpr Facing(int degrees)
        : m_degrees(static_cast<std::int16_t>(degrees % 360 + (degrees % 360 < 0 ? 360 : 0)))
    {
    }

    /// The facing nearest to a step's direction.
    static Facing of(Point step);

    constexpr int degrees() const { return m_degrees; }
    constexpr Facing turned(int clockwise) const { return Facing(m_degrees + clockwise); }
    /// The shorter turn to another facing: -180 to 179, clockwise.
    constexpr int turnTo(Facing other) const
    {
        return (other.m_degrees - m_degrees + 540) % 360 - 180;
    }
    Direction ahead() const { return directions[m_degrees]; }

    bool operator==(const Facing&) const = default;

private:
    static const std::array<Direction, 360> directions;

    std::int16_t m_degrees = 0;
};

struct Pose
{
    Point at{};
    Facing facing{};

    bool operator==(const Pose&) const = default;
};

/// Where a member of a rigid group ends when its leader goes from one pose to another.
inline Pose carried(const Pose& member, const Pose& leaderFrom, const Pose& leaderTo)
{
    if (leaderFrom.facing == leaderTo.facing)
        return {member.at + leaderTo.at - leaderFrom.at, member.facing};
    const int turn = leaderFrom.facing.turnTo(leaderTo.facing);
    const Direction up = Facing(turn).ahead();
    const Point offset = member.at - leaderFrom.at;
    // To the nearest: rounding inward would draw a group together a little at each wheel.
    const auto rounded = [](std::int64_t scaled) {
        return Length::fromTicks((scaled + Direction::one / 2) >> Direction::bits);
    };
    const Point turned{rounded(-up.y * offset.x.ticks() - up.x * offset.y.ticks()),
                       rounded(up.x * offset.x.ticks() - up.y * offset.y.ticks())};
    return {leaderTo.at + turned, member.facing.turned(turn)};
}

} // namespace resolver
