#pragma once

#include "forms/campaigns/DeskPage.h"

namespace forms {

namespace Ui {
class ReportPage;
}

/// The viewer's report, to print or to save for mailing. The umpire can have anyone's.
class ReportPage : public DeskPage
{
    Q_OBJECT

public:
    explicit ReportPage(CampaignDesk& desk, QWidget* parent = nullptr);
    ~ReportPage() override;

protected:
    void refresh() override;

private:
    campaign::FactionId reader() const;
    void showReport();
    void save();

    std::unique_ptr<Ui::ReportPage> m_ui;
};

} // namespace forms
