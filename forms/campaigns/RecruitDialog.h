#pragma once

#include "forms/campaigns/CampaignDesk.h"

#include <QDialog>

namespace forms {

namespace Ui {
class RecruitDialog;
}

/// The units that the viewer raises this winter, and where.
class RecruitDialog : public QDialog
{
    Q_OBJECT

public:
    explicit RecruitDialog(CampaignDesk& desk, QWidget* parent = nullptr);
    ~RecruitDialog() override;

    void accept() override;

private:
    enum Column { RaiseColumn = 3, InAllColumn };

    void listRecruits();
    campaign::Levy levyOf(int recruit) const;
    void setNumber(int recruit, int number);
    void showLevies();

    std::unique_ptr<Ui::RecruitDialog> m_ui;
    CampaignDesk& m_desk;
    campaign::Orders m_orders;
    QList<campaign::ProvinceId> m_grounds;
};

} // namespace forms
