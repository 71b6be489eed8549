#pragma once

#include "model/scenarios/ScenarioDocument.h"
#include "resolver/core/Random.h"
#include "resolver/core/Scoring.h"

#include <QMap>

#include <stop_token>

namespace model {

class Fight;

/// Counted in whole units, so that half a unit's bases are 0.5.
using Shortfall = QMap<resolver::TroopClass, double>;

/// Scenarios fought one after another by two sides, who carry their losses on.
struct Ladder
{
    static constexpr int mostRungs = 50;
    static constexpr int mostBattles = 100;

    struct Rung
    {
        ScenarioDocument scenario;
        /// The ladder's first side plays the scenario's second.
        bool swapped = false;
        // The rung that follows. One past the last ends the ladder.
        resolver::PerSide<qsizetype> afterWin{};
        qsizetype afterDraw = 0;

        /// The scenario's side for one of the ladder's, or the other way about.
        resolver::Side sideOf(resolver::Side side) const { return swapped ? opponent(side) : side; }
    };

    /// By the ladder's sides.
    struct Game
    {
        resolver::Score score;
        resolver::PerSide<Shortfall> losses;
    };

    QString title;
    QString briefing;
    resolver::PerSide<QString> sides;
    QList<Rung> rungs;
    /// It ends after so many, wherever it stands.
    int battles = 1;
    /// The units that each side gets back after a game. The loser gets one more.
    int replacements = 1;
    resolver::Seed seed{};
    QList<Game> games;

    /// The rung on which a game is fought, up to the next one to be played.
    qsizetype rungOf(qsizetype game) const;
    bool isOver() const;
    /// It is the next game.
    bool awaits(const Fight& fight) const;
    /// What the side lacks for the next game.
    Shortfall shortfall(resolver::Side side) const;

    // These are for a ladder that is not over, and throw InputError.

    /// The next rung's scenario, less what each side lacks.
    Scenario nextBattle() const;
    resolver::Seed nextSeed() const;
    /// With a state for each piece of the next battle, and the score by that scenario's sides.
    void record(std::span<const resolver::PieceState> states, const resolver::Score& score);
    /// From the next battle, fought to its end.
    void record(const Fight& fight);
    /// The computer fights it for both sides. Nothing is recorded if it is stopped.
    void resolve(const std::stop_token& stop = {});
};

struct LadderStanding
{
    int won = 0;
    int drawn = 0;
    int lost = 0;
    /// Three for a win, one more if it is major or better, and one for a draw.
    int points = 0;
    int victoryPoints = 0;
    double unitsLost = 0;
};

resolver::PerSide<LadderStanding> standingsOf(const Ladder& ladder);
/// By points, and then by victory points.
std::optional<resolver::Side> leaderOf(const Ladder& ladder);

} // namespace model
