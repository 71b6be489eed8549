#pragma once

#include "model/archive/Archive.h"
#include "model/campaigns/Plan.h"

#include <QDialog>

namespace forms {

namespace Ui {
class NewCampaignDialog;
}

/// A new campaign's name and rules, and who runs each faction.
class NewCampaignDialog : public QDialog
{
    Q_OBJECT

public:
    NewCampaignDialog(const model::Archive& archive, model::campaign::Plan plan,
                      QWidget* parent = nullptr);
    ~NewCampaignDialog() override;

    QString name() const;
    const model::campaign::Plan& plan() const { return m_plan; }
    resolver::Seed seed() const;

private:
    std::unique_ptr<Ui::NewCampaignDialog> m_ui;
    model::campaign::Plan m_plan;
};

} // namespace forms
