#pragma once

#include "forms/shell/Workspace.h"
#include "model/base/Job.h"
#include "model/pack/PackOptions.h"
#include "model/playtest/UnitRecordsModel.h"
#include "resolver/play/Playthrough.h"

#include <QElapsedTimer>
#include <QSortFilterProxyModel>

namespace forms {

namespace Ui {
class PlaytestWorkspace;
}

/// Fights a scenario thousands of times: to study it, to compare it with another, or to balance it.
class PlaytestWorkspace : public Workspace
{
    Q_OBJECT

public:
    explicit PlaytestWorkspace(QWidget* parent = nullptr);
    ~PlaytestWorkspace() override;

    /// Starts at once, giving up whatever is running.
    void playtest(const model::Scenario& scenario);

    QList<QAction*> menuActions(Menu menu) const override;

signals:
    /// The user wants to watch one of the playtest's battles.
    void battleWanted(const model::Scenario& scenario, resolver::Seed seed,
                      const resolver::Players& players);
    /// He has applied a handicap or a change of forces.
    void amended(const model::Scenario& scenario);
    void packWanted(const model::Scenario& scenario, const model::PackOptions& options);

private:
    void connectPages();
    void showScenario(const model::Scenario& scenario);
    resolver::Simulation simulation() const;
    void run();
    void runStudy(const model::Playtest& playtest);
    void showStudy(const resolver::Study& study);
    void showProgress(qint64 done, qint64 total);
    void watch(const resolver::Trait& trait, int end);
    void updateControls();
    void saveCharts();
    void askForPack();

    std::unique_ptr<Ui::PlaytestWorkspace> m_ui;
    model::Playtest m_studied;
    std::optional<resolver::Study> m_study;
    model::UnitRecordsModel m_units;
    QSortFilterProxyModel m_sortedUnits;
    /// To be done when the job has stopped.
    std::function<void()> m_next;
    QElapsedTimer m_sinceRun;
    QAction* m_run;
    QAction* m_cancel;
    QAction* m_saveCharts;
    QAction* m_pack;
    /// Last, so that its work has stopped before anything that the work reports to is destroyed.
    model::Job m_job;
};

} // namespace forms
