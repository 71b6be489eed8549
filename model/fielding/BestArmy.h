#pragma once

#include "model/armies/Army.h"
#include "model/fielding/Stock.h"

#include <stop_token>

namespace model {

/// A legal army that the stock can field, as near to the start's points limit as a search finds.
/// It keeps the start's forces, year and rules, but may change any unit. Nothing if none is found.
/// The search is repeatable. An army that reaches the limit cannot be bettered; one that falls
/// short perhaps could. Where it finds no army that can be fully checked, it gives one that
/// breaks no known limit, with as few doubts as it can.
std::optional<Army> bestArmyFrom(const Stock& stock, const Army& start,
                                 const FieldingChoices& choices, const std::stop_token& stop = {});

/// The same, for one who has whatever figures it takes.
std::optional<Army> usualArmy(const Army& start, const std::stop_token& stop = {});

} // namespace model
