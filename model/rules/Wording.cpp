#include "model/rules/Wording.h"

#include "model/base/Lengths.h"
#include "model/rules/ScoreWords.h"
#include "resolver/core/CommonReason.h"

using namespace resolver;

namespace model {

Wording::Wording(Roster roster)
    : m_roster(std::move(roster))
{
}

QString Wording::sentence(const Event& happened) const
{
    if (happened.cue == Cue::Arrival)
        return tr("%1 arrives.").arg(piece(happened.piece));
    if (happened.cue == Cue::Ambush)
        return tr("%1 springs from ambush.").arg(piece(happened.piece));
    return event(happened);
}

QString Wording::moment(const Moment& moment) const
{
    return tr("Turn %1: %2").arg(QString::number(moment.turn), phase(moment));
}

QString Wording::length(Length length) const
{
    return lengthText(length);
}

QString Wording::manoeuvre(const Pose& from, const Pose& to) const
{
    const int turn = from.facing.turnTo(to.facing);
    const QString degrees = QString::number(std::abs(turn));
    const QString run = length(distance(from.at, to.at));
    if (from.at == to.at) {
        if (std::abs(turn) == 180)
            return tr("Turn about");
        return (turn < 0 ? tr("Turn left %1°") : tr("Turn right %1°")).arg(degrees);
    }
    if (turn != 0)
        return (turn < 0 ? tr("Wheel left %1° and go %2") : tr("Wheel right %1° and go %2"))
            .arg(degrees, run);
    const bool forward = from.facing.ahead().along(to.at - from.at) > Length();
    return (forward ? tr("Advance %1") : tr("Fall back %1")).arg(run);
}

QString Wording::movement(const Event& event) const
{
    const QString who = piece(event.piece);
    const QString degrees = QString::number(std::abs(event.amount));
    if (event.from == event.to)
        return (event.amount < 0 ? tr("%1 turns left %2°.") : tr("%1 turns right %2°."))
            .arg(who, degrees);
    const QString far = length(distance(event.from, event.to));
    if (event.amount == 0)
        return tr("%1 moves %2.").arg(who, far);
    return tr("%1 moves %2, turning %3°.").arg(who, far, degrees);
}

QString Wording::commonRefusal(const Refusal& refusal) const
{
    const QString who = piece(refusal.piece);
    const QString whom = piece(refusal.other);
    const QString limit = length(refusal.limit);
    switch (refusal.reason.as<CommonReason>()) {
    case CommonReason::NotNow:
        return tr("That cannot be done in this phase.");
    case CommonReason::NotYours:
        return tr("Pick one of your own units or commanders.");
    case CommonReason::AlreadyDone:
        return tr("%1 has finished for this phase.").arg(who);
    case CommonReason::InMelee:
        return tr("%1 is in melee.").arg(who);
    case CommonReason::GoesNowhere:
        return tr("%1 is there already.").arg(who);
    case CommonReason::TooFar:
        return tr("Too far: no corner of %1 may travel more than %2.").arg(who, limit);
    case CommonReason::OffTable:
        return tr("%1 would leave the table.").arg(who);
    case CommonReason::InTheWay:
        return tr("%2 is in the way of %1.").arg(who, whom);
    case CommonReason::TooNearEnemy:
        return tr("%1 may not come within %3 of %2, except by charging.").arg(who, whom, limit);
    case CommonReason::NotAFriendlyUnit:
        return tr("A commander can join only a unit of his own army.");
    case CommonReason::HasAGeneral:
        return tr("%2 is with %1 already.").arg(who, whom);
    case CommonReason::NotAnEnemyUnit:
        return tr("The target must be an enemy unit.");
    case CommonReason::CannotShoot:
        return tr("%1 cannot shoot.").arg(who);
    case CommonReason::NotInFront:
        return tr("%2 is not in front of %1.").arg(who, whom);
    case CommonReason::OutOfRange:
        return tr("%1 is beyond the range of %2.").arg(whom, limit);
    case CommonReason::OutOfReach:
        return tr("%1 is beyond the charge move of %2.").arg(whom, limit);
    case CommonReason::NoRoom:
        return tr("There is no room for %1 to square up to %2.").arg(who, whom);
    }
    return {};
}

QString Wording::dice(const Roll& roll)
{
    QStringList faces;
    for (const int face : roll)
        faces.append(QString::number(face));
    return faces.join(u' ');
}

QString Wording::signedNumber(int number)
{
    return (number < 0 ? u'−' : u'+') + QString::number(std::abs(number));
}

QString verdict(const Result& result, const Roster& roster)
{
    QString game = Wording::tr("The game is drawn.");
    if (result.score)
        game = ScoreWords::game(*result.score, roster.sideNames());
    else if (result.winner)
        game = Wording::tr("The game goes to %1.").arg(roster.sideName(*result.winner));
    return game + u' ' + ScoreWords::field(result.field, roster.sideNames());
}

} // namespace model
