#pragma once

#include "model/fielding/Stock.h"
#include "model/pack/Handout.h"
#include "model/pack/PackBattle.h"
#include "model/pack/PackOptions.h"

namespace model {

/// The convention pack of one scenario. Making it is slow, since it playtests the battle and looks
/// through the collection; its handouts then come quickly for any options.
class Pack
{
public:
    /// If stopped, its playtest is a short one. Throws InputError.
    Pack(const Scenario& scenario, const Database& collection,
         const std::optional<PackFindings>& playtest, const std::stop_token& stop = {});

    const PackBattle& battle() const { return m_battle; }
    const PackFindings& findings() const { return m_findings; }
    const Fielding& fielding() const { return m_fielding; }

    QList<Handout> handouts(const PackOptions& options) const;

private:
    PackBattle m_battle;
    PackFindings m_findings;
    Fielding m_fielding;
};

/// "Spring Show · Table 4 · Saturday, 6 March 2027 · 10:00", of as much as is known.
QString occasionText(const Occasion& occasion);

} // namespace model
