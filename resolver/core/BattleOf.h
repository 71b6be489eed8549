#pragma once

#include "resolver/core/Battle.h"
#include "resolver/core/EasyCommander.h"
#include "resolver/core/RandomCommander.h"
#include "resolver/core/Reckoning.h"
#include "resolver/core/Reinforcements.h"
#include "resolver/core/Scoreboard.h"

#include <concepts>

namespace resolver {

/// What a rule set supplies: an immutable Setup, a copyable State that is sized once, and these
/// functions in its own namespace. Battle states their contracts. Whatever a player or the map
/// learns comes through a view, which shows only what its viewer may know.
///
/// A rule set with secrets also supplies `dealHiddenAgain(setup, state, side, random)`, and one
/// with lines of sight `sightOf(view, piece)`.
/// Unless it brings on reinforcements itself, it supplies `setPresent(setup, state, piece,
/// present)`, which takes a piece off the table where it was deployed, or puts it back. One whose
/// book counts victory points has a `Scoring scoring` in its Setup; any other is given one.
/// One that can pick evenly among its candidates without listing them may supply
/// `anyCandidate(view, question, random)`, which must pick the one that RandomCommander would.
template <typename Setup, typename State>
concept RuleSet =
    std::copyable<State>
    && requires(const Setup& setup, State& state, Table& table, Viewer viewer,
                const Question& question, const Action& action, std::vector<Action>& actions) {
           {
               deploy(setup)
           } -> std::same_as<State>;
           playStep(setup, state, table);
           {
               resultOf(setup, state)
           } -> std::same_as<std::optional<Result>>;
           {
               momentOf(setup, state)
           } -> std::same_as<Moment>;
           {
               boardOf(viewOf(setup, state, viewer))
           } -> std::same_as<Board>;
           {
               lotOf(viewOf(setup, state, viewer), PieceId())
           } -> std::same_as<Lot>;
           listCandidates(viewOf(setup, state, viewer), question, actions);
           checkAction(viewOf(setup, state, viewer), question, action);
           forecastOf(viewOf(setup, state, viewer), question, action);
       };

/// Makes a Battle of a rule set. Its two commanders have `choose(view, question, random)`, which
/// may take a Scoreboard as well, `forget()` if they keep plans, and `adoptStyle(style)` if they
/// have a choice of styles.
template <typename Setup, typename State, typename Standard, typename Reckless,
          Foresight OwnForesight = Foresight{}>
    requires RuleSet<Setup, State>
class BattleOf final : public Battle
{
public:
    explicit BattleOf(Setup setup)
        : m_setup(std::make_shared<const Setup>(std::move(setup)))
        , m_state(deploy(*m_setup))
    {
    }

    std::unique_ptr<Battle> clone() const override { return std::make_unique<BattleOf>(*this); }
    void restore(const Battle& other) override
    {
        const auto& same = static_cast<const BattleOf&>(other);
        m_state = same.m_state;
        m_reinforcements = same.m_reinforcements;
    }

    void step(Table& table) override
    {
        if (m_reinforcements.anyWaiting() && m_reinforcements.anyDue(moment().turn)) [[unlikely]] {
            m_reinforcements.arrive(moment().turn, board(Viewer::Umpire), table,
                                    [this](PieceId piece) { showPiece(piece, true); });
            return;
        }
        playStep(*m_setup, m_state, table);
    }
    std::optional<Result> result() const override
    {
        std::optional<Result> result = resultOf(*m_setup, m_state);
        if (result && scoring()) {
            // The field stays as the rules gave it, and the game goes by the points.
            result->score = points(Viewer::Umpire, {result->winner, !result->winner});
            result->winner = result->score->winner();
        }
        return result;
    }
    Moment moment() const override { return momentOf(*m_setup, m_state); }

    const Scoring* scoring() const override
    {
        if constexpr (requires { m_setup->scoring; })
            return &m_setup->scoring;
        return m_scoring.get();
    }
    std::unique_ptr<Battle> rescored(const Scoring& scoring) const override
    {
        if constexpr (requires { m_setup->scoring; }) {
            Setup setup = *m_setup;
            setup.scoring = scoring;
            return std::make_unique<BattleOf>(std::move(setup));
        } else {
            auto copy = std::make_unique<BattleOf>(*this);
            copy->m_scoring = std::make_shared<const Scoring>(scoring);
            return copy;
        }
    }

    Score points(Viewer viewer, const Ending& ending) const override
    {
        return countPoints(*scoring(), ending, lotsSeenBy(viewer));
    }
    PerSide<int> unitsOn(const Objective& objective, Viewer viewer) const override
    {
        return countUnitsOn(objective, *scoring(), lotsSeenBy(viewer));
    }
    Lot lot(PieceId piece) const override { return lotsSeenBy(Viewer::Umpire)(piece); }

