#pragma once

#include "forms/print/Pages.h"
#include "model/pack/Pack.h"

namespace forms {

/// Lays out the chosen parts. It needs fonts but no widgets, so it may run on any thread.
Pages typeset(const model::Pack& pack, const model::PackOptions& options,
              const std::stop_token& stop = {});

/// Makes the pack and saves it as a PDF, with a packing list from the collection. Returns its
/// pages. Throws InputError, and then any old file is whole.
Pages writePack(const QString& path, const model::Scenario& scenario,
                const model::PackOptions& options, const model::Database& collection);

} // namespace forms
