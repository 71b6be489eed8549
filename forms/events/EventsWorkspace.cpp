#include "forms/events/EventsWorkspace.h"
#include "ui_EventsWorkspace.h"

#include "forms/events/ResultDialog.h"
#include "forms/events/RunDialog.h"
#include "forms/events/ShowDialog.h"
#include "forms/pack/PackDialog.h"
#include "forms/shell/Background.h"
#include "forms/shell/Icons.h"
#include "forms/shell/Messages.h"
#include "forms/shell/SavePath.h"
#include "forms/shell/Theme.h"
#include "forms/shell/ToolButtons.h"
#include "model/base/Files.h"
#include "model/events/KeptShows.h"
#include "model/events/Listing.h"
#include "model/events/ShowLimits.h"
#include "model/scenarios/Scenario.h"

#include <QClipboard>

using model::Database;
using model::events::KeptShows;
using model::events::Listing;
using model::events::Run;
using model::events::Show;
using model::events::ShowLimits;

namespace forms {

EventsWorkspace::EventsWorkspace(model::Archive& archive, QWidget* parent)
    : ArchiveWorkspace(archive, parent)
    , m_ui(std::make_unique<Ui::EventsWorkspace>())
{
    m_ui->setupUi(this);
    setWindowIcon(icon("events"));
    styleAsHeading(m_ui->emptyHeading);
    makeActions();
    addToolButtons(m_ui->showTools, {m_actions.editShow, m_actions.newShow, m_actions.calendar});
    addToolButtons(m_ui->listingTools, {m_actions.copyListing});
    m_ui->schedulePage->addButtons({m_actions.addRun, m_actions.editRun, m_actions.again,
                                    m_actions.rematch, m_actions.pack, m_actions.result,
                                    m_actions.deleteRun});

    connect(m_ui->emptyNew, &QPushButton::clicked, m_actions.newShow, &QAction::trigger);
    connect(m_ui->emptyExample, &QPushButton::clicked, this, &EventsWorkspace::exampleWanted);
    connect(m_ui->shows, &QComboBox::activated, this,
            [this] { load(m_ui->shows->currentData().toLongLong()); });
    connect(m_ui->schedulePage, &SchedulePage::activated, m_actions.editRun, &QAction::trigger);
    connect(m_ui->schedulePage, &SchedulePage::chosenChanged, this,
            &EventsWorkspace::updateActions);
    connect(&archive, &model::Archive::changed, this, &EventsWorkspace::follow);
}

EventsWorkspace::~EventsWorkspace() = default;

void EventsWorkspace::makeActions()
{
    const auto make = [this](const char* name, const QString& text, const QString& picture,
                             const QKeySequence& shortcut, const auto& slot) {
        QAction* action = makeAction(text, icon(picture), shortcut);
        action->setObjectName(QLatin1String(name));
        connect(action, &QAction::triggered, this, slot);
        return action;
    };
    m_actions.newShow =
        make("newEvent", tr("&New Event…"), "new", QKeySequence::New, &EventsWorkspace::addShow);
    m_actions.editShow =
        make("editEvent", tr("&Times and Tables…"), "events", {}, [this] { editShow(m_show); });
    m_actions.deleteShow = make("deleteEvent", tr("Delete E&vent"), "delete", {}, [this] {
        edit(tr("Delete Event"),
             [this](Database& database) { KeptShows::remove(database, m_show.id); });
    });
    m_actions.calendar = make("saveCalendar", tr("Save as &Calendar…"), "export", {},
                              &EventsWorkspace::saveCalendar);
    m_actions.copyListing =
        make("copyListing", tr("Copy &Listing"), "copy", Qt::CTRL | Qt::SHIFT | Qt::Key_C, [this] {
            QGuiApplication::clipboard()->setText(Listing::text(m_show));
            emit reported(tr("The listing has been copied as text."));
        });
    m_actions.addRun =
        make("addGame", tr("&Add Game…"), "add", Qt::CTRL | Qt::Key_G, [this] { addRun({}); });
    m_actions.editRun =
        make("editGame", tr("&Edit Game…"), "rename", Qt::Key_F2, [this] { editRun(chosenRun()); });
    m_actions.again = make("runAgain", tr("Run A&gain…"), "copy", Qt::CTRL | Qt::Key_D,
                           [this] { addRun(chosenRun().again()); });
    m_actions.rematch = make("rematch", tr("&Swap Sides…"), "convert", {},
                             [this] { addRun(chosenRun().rematch()); });
    m_actions.rematch->setToolTip(tr("Add the second game of a match, with the sides swapped"));
    m_actions.deleteRun = make("deleteGame", tr("&Delete Game"), "delete", {}, [this] {
        edit(tr("Delete Game"),
             [this](Database& database) { KeptShows::removeRun(database, chosenRun().id); });
    });
    m_actions.pack = make("printPack", tr("&Print Pack…"), "print", QKeySequence::Print,
                          &EventsWorkspace::openPack);
    m_actions.result = make("enterResult", tr("Enter &Result…"), "score", Qt::CTRL | Qt::Key_R,
                            &EventsWorkspace::enterResult);
    m_actions.clearResult = make("clearResult", tr("&Clear Result"), "delete", {}, [this] {
        edit(tr("Clear Result"),
             [this](Database& database) { KeptShows::removeResult(database, chosenRun()); });
    });
}

QList<QAction*> EventsWorkspace::menuActions(Menu menu) const
{
    switch (menu) {
    case Menu::File:
        return {m_actions.newShow, m_actions.calendar, m_actions.pack};
    case Menu::Edit:
        return ArchiveWorkspace::menuActions(menu)
               + QList{m_actions.copyListing, m_actions.deleteRun, m_actions.deleteShow};
    case Menu::Own:
        return {m_actions.editShow, m_actions.addRun, m_actions.editRun,    m_actions.again,
                m_actions.rematch,  m_actions.result, m_actions.clearResult};
    case Menu::View:
        break;
    }
    return {};
}

void EventsWorkspace::updateActions()
{
    const Run* run = m_ui->schedulePage->chosen();
    for (QAction* action : {m_actions.editShow, m_actions.deleteShow, m_actions.addRun})
        action->setEnabled(m_show.id != 0);
    for (QAction* action :
         {m_actions.calendar, m_actions.copyListing, m_actions.editRun, m_actions.again,
          m_actions.rematch, m_actions.deleteRun, m_actions.pack, m_actions.result})
        action->setEnabled(run != nullptr);
    m_actions.clearResult->setEnabled(run && run->score);
}

void EventsWorkspace::showEvent(QShowEvent* event)
{
    load(m_show.id);
    ArchiveWorkspace::showEvent(event);
}

/// Nearly any edit may bear on a result or a warning. An undo may be of another event, which then
/// comes to the front.
void EventsWorkspace::follow(const model::Changes& changes)
{
    if (changes.everything)
        m_show.id = 0;
    if (isVisible())
        load(changes.rows.value("shows").value(0, m_show.id));
}

void EventsWorkspace::load(model::RowId id)
{
    m_show = {};
    m_ui->shows->clear();
    attempt(this, [&] {
        const Database database = archive().database();
        for (const KeptShows::Entry& entry : KeptShows::list(database)) {
            const QString day = QLocale().toString(entry.firstDay, tr("d MMM yyyy"));
            m_ui->shows->addItem(day.isEmpty() ? entry.name : tr("%1 — %2").arg(entry.name, day),
                                 entry.id);
        }
        m_ui->shows->setCurrentIndex(std::max(m_ui->shows->findData(id), 0));
        m_show =
            KeptShows::load(database, m_ui->shows->currentData().toLongLong()).value_or(Show());
        m_ui->schedulePage->showSchedule(archive(), m_show);
        m_ui->resultsPage->showResults(m_show);
        m_ui->listing->setPlainText(Listing::text(m_show));
    });
    m_ui->pages->setCurrentWidget(m_show.id != 0 ? m_ui->showPage : m_ui->emptyPage);
    updateActions();
}

Run EventsWorkspace::chosenRun() const
{
    return *m_ui->schedulePage->chosen();
}

void EventsWorkspace::addShow()
{
    Show show = Show::usual(QDate::currentDate());
    show.gameMaster = m_show.gameMaster;
    show.club = m_show.club;
    editShow(show);
}

void EventsWorkspace::editShow(const Show& show)
{
    ShowDialog dialog(show, this);
    // After a refusal the dialog comes back with all that was typed.
    while (dialog.exec() == QDialog::Accepted) {
        if (edit(show.id == 0 ? tr("New Event") : tr("Change Event"),
                 [&](Database& database) { KeptShows::save(database, dialog.edited()); }))
            return;
    }
}

void EventsWorkspace::addRun(Run run)
{
    if (!attempt(this, [this] { ShowLimits::checkRoomForRun(m_show.runs.size()); }))
        return;
    m_show.findRoomFor(run);
    editRun(std::move(run));
}

void EventsWorkspace::editRun(Run run)
{
    RunDialog dialog(archive(), m_show, std::move(run), this);
    do {
        if (dialog.exec() != QDialog::Accepted)
            return;
        run = dialog.edited();
    } while (!attempt(this, [&] { ShowLimits::check(run); }));
    // Cancelling cuts the playtest short, and does not lose the game.
    if (run.forecast.isEmpty()) {
        runInBackground(this, tr("Playtesting…"), [&](const std::stop_token& stop) {
            run.forecast = model::events::Forecast::of(run.scenario(), stop);
        });
    }
    edit(run.id == 0 ? tr("Add Game") : tr("Change Game"),
         [&](Database& database) { run.id = KeptShows::saveRun(database, m_show.id, run); });
    m_ui->tabs->setCurrentWidget(m_ui->schedulePage);
    m_ui->schedulePage->choose(run.id);
}

void EventsWorkspace::enterResult()
{
    const Run run = chosenRun();
    attempt(this, [&] {
        ResultDialog dialog(KeptShows::sheetOf(archive().database(), m_show, run), run.turnsPlayed,
                            this);
        if (dialog.exec() != QDialog::Accepted)
            return;
        edit(tr("Enter Result"), [&](Database& database) {
            KeptShows::saveResult(database, run, dialog.sheet(), dialog.turnsPlayed());
        });
    });
}

void EventsWorkspace::openPack()
{
    const Run run = chosenRun();
    attempt(this, [&] {
        PackDialog(archive(), run.scenario(), {.occasion = m_show.occasionOf(run)}, this).exec();
    });
}

void EventsWorkspace::saveCalendar()
{
    attempt(this, [this] {
        const QByteArray calendar = Listing::calendar(m_show);
        const QString path = askSavePath(this, tr("Save as Calendar"), m_show.name,
                                         {{tr("iCalendar files"), "ics"}});
        if (path.isEmpty())
            return;
        model::writeFile(path, calendar);
        emit reported(tr("Saved %1").arg(path));
    });
}

} // namespace forms
