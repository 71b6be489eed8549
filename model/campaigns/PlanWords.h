#pragma once

#include <QStringList>

// The words that a plan's file uses, in the order of their enumerations.
namespace model::campaign {

constexpr int planFormat = 1;

inline const QStringList gradeKeys{"levy", "average", "veteran"};
inline const QStringList playerKeys{"person", "computer"};
inline const QStringList routeKeys{"land", "pass", "sea"};

} // namespace model::campaign
