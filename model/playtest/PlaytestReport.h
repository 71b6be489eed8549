#pragma once

#include "model/rules/Roster.h"
#include "resolver/analysis/Simulation.h"

namespace model {

/// What a playtest found, in words, for the window and the command line alike.
class PlaytestReport
{
    Q_DECLARE_TR_FUNCTIONS(PlaytestReport)

public:
    PlaytestReport(Roster roster, const resolver::Simulation& simulation, resolver::Tally tally);

    const Roster& roster() const { return m_roster; }
    const resolver::Tally& tally() const { return m_tally; }

    /// Who should win, in a sentence.
    QString headline() const;
    /// A sentence on each side, one on the length, and one on who played.
    QStringList findings() const;

private:
    QString share(std::int64_t count) const;

    Roster m_roster;
    resolver::Simulation m_simulation;
    resolver::Tally m_tally;
};

} // namespace model
