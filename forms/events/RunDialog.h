#pragma once

#include "model/archive/Archive.h"
#include "model/events/Show.h"

#include <QDialog>

namespace forms {

namespace Ui {
class RunDialog;
}

/// Asks what is to be played, when, where and by whom.
class RunDialog : public QDialog
{
    Q_OBJECT

public:
    RunDialog(const model::Archive& archive, const model::events::Show& show,
              model::events::Run run, QWidget* parent = nullptr);
    ~RunDialog() override;

    model::events::Run edited() const;

private:
    void offerPlaces(const model::events::Show& show);
    void takeScenario();
    void showRun();

    std::unique_ptr<Ui::RunDialog> m_ui;
    model::events::Run m_run;
};

} // namespace forms
