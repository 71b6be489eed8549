#pragma once

#include "model/archive/Archive.h"
#include "model/scenarios/ScenarioDocument.h"

#include <QWidget>

namespace forms {

namespace Ui {
class ScenarioShelf;
}

/// The user's scenarios and the built-in ones, with a map of the one that is chosen.
class ScenarioShelf : public QWidget
{
    Q_OBJECT

public:
    explicit ScenarioShelf(model::Archive& archive, QWidget* parent = nullptr);
    ~ScenarioShelf() override;

signals:
    void newWanted();
    void importWanted();
    void openWanted(model::RowId id);
    void copyWanted(const model::ScenarioDocument& document);
    void deleteWanted(model::RowId id);
    void packWanted(const model::Scenario& scenario);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void fill();
    void showChosen();
    void openChosen();
    void packChosen();
    /// 0 for a built-in one.
    model::RowId chosenId() const;

    std::unique_ptr<Ui::ScenarioShelf> m_ui;
    model::Archive& m_archive;
    std::optional<model::ScenarioDocument> m_chosen;
};

} // namespace forms
