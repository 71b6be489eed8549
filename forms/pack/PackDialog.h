#pragma once

#include "forms/print/Pages.h"
#include "model/base/Job.h"
#include "model/pack/PackOptions.h"
#include "model/scenarios/Scenario.h"

#include <QDialog>
#include <QTimer>

namespace model {
class Archive;
class Pack;
} // namespace model

namespace forms {

namespace Ui {
class PackDialog;
}

/// Previews a scenario's convention pack, and saves or prints it.
class PackDialog : public QDialog
{
    Q_OBJECT

public:
    /// The options are where the user starts from. The archive is only read, for the packing list.
    PackDialog(const model::Archive& archive, model::Scenario scenario,
               model::PackOptions options = {}, QWidget* parent = nullptr);
    ~PackDialog() override;

private:
    void showOptions();
    model::PackOptions options() const;
    void invalidate();
    void layOut();
    void showPages(const Pages& pages);
    void save();

    std::unique_ptr<Ui::PackDialog> m_ui;
    const model::Archive& m_archive;
    model::Scenario m_scenario;
    model::PackOptions m_given;
    std::shared_ptr<const model::Pack> m_pack;
    Pages m_pages;
    QTimer m_pause;
    /// Last, so that its work has stopped before anything that the work uses is destroyed.
    model::Job m_job;
};

} // namespace forms
