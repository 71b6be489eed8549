#include "forms/campaigns/PlanPanel.h"

#include "forms/campaigns/IdBoxes.h"
#include "forms/shell/Messages.h"

#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSpinBox>

using namespace model::campaign;

namespace forms {

PlanPanel::PlanPanel(OpenCampaign& open, QWidget* parent)
    : QWidget(parent)
    , m_open(open)
{
    connect(&open, &OpenCampaign::changed, this, &PlanPanel::refresh);
}

void PlanPanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void PlanPanel::refresh()
{
    if (m_isRefreshing || !isVisible() || !m_open.isOpen())
        return;
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const bool hasSubject = showChoices();
    Plan shown = plan();
    for (const auto& [widget, fill] : std::as_const(m_bound)) {
        widget->setEnabled(hasSubject);
        if (hasSubject)
            fill(shown);
    }
}

bool PlanPanel::change(const QString& name, const std::function<void(Plan&)>& edit)
{
    if (m_isRefreshing || !m_open.isOpen())
        return false;
    const bool done = attempt(this, [&] { m_open.editPlan(name, edit); });
    if (!done)
        refresh();
    return done;
}

void PlanPanel::bindText(QLineEdit* edit, const Field<QString>& field)
{
    m_bound.append({edit, [edit, field](Plan& shown) { edit->setText(field(shown)); }});
    connect(edit, &QLineEdit::editingFinished, this, [this, edit, field] {
        if (!edit->isModified())
            return;
        edit->setModified(false);
        change(tr("Rename"), [&](Plan& edited) { field(edited) = edit->text().simplified(); });
    });
}

void PlanPanel::bindNumber(QSpinBox* box, const Field<int>& field)
{
    box->setKeyboardTracking(false);
    m_bound.append({box, [box, field](Plan& shown) { box->setValue(field(shown)); }});
    connect(box, &QSpinBox::valueChanged, this, [this, field](int value) {
        change(tr("Edit Campaign"), [&](Plan& edited) { field(edited) = value; });
    });
}

void PlanPanel::bindChoice(QComboBox* box, const std::function<int(Plan&)>& get,
                           const std::function<void(Plan&, int)>& set)
{
    m_bound.append({box, [box, get](Plan& shown) { chooseId(box, get(shown)); }});
    connect(box, &QComboBox::activated, this, [this, box, set] {
        change(tr("Edit Campaign"), [&](Plan& edited) { set(edited, idIn<int>(box)); });
    });
}

} // namespace forms
