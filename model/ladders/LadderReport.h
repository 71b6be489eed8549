#pragma once

#include "model/ladders/Ladder.h"

namespace model {

/// A ladder in words.
class LadderReport
{
    Q_DECLARE_TR_FUNCTIONS(LadderReport)

public:
    /// What is to be fought next, or who has won.
    static QString state(const Ladder& ladder);
    /// The standings, the games so far, what each side lacks, and where the next game leads.
    static QString html(const Ladder& ladder);

private:
    static QString standings(const Ladder& ladder);
    static QString games(const Ladder& ladder);
    static QString prospects(const Ladder& ladder);
};

} // namespace model
