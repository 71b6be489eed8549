#pragma once

#include "model/scoring/ScoreSheet.h"

#include <QDialog>

#include <memory>

namespace forms {

namespace Ui {
class ResultDialog;
}

/// A score sheet for a battle that was fought on the table.
class ResultDialog : public QDialog
{
    Q_OBJECT

public:
    explicit ResultDialog(const model::ScoreSheet& blank, QWidget* parent = nullptr);
    ~ResultDialog() override;

    const model::ScoreSheet& sheet() const;
    void reject() override;

private:
    void showSheet(const model::ScoreSheet& sheet);

    std::unique_ptr<Ui::ResultDialog> m_ui;
    bool m_isMarked = false;
};

} // namespace forms
