#include "forms/armies/YearsField.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QSpinBox>

namespace forms {

YearsField::YearsField(QWidget* parent)
    : QWidget(parent)
    , m_isDated(new QCheckBox(tr("Only from"), this))
    , m_first(new QSpinBox(this))
    , m_last(new QSpinBox(this))
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_isDated);
    layout->addWidget(m_first);
    layout->addWidget(new QLabel(tr("to"), this));
    layout->addWidget(m_last);
    layout->addStretch();
    setFocusProxy(m_isDated);
    m_first->setAccessibleName(tr("First year"));
    m_last->setAccessibleName(tr("Last year"));
    for (QSpinBox* box : {m_first, m_last}) {
        box->setRange(-9999, 9999);
        box->setEnabled(false);
        box->setToolTip(tr("Years BC are negative."));
        connect(m_isDated, &QCheckBox::toggled, box, &QWidget::setEnabled);
        connect(box, &QSpinBox::valueChanged, this, &YearsField::edited);
    }
    connect(m_isDated, &QCheckBox::clicked, this, &YearsField::edited);
}

QList<model::Years> YearsField::years() const
{
    if (!m_isDated->isChecked())
        return {};
    return {
        {std::min(m_first->value(), m_last->value()), std::max(m_first->value(), m_last->value())}};
}

void YearsField::setYears(const QList<model::Years>& years)
{
    const QSignalBlocker quiet(this);
    m_isDated->setChecked(!years.isEmpty());
    m_first->setValue(years.value(0).first);
    m_last->setValue(years.value(years.size() - 1).last);
}

} // namespace forms
