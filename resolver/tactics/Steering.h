#pragma once

#include "resolver/core/Action.h"
#include "resolver/geometry/Box.h"

#include <vector>

namespace resolver {

/// Ground too little to be worth a move, and the slack that a commander leaves for a ragged line.
constexpr Length leeway = inches(0.5);

/// How commanders get a piece about a measured table, under any rules.
///
/// `step(goal, facing)` is the rules' part. It gives the move that takes the piece as far as it may
/// straight toward the goal, or nothing if that is not legal.
template <typename Step>
class Steering
{
public:
    using Move = std::invoke_result_t<Step, Point, Facing>;

    Steering(const Box& box, Length allowance, Step step)
        : m_box(box)
        , m_allowance(allowance)
        , m_step(std::move(step))
    {
    }

    Move toward(Point goal, Facing facing) const { return m_step(goal, facing); }
    Move ahead(Length run) const { return slide(m_box.facing(), run); }

    /// Straight for the goal if it can, and otherwise slantwise past whatever is in the way.
    Move workRound(Point goal, Facing facing) const
    {
        if (const Move move = toward(goal, facing))
            return move;

        const Facing straight = Facing::of(goal - m_box.centre());
        const Length run = std::min(distance(m_box.centre(), goal), m_allowance);
        const int hand = m_box.facing().turnTo(straight) < 0 ? -1 : 1;
        // It first tries keeping to its own axes, which run along the line that it stands in.
        for (const Facing way : {m_box.facing(), m_box.facing().turned(90 * hand),
                                 straight.turned(45 * hand), straight.turned(-45 * hand)}) {
            const Length gain = way.ahead().along(goal - m_box.centre());
            if (gain < leeway)
                continue;
            if (const Move move = slide(way, std::min(run, gain)))
                return move;
        }
        return {};
    }

    /// Makes for a place, turning toward it if it must, and goes part of the way if not all is
    /// open.
    Move approach(Point goal) const
    {
        const Point way = goal - m_box.centre();
        const Facing facing = inFrontArc(m_box, goal) ? m_box.facing() : Facing::of(way);
        const Length run = std::min(distance(m_box.centre(), goal), m_allowance);
        for (const int quarters : {4, 3, 2, 1}) {
            const Length part = run * quarters / 4;
            if (part < leeway / 2)
                break;
            if (const Move move = toward(m_box.centre() + Direction::of(way) * part, facing))
                return move;
        }
        return workRound(goal, facing);
    }

    /// Goes far enough into a circle to leave room for the next, and there turns to meet the enemy.
    Move occupy(Point middle, Length radius, Point enemy) const
    {
        return distance(m_box.centre(), middle) <= radius * 2 / 3 ? face(enemy) : approach(middle);
    }

    /// Turns on the spot to meet an enemy who is not in front.
    Move face(Point enemy) const
    {
        return inFrontArc(m_box, enemy)
                   ? Move{}
                   : toward(m_box.centre(), Facing::of(enemy - m_box.centre()));
    }

    /// Makes for a place so far short of where a charge would end. It turns to the attack only when
    /// it is that `near`, and so never crabs across the field.
    Move closeOn(const Box& arrival, Length shortBy, Length near) const
    {
        const Point goal = arrival.centre() - arrival.ahead() * shortBy;
        if (distance(m_box.centre(), goal) < near)
            return workRound(goal, arrival.facing());
        return workRound(goal, inFrontArc(m_box, goal) ? m_box.facing()
                                                       : Facing::of(goal - m_box.centre()));
    }

    /// A whole move away from a threat, without turning.
    Move fallBack(Point threat) const
    {
        const Facing away = Facing::of(m_box.centre() - threat);
        const Facing rearward = m_box.facing().turned(180);
        const Facing first = std::abs(rearward.turnTo(away)) <= 60 ? rearward : away;
        for (const Facing way : {first, away.turned(30), away.turned(-30)}) {
            if (const Move move = slide(way, m_allowance))
                return move;
        }
        return {};
    }

    /// Straight at an enemy. Nothing once it faces him from that far short.
    Move rushAt(const Box& enemy, Length shortBy) const
    {
        const Point mark = enemy.nearestTo(m_box.centre());
        const Facing straight = Facing::of(mark - m_box.centre());
        const Length run = distance(m_box.centre(), mark) - m_box.halfDepth() - shortBy;
        if (run <= Length() && inFrontArc(m_box, mark))
            return {};

        // Hemmed in by its neighbours, it presses on as it faces, or as far as it can.
        for (const Length length : {run, std::min(run, m_allowance / 2)}) {
            for (const Facing facing : {straight, m_box.facing()}) {
                if (facing != straight && !inFrontArc(m_box, mark))
                    continue;
                const Point goal = m_box.centre() + facing.ahead() * std::max(length, Length());
                if (const Move move = toward(goal, facing))
                    return move;
            }
        }
        return {};
    }

    /// Appends a whole move ahead and a whole move back, where they are legal.
    void listStraightMoves(std::vector<Action>& actions) const
    {
        offer(actions, 0, m_allowance, 0);
        offer(actions, 180, m_allowance, 0);
    }

    /// Appends a unit's usual candidates: those, a half move, wheels and turns.
    void listMoves(std::vector<Action>& actions) const
    {
        listStraightMoves(actions);
        offer(actions, 0, m_allowance / 2, 0);
        for (const int turn : {-45, 45})
            offer(actions, turn, m_allowance, turn);
        for (const int turn : {-90, 90, 180})
            offer(actions, 0, {}, turn);
    }

private:
    Move slide(Facing way, Length run) const
    {
        return toward(m_box.centre() + way.ahead() * run, m_box.facing());
    }

    void offer(std::vector<Action>& actions, int veer, Length run, int turn) const
    {
        const Point goal = m_box.centre() + m_box.facing().turned(veer).ahead() * run;
        if (const Move move = toward(goal, m_box.facing().turned(turn)))
            actions.push_back(*move);
    }

    Box m_box;
    Length m_allowance;
    Step m_step;
};

/// The ground between a unit's front and an enemy, measured straight ahead.
inline Length groundAhead(const Box& unit, const Box& enemy)
{
    return unit.locate(enemy.centre()).ahead - unit.halfDepth() - enemy.reach(unit.ahead());
}

} // namespace resolver
