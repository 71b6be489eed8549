#include "model/scenarios/Objectives.h"

#include "model/base/Limits.h"
#include "model/scenarios/Design.h"
#include "model/scenarios/ScenarioDocument.h"
#include "model/scenarios/ScenarioFile.h"
#include "resolver/core/Battle.h"
#include "resolver/core/Scoring.h"

using namespace resolver;

namespace model {

void readObjectives(const ScenarioFile& file, Scenario& scenario)
{
    const Toml* list = file.root().find("objectives");
    if (!list || list->items().empty())
        return;
    if (list->items().size() > limits::objectives)
        list->fail(
            QCoreApplication::translate("Objectives", "the objectives are over the limit of %1.")
                .arg(limits::objectives));

    const std::unique_ptr<const Design> design = designOf(ScenarioDocument(scenario));
    const Point size = scenario.start->board(Viewer::Umpire).size;
    const auto unit = static_cast<double>(design->unitOfLength().ticks());
    Scoring scoring = *scenario.start->scoring();
    for (const Toml& entry : list->items()) {
        entry.allowOnly({"name", "at", "radius", "points"});
        const std::optional<Point> at = design->pointOf(TomlValue(entry["at"]));
        if (!at || std::min(at->x, at->y) < Length() || at->x > size.x || at->y > size.y)
            entry["at"].fail(
                QCoreApplication::translate("Objectives", "the objective is not on the table."));

        // On a grid the radius counts cells beyond the objective's own.
        constexpr double ownCell = 0.45;
        const double widest = static_cast<double>(std::max(size.x, size.y).ticks()) / unit;
        const double radius =
            design->measured()
                ? entry["radius"].number(0.01, widest)
                : ownCell + (entry.find("radius") ? entry["radius"].number(0, widest) : 0);
        scoring.objectives.push_back({*at, Length::fromTicks(std::llround(radius * unit)),
                                      entry["points"].integer(0, limits::handicap)});
    }
    scenario.start = scenario.start->rescored(scoring);
}

} // namespace model
