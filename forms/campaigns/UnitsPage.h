#pragma once

#include "forms/campaigns/DeskPage.h"

namespace forms {

namespace Ui {
class UnitsPage;
}

/// The viewer's units and generals, living and dead, each with its history.
class UnitsPage : public DeskPage
{
    Q_OBJECT

public:
    explicit UnitsPage(CampaignDesk& desk, QWidget* parent = nullptr);
    ~UnitsPage() override;

protected:
    void refresh() override;

private:
    void showHistory();

    std::unique_ptr<Ui::UnitsPage> m_ui;
    /// One for each row.
    QList<campaign::UnitId> m_units;
};

} // namespace forms
