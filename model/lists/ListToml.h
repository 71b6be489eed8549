#pragma once

#include "model/armies/ArmyList.h"
#include "model/base/InputError.h"

namespace model {

/// A list as a person writes it; docs/army-lists.md gives the format. Throws InputError.
ArmyList listFromToml(const QString& text, const Place& place);

/// One of builtInLists(), read afresh in the language of the moment.
SharedList readBuiltInList(const QString& id);

/// Those in resources/lists, by name, in the user's language.
const QList<SharedList>& builtInLists();

} // namespace model
