#include "model/playtest/ForceChanges.h"

#include "model/base/Spelling.h"
#include "model/design/ForceEdits.h"
#include "resolver/analysis/Simulation.h"

using namespace resolver;

namespace model {
namespace {

constexpr double evenEnough = 0.06;
constexpr qsizetype mostOffers = 3;

class ForceSearch
{
    Q_DECLARE_TR_FUNCTIONS(ForceChanges)

public:
    ForceSearch(const Playtest& playtest, const std::stop_token& stop)
        : m_playtest(playtest)
        , m_document(playtest.scenario)
        , m_stop(stop)
    {
        m_document.setHouseRules(playtest.scenario.figures);
    }

    QList<ForceChange> run()
    {
        const std::int64_t battles = m_playtest.simulation.battles;
        const double gap = fieldGap(fight(m_playtest.scenario, battles / 5, 0));
        if (std::abs(gap) < evenEnough)
            return {};
        m_stronger = gap > 0 ? Side::First : Side::Second;

        QList<ForceChange> found;
        for (const Side side : bothSides) {
            for (const QString& troop : troopsOf(side)) {
                if (const auto change = evenWith(side, troop);
                    change && std::abs(fieldGap(change->tally)) < std::abs(gap) / 2)
                    found.append(*change);
            }
        }
        // A smaller change is worth being a little less even.
        std::ranges::stable_sort(found, {}, [](const ForceChange& change) {
            return std::abs(fieldGap(change.tally)) + 0.03 * change.units;
        });
        found.resize(std::min(found.size(), mostOffers));
        for (ForceChange& change : found)
            change.tally = fight(change.scenario, battles / 5, 1);
        std::ranges::stable_sort(
            found, {}, [](const ForceChange& change) { return std::abs(fieldGap(change.tally)); });
        return found;
    }

private:
    Tally fight(const Scenario& scenario, std::int64_t battles, std::uint64_t round) const
    {
        constexpr std::int64_t fewest = 100;
        Simulation trial = m_playtest.simulation;
        trial.battles = std::max(battles, fewest);
        trial.seed = derive(trial.seed, ~round);
        return simulate(*scenario.start, trial, {}, m_stop);
    }

    QStringList troopsOf(Side side) const
    {
        QStringList troops;
        for (const TomlValue& unit : m_document.units(side))
            troops.append(unit["troop"].text());
        troops.removeDuplicates();
        return troops;
    }

    /// Nothing if the army has not so many to spare or no room for them, or after a stop.
    std::optional<ForceChange> changed(Side side, const QString& troop, int units) const
    {
        ScenarioDocument document = m_document;
        try {
            const auto design = designOf(document);
            for (int i = 0; i < units; ++i) {
                if (m_stop.stop_requested())
                    return std::nullopt;
                // The last in the file are usually the rear line, whose loss opens no gap.
                const QList<TomlValue>& entries = document.units(side);
                qsizetype last = entries.size() - 1;
                while (last >= 0 && entries[last]["troop"].text() != troop)
                    --last;
                if (last < 0)
                    return std::nullopt;
                if (side == m_stronger)
                    removePieces(document, *design, {EntryId::unit(side, last)});
                else
                    duplicateUnit(document, *design, EntryId::unit(side, last));
            }
            return ForceChange{describe(side, troop, units), units, document.scenario(), {}};
        } catch (const InputError&) {
            return std::nullopt;
        }
    }

    /// Halves the range of counts until it finds the one at which the advantage changes hands.
    std::optional<ForceChange> evenWith(Side side, const QString& troop) const
    {
        std::optional<ForceChange> best;
        int tooFew = 0;
        int tooMany = std::max(m_playtest.scenario.roster.unitCount(side) / 3, 2) + 1;
        while (tooMany - tooFew > 1 && !m_stop.stop_requested()) {
            const int units = (tooFew + tooMany) / 2;
            std::optional<ForceChange> change = changed(side, troop, units);
            if (!change) {
                tooMany = units;
                continue;
            }
            change->tally = fight(change->scenario, m_playtest.simulation.battles / 30, 0);
            const double gap = fieldGap(change->tally);
            ((gap > 0) == (m_stronger == Side::First) ? tooFew : tooMany) = units;
            if (!best || std::abs(gap) < std::abs(fieldGap(best->tally)))
                best = change;
        }
        return best;
    }

    QString describe(Side side, const QString& troop, int units) const
    {
        const QString label = m_playtest.scenario.figures.label(asKey(troop));
        const QString sentence = side == m_stronger
                                     ? tr("Take %n unit(s) from %1 (%2)", nullptr, units)
                                     : tr("Give %n more unit(s) to %1 (%2)", nullptr, units);
        return sentence.arg(m_playtest.scenario.roster.sideName(side),
                            label == asKey(troop) ? troop : label);
    }

    const Playtest& m_playtest;
    ScenarioDocument m_document;
    const std::stop_token& m_stop;
    Side m_stronger{};
};

} // namespace

double fieldGap(const Tally& tally)
{
    return shareOf(tally.fieldWins.first, tally.battles).estimate
           - shareOf(tally.fieldWins.second, tally.battles).estimate;
}

QList<ForceChange> findForceChanges(const Playtest& playtest, const std::stop_token& stop)
{
    return ForceSearch(playtest, stop).run();
}

} // namespace model
