#include "resolver/geometry/Pose.h"

#include <numbers>

namespace resolver {
namespace {

/// By its series, at compile time: libraries disagree in the last digit of std::sin.
constexpr double sine(double degrees)
{
    const double angle = degrees * std::numbers::pi / 180;
    double sum = 0;
    double term = angle;
    for (int power = 1; power < 30; power += 2) {
        sum += term;
        term *= -angle * angle / ((power + 1) * (power + 2));
    }
    return sum;
}

constexpr std::array<Direction, 360> everyDirection()
{
    const auto fixedSine = [](int degrees) {
        return static_cast<std::int32_t>(sine(degrees) * 2 * Direction::one + 1) / 2;
    };
    std::array<Direction, 360> directions;
    for (int degrees = 0; degrees < 360; ++degrees) {
        directions[degrees] = degrees < 90 ? Direction{fixedSine(degrees), -fixedSine(90 - degrees)}
                                           : directions[degrees - 90].right();
    }
    return directions;
}

constexpr int slopeSteps = 512;

/// The nearest whole angle for each slope from flat to 45 degrees.
constexpr auto degreesOfSlope = [] {
    std::array<std::uint8_t, slopeSteps + 1> table{};
    std::uint8_t degrees = 0;
    for (int slope = 0; slope <= slopeSteps; ++slope) {
        if (slope * sine(89.5 - degrees) > slopeSteps * sine(degrees + 0.5))
            ++degrees;
        table[slope] = degrees;
    }
    return table;
}();

} // namespace

constinit const std::array<Direction, 360> Facing::directions = everyDirection();

Facing Facing::of(Point step)
{
    const std::int64_t across = abs(step.x).ticks();
    const std::int64_t up = abs(step.y).ticks();
    if (across == 0 && up == 0)
        return {};
    const int acute = across <= up ? degreesOfSlope[across * slopeSteps / up]
                                   : 90 - degreesOfSlope[up * slopeSteps / across];
    const int fromTop = step.y <= Length() ? acute : 180 - acute;
    return Facing(step.x >= Length() ? fromTop : -fromTop);
}

} // namespace resolver
