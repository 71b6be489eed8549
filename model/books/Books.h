#pragma once

#include "model/records/Exchange.h"

namespace model {

/// The shelf: rule books, their supplements and errata, and the log of plays.
class Books
{
    Q_DECLARE_TR_FUNCTIONS(Books)

public:
    static const RecordKind& kind();
    static const Exchange& exchange();
    static QList<View> views();
    /// The rule sets that Muster fights.
    static QList<Choice> ruleSetChoices();

    static const RecordKind& playKind();
    static Filter playsOf(RowId book);
    static RowId logPlay(Database& database, RowId book, QDate day);

    static Filter supplementsOf(RowId book);
    static RowId addSupplement(Database& database, RowId book);

    /// Owned rules for which there are painted figures of the period, suitably based, to make at
    /// least unitsForAGame. Rules that name no basing ask only for figures of their scale.
    static QList<RowId> playable(const Database& database);
    static constexpr int unitsForAGame = 8;

private:
    static RecordKind describe();
};

} // namespace model
