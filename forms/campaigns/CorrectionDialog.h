#pragma once

#include "forms/campaigns/CampaignDesk.h"

#include <QDialog>

namespace model::campaign {
class Umpire;
}

namespace forms {

namespace Ui {
class CorrectionDialog;
}

/// One correction by the umpire, with its reason.
class CorrectionDialog : public QDialog
{
    Q_OBJECT

public:
    explicit CorrectionDialog(CampaignDesk& desk, QWidget* parent = nullptr);
    ~CorrectionDialog() override;

    void accept() override;

private:
    /// What the fields say, for use off the window's thread.
    struct Answers;
    struct Correction
    {
        QString name;
        QList<QWidget*> fields;
        std::function<void(campaign::Umpire&, const Answers&)> apply;
        /// Puts the present values in the fields.
        std::function<void(const Answers&)> start = {};
    };

    void listCorrections();
    void fillBoxes();
    void showCorrection();
    void showPresentValues();
    Answers answers() const;

    std::unique_ptr<Ui::CorrectionDialog> m_ui;
    CampaignDesk& m_desk;
    QList<Correction> m_corrections;
};

} // namespace forms
