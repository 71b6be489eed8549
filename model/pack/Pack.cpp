#include "model/pack/Pack.h"

#include "model/base/Numbers.h"
#include "model/pack/Parts.h"
#include "model/playtest/Playtest.h"

#include <QLocale>

using namespace resolver;

namespace model {
namespace {

/// The seed is fixed so that a reprint says the same, and great battles are fought fewer times.
PackFindings shortPlaytest(const Scenario& scenario, const std::stop_token& stop)
{
    constexpr qsizetype piecesInAll = 20'000;
    const qsizetype battles =
        std::clamp<qsizetype>(piecesInAll / scenario.roster.entries().size() / 10 * 10, 10, 500);
    const Playtest playtest{scenario, {battles, Seed{1}}};
    return {playtest.simulation, playtest.study({}, stop)};
}

Fielding figuresFor(const Scenario& scenario, const Database& collection)
{
    const Needs needs = needsOf(scenario);
    return Stock(collection, needs.rulesTitle).field(needs, {.standIns = readStandIns(collection)});
}

QList<Handout> handoutsOf(PackPart part, const PartSource& source)
{
    switch (part) {
    case PackPart::Sign:
        return {tableSign(source)};
    case PackPart::GameMaster:
        return {gameMastersSheet(source)};
    case PackPart::SetUp:
        return setUpSheets(source);
    case PackPart::Briefings:
        return briefings(source);
    case PackPart::Reference:
        return {referenceSheet(source)};
    case PackPart::Sharing:
        return {sharingSheet(source)};
    case PackPart::Rosters:
        return rosters(source);
    case PackPart::Track:
        return {trackSheet(source)};
    case PackPart::Score:
        return {blankScoreSheet(source)};
    case PackPart::Packing:
        return {packingList(source)};
    case PackPart::Labels:
        return {unitLabels(source)};
    case PackPart::Counters:
        return {paperCounters(source)};
    }
    return {};
}

} // namespace

Pack::Pack(const Scenario& scenario, const Database& collection,
           const std::optional<PackFindings>& playtest, const std::stop_token& stop)
    : m_battle(scenario)
    , m_findings(playtest ? *playtest : shortPlaytest(scenario, stop))
    , m_fielding(figuresFor(scenario, collection))
{
}

QList<Handout> Pack::handouts(const PackOptions& options) const
{
    const Scenario& scenario = m_battle.scenario();
    const std::unique_ptr<const Guide> guide = scenario.rules->guide(m_battle);
    const PartSource source{scenario, m_battle, *guide, m_findings, m_fielding, options};
    QList<Handout> all;
    for (const PackPart part : allPackParts()) {
        if (options.parts.contains(part))
            all += handoutsOf(part, source);
    }
    return all;
}

page::Map PartSource::mapFor(Viewer viewer, double mostHeight) const
{
    page::Map map{battle.board(viewer), scenario.roster, mostHeight};
    for (const Area& area : map.board.areas) {
        if (area.terrain != Terrain::Open && !map.terrainNames.contains(area.terrain))
            map.terrainNames.insert(area.terrain, guide.nameOf(area.terrain));
    }
    return map;
}

QString occasionText(const Occasion& occasion)
{
    bool isNumber = false;
    occasion.table.toInt(&isNumber);
    QStringList details{occasion.convention,
                        isNumber ? PartSource::tr("Table %1").arg(occasion.table) : occasion.table,
                        QLocale().toString(occasion.day), clockText(occasion.start)};
    details.removeAll(QString());
    return details.join(u" · ");
}

} // namespace model
