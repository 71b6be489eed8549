#pragma once

#include "model/archive/Database.h"

#include <QDate>

namespace model {

/// The archive in figures, for the home page's plots.
struct Summary
{
    struct Share
    {
        QString label;
        double amount = 0;
    };

    qint64 booksOwned = 0;
    qint64 figures = 0;
    qint64 painted = 0;
    /// What was paid for figures, kit and owned books.
    double value = 0;

    QList<Share> figuresByStage;
    // These are the largest few, and then the rest as one.
    QList<Share> figuresByPeriod;
    QList<Share> figuresByScale;
    QList<Share> playsByRules;
    QList<Share> valueByPeriod;
    /// For each day on which some were finished, how many had been by then.
    QList<std::pair<QDate, qint64>> paintedBy;

    static Summary of(const Database& database);
};

} // namespace model
