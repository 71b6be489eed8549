#pragma once

#include "forms/campaigns/CampaignDesk.h"

#include <QWidget>

namespace forms {

/// A page of the campaign that is filled only while it can be seen.
class DeskPage : public QWidget
{
    Q_OBJECT

public:
    explicit DeskPage(CampaignDesk& desk, QWidget* parent = nullptr);

protected:
    CampaignDesk& desk() const { return m_desk; }
    /// Someone is seated.
    virtual void refresh() = 0;
    void showEvent(QShowEvent* event) override;

private:
    void follow();

    CampaignDesk& m_desk;
    bool m_isStale = true;
};

} // namespace forms
