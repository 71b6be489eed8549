#include "model/scoring/Notation.h"

#include "model/base/Spelling.h"
#include "model/base/TroopClasses.h"
#include "model/exchange/Typed.h"
#include "model/rules/VictoryPoints.h"
#include "model/scenarios/Design.h"

using namespace resolver;

namespace model {
namespace {

class CommonNotation final : public Notation
{
    Q_DECLARE_TR_FUNCTIONS(Notation)

public:
    CommonNotation(Figures figures, const QList<TroopType>& troops)
        : m_figures(std::move(figures))
    {
        // The rules' own words come last, and so prevail.
        const QStringList classes = troopClassKeys();
        for (qsizetype i = 0; i < classes.size(); ++i) {
            const auto troopClass = static_cast<TroopClass>(i);
            learn({classes[i], troopClassName(troopClass)}, troopClassName(troopClass), troopClass);
        }
        learn({"commander", "leader"}, troopClassName(TroopClass::General), TroopClass::General);
        for (const TroopType& troop : troops) {
            learn({troop.key, troop.name}, troop.name, troop.troopClass);
            m_usual.append(troop.key);
        }
        m_usual.append(classes[static_cast<qsizetype>(TroopClass::General)]);
    }

    Written read(const QString& text, Side side, const Place& place) const override
    {
        const auto kind = m_kinds.constFind(squeezed(text));
        if (kind == m_kinds.constEnd())
            throw InputError(
                place, tr("unknown unit %1. %2").arg(quoted(text), suggestion(text, m_usual)));
        const Stake stake = commonStake(m_figures, side, kind->troopClass);
        return {{kind->name, kind->name, stake.isGeneral}, stake};
    }

    Scoring scoring(std::vector<Stake> stakes) const override
    {
        return commonScoring(m_figures, std::move(stakes));
    }

private:
    struct Kind
    {
        QString name;
        TroopClass troopClass{};
    };

    void learn(const QStringList& words, const QString& name, TroopClass troopClass)
    {
        for (const QString& word : words)
            m_kinds.insert(squeezed(word), {name, troopClass});
    }

    Figures m_figures;
    QHash<QString, Kind> m_kinds;
    QStringList m_usual;
};

} // namespace

std::shared_ptr<Notation> notationOf(const RuleSet& rules, const Figures& figures)
{
    const std::unique_ptr<Design> design = rules.design(figures);
    if (auto own = design->ownNotation())
        return own;
    return std::make_shared<CommonNotation>(figures, design->repertoire().troops);
}

} // namespace model
