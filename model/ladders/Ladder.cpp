#include "model/ladders/Ladder.h"

#include "model/battles/Fight.h"
#include "model/design/ForceEdits.h"
#include "resolver/core/Battle.h"
#include "resolver/core/Reckoning.h"

using namespace resolver;

namespace model {
namespace {

/// Less than this is no loss, whatever the rounding.
constexpr double trifle = 0.01;

double totalOf(const Shortfall& shortfall)
{
    return std::accumulate(shortfall.begin(), shortfall.end(), 0.0);
}

/// One unit at a time, to whichever class is furthest short.
void replace(Shortfall& shortfall, int units)
{
    for (double left = units; left > trifle && !shortfall.isEmpty();) {
        const auto worst = std::max_element(shortfall.begin(), shortfall.end());
        const double given = std::min({left, *worst, 1.0});
        left -= given;
        *worst -= given;
        if (*worst < trifle)
            shortfall.erase(worst);
    }
}

/// The last units of each class stay away, and a part of a unit weakens the next. At least half of
/// every class takes the field.
void deduct(ScenarioDocument& document, const Design& design, Side side, const Shortfall& shortfall)
{
    QMap<TroopClass, QList<qsizetype>> byClass;
    for (qsizetype index = 0; index < document.units(side).size(); ++index)
        byClass[design.troopOf(document.units(side)[index])->troopClass].prepend(index);
    const qsizetype troops = document.units(side).size() - byClass[TroopClass::General].size();

    QList<EntryId> absent;
    for (const auto& [troopClass, lacking] : shortfall.asKeyValueRange()) {
        const QList<qsizetype>& units = byClass[troopClass];
        double owed = std::min(lacking, static_cast<double>(units.size()) / 2);
        for (qsizetype nth = 0; owed > trifle; ++nth, owed -= 1) {
            const auto unit = EntryId::unit(side, units[nth]);
            if (owed > 1 - trifle)
                absent.append(unit);
            else
                design.setShareOfStrength(document.editEntry(unit),
                                          design.shareOfStrength(document.entry(unit))
                                              * (1 - owed));
        }
    }
    if (absent.isEmpty())
        return;
    removePieces(document, design, absent);
    design.allowForLosses(document, side,
                          1 - static_cast<double>(absent.size()) / static_cast<double>(troops));
}

ScenarioDocument nextDocument(const Ladder& ladder)
{
    const Ladder::Rung& rung = ladder.rungs[ladder.rungOf(ladder.games.size())];
    ScenarioDocument document = rung.scenario;
    const auto design = designOf(document);
    itemise(document, *design);
    for (const Side side : bothSides)
        deduct(document, *design, rung.sideOf(side), ladder.shortfall(side));
    return document;
}

/// A spent unit recovers, unless the rules can show that it has not.
double shareLost(PieceState state, const Design& design)
{
    switch (state) {
    case PieceState::Shattered:
        return 1;
    case PieceState::Routed:
        return 0.5;
    case PieceState::Spent:
        return design.repertoire().strengthKey.isEmpty() ? 0 : 0.5;
    default:
        return 0;
    }
}

} // namespace

qsizetype Ladder::rungOf(qsizetype game) const
{
    qsizetype rung = 0;
    for (const Game& earlier : games.first(game)) {
        const std::optional<Side> winner = earlier.score.winner();
        rung = winner ? rungs[rung].afterWin[*winner] : rungs[rung].afterDraw;
    }
    return rung;
}

bool Ladder::isOver() const
{
    return games.size() >= battles || rungOf(games.size()) >= rungs.size();
}

bool Ladder::awaits(const Fight& fight) const
{
    return !isOver() && fight.seed() == nextSeed() && fight.scenario().text == nextBattle().text;
}

Shortfall Ladder::shortfall(Side side) const
{
    Shortfall lacking;
    for (const Game& game : games) {
        for (const auto& [troopClass, lost] : game.losses[side].asKeyValueRange())
            lacking[troopClass] += lost;
        replace(lacking, replacements + (game.score.winner() == opponent(side) ? 1 : 0));
    }
    return lacking;
}

Scenario Ladder::nextBattle() const
{
    return nextDocument(*this).scenario();
}

Seed Ladder::nextSeed() const
{
    return Seed{static_cast<qint64>(seed) + games.size()};
}

void Ladder::record(std::span<const PieceState> states, const Score& score)
{
    const Rung& rung = rungs[rungOf(games.size())];
    const ScenarioDocument document = nextDocument(*this);
    const auto design = designOf(document);
    const Scenario scenario = document.scenario();
    const QList<Roster::Entry>& pieces = scenario.roster.entries();

    // Under some rules each stand of a unit is a piece.
    PerSide<QHash<qsizetype, int>> stands;
    for (qsizetype piece = 0; piece < pieces.size(); ++piece) {
        if (!pieces[piece].isGeneral())
            ++stands[pieces[piece].side][scenario.origins[piece].index];
    }

    Game game{{{score.totals[rung.sideOf(Side::First)], score.totals[rung.sideOf(Side::Second)]},
               score.grade},
              {}};
    for (qsizetype piece = 0; piece < pieces.size(); ++piece) {
        const double share = shareLost(states[static_cast<std::size_t>(piece)], *design);
        if (share == 0 || pieces[piece].isGeneral())
            continue;
        const EntryId& unit = scenario.origins[piece];
        game.losses[rung.sideOf(unit.side)][pieces[piece].troopClass] +=
            share * design->shareOfStrength(document.entry(unit)) / stands[unit.side][unit.index];
    }
    games.append(game);
}

void Ladder::record(const Fight& fight)
{
    std::vector<PieceState> states(static_cast<std::size_t>(fight.roster().entries().size()));
    for (std::size_t piece = 0; piece < states.size(); ++piece)
        states[piece] = fight.play().battle().lot(pieceAt(piece)).state;
    record(states, *fight.result()->score);
}

void Ladder::resolve(const std::stop_token& stop)
{
    Fight fight(nextBattle(), nextSeed(), {});
    fight.finish(stop);
    if (fight.result())
        record(fight);
}

PerSide<LadderStanding> standingsOf(const Ladder& ladder)
{
    PerSide<LadderStanding> standings;
    for (const Side side : bothSides) {
        LadderStanding& standing = standings[side];
        for (const auto& [score, losses] : ladder.games) {
            standing.victoryPoints += score.totals[side];
            standing.unitsLost += totalOf(losses[side]);
            if (!score.winner()) {
                ++standing.drawn;
                ++standing.points;
            } else if (score.winner() == side) {
                ++standing.won;
                standing.points += score.grade >= Grade::Major ? 4 : 3;
            } else {
                ++standing.lost;
            }
        }
    }
    return standings;
}

std::optional<Side> leaderOf(const Ladder& ladder)
{
    const auto [first, second] = standingsOf(ladder);
    const auto order = std::tie(first.points, first.victoryPoints)
                       <=> std::tie(second.points, second.victoryPoints);
    if (std::is_eq(order))
        return std::nullopt;
    return std::is_gt(order) ? Side::First : Side::Second;
}

} // namespace model
