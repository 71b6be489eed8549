#pragma once

#include "model/base/Lengths.h"
#include "model/design/MeasuredDesign.h"

namespace forms {

/// What a scenario's lengths are shown and typed in: the user's unit in place of inches, and else
/// the rules' own, such as yards.
class ShownUnit
{
public:
    explicit ShownUnit(const model::MeasuredDesign& design)
        : m_scale(design.scale())
    {
    }

    QString name() const { return isChosen() ? model::lengthUnitName() : m_scale.unitName; }
    int count(resolver::Length length) const { return qRound(ticksOf(length) / ticksOf(unit())); }
    resolver::Length length(int count) const { return unit() * count; }

    // To and from a number in the scenario's file.
    int fromFile(const model::TomlValue& number) const { return qRound(number.number() / ratio()); }
    model::TomlValue toFile(int count) const { return std::round(count * ratio() * 100) / 100; }

private:
    static double ticksOf(resolver::Length length) { return static_cast<double>(length.ticks()); }
    bool isChosen() const { return m_scale.unit == resolver::inches(1); }
    resolver::Length unit() const { return isChosen() ? model::oneLengthUnit() : m_scale.unit; }
    double ratio() const { return ticksOf(unit()) / ticksOf(m_scale.unit); }

    const model::MeasuredDesign::Scale& m_scale;
};

} // namespace forms
