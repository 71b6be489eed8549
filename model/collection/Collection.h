#pragma once

#include "model/records/Exchange.h"

namespace model {

/// Batches of figures, and terrain, mats and other kit.
class Collection
{
    Q_DECLARE_TR_FUNCTIONS(Collection)

public:
    static const RecordKind& kind();
    static const Exchange& exchange();
    static QList<View> views();

    /// Fields that books and basing conventions have too.
    static Field periodField();
    static Field scaleField();
    static QList<Choice> troopClassChoices();

    /// Parts some figures into a batch of their own, with their share of the price.
    static RowId split(Database& database, RowId id, qint64 figures);
    /// Joins the others to the first. Whatever they said differently goes into its notes.
    static void merge(Database& database, const QList<RowId>& ids);

private:
    static RecordKind describe();
};

} // namespace model
