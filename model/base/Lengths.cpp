#include "model/base/Lengths.h"

#include "model/base/Numbers.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <atomic>
#include <cmath>

using namespace resolver;

namespace model {
namespace {

std::atomic chosenLengthUnit = LengthUnit::Inches;

} // namespace

LengthUnit lengthUnit()
{
    return chosenLengthUnit;
}

void setLengthUnit(LengthUnit unit)
{
    chosenLengthUnit = unit;
}

Length oneLengthUnit()
{
    return lengthUnit() == LengthUnit::Inches ? inches(1) : millimetres(10);
}

QString lengthUnitName()
{
    return lengthUnit() == LengthUnit::Inches
               ? QCoreApplication::translate("Lengths", "inches")
               : QCoreApplication::translate("Lengths", "centimetres");
}

QString lengthText(Length length, int decimals)
{
    const double steps = std::pow(10, decimals);
    const double count = std::round(steps * static_cast<double>(length.ticks())
                                    / static_cast<double>(oneLengthUnit().ticks()))
                         / steps;
    return (lengthUnit() == LengthUnit::Inches ? QCoreApplication::translate("Lengths", "%1 in")
                                               : QCoreApplication::translate("Lengths", "%1 cm"))
        .arg(numberText(count));
}

std::optional<Length> typedLength(const QString& text)
{
    static const QRegularExpression shape(R"(^(\d*[.,]?\d+)\s*(cm|mm|in\w*|zoll|po\w*|["”″])?$)");
    const QRegularExpressionMatch match = shape.match(text.trimmed().toLower());
    const QString unit = match.captured(2);
    const Length one = unit.isEmpty()  ? oneLengthUnit()
                       : unit == u"cm" ? millimetres(10)
                       : unit == u"mm" ? millimetres(1)
                                       : inches(1);
    const double ticks =
        match.captured(1).replace(u',', u'.').toDouble() * static_cast<double>(one.ticks());
    if (!match.hasMatch() || ticks > static_cast<double>(longestTable.ticks()))
        return std::nullopt;
    return Length::fromTicks(std::llround(ticks));
}

} // namespace model
