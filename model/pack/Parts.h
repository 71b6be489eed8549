#pragma once

#include "model/pack/Guide.h"
#include "model/pack/Pack.h"

/// The parts of a pack, each as the handouts that it comes to.
namespace model {

struct PartSource
{
    Q_DECLARE_TR_FUNCTIONS(Pack)

public:
    static QString forGameMaster() { return tr("For the game master only"); }
    static QString forEveryone() { return tr("For all players"); }

    /// The start of the battle as the viewer knows it, no taller than so many millimetres.
    page::Map mapFor(resolver::Viewer viewer, double mostHeight) const;

    const Scenario& scenario;
    const PackBattle& battle;
    const Guide& guide;
    const PackFindings& findings;
    const Fielding& fielding;
    const PackOptions& options;
};

Handout tableSign(const PartSource& source);
Handout gameMastersSheet(const PartSource& source);
QList<Handout> setUpSheets(const PartSource& source);
QList<Handout> briefings(const PartSource& source);
Handout referenceSheet(const PartSource& source);
Handout sharingSheet(const PartSource& source);
QList<Handout> rosters(const PartSource& source);
Handout trackSheet(const PartSource& source);
Handout blankScoreSheet(const PartSource& source);
Handout packingList(const PartSource& source);
Handout unitLabels(const PartSource& source);
Handout paperCounters(const PartSource& source);

/// How the battle ends, and what objectives and the handicap add to the score.
QStringList waysToWin(const PartSource& source);

} // namespace model
