#pragma once

#include "model/scoring/ScoreSheet.h"

#include <QWidget>

#include <memory>

namespace model {
class RuleSet;
}

namespace forms {

namespace Ui {
class NewSheetPage;
}

/// Starts a score sheet from a scenario, from two typed armies or from a table.
class NewSheetPage : public QWidget
{
    Q_OBJECT

public:
    explicit NewSheetPage(QWidget* parent = nullptr);
    ~NewSheetPage() override;

signals:
    void started(const model::ScoreSheet& sheet);

private:
    void sumArmies();
    void scoreArmies();
    void openTable();
    const model::RuleSet& tableRules() const;

    std::unique_ptr<Ui::NewSheetPage> m_ui;
};

} // namespace forms
