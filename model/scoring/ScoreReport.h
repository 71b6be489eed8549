#pragma once

#include "model/scoring/ScoreSheet.h"

#include <QCoreApplication>

namespace model {

/// A score sheet's verdict in words, for the window, paper and the command line alike.
class ScoreReport
{
    Q_DECLARE_TR_FUNCTIONS(ScoreReport)

public:
    struct Line
    {
        QString label;
        /// For a chart.
        QString shortLabel;
        resolver::PerSide<int> points;
    };

    explicit ScoreReport(ScoreSheet sheet);

    QString game() const;
    QString field() const;
    /// The margin, the fighting values and the handicap.
    QString basis() const;
    /// What each side scored for, ending with the handicap. They add up to the totals.
    QList<Line> items() const;
    Line totals() const;
    /// What would have changed the verdict.
    QStringList whatIfs() const;

    QString toText() const;
    QString toHtml() const;

private:
    struct Swing
    {
        resolver::PieceId piece{};
        resolver::PieceState to{};
        int points = 0;
    };

    /// For each piece, the one turn of fortune that would have helped a side; the greatest first.
    QList<Swing> swingsFor(resolver::Side side) const;
    QString describe(const Swing& swing) const;
    QString fewestSwings(resolver::Side loser, int needed) const;
    /// "shattered: 3 × VLE, AHC", for each state that the side's pieces are in.
    QStringList fates(resolver::Side side) const;
    /// A sentence for each objective.
    QStringList holdings() const;

    ScoreSheet m_sheet;
    resolver::Score m_score;
};

} // namespace model
