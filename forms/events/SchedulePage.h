#pragma once

#include "model/archive/Archive.h"
#include "model/base/Job.h"
#include "model/events/ScheduleCheck.h"

#include <QWidget>

namespace forms {

namespace Ui {
class SchedulePage;
}

/// An event's games in order, and what would go wrong with them.
class SchedulePage : public QWidget
{
    Q_OBJECT

public:
    explicit SchedulePage(QWidget* parent = nullptr);
    ~SchedulePage() override;

    void addButtons(const QList<QAction*>& actions);
    /// The warnings follow when they have been worked out.
    void showSchedule(const model::Archive& archive, const model::events::Show& show);

    /// Null if there is none.
    const model::events::Run* chosen() const;
    void choose(model::RowId run);

signals:
    void chosenChanged();
    void activated();

private:
    void check();
    void showWarnings(const QList<model::events::Warning>& warnings);
    void showChosen();

    std::unique_ptr<Ui::SchedulePage> m_ui;
    const model::Archive* m_archive = nullptr;
    model::events::Show m_show;
    QList<model::events::Warning> m_warnings;
    /// The show has changed since the running check began.
    bool m_isStale = false;
    model::Job m_check;
};

} // namespace forms
