#include "model/rules/ScoreWords.h"

using namespace resolver;

namespace model {

QStringList ScoreWords::gradeKeys()
{
    return {"draw", "narrow", "clear", "major", "stunning"};
}

QString ScoreWords::key(Grade grade)
{
    return gradeKeys().at(static_cast<qsizetype>(grade));
}

QString ScoreWords::name(Grade grade)
{
    const QStringList names{tr("draw"), tr("narrow"), tr("clear"), tr("major"), tr("stunning")};
    return names.at(static_cast<qsizetype>(grade));
}

QStringList ScoreWords::stateKeys()
{
    return {"fresh", "spent", "withdrawn", "routed", "shattered", "killed"};
}

QString ScoreWords::key(PieceState state)
{
    return stateKeys().at(static_cast<qsizetype>(state));
}

QString ScoreWords::name(PieceState state, bool ofGeneral)
{
    if (ofGeneral && state == PieceState::Fresh)
        return tr("safe");
    const QStringList names{tr("fresh"),  tr("spent"),     tr("withdrawn"),
                            tr("routed"), tr("shattered"), tr("killed")};
    return names.at(static_cast<qsizetype>(state));
}

QString ScoreWords::outcome(Grade grade)
{
    const QStringList outcomes{tr("a draw"), tr("a narrow victory"), tr("a clear victory"),
                               tr("a major victory"), tr("a stunning victory")};
    return outcomes.at(static_cast<qsizetype>(grade));
}

QString ScoreWords::game(const Score& score, const PerSide<QString>& names)
{
    const QString higher = QString::number(score.totals[score.leader()]);
    const QString lower = QString::number(score.totals[opponent(score.leader())]);
    if (!score.winner())
        return tr("The game is drawn, %1 to %2.").arg(higher, lower);
    return tr("The game goes to %1, %2 to %3: %4.")
        .arg(names[score.leader()], higher, lower, outcome(score.grade));
}

QString ScoreWords::field(std::optional<Side> holder, const PerSide<QString>& names)
{
    return holder ? tr("The field is held by %1.").arg(names[*holder])
                  : tr("Neither army holds the field alone.");
}

} // namespace model
