#pragma once

#include "model/pack/Handout.h"
#include "model/pack/PackBattle.h"

namespace model {

/// What people need to be told to play one battle on a real table under one rule set, in Muster's
/// own words. It must not outlive the battle.
class Guide
{
    Q_DECLARE_TR_FUNCTIONS(Guide)

public:
    /// A sentence or two, and the keys of the figures that stand for its %1, %2 and so on. A plus
    /// before a key, here or in a list, prints a modifier with its sign.
    struct Rule
    {
        QString text;
        QStringList figures = {};
    };

    struct Topic
    {
        QString heading;
        QList<Rule> rules;
        /// Keys whose figures follow, grouped by their value.
        QStringList lists = {};
    };

    /// The figures two levels below a key, as a table across the page.
    struct Chart
    {
        QString key;
        /// The last parts of keys that players do not need.
        QStringList without = {};
        /// Otherwise they go across, which leaves room for long labels on their figures.
        bool entriesGoDown = false;
    };

    struct UnitNotes
    {
        /// What a player needs to know of it, in a line.
        QString profile;
        /// What the roster has to tick.
        page::Cell tally = {};
    };

    struct Tracker
    {
        QString heading;
        page::Track track;
    };

    explicit Guide(const PackBattle& battle)
        : m_battle(battle)
    {
    }
    virtual ~Guide() = default;

    // The reference sheet. Both sides read it.

    /// A rule that names a side has no figures, since a name could be taken for their place.
    virtual QList<Rule> sequence() const = 0;
    virtual QList<Topic> topics() const = 0;
    virtual QList<Chart> charts() const = 0;
    /// Anything else that it should print, across the page.
    virtual QList<page::Block> appendix() const { return {}; }

    /// Who goes first and how the battle ends. Both sides are told.
    virtual QStringList victory() const = 0;
    /// What only that side need be told.
    virtual QStringList specialRules(resolver::Side /*side*/) const { return {}; }
    /// How several players share a side's commands, cards or initiative.
    virtual QStringList sharing() const = 0;
    /// Dice, rulers and markers, for so many players.
    virtual QStringList kit(int players) const = 0;

    /// What these rules call a kind of ground.
    virtual QString nameOf(resolver::Terrain terrain) const;
    /// What Muster counts as a turn, if the rules have none.
    virtual QString turnMeaning() const { return {}; }

    virtual UnitNotes notesOn(const PackUnit& unit) const = 0;
    /// How to keep the roster.
    virtual QString rosterAdvice() const = 0;
    /// The heading of a column to write in, if the roster needs one.
    virtual QString rosterBlank() const { return {}; }
    /// Time first, and then whatever else is counted.
    virtual QList<Tracker> trackers() const = 0;

    /// Whether, for all that a player knows, the battle may have this troop in it.
    bool mayHave(const QString& troop) const;

protected:
    const PackBattle& battle() const { return m_battle; }
    const Figures& figures() const { return m_battle.scenario().figures; }
    double number(const QString& key) const;
    int whole(const QString& key) const { return qRound(number(key)); }
    /// A figure as text.
    QString figure(const QString& key) const;
    /// The same for one of a unit's troop, unless the unit has its own.
    QString figure(const PackUnit& unit, const QString& name) const;

    /// A few words for each, in a row of boxes.
    static Tracker phaseTracker(const QStringList& phases) { return {tr("Phase"), {phases, 30}}; }
    static page::Track numbers(int first, int last);
    Tracker turnTracker() const;
    static QString dice(int count) { return tr("%1 six-sided dice").arg(count); }
    static QString tapes(int players);
    /// How a battle ends if neither army breaks alone.
    QString turnLimit() const;

private:
    const PackBattle& m_battle;
};

} // namespace model
