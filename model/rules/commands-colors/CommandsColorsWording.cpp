#include "model/rules/commands-colors/CommandsColorsWording.h"

#include "model/rules/commands-colors/CommandsColorsCards.h"

using namespace resolver;
using namespace resolver::commands_colors;

namespace model {

CommandsColorsWording::CommandsColorsWording(Roster roster, const Figures& figures)
    : Wording(std::move(roster))
    , m_cardNames(commands_colors::cardNames(figures))
{
}

QStringList CommandsColorsWording::faceNames()
{
    return {tr("green"), tr("blue"), tr("red"), tr("helmet"), tr("sword"), tr("flag")};
}

QString CommandsColorsWording::faces(const Roll& roll)
{
    const QStringList names = faceNames();
    QStringList shown;
    for (const int face : roll)
        shown.append(names.value(face - 1));
    return shown.join(tr(", "));
}

QString CommandsColorsWording::hex(CellId cell)
{
    return QString::fromStdString(Hex::of(cell).name());
}

QString CommandsColorsWording::reasonFor(const Modifier& modifier)
{
    const QString dice = signedNumber(modifier.amount);
    switch (modifier.kind.as<Factor>()) {
    case Factor::FullStrength:
        return tr("%1 at full strength").arg(dice);
    case Factor::Terrain:
        return tr("%1 for the ground").arg(dice);
    case Factor::Card:
        return tr("%1 for the card").arg(dice);
    case Factor::Moved:
        return tr("%1 for moving").arg(dice);
    case Factor::Unsupported:
        return tr("%1 unsupported against legionaries").arg(dice);
    case Factor::Helmets:
        return tr("helmets hit");
    case Factor::SwordsDiscounted:
        return tr("one sword does not count");
    case Factor::ColourDiscounted:
        return tr("one hit of its colour does not count");
    }
    return {};
}

QString CommandsColorsWording::occasion(const Pool& pool) const
{
    const QString who = piece(pool.piece);
    const QString whom = piece(pool.target);
    switch (pool.kind.as<Throw>()) {
    case Throw::Shot:
        return tr("%1 shoots at %2").arg(who, whom);
    case Throw::Attack:
        return tr("%1 attacks %2").arg(who, whom);
    case Throw::BonusAttack:
        return tr("%1 presses on and attacks %2").arg(who, whom);
    case Throw::BattleBack:
        return tr("%1 battles back against %2").arg(who, whom);
    case Throw::FirstStrike:
        return tr("%1 strikes first at %2").arg(who, whom);
    case Throw::AtEvader:
        return tr("%1 strikes at %2 as it evades").arg(who, whom);
    case Throw::SwordsAgain:
        return tr("%1 throws its swords again").arg(who);
    case Throw::Rampage:
        return tr("%1 rampages into %2").arg(who, whom);
    case Throw::Escape:
        return tr("%2 tries to escape through %1").arg(who, whom);
    case Throw::LeaderCheck:
        return tr("%1 is at risk").arg(who);
    case Throw::Marsh:
        return tr("%1 wades into the marsh").arg(who);
    case Throw::Command:
        return tr("The dice give the orders of %1").arg(side(pool.side));
    }
    return {};
}

QString CommandsColorsWording::thrown(const Event& event) const
{
    QStringList notes;
    for (const Modifier& modifier : event.modifiers)
        notes.append(reasonFor(modifier));
    const QString dice = notes.isEmpty()
                             ? faces(event.roll)
                             : tr("%1 (%2)").arg(faces(event.roll), notes.join(tr("; ")));
    const QString hits = event.amount == 0 ? tr("No hits") : tr("%n hit(s)", nullptr, event.amount);
    return tr("%1: %2. %3.")
        .arg(occasion({static_cast<Throw>(event.need), event.side, event.piece, event.other}), dice,
             hits);
}

QString CommandsColorsWording::event(const Event& event) const
{
    const QString who = piece(event.piece);
    const QString army = side(event.side);
    const int count = event.amount;
    switch (event.kind.as<Happening>()) {
    case Happening::Draws:
        return tr("Card drawn by %1: %2.").arg(army, card(event.card));
    case Happening::Reshuffles:
        return tr("The discards are shuffled into the deck.");
    case Happening::Plays:
        return tr("Card played by %1: %2.").arg(army, card(event.card));
    case Happening::Copies:
        return tr("It counts as %1.").arg(card(event.card));
    case Happening::RollsForOrders:
        return tr("%1: %2.").arg(occasion({Throw::Command, event.side}), faces(event.roll));
    case Happening::Ordered:
        return tr("%1 is ordered.").arg(who);
    case Happening::Rallies:
        return tr("%1 rallies, and regains a block.").arg(who);
    case Happening::Moves:
        return tr("%1 moves to %2.").arg(who, hex(event.cell));
    case Happening::Advances:
        return tr("%1 advances to %2.").arg(who, hex(event.cell));
    case Happening::Throws:
        return thrown(event);
    case Happening::Evades:
        return tr("%1 evades.").arg(who);
    case Happening::JointThrow:
        return tr("%1 is a supported phalanx, so both sides throw together.").arg(who);
    case Happening::Cancels:
        return tr("Each throw cancels %n result(s) of the other.", nullptr, count);
    case Happening::IgnoresFlags:
        return tr("%1 ignores %n flag(s).", nullptr, count).arg(who);
    case Happening::FlagsBecomeHits:
        return tr("%1 never retreats, and takes %n hit(s) for flags.", nullptr, count).arg(who);
    case Happening::LosesBlocks:
        return tr("%1 loses %n block(s).", nullptr, count).arg(who);
    case Happening::Destroyed:
        return tr("%1 is eliminated.").arg(who);
    case Happening::Retreats:
        return tr("%1 falls back to %2.").arg(who, hex(event.cell));
    case Happening::RetreatBlocked:
        return tr("The retreat of %1 is blocked, %n hex(es) short.", nullptr, count).arg(who);
    case Happening::Tramples:
        return tr("%1 is %n hex(es) short in its retreat, and tramples those in the way.", nullptr,
                  count)
            .arg(who);
    case Happening::Abandoned:
        return tr("The crew of %1 leave the field. It gives no banner.").arg(who);
    case Happening::LeaderChecked:
        return tr("%1: %2.").arg(occasion({Throw::LeaderCheck, event.side, event.piece}),
                                 faces(event.roll));
    case Happening::LeaderFalls:
        return (count > 0 ? tr("%1 has no way out, and falls.") : tr("%1 falls.")).arg(who);
    case Happening::LeaderEvades:
        return tr("%1 escapes to %2.").arg(who, hex(event.cell));
    case Happening::LeaderLeaves:
        return tr("%1 leaves the field. He gives no banner.").arg(who);
    case Happening::GainsBanner:
        return tr("A banner to %1, making %2.").arg(army, QString::number(count));
    case Happening::TimeRunsOut:
        return tr("Night falls after %n turn(s). The side with more banners wins.", nullptr, count);
    }
    return {};
}

QString CommandsColorsWording::phase(const Moment& moment) const
{
    switch (moment.phase.as<Phase>()) {
    case Phase::Deal:
        return tr("The deal");
    case Phase::Command:
    case Phase::Order:
        return tr("Orders by %1").arg(side(*moment.side));
    case Phase::Move:
        return tr("Moves by %1").arg(side(*moment.side));
    case Phase::Fight:
        return tr("Combat by %1").arg(side(*moment.side));
    case Phase::MoveAgain:
        return tr("Second moves by %1").arg(side(*moment.side));
    case Phase::Draw:
        return tr("Draw by %1").arg(side(*moment.side));
    }
    return {};
}

QString CommandsColorsWording::prompt(const Question& question) const
{
    const QString who = piece(question.piece);
    switch (question.prompt.as<Prompt>()) {
    case Prompt::PlayCard:
        return tr("Play a card from your hand.");
    case Prompt::Order:
        return tr("Click a marked piece to order it. You have %n order(s) at most.", nullptr,
                  question.amount);
    case Prompt::Rally:
        return tr("Click a marked unit to give it a block.");
    case Prompt::Move:
        return tr("Pick an ordered piece, and click a marked hex to move it there.");
    case Prompt::Fight:
        return tr(
            "Pick an ordered unit. Point at a target to see the odds, and click it to fight.");
    case Prompt::ShootAgain:
        return tr("%1 may shoot a second time.").arg(who);
    case Prompt::Defend:
        return tr("%2 attacks %1. How does it answer?").arg(who, piece(question.other));
    case Prompt::IgnoreFlags:
        return tr("%1 may ignore %n flag(s).", nullptr, question.amount).arg(who);
    case Prompt::Retreat:
        return tr("%1 must retreat %n hex(es). Click where to.", nullptr, question.amount).arg(who);
    case Prompt::Evade:
    case Prompt::LeaderEvades:
        return tr("%1 evades. Click where to.").arg(who);
    case Prompt::Advance:
        return tr("%1 may advance into the hex that it has won.").arg(who);
    case Prompt::RideOn:
        return tr("%1 may ride on one more hex.").arg(who);
    case Prompt::FightAgain:
        return tr("%1 may attack once more.").arg(who);
    }
    return {};
}

QString CommandsColorsWording::action(const Action& action, const Board& /*board*/) const
{
    switch (action.verb.as<Verb>()) {
    case Verb::EndPhase:
        return tr("End phase");
    case Verb::Hold:
        return tr("Hold");
    case Verb::Play:
        return tr("Play %1").arg(card(action.card));
    case Verb::Order:
        return tr("Order %1").arg(roster()[action.target].name);
    case Verb::Rally:
        return tr("Rally %1").arg(roster()[action.target].name);
    case Verb::Move:
        return tr("Move to %1").arg(hex(action.cell));
    case Verb::Shoot:
        return tr("Shoot at %1").arg(piece(action.target));
    case Verb::Attack:
        return tr("Attack %1").arg(piece(action.target));
    case Verb::Stand:
        return tr("Stand and fight");
    case Verb::Evade:
        return tr("Evade");
    case Verb::Ignore:
        return action.amount == 0 ? tr("Ignore none")
                                  : tr("Ignore %n flag(s)", nullptr, action.amount);
    case Verb::FallBack:
        return tr("Fall back to %1").arg(hex(action.cell));
    case Verb::Leave:
        return tr("Leave the field");
    case Verb::Advance:
        return tr("Advance to %1").arg(hex(action.cell));
    }
    return {};
}

QString CommandsColorsWording::refusal(const Refusal& refusal) const
{
    const QString who = piece(refusal.piece);
    switch (refusal.reason.as<Reason>()) {
    case Reason::NotInHand:
        return tr("That card is not in your hand.");
    case Reason::OnlyInDefence:
        return tr("That card is played only when one of your units is attacked.");
    case Reason::CardCannotOrder:
        return tr("This card cannot order %1 now.").arg(who);
    case Reason::NotOrdered:
        return tr("%1 has no order, or has carried it out.").arg(who);
    case Reason::CannotReach:
        return tr("%1 cannot get there.").arg(who);
    case Reason::NotATarget:
        return tr("%1 cannot fight that piece now.").arg(who);
    case Reason::NoSight:
        return tr("%1 has no clear line of sight to it.").arg(who);
    case Reason::InContact:
        return tr("%1 is next to an enemy, and cannot shoot.").arg(who);
    case Reason::MustFight:
        return tr("%1 has charged, and must attack.").arg(who);
    case Reason::CannotEvade:
        return tr("%1 cannot evade this attack.").arg(who);
    }
    return commonRefusal(refusal);
}

QString CommandsColorsWording::purpose(const Pool& pool) const
{
    return tr("%1.").arg(occasion(pool));
}

QString CommandsColorsWording::counter(const Counter& counter) const
{
    return tr("%1 of %n banner(s)", nullptr, counter.limit).arg(counter.value);
}

} // namespace model
