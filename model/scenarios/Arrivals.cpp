#include "model/scenarios/Arrivals.h"

#include "model/scenarios/Scenario.h"
#include "model/scenarios/ScenarioFile.h"
#include "resolver/core/Battle.h"
#include "resolver/core/Reinforcements.h"

using namespace resolver;

namespace model {

void readArrivals(const ScenarioFile& file, Scenario& scenario)
{
    constexpr int latest = 999;
    const auto entryOf = [&](PieceId piece) -> const Toml* {
        const EntryId id = scenario.origins.value(static_cast<qsizetype>(indexOf(piece)));
        return id.isValid() && id.isUnit() ? &file.units(id.side)[id.index] : nullptr;
    };
    const auto turnOf = [&](PieceId piece) {
        return entryOf(piece) ? entryOf(piece)->find("arrives") : nullptr;
    };

    const Board board = scenario.start->board(Viewer::Umpire);
    std::vector<Arrival> arrivals;
    PerSide<bool> anyAtStart;
    for (const Piece& piece : board.pieces) {
        const Toml* entry = entryOf(piece.id);
        const bool ambush = entry && entry->flagAt("ambush");
        if (ambush && !turnOf(piece.id))
            entry->fail(QCoreApplication::translate(
                "Arrivals", "an ambush needs the turn on which it arrives."));
        if (scenario.rules->bringsOnReinforcements())
            continue;
        const auto hostsIt = [&](const Arrival& arrival) {
            return arrival.pieces.front().id == piece.with;
        };
        if (const auto host = std::ranges::find_if(arrivals, hostsIt); host != arrivals.end()) {
            host->pieces.push_back(piece);
            continue;
        }
        if (!turnOf(piece.id)) {
            anyAtStart[piece.side] =
                anyAtStart[piece.side] || piece.troopClass != TroopClass::General;
            continue;
        }
        if (arrivals.empty() || entryOf(arrivals.back().pieces.front().id) != entry)
            arrivals.push_back({turnOf(piece.id)->integer(2, latest), ambush});
        arrivals.back().pieces.push_back(piece);
    }
    if (arrivals.empty())
        return;

    for (const Side side : bothSides) {
        if (!anyAtStart[side])
            file.side(side).fail(QCoreApplication::translate(
                "Arrivals", "a side needs at least one unit on the table at the start."));
    }
    scenario.start = scenario.start->withArrivals(arrivals);
}

} // namespace model
