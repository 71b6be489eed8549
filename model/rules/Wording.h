#pragma once

#include "model/rules/Roster.h"
#include "resolver/core/Action.h"
#include "resolver/core/Board.h"
#include "resolver/core/Event.h"
#include "resolver/core/Result.h"

#include <QCoreApplication>

namespace model {

/// Puts one rule set's codes into the user's language, with the names of one battle. All of it is
/// plain text.
class Wording
{
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    explicit Wording(Roster roster);
    virtual ~Wording() = default;

    /// A sentence for the log, with every die and modifier.
    virtual QString event(const resolver::Event& event) const = 0;
    /// The name of the phase, without the turn.
    virtual QString phase(const resolver::Moment& moment) const = 0;
    /// Tells a person what he may do now, and how.
    virtual QString prompt(const resolver::Question& question) const = 0;
    /// A few words for a button or a list of choices.
    virtual QString action(const resolver::Action& action, const resolver::Board& board) const = 0;
    virtual QString refusal(const resolver::Refusal& refusal) const = 0;
    /// What a roll is for, as a sentence.
    virtual QString purpose(const resolver::Pool& pool) const = 0;
    virtual QString counter(const resolver::Counter& counter) const = 0;

    /// For any event, the core's own among them.
    QString sentence(const resolver::Event& event) const;
    /// "Turn 3: Caesar moves".
    virtual QString moment(const resolver::Moment& moment) const;

protected:
    const Roster& roster() const { return m_roster; }
    /// "Caesar's Infantry 3", or a general's own name.
    QString piece(resolver::PieceId id) const { return m_roster.fullName(id); }
    QString side(resolver::Side side) const { return m_roster.sideName(side); }

    /// In inches, unless the rules measure otherwise.
    virtual QString length(resolver::Length length) const;
    /// "Advance 6 in", "Turn left 90°".
    QString manoeuvre(const resolver::Pose& from, const resolver::Pose& to) const;
    /// The sentence for a resolver::moveEvent.
    QString movement(const resolver::Event& event) const;
    /// Empty unless the reason is a resolver::CommonReason.
    QString commonRefusal(const resolver::Refusal& refusal) const;
    /// "6 4 1".
    static QString dice(const resolver::Roll& roll);
    /// "+1", "−2".
    static QString signedNumber(int number);

private:
    Roster m_roster;
};

/// Who won the game and who holds the field, which are always told apart.
QString verdict(const resolver::Result& result, const Roster& roster);

} // namespace model
