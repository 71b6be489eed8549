#pragma once

#include "model/battles/Fight.h"

namespace model {

/// A battle, finished or not, as a self-contained JSON document.
QByteArray writeRecord(const Fight& fight);

/// A Fight that can be played on or, if its rules would now play it otherwise, a story that can
/// only be looked through. A damaged or altered record gets an InputError.
std::unique_ptr<Story> readRecord(const QByteArray& bytes, const Place& place);

/// Whether a file is meant as a record, as against a scenario.
bool looksLikeRecord(const QByteArray& bytes);

} // namespace model
