#pragma once

#include "forms/campaigns/CampaignDesk.h"

#include <QDialog>

namespace forms {

namespace Ui {
class AlliancesDialog;
}

/// With whom the viewer would be allied.
class AlliancesDialog : public QDialog
{
    Q_OBJECT

public:
    explicit AlliancesDialog(CampaignDesk& desk, QWidget* parent = nullptr);
    ~AlliancesDialog() override;

    void accept() override;

private:
    void showFactions();

    std::unique_ptr<Ui::AlliancesDialog> m_ui;
    CampaignDesk& m_desk;
    campaign::Orders m_orders;
    QList<campaign::FactionId> m_others;
};

} // namespace forms
