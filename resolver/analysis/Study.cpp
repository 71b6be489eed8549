#include "resolver/analysis/Study.h"

#include "resolver/play/AutomaticTable.h"

namespace resolver {
namespace {

void keepExample(Study& found, const Trait& trait, std::int64_t battle)
{
    const auto [entry, isNew] = found.examples.try_emplace(trait, battle);
    entry->second = std::min(entry->second, battle);
}

/// Fights battles on one thread, and notes what happens in them.
class Observer
{
public:
    Observer(const Battle& start, const std::vector<Role>& roles, const Simulation& simulation,
             const std::stop_token& stop)
        : m_roles(roles)
        , m_simulation(simulation)
        , m_size(start.board(Viewer::Umpire).size)
        , m_events(std::make_unique<std::vector<Event>>())
        , m_table(start, simulation.commanders, m_events.get())
        , m_units(roles.size())
    {
        m_table.limitThought(simulation.thought, stop);
        for (const Role& role : roles)
            ++m_units[indexOf(role.unit)].pieces;
    }

    void operator()(std::int64_t battle, Study& found)
    {
        for (Unit& unit : m_units)
            unit = {unit.pieces};
        m_firstActions.assign(found.firstActions.size(), 0);

        m_table.begin(m_simulation.seedOf(battle));
        std::optional<Result> result;
        while (!(result = m_table.battle().result())) {
            m_turn = m_table.battle().moment().turn;
            m_table.step();
            for (const Event& event : *m_events)
                observe(event, battle, found);
            m_events->clear();
        }
        conclude(*result, battle, found);
    }

private:
    struct Unit
    {
        int pieces = 0;
        int removed = 0;
        bool fought = false;

        bool isLost() const { return removed * 2 > pieces; }
    };

    void observe(const Event& event, std::int64_t battle, Study& found)
    {
        if (event.cue == Cue::Shot || event.cue == Cue::Strike) {
            noteAction(event.piece);
            noteAction(event.other);
            const auto patch = [](Length at, Length size, int count) {
                return std::clamp<std::int64_t>(at.ticks() * count / size.ticks(), 0, count - 1);
            };
            ++found.heat[patch(event.to.y, m_size.y, Study::heatRows) * Study::heatColumns
                         + patch(event.to.x, m_size.x, Study::heatColumns)];
        } else if (event.cue == Cue::Removal && indexOf(event.piece) < m_roles.size()) {
            const Role& role = m_roles[indexOf(event.piece)];
            Unit& unit = m_units[indexOf(role.unit)];
            const bool wasLost = unit.isLost();
            ++unit.removed;
            if (!role.isGeneral && unit.isLost() && !wasLost) {
                found.lossTurns[role.side].add(m_turn);
                keepExample(found, {Trait::Kind::LossOnTurn, static_cast<int>(role.side), m_turn},
                            battle);
            }
        }
    }

    void noteAction(PieceId piece)
    {
        if (indexOf(piece) >= m_roles.size())
            return;
        const Role& role = m_roles[indexOf(piece)];
        m_units[indexOf(role.unit)].fought = true;
        if (m_firstActions[role.command] == 0)
            m_firstActions[role.command] = std::max(m_turn, 1);
    }

    void conclude(const Result& result, std::int64_t battle, Study& found) const
    {
        using enum Trait::Kind;
        const auto who = [](std::optional<Side> side) {
            return side ? static_cast<int>(*side) : Trait::nobody;
        };
        found.tally.add(result);
        keepExample(found, {Winner, who(result.winner)}, battle);
        keepExample(found, {FieldHolder, who(result.field)}, battle);
        keepExample(found, {Turns, 0, result.turns}, battle);
        if (result.score)
            keepExample(found, {Margin, 0, result.score->leadOf(Side::First)}, battle);
        for (const Side side : bothSides)
            keepExample(found, {UnitsLost, who(side), result.unitsLost[side]}, battle);

        for (std::size_t i = 0; i < m_firstActions.size(); ++i) {
            found.firstActions[i].add(m_firstActions[i]);
            keepExample(found, {FirstAction, static_cast<int>(i), m_firstActions[i]}, battle);
        }
        for (std::size_t i = 0; i < m_units.size(); ++i) {
            UnitRecord& record = found.units[i];
            record.fought += m_units[i].fought ? 1 : 0;
            if (m_units[i].isLost()) {
                ++record.lost;
                record.wonWithoutIt += result.winner == m_roles[i].side ? 1 : 0;
            }
        }
    }

    const std::vector<Role>& m_roles;
    const Simulation& m_simulation;
    Point m_size;
    /// On the heap, so that the table's pointer to it survives a move.
    std::unique_ptr<std::vector<Event>> m_events;
    AutomaticTable m_table;

    int m_turn = 0;
    std::vector<Unit> m_units;
    std::vector<int> m_firstActions;
};

} // namespace

void Study::add(const Study& other)
{
    tally.add(other.tally);
    for (const Side side : bothSides)
        lossTurns[side].add(other.lossTurns[side]);
    for (std::size_t i = 0; i < units.size(); ++i) {
        units[i].fought += other.units[i].fought;
        units[i].lost += other.units[i].lost;
        units[i].wonWithoutIt += other.units[i].wonWithoutIt;
    }
    for (std::size_t i = 0; i < firstActions.size(); ++i)
        firstActions[i].add(other.firstActions[i]);
    std::ranges::transform(heat, other.heat, heat.begin(), std::plus());
    for (const auto& [trait, battle] : other.examples)
        keepExample(*this, trait, battle);
}

Study study(const Battle& start, const std::vector<Role>& roles, const Simulation& simulation,
            const Progress<Study>& progress, const std::stop_token& stop)
{
    Study blank;
    blank.units.resize(roles.size());
    blank.firstActions.resize(std::ranges::max(roles, {}, &Role::command).command + 1);
    blank.heat.resize(Study::heatColumns * Study::heatRows);
    return gather(
        simulation, blank, [&] { return Observer(start, roles, simulation, stop); }, progress,
        stop);
}

} // namespace resolver
