#pragma once

#include "resolver/core/Scoring.h"

#include <QDate>
#include <QList>
#include <QString>

namespace model {

struct Scenario;

/// The score of a game that was played on a table.
struct ScoreSheet
{
    struct Piece
    {
        /// Short, as players write it.
        QString label;
        QString name;
        bool isGeneral = false;

        /// The states that it can be in, from best to worst.
        QList<resolver::PieceState> states() const;
        bool operator==(const Piece&) const = default;
    };

    struct Objective
    {
        QString name;
        int points = 0;
        std::optional<resolver::Side> holder{};

        bool operator==(const Objective&) const = default;
    };

    QString title;
    /// The id of the rule set.
    QString rules;
    QDate scoredOn = QDate::currentDate();
    resolver::PerSide<QString> sides;
    /// Its holder is taken as the victor by the rule book.
    std::optional<resolver::Side> field;
    /// With nobody holding the field: a draw by the rule book, as against not yet recorded.
    bool drawn = false;
    QList<Objective> objectives;

    // These hold one piece, one stake and one state for each id. Add to them with add().
    std::vector<Piece> pieces;
    resolver::Scoring scoring;
    std::vector<resolver::PieceState> states;

    void add(const Piece& piece, const resolver::Stake& stake,
             resolver::PieceState state = resolver::PieceState::Fresh);
    resolver::Score score() const;
    resolver::PerSide<int> forObjectives() const;
    /// All but the objectives.
    resolver::PerSide<resolver::Account> accounts() const
    {
        return scoring.accounts(states, {field, drawn && !field});
    }
    /// "Rome v Carthage".
    QString pairing() const;
    /// For one that has no name of its own.
    QString nextObjectiveName() const;

    bool operator==(const ScoreSheet&) const = default;
};

/// With every piece fresh, and no objective held.
ScoreSheet sheetFor(const Scenario& scenario);

} // namespace model
