#pragma once

#include "model/campaigns/OpenCampaign.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace forms {

namespace campaign = model::campaign;

/// A tab of the campaign's editor, whose fields are bound to those of the plan. Each change is
/// saved at once, and one that is refused is shown as it was.
class PlanPanel : public QWidget
{
    Q_OBJECT

public:
    explicit PlanPanel(campaign::OpenCampaign& open, QWidget* parent = nullptr);

    void refresh();

protected:
    template <typename T>
    using Field = std::function<T&(campaign::Plan&)>;

    campaign::OpenCampaign& open() const { return m_open; }
    const campaign::Plan& plan() const { return m_open.plan(); }
    bool change(const QString& name, const std::function<void(campaign::Plan&)>& edit);

    /// Fills the lists. False if nothing is chosen for the bound fields to be about.
    virtual bool showChoices() = 0;
    void showEvent(QShowEvent* event) override;

    void bindText(QLineEdit* edit, const Field<QString>& field);
    void bindNumber(QSpinBox* box, const Field<int>& field);
    /// The box's items hold the values as their data.
    template <typename Id>
    void bindId(QComboBox* box, const Field<Id>& field)
    {
        bindChoice(
            box, [field](campaign::Plan& shown) { return static_cast<int>(field(shown)); },
            [field](campaign::Plan& edited, int id) { field(edited) = static_cast<Id>(id); });
    }
    void bindChoice(QComboBox* box, const std::function<int(campaign::Plan&)>& get,
                    const std::function<void(campaign::Plan&, int)>& set);

private:
    campaign::OpenCampaign& m_open;
    QList<std::pair<QWidget*, std::function<void(campaign::Plan&)>>> m_bound;
    bool m_isRefreshing = false;
};

} // namespace forms
