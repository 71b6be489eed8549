#pragma once

#include "resolver/geometry/Length.h"

#include <QString>

#include <optional>

namespace model {

/// What the user measures his table in. Files keep their own units whichever he chooses.
enum class LengthUnit { Inches, Centimetres };

/// One choice for the whole program, like the default locale. Any thread may read it.
LengthUnit lengthUnit();
void setLengthUnit(LengthUnit unit);

/// One inch or one centimetre.
resolver::Length oneLengthUnit();
/// "inches" or "centimetres".
QString lengthUnitName();

/// "6.5 in" or "16.5 cm", to at most so many decimals and in the user's locale.
QString lengthText(resolver::Length length, int decimals = 1);
/// "6,5", "6.5 in" or "16 cm". A bare number is in the user's unit.
std::optional<resolver::Length> typedLength(const QString& text);

} // namespace model
