#include "tests/support/Shows.h"

#include "model/scenarios/Scenario.h"
#include "tests/support/Archives.h"

using namespace model::events;
using namespace std::chrono_literals;
using resolver::inches;

namespace tests {

ShowArchive::ShowArchive()
    : Archive(newArchivePath())
{
    const QDate day(2027, 2, 6);
    Show show;
    show.name = "Winter show";
    show.timeSlots = {{0, day, {9, 0}, 4h}, {0, day, {14, 0}, 4h}, {0, day, {12, 0}, 3h}};
    show.tables = {{0, "A", {inches(96), inches(60)}},
                   {0, "B", {inches(60), inches(96)}},
                   {0, "C", {inches(72), inches(48)}}};
    edit("New", [&](model::Database& database) { m_show = KeptShows::save(database, show); });
}

Show ShowArchive::show() const
{
    return *KeptShows::load(database(), m_show);
}

Run ShowArchive::run(const QString& scenario, Time time, int table) const
{
    Run run;
    run.setScenario(model::loadScenario(scenario));
    run.timeSlot = show().timeSlots.at(time).id;
    run.table = show().tables.at(table).id;
    return run;
}

model::RowId ShowArchive::keep(const Run& run)
{
    model::RowId id = 0;
    edit("Run", [&](model::Database& database) { id = KeptShows::saveRun(database, m_show, run); });
    return id;
}

} // namespace tests
