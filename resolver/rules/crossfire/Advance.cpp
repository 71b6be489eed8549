#include "resolver/rules/crossfire/Advance.h"

#include "resolver/rules/crossfire/Casualties.h"
#include "resolver/rules/crossfire/CloseCombat.h"
#include "resolver/rules/crossfire/Fire.h"
#include "resolver/rules/crossfire/Hiding.h"
#include "resolver/rules/crossfire/Movement.h"

namespace resolver::crossfire {
namespace {

/// A stand stops short of a hidden enemy, and of a friend who was pinned on its place.
Point endOfLeg(const View& view, const Leg& leg)
{
    const Point from = view.at(leg.stand);
    const Side enemy = opponent(view.sideOf(leg.stand));
    const auto isBlocked = [&](Point to) {
        const auto liesInWait = [&](PieceId other) {
            return view[other].hidden && view.troop(other).fights()
                   && crosses(from, to, view.footprint(other));
        };
        return checkRoom(view, leg.stand, to)
               || (view.hidden(enemy) > 0
                   && view.find(Bounds::between(from, to), enemy, liesInWait) != PieceId::None);
    };
    if (!isBlocked(leg.to))
        return leg.to;
    const Direction way = Direction::of(leg.to - from);
    for (Length run = distance(from, leg.to) - contact; run > Length(); run -= contact) {
        if (const Point at = from + way * run; !isBlocked(at))
            return at;
    }
    return from;
}

void startLeg(const Setup& setup, State& state, Table& table)
{
    const View view(setup, state);
    Advance& advance = state.advance;
    Leg& leg = advance.legs[advance.current];
    Stand& mover = state[leg.stand];
    reveal(setup, state, leg.stand, table);
    advance.leaving = isRetreat(view, leg.stand, leg.to) ? mover.footing.feature : CellId::None;
    leg.to = endOfLeg(view, leg);
    advance.started = true;
    advance.offered = false;
    advance.from = advance.lastNoted = mover.at();
    advance.gone = {};
    mover.placesLeft.push_back({mover.at(), mover.footing.feature});
    if (advance.leaving != CellId::None)
        table.note(
            naming(setup, advance.leaving, eventOf(setup, state, Happening::Retreats, leg.stand)));

    state.watchers.clear();
    if (view.role(leg.stand) == Role::Commander)
        return;
    CellId screen = CellId::None;
    for (const PieceId enemy : view.force(opponent(view.sideOf(leg.stand))).stands) {
        if (!view.inPlay(enemy) || !canFire(view, enemy))
            continue;
        const Point eye = view.at(enemy);
        screen = setup.ground.obstruction(eye, leg.to, screen);
        if (screen == CellId::None || !setup.ground.hidesAll(screen, eye, leg.to, advance.from))
            state.watchers.push_back({enemy, 0, screen});
    }
}

/// Whether any watcher has a better shot at the mover here than it has turned down already. Where
/// the move ends, any shot will do.
bool isSighted(const Setup& setup, State& state, Point at, bool atEnd)
{
    const View view(setup, state);
    const Advance& advance = state.advance;
    const PieceId mover = advance.leg().stand;
    std::optional<Footing> footing;
    bool sighted = false;
    for (Watcher& watcher : state.watchers) {
        const Footing& eye = state[watcher.stand].footing;
        if (watcher.screen != CellId::None && setup.ground.obstructs(watcher.screen, eye.at, at))
            continue;
        watcher.screen = setup.ground.obstruction(eye.at, at);
        if (watcher.screen != CellId::None || view.smokeBetween(eye.at, at))
            continue;
        if (!footing) {
            // No one is fired on in the feature that he retreats from, or while among friends.
            if ((advance.leaving != CellId::None
                 && setup.ground[advance.leaving].shape.contains(at))
                || checkRoom(view, mover, at))
                return false;
            footing = setup.ground.footingAt(at);
        }
        if (Ground::levelsAllowFire(eye, *footing)) {
            const int dice = directShot(view, watcher.stand, mover, *footing).dice;
            sighted |= atEnd || dice > watcher.declined;
            watcher.declined = std::max(watcher.declined, dice);
        }
    }
    return sighted;
}

void moveTo(const Setup& setup, State& state, Point at)
{
    const Advance& advance = state.advance;
    if (const PieceId mover = advance.leg().stand; at != state[mover].at())
        place(setup, state, mover, setup.ground.footingAt(at), Facing::of(at - advance.from));
}

/// Puts in the log whatever ground the mover has covered since it was last there.
void noteProgress(const Setup& setup, State& state, Table& table)
{
    Advance& advance = state.advance;
    const PieceId id = advance.leg().stand;
    const Stand& mover = state[id];
    Event event = eventOf(setup, state, Happening::Moves, id, Cue::Move);
    event.from = std::exchange(advance.lastNoted, mover.at());
    if (event.from == event.to)
        return;

    const Ground& ground = setup.ground;
    CellId feature = mover.footing.feature;
    if (feature != CellId::None && !ground[feature].shape.contains(event.from)) {
        event.kind = Happening::Enters;
    } else if (feature = ground.barrierAt(event.to); feature != CellId::None) {
        const bool crossed = ground[feature].shape.isCutBy(event.from, event.to);
        event.kind = crossed ? Happening::Crosses : Happening::Reaches;
    }
    table.note(feature == CellId::None ? event : naming(setup, feature, event));
}

/// True if the enemy fires.
bool offerFire(const Setup& setup, State& state, bool atEnd, Table& table)
{
    const PieceId mover = state.advance.leg().stand;
    const Side enemy = opponent(setup[mover].side);
    state.advance.offered = true;
    const Action answer = table.choose({.prompt = atEnd ? Prompt::ReactAtLast : Prompt::React,
                                        .side = enemy,
                                        .piece = mover,
                                        .finish = Verb::LetPass,
                                        .inTheOpen = state.hidden[enemy] == 0,
                                        .mayBeBluff = true,
                                        .interruptsMove = true});
    if (answer.verb == Verb::LetPass)
        state.watchers.clear();
    if (answer.verb != Verb::Fire)
        return false;

    noteProgress(setup, state, table);
    state.advance.failed |= fire(setup, state, answer.pieces, mover, true, table);
    std::erase_if(state.watchers,
                  [&](const Watcher& watcher) { return answer.pieces.contains(watcher.stand); });
    // Those who held their fire may think again, having seen the others miss.
    for (Watcher& watcher : state.watchers)
        watcher.declined = 0;
    return true;
}

void finishLeg(const Setup& setup, State& state, Table& table)
{
    const View view(setup, state);
    Advance& advance = state.advance;
    const PieceId mover = advance.leg().stand;
    if (view.inPlay(mover)) {
        noteProgress(setup, state, table);
        lookAround(setup, state, mover, table);
        claimObjectives(setup, state, view.at(mover), table);
        if (advance.assaulted != PieceId::None && view.role(mover) == Role::Squad
            && view[mover].condition == Condition::Unharmed
            && view.within(contact, mover, advance.assaulted)) {
            advance.inContact.push_back(mover);
            Event event = eventOf(setup, state, Happening::Closes, mover, Cue::Strike);
            event.other = advance.assaulted;
            event.to = view.at(advance.assaulted);
            table.note(event);
        }
    }
    claimObjectives(setup, state, advance.from, table);
    state.watchers.clear();
    advance.started = false;
    ++advance.current;
    if (!advance.underWay() && !advance.inContact.empty())
        advance.failed |=
            !fightCloseCombat(setup, state, advance.inContact, advance.assaulted, table);
}

} // namespace

void beginAdvance(const Setup& setup, State& state, const Legs& legs, PieceId assaulted,
                  Table& table)
{
    Advance& advance = state.advance;
    advance = {legs, assaulted};
    if (legs.size() == 1)
        return;

    // The foremost go first, to make room for the rest.
    const Direction way = Direction::of(legs[0].to - state[legs[0].stand].at());
    std::ranges::sort(advance.legs, {}, [&](const Leg& leg) {
        return std::pair(-way.along(state[leg.stand].at()), leg.stand);
    });
    for (const Leg& leg : legs)
        reveal(setup, state, leg.stand, table);
    Event event = eventOf(setup, state, Happening::GroupMoves, legs[0].stand);
    event.amount = legs.size();
    table.note(event);
}

void continueAdvance(const Setup& setup, State& state, Table& table)
{
    Advance& advance = state.advance;
    if (!advance.started)
        startLeg(setup, state, table);

    // The enemy looks at every half stand of the way, so a glimpse through a crack is no shot.
    const Leg leg = advance.leg();
    const Length whole = distance(advance.from, leg.to);
    const Direction way = Direction::of(leg.to - advance.from);
    for (bool atEnd = false; !atEnd && !state.watchers.empty();) {
        advance.gone += setup.figures.standWidth / 2;
        atEnd = advance.gone >= whole;
        const Point at = atEnd ? leg.to : advance.from + way * advance.gone;
        if (!isSighted(setup, state, at, atEnd))
            continue;
        moveTo(setup, state, at);
        if (!offerFire(setup, state, atEnd, table))
            continue;
        if (state[leg.stand].condition != Condition::Unharmed)
            finishLeg(setup, state, table);
        return;
    }
    moveTo(setup, state, leg.to);
    // A side with hidden stands is asked about every move, or the asking would betray them.
    if (!advance.offered && state.hidden[opponent(setup[leg.stand].side)] > 0
        && setup[leg.stand].troop.role != Role::Commander) {
        state.watchers.clear();
        offerFire(setup, state, true, table);
    }
    finishLeg(setup, state, table);
}

} // namespace resolver::crossfire
