#pragma once

#include "model/scoring/ScoreSheet.h"

#include <QDialog>

#include <memory>

namespace forms {

namespace Ui {
class TableResultDialog;
}

/// A score sheet for a battle that was fought on the table.
class TableResultDialog : public QDialog
{
    Q_OBJECT

public:
    explicit TableResultDialog(const model::ScoreSheet& blank, QWidget* parent = nullptr);
    ~TableResultDialog() override;

    const model::ScoreSheet& sheet() const;
    void reject() override;

private:
    void showSheet(const model::ScoreSheet& sheet);

    std::unique_ptr<Ui::TableResultDialog> m_ui;
};

} // namespace forms
