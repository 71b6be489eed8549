#pragma once

#include "model/records/ImportReport.h"

#include <stop_token>

namespace model {

class Archive;

// Each brings in a file or a folder as one edit, or throws InputError and brings in nothing.

/// A list that is there already is replaced. Armies keep the edition that they were built on.
ImportReport importLists(Archive& archive, const QString& path, const std::stop_token& stop = {});
/// An army that is there already is skipped. None is ever replaced.
ImportReport importArmies(Archive& archive, const QString& path, const std::stop_token& stop = {});

} // namespace model