    std::unique_ptr<Battle> withArrivals(const std::vector<Arrival>& arrivals) const override
    {
        auto copy = std::make_unique<BattleOf>(*this);
        copy->m_reinforcements = Reinforcements(arrivals);
        for (const PieceId piece : copy->m_reinforcements.waitingPieces())
            copy->showPiece(piece, false);
        return copy;
    }

    Board board(Viewer viewer) const override
    {
        Board shown = boardOf(viewOf(*m_setup, m_state, viewer));
        m_reinforcements.signOn(shown, viewer);
        if (scoring())
            markObjectives(shown, *scoring());
        return shown;
    }
    std::optional<Sight> sight([[maybe_unused]] Viewer viewer,
                               [[maybe_unused]] PieceId piece) const override
    {
        if constexpr (requires { sightOf(viewOf(*m_setup, m_state, viewer), piece); })
            return sightOf(viewOf(*m_setup, m_state, viewer), piece);
        return std::nullopt;
    }

    void candidates(const Question& question, std::vector<Action>& actions) const override
    {
        listCandidates(viewFor(question), question, actions);
    }
    Objection check(const Question& question, const Action& action) const override
    {
        return checkAction(viewFor(question), question, action);
    }
    Odds forecast(const Question& question, const Action& action) const override
    {
        return forecastOf(viewFor(question), question, action);
    }

    bool hasSecrets() const override
    {
        return requires(State state, Random random) {
            dealHiddenAgain(*m_setup, state, Side(), random);
        };
    }
    void dealAgain(Side side, [[maybe_unused]] Random& random) override
    {
        m_reinforcements.callOffAmbushes(opponent(side));
        if constexpr (requires { dealHiddenAgain(*m_setup, m_state, side, random); })
            dealHiddenAgain(*m_setup, m_state, side, random);
    }

    std::unique_ptr<Commander> makeCommander(CommanderKind kind) const override
    {
        switch (kind) {
        case CommanderKind::Random:
            return makeRandomCommander();
        case CommanderKind::Reckless:
            return std::make_unique<CommanderOf<Reckless>>();
        case CommanderKind::Easy:
            return std::make_unique<EasyCommander>(*this);
        case CommanderKind::Standard:
        case CommanderKind::Strong:
            break;
        }
        return std::make_unique<CommanderOf<Standard>>();
    }
    Foresight foresight() const override { return OwnForesight; }

private:
    template <typename Tactics>
    class CommanderOf final : public Commander
    {
    public:
        Action choose(const Battle& battle, const Question& question, Random& random) override
        {
            const auto view = static_cast<const BattleOf&>(battle).viewFor(question);
            if constexpr (requires { m_tactics.choose(view, question, random); })
                return m_tactics.choose(view, question, random);
            else
                return m_tactics.choose(view, question, random, Scoreboard(battle, question.side));
        }
        void forget() override
        {
            if constexpr (requires { m_tactics.forget(); })
                m_tactics.forget();
        }
        void adoptPlans([[maybe_unused]] const Commander& other) override
        {
            if constexpr (std::is_copy_assignable_v<Tactics>)
                m_tactics = static_cast<const CommanderOf&>(other).m_tactics;
            else
                forget();
        }
        void adoptStyle([[maybe_unused]] const Style& style) override
        {
            if constexpr (requires { m_tactics.adoptStyle(style); })
                m_tactics.adoptStyle(style);
        }

    private:
        Tactics m_tactics;
    };

    struct AnyCandidate
    {
        template <typename View>
        Action choose(const View& view, const Question& question, Random& random) const
        {
            return anyCandidate(view, question, random);
        }
    };

    std::unique_ptr<Commander> makeRandomCommander() const
    {
        if constexpr (requires(Question question, Random random) {
                          anyCandidate(viewOf(*m_setup, m_state, Viewer{}), question, random);
                      })
            return std::make_unique<CommanderOf<AnyCandidate>>();
        else
            return std::make_unique<RandomCommander>();
    }

    void showPiece([[maybe_unused]] PieceId piece, [[maybe_unused]] bool present)
    {
        if constexpr (requires { setPresent(*m_setup, m_state, piece, present); })
            setPresent(*m_setup, m_state, piece, present);
    }

    /// A unit that has yet to come is unhurt.
    auto lotsSeenBy(Viewer viewer) const
    {
        return [this, view = viewOf(*m_setup, m_state, viewer)](PieceId piece) {
            return m_reinforcements.isWaiting(piece) ? Lot{} : lotOf(view, piece);
        };
    }

    auto viewFor(const Question& question) const
    {
        return viewOf(*m_setup, m_state, viewerOf(question.side));
    }

    std::shared_ptr<const Setup> m_setup;
    State m_state;
    Reinforcements m_reinforcements;
    std::shared_ptr<const Scoring> m_scoring;
};

} // namespace resolver
