#include "model/base/Lengths.h"

#include <QCoreApplication>
#include <QLocale>

#include <atomic>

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

QString lengthText(Length length)
{
    const double tenths = std::round(10.0 * static_cast<double>(length.ticks())
                                     / static_cast<double>(oneLengthUnit().ticks()));
    return (lengthUnit() == LengthUnit::Inches ? QCoreApplication::translate("Lengths", "%1 in")
                                               : QCoreApplication::translate("Lengths", "%1 cm"))
        .arg(QLocale().toString(tenths / 10));
}

} // namespace model
