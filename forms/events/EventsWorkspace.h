#pragma once

#include "forms/archive/ArchiveWorkspace.h"
#include "model/events/Show.h"

namespace forms {

namespace Ui {
class EventsWorkspace;
}

/// Conventions and club nights: their games, listing, packs and results.
class EventsWorkspace : public ArchiveWorkspace
{
    Q_OBJECT

public:
    explicit EventsWorkspace(model::Archive& archive, QWidget* parent = nullptr);
    ~EventsWorkspace() override;

    QList<QAction*> menuActions(Menu menu) const override;

signals:
    void exampleWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void makeActions();
    void updateActions();
    void follow(const model::Changes& changes);
    void load(model::RowId id);
    /// A copy, since an edit reloads the show.
    model::events::Run chosenRun() const;

    void addShow();
    void editShow(const model::events::Show& show);
    void addRun(model::events::Run run);
    void editRun(model::events::Run run);
    void enterResult();
    void openPack();
    void saveCalendar();

    std::unique_ptr<Ui::EventsWorkspace> m_ui;
    /// Its id is 0 while the archive has none.
    model::events::Show m_show;

    struct
    {
        QAction *newShow, *editShow, *deleteShow, *calendar, *copyListing;
        QAction *addRun, *editRun, *again, *rematch, *deleteRun, *pack, *result, *clearResult;
    } m_actions{};
};

} // namespace forms
