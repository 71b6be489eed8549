#include "model/army-store/ArmyImports.h"

#include "model/archive/Archive.h"
#include "model/army-store/ArmyStore.h"
#include "model/lists/ListImport.h"
#include "model/lists/Rosters.h"

namespace model {

ImportReport importLists(Archive& archive, const QString& path, const std::stop_token& stop)
{
    const ListImport read = readLists(path, stop);
    if (stop.stop_requested())
        return {};
    ImportReport report{0, 0, read.skipped, read.warnings};
    archive.edit(ArmyStore::tr("Import Lists"), [&](Database& database) {
        for (const ArmyList& list : read.lists) {
            using enum ArmyStore::Saved;
            const auto saved = ArmyStore::saveList(database, list);
            ++(saved == Added ? report.added : saved == Updated ? report.updated : report.skipped);
        }
        ArmyStore::dropUnusedEditions(database);
    });
    return report;
}

ImportReport importArmies(Archive& archive, const QString& path, const std::stop_token& stop)
{
    ArmyStore store;
    const ArmyImport read = readArmies(
        path, [&](const QString& id) { return store.list(archive.database(), id); }, stop);
    if (stop.stop_requested())
        return {};
    ImportReport report{0, 0, read.skipped, read.warnings};
    archive.edit(ArmyStore::tr("Import Armies"), [&](Database& database) {
        for (const Army& army : read.armies) {
            if (store.holdsArmy(database, army)) {
                ++report.skipped;
            } else {
                store.addArmy(database, army);
                ++report.added;
            }
        }
    });
    return report;
}

} // namespace model
