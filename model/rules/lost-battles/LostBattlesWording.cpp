#include "model/rules/lost-battles/LostBattlesWording.h"

#include "model/base/Translations.h"
#include "model/rules/lost-battles/LostBattlesFigures.h"

#include <QLocale>

using namespace resolver;
using namespace resolver::lost_battles;

namespace model {
namespace {

QString zoneName(Zone zone)
{
    return QString::fromStdString(nameOf(zone));
}

QString withMinusSign(int number)
{
    return QString::number(number).replace(u'-', u'−');
}

QString headingName(int heading)
{
    const QStringList names{LostBattlesWording::tr("north"), LostBattlesWording::tr("east"),
                            LostBattlesWording::tr("south"), LostBattlesWording::tr("west")};
    return names.value(heading);
}

/// The log calls a factor what the rule set's page does.
QString factorName(ModifierCode factor)
{
    const model::Figures& figures = lost_battles::standardFigures();
    static const QStringList keys =
        figures.keysUnder("attack-factors") + figures.keysUnder("morale-factors");
    return inSentence(figures.label(keys.value(factor.number())));
}

} // namespace

QString LostBattlesWording::withFactors(const QString& start, const Event& event)
{
    QStringList parts{start};
    for (const Modifier& modifier : event.modifiers)
        parts.append(tr("%1 %2").arg(signedNumber(modifier.amount), factorName(modifier.kind)));
    return parts.join(tr(", "));
}

QString LostBattlesWording::attack(const Event& event) const
{
    int total = event.roll.sum();
    for (const Modifier& modifier : event.modifiers)
        total += modifier.amount;
    const QStringList results{tr("a miss"), tr("a hit"), tr("a double hit")};
    return tr("%1 attacks %2 in %3 and rolls %4, making %5 against %6: %7.")
        .arg(piece(event.piece), piece(event.other), zoneName(zoneOf(event.cell)),
             withFactors(dice(event.roll), event), QString::number(total),
             QString::number(event.need), results.value(event.amount));
}

QString LostBattlesWording::order(const Event& event) const
{
    const auto kind = event.kind.as<Happening>();
    const QString who =
        event.amount > 1 && kind != Happening::Faces
            ? tr("%1, with %n more unit(s),", nullptr, event.amount - 1).arg(piece(event.piece))
            : piece(event.piece);
    const QString from = zoneName(zoneAt(event.from));
    const QString to = zoneName(zoneOf(event.cell));
    const QString cost = event.need > 0 ? tr(" (%n command(s))", nullptr, event.need) : QString();
    switch (kind) {
    case Happening::Enters:
        return tr("%1 comes on to %2%3.").arg(who, to, cost);
    case Happening::DoubleMoves:
        return tr("%1 makes a double move from %2 to %3%4.").arg(who, from, to, cost);
    case Happening::Faces:
        return tr("The units in %1 turn to face %2%3.").arg(to, headingName(event.amount), cost);
    case Happening::Withdraws:
        return tr("%1 withdraws from the field at %2%3.").arg(who, from, cost);
    default:
        return tr("%1 moves from %2 to %3%4.").arg(who, from, to, cost);
    }
}

QString LostBattlesWording::event(const Event& event) const
{
    const QString who = piece(event.piece);
    const QString whom = piece(event.other);
    const QString army = side(event.side);
    const QString zone = zoneName(zoneOf(event.cell));
    const QString amount = QString::number(event.amount);
    const QString need = QString::number(event.need);
    switch (event.kind.as<Happening>()) {
    case Happening::ReversesOrder:
        return tr("%1 seizes the moment: his army moves again, and first from now on.").arg(who);
    case Happening::Commands:
        return tr("With a fighting value of %1 and a roll of %2, the army has %n command(s).",
                  nullptr, event.amount)
            .arg(need, dice(event.roll));
    case Happening::Enters:
    case Happening::Moves:
    case Happening::DoubleMoves:
    case Happening::Faces:
    case Happening::Withdraws:
        return order(event);
    case Happening::GeneralRides:
        return tr("%1 rides to %2.").arg(who, zone);
    case Happening::GeneralJoins:
        return tr("%1 joins %2.").arg(who, whom);
    case Happening::GeneralFlees:
        return tr("%1 has no troops near, and flees.").arg(who);
    case Happening::TakesLead:
        return tr("%1 takes the lead in %2.").arg(who, zone);
    case Happening::Attacks:
        return attack(event);
    case Happening::AllOut:
        return tr("%1 goes all out to make it a hit, and is spent.").arg(who);
    case Happening::Rallies:
        return tr("%1 rolls %3, needing %4, and rallies %2.")
            .arg(who, whom, dice(event.roll), need);
    case Happening::FailsToRally:
        return tr("%1 rolls %3, needing %4 and dying on %5 or less, and fails to rally %2.")
            .arg(who, whom, dice(event.roll), need, amount);
    case Happening::GeneralKilled:
        return tr("%1 is killed.").arg(who);
    case Happening::Spent:
        return tr("%1 is spent.").arg(who);
    case Happening::Shattered:
        return tr("%1 is shattered.").arg(who);
    case Happening::ChariotsGone:
        return tr("%1 has run its course, and leaves the field.").arg(who);
    case Happening::MoraleTest:
        return tr("The army of %1 tests its morale and rolls %2, making %3.")
            .arg(army, withFactors(dice(event.roll), event), withMinusSign(event.amount));
    case Happening::Routs:
        return tr("%1 in %2 has morale %3, making %4, and routs.")
            .arg(who, zone, withFactors(withMinusSign(event.need), event),
                 withMinusSign(event.amount));
    case Happening::CarriedAway:
        return (event.amount == static_cast<int>(PieceState::Routed)
                    ? tr("%1 is swept away in the rout from %2.")
                    : tr("%1, still fresh, withdraws with the rout from %2."))
            .arg(who, zone);
    case Happening::CampTaken:
        return tr("The camp of %1 in %2 is taken.").arg(army, zone);
    case Happening::NeverArrives:
        return tr("%1 never came on, and counts as withdrawn.").arg(who);
    case Happening::ArmyGone:
        return tr("The army of %1 has left the field.").arg(army);
    case Happening::Nightfall:
        return tr("Night falls after turn %1, with both armies on the field.").arg(amount);
    }
    return {};
}

QString LostBattlesWording::phase(const Moment& moment) const
{
    return (moment.phase == Phase::Deployment ? tr("Deployment by %1") : tr("Orders by %1"))
        .arg(side(*moment.side));
}

QString LostBattlesWording::prompt(const Question& question) const
{
    const QString who = piece(question.piece);
    switch (question.prompt.as<Prompt>()) {
    case Prompt::Orders:
        return tr("%n command(s) left. Pick a unit, or draw a box round several. Click a zone to "
                  "move there, or the lead unit ahead to attack it. Turns and bonuses are in the "
                  "list.",
                  nullptr, question.amount);
    case Prompt::Lead:
        return tr("Which unit takes the lead in %1? The next attack will fall on it.")
            .arg(zoneName(static_cast<Zone>(question.amount)));
    case Prompt::AllOut:
        return tr("%1 has just missed %2. Go all out, and be spent, to make it a hit?")
            .arg(who, piece(question.other));
    case Prompt::Rally:
        return tr("%2 is hit. Will %1 risk his life to rally it?").arg(who, piece(question.other));
    case Prompt::Reverse:
        return tr("%1 may reverse the turn order, once, and so move twice running. Now?").arg(who);
    }
    return {};
}

QString LostBattlesWording::action(const Action& action, const Board& /*board*/) const
{
    const QString zone = zoneName(zoneOf(action.cell));
    const int pieces = action.pieces.size();
    switch (action.verb.as<Verb>()) {
    case Verb::EndTurn:
        return tr("End turn");
    case Verb::Move:
        if (pieces > 1)
            return tr("Move %n unit(s) together to %1", nullptr, pieces).arg(zone);
        return (action.amount > 0 ? tr("Double move to %1") : tr("Move to %1")).arg(zone);
    case Verb::Face:
        return tr("Turn the zone to face %1").arg(headingName(action.amount));
    case Verb::Attack:
        return (action.amount > 0 ? tr("Attack with a bonus: %1") : tr("Attack %1"))
            .arg(roster()[action.target].name);
    case Verb::Withdraw:
        if (pieces > 1)
            return tr("Withdraw %n unit(s) together", nullptr, pieces);
        return action.amount > 0 ? tr("Withdraw by a double move") : tr("Withdraw");
    case Verb::Lead:
        return tr("Take the lead");
    case Verb::Accept:
        return tr("Yes");
    case Verb::Decline:
        return tr("No");
    }
    return {};
}

QString LostBattlesWording::refusal(const Refusal& refusal) const
{
    const QString who = piece(refusal.piece);
    const int amount = refusal.amount;
    switch (refusal.reason.as<Reason>()) {
    case Reason::NotNow:
        return tr("That cannot be done now.");
    case Reason::NotYours:
        return tr("Pick one of your own units or generals.");
    case Reason::NotTogether:
        return tr("%1 is not in the same zone as %2.").arg(who, piece(refusal.other));
    case Reason::NotYetDue:
        return tr("%1 cannot come on before turn %2.").arg(who, QString::number(amount));
    case Reason::NoMovesLeft:
        return tr("%1 has no move left this turn.").arg(who);
    case Reason::TooFar:
        return tr("Too far: with its turns, that would take %1 %n move(s).", nullptr, amount)
            .arg(who);
    case Reason::NoSuchZone:
        return tr("Pick a zone on the field.");
    case Reason::AlreadyThere:
        return tr("%1 is there already.").arg(who);
    case Reason::EnemyThere:
        return tr("The enemy holds that zone. Attack its lead unit instead.");
    case Reason::NoWayThrough:
        return tr("%1 has no way there within its move.").arg(who);
    case Reason::ZoneFull:
        return tr("A zone holds only %n unit(s), and levies take more room.", nullptr, amount);
    case Reason::OwnHalf:
        return tr("%1 must deploy in its own half of the field.").arg(who);
    case Reason::TooFewCommands:
        return tr("That costs %n command(s), which is more than you have.", nullptr, amount);
    case Reason::StaysWithUnit:
        return tr("%1 is a leader, and moves only with %2.").arg(who, piece(refusal.other));
    case Reason::NeedsFriends:
        return tr("%1 can ride only to a zone that his own troops hold.").arg(who);
    case Reason::AlreadyFacing:
        return tr("%1 faces that way already.").arg(who);
    case Reason::NoAttacksYet:
        return tr("Nobody attacks on the first turn.");
    case Reason::NotTheLeadAhead:
        return tr("Only a unit attacks, and only the lead unit of the zone that it faces.");
    case Reason::AttackLimit:
        return tr("The attack limit of this zone leaves no room for %1.").arg(who);
    case Reason::TooEarlyToWithdraw:
        return tr("Nobody may withdraw before turn %1.").arg(amount);
    case Reason::NotOnBackRow:
        return tr("%1 can withdraw only from its own back row.").arg(who);
    case Reason::LeadSettled:
        return tr("The lead unit of this zone is settled for this turn.");
    case Reason::FreshMustLead:
        return tr("%1 is spent, and cannot take the lead while there are fresh units.").arg(who);
    case Reason::NotInThatZone:
        return tr("Pick a unit in that zone.");
    }
    return {};
}

QString LostBattlesWording::purpose(const Pool& pool) const
{
    switch (pool.kind.as<Throw>()) {
    case Throw::Commands:
        return tr("Commands for %1.").arg(side(pool.side));
    case Throw::Attack:
        return tr("%1 attacks %2.").arg(piece(pool.piece), piece(pool.target));
    case Throw::Rally:
        return tr("%1 tries to rally %2.").arg(piece(pool.piece), piece(pool.target));
    case Throw::Morale:
        return tr("The army of %1 tests its morale.").arg(side(pool.side));
    }
    return {};
}

QString LostBattlesWording::counter(const Counter& counter) const
{
    switch (counter.kind.as<Count>()) {
    case Count::Commands:
        return tr("%n command(s) left", nullptr, counter.value);
    case Count::Exemptions:
        return tr("%n exemption(s)", nullptr, counter.value);
    case Count::Points:
        return tr("%n point(s)", nullptr, counter.value);
    case Count::Morale:
        return tr("morale %1").arg(signedNumber(counter.value));
    }
    return {};
}

} // namespace model
