#pragma once

#include "model/events/Show.h"

namespace model::events {

/// The show's games as others are told of them. It names no player and gives away no secret.
class Listing
{
    Q_DECLARE_TR_FUNCTIONS(Listing)

public:
    /// What organisers ask for, game by game, as plain text.
    static QString text(const Show& show);
    static QString text(const Show& show, const Run& run);

    /// An iCalendar file (RFC 5545) of the runs that have a time. Throws InputError if none has.
    static QByteArray calendar(const Show& show,
                               const QDateTime& now = QDateTime::currentDateTimeUtc());
};

} // namespace model::events
