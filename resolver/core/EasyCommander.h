#pragma once

#include "resolver/core/Battle.h"

namespace resolver {

/// The standard commander, except that now and then he does something else with the piece in hand.
class EasyCommander final : public Commander
{
public:
    explicit EasyCommander(const Battle& battle)
        : m_standard(battle.makeCommander(CommanderKind::Standard))
    {
    }

    Action choose(const Battle& battle, const Question& question, Random& random) override
    {
        constexpr int choicesPerLapse = 3;
        const Action sound = m_standard->choose(battle, question, random);
        if (random.below(choicesPerLapse) != 0)
            return sound;
        m_candidates.clear();
        battle.candidates(question.about(sound.piece()), m_candidates);
        return m_candidates.empty()
                   ? sound
                   : m_candidates[random.below(static_cast<int>(m_candidates.size()))];
    }
    void forget() override { m_standard->forget(); }

private:
    std::unique_ptr<Commander> m_standard;
    std::vector<Action> m_candidates;
};

} // namespace resolver
