#include "model/pack/Planning.h"

using namespace resolver;
using namespace std::chrono_literals;

namespace model {
namespace {

struct Seat
{
    QList<qsizetype> commands;
    qsizetype units = 0;
    QPointF middle = {};
};

/// In the order in which they stand along the side's line.
QList<Seat> seatsOf(const PackBattle& battle, Side side)
{
    const QList<PlayerCommand>& commands = battle.scenario().commands;
    QList<Seat> seats;
    for (qsizetype command = 0; command < commands.size(); ++command) {
        if (commands[command].side != side)
            continue;
        const QList<PackUnit> units = battle.unitsOf(command);
        Seat seat{{command}, units.size()};
        for (const PackUnit& unit : units) {
            const Point at = unit.piece.footprint.centre();
            seat.middle +=
                QPointF(at.x.inInches(), at.y.inInches()) / static_cast<qreal>(units.size());
        }
        seats.append(seat);
    }
    const Direction ahead = forwardOf(battle.document(), side).ahead();
    const bool linesRunAcross = std::abs(ahead.y) >= std::abs(ahead.x);
    std::ranges::stable_sort(seats, {}, [=](const Seat& seat) {
        return linesRunAcross ? seat.middle.x() : seat.middle.y();
    });
    return seats;
}

/// The first of the two neighbours with fewest units, and how many they have.
std::pair<qsizetype, qsizetype> smallestPair(const QList<Seat>& seats)
{
    std::pair<qsizetype, qsizetype> best{0, std::numeric_limits<qsizetype>::max()};
    for (qsizetype first = 0; first + 1 < seats.size(); ++first) {
        if (const qsizetype units = seats[first].units + seats[first + 1].units;
            units < best.second)
            best = {first, units};
    }
    return best;
}

} // namespace

Timetable::Timetable(const Occasion& occasion, int likelyTurns)
    : turns(std::max(likelyTurns, 1))
    , length(occasion.length)
    , briefing(std::min<Minutes>(15min, length / 6))
    , turnLength(std::clamp<Minutes>((lastCall() - briefing) / turns, 1min, 30min))
{
    if (occasion.turnLength)
        turnLength = std::max<Minutes>(*occasion.turnLength, 1min);
    else if (turnLength > 10min)
        turnLength -= turnLength % 5min;
}

int turnsFor(const Tally& tally, int percent)
{
    const std::vector<std::int64_t>& counts = tally.turns.counts();
    std::int64_t ended = 0;
    for (std::size_t turn = 0; turn < counts.size(); ++turn) {
        ended += counts[turn];
        if (ended * 100 >= tally.battles * percent)
            return static_cast<int>(turn);
    }
    return 0;
}

QList<QList<qsizetype>> mergers(const PackBattle& battle)
{
    PerSide<QList<Seat>> sides{seatsOf(battle, Side::First), seatsOf(battle, Side::Second)};
    QList<QList<qsizetype>> all;
    while (sides.first.size() + sides.second.size() > 2) {
        QList<Seat>& seats = sides[std::ranges::max(bothSides, {}, [&](Side side) {
            return std::pair(sides[side].size(), -smallestPair(sides[side]).second);
        })];
        const auto [first, units] = smallestPair(seats);
        const Seat neighbour = seats.takeAt(first + 1);
        seats[first].commands += neighbour.commands;
        seats[first].units = units;
        all.append(seats[first].commands);
    }
    return all;
}

} // namespace model
