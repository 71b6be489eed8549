#pragma once

#include "model/armies/Army.h"
#include "model/scenarios/Design.h"

namespace points {

/// What a piece becomes under one rule set. Pieces of one kind fight alike, and so cost alike.
struct Kind
{
    QString troop;
    /// Its other keys, such as its grade.
    QString traits;

    bool operator==(const Kind&) const = default;
    bool operator<(const Kind& other) const
    {
        return std::tie(troop, traits) < std::tie(other.troop, other.traits);
    }
};

Kind kindOf(const model::LineUp::Piece& piece, const model::Design& design);

/// The price of a piece, not yet rounded.
using Pricing = std::function<double(const model::LineUp::Piece&)>;

/// A unit of a list, bare or with one option.
struct Article
{
    model::EntryIndex unit = 0;
    std::optional<model::EntryIndex> option;
    model::LineUp::Piece piece;
};

/// Each unit comes before its options.
QList<Article> articlesOf(const model::ArmyList& list);

/// With whole prices in that currency: a unit's own, and for an option the difference it makes.
model::ArmyList repriced(model::ArmyList list, const QString& currency, const Pricing& pricing);

/// The list's file, with each cost as the list now has it.
QString withCostsOf(const model::ArmyList& list, const QString& toml);

} // namespace points
