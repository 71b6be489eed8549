#pragma once

#include "model/scoring/ScoreSheet.h"

#include <QDialog>

namespace forms {

namespace Ui {
class ResultDialog;
}

/// A run's score sheet, which counts only once it is accepted.
class ResultDialog : public QDialog
{
    Q_OBJECT

public:
    ResultDialog(const model::ScoreSheet& sheet, int turnsPlayed, QWidget* parent = nullptr);
    ~ResultDialog() override;

    const model::ScoreSheet& sheet() const;
    int turnsPlayed() const;
    void reject() override;

private:
    std::unique_ptr<Ui::ResultDialog> m_ui;
};

} // namespace forms
