#include "model/rules/lost-battles/ScoreSheets.h"

#include "model/base/Spelling.h"
#include "model/rules/VictoryPoints.h"
#include "model/rules/lost-battles/LostBattlesFigures.h"
#include "model/scoring/SheetBuilder.h"

using namespace resolver;

namespace model::lost_battles {
namespace {

class CodeNotation final : public Notation
{
    Q_DECLARE_TR_FUNCTIONS(ScoreSheets)

public:
    explicit CodeNotation(Figures figures)
        : m_figures(std::move(figures))
    {
    }

    Written read(const QString& text, Side side, const Place& place) const override
    {
        return written(readContingent(text, place), side);
    }

    Scoring scoring(std::vector<Stake> stakes) const override
    {
        Scoring scoring = readScoring(m_figures);
        scoring.stakes = std::move(stakes);
        return scoring;
    }

    Written written(const Contingent& contingent, Side side) const
    {
        const PieceCode& code = contingent.code;
        const bool named = !contingent.ownName.isEmpty();
        return {{named && code.general() ? contingent.ownName : code.letters(),
                 named ? tr("%1 (%2)").arg(contingent.ownName, code.name()) : code.name(),
                 code.general() != nullptr},
                readStake(m_figures, code, side),
                contingent.number};
    }

private:
    Figures m_figures;
};

} // namespace

std::unique_ptr<Notation> codeNotation(const Figures& figures)
{
    return std::make_unique<CodeNotation>(figures);
}

ScoreSheet sheetOfArmies(const Figures& figures, const PerSide<QString>& names,
                         const PerSide<QList<Contingent>>& armies)
{
    if (asKey(names.first) == asKey(names.second))
        throw InputError(CodeNotation::tr("Both sides are called %1.").arg(quoted(names.first)));
    const CodeNotation notation(figures);
    SheetBuilder builder;
    for (const Side side : bothSides) {
        for (const Contingent& contingent : armies[side])
            builder.add(notation.written(contingent, side), PieceState::Fresh, Place(names[side]));
        if (!builder.hasUnits(side))
            throw InputError(Place(names[side]), CodeNotation::tr("the army has no units."));
    }
    return builder.finish("lost-battles", notation, names);
}

} // namespace model::lost_battles
