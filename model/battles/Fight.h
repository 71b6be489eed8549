#pragma once

#include "model/battles/BattleLog.h"

#include <stop_token>

namespace model {

/// A scenario being fought, by people, by the computer or by both. It belongs to one thread at a
/// time, so a long run can be handed to a worker.
class Fight final : public Story
{
public:
    Fight(Scenario scenario, resolver::Seed seed, const resolver::Players& players);
    Fight(Scenario scenario, resolver::Playthrough play);

    const Scenario& scenario() const { return m_scenario; }
    const resolver::Playthrough& play() const { return m_play; }
    /// Whose secrets the screen may show just now.
    resolver::Viewer viewer() const;

    // When two people share the screen, it shows a side's secrets only from when its player asks
    // until the other is asked something.

    /// The side whose player is being asked and could call for its secrets now.
    std::optional<resolver::Side> sideToReveal() const;
    /// What he is asked would itself betray them, so it must wait until he has.
    bool awaitsHandOver() const;
    void reveal();

    // Each of these stops early if a person must answer or the battle ends.

    /// Plays until something happens.
    void step(const std::stop_token& stop = {});
    /// The same, but it stops where the strong commander needs thought.
    void stepUntilThought();
    void finishPhase(const std::stop_token& stop = {});

    /// The computer plays every side and rolls every die, to the end.
    void finish(const std::stop_token& stop = {});

    /// Makes any other change to the playthrough, and keeps the log in step with it.
    void change(const std::function<void(resolver::Playthrough&)>& edit);

    QString title() const override { return m_scenario.title; }
    const Roster& roster() const override { return m_scenario.roster; }
    resolver::Seed seed() const override { return m_play.seed(); }
    int turn() const override;
    std::optional<resolver::Result> result() const override { return m_play.result(); }
    const std::vector<LogLine>& log() const override { return m_log.lines(); }
    std::size_t frameCount() const override { return m_play.steps().size() + 1; }
    Frame frame(std::size_t index) const override { return frameFor(viewer(), index); }
    Frame frameFor(resolver::Viewer reader, std::size_t index) const;
    /// A side's running counts on one of its boards, in words.
    QStringList counters(const resolver::Board& board, resolver::Side side) const;

private:
    std::optional<resolver::Side> sideAsked() const;
    void playWhile(const std::function<bool()>& wanted, const std::stop_token& stop);
    std::vector<resolver::Event> eventsOfPhase(resolver::Viewer reader, std::size_t stepCount,
                                               std::size_t eventEnd) const;

    Scenario m_scenario;
    resolver::Playthrough m_play;
    BattleLog m_log;
    std::optional<resolver::Side> m_revealed;
};

} // namespace model
