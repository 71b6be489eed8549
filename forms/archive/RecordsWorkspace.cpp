#include "forms/archive/RecordsWorkspace.h"
#include "ui_RecordsWorkspace.h"

#include "forms/archive/ImportDialog.h"
#include "forms/archive/RecordForm.h"
#include "forms/shell/Background.h"
#include "forms/shell/Icons.h"
#include "forms/shell/Messages.h"
#include "forms/shell/SavePath.h"
#include "forms/shell/Theme.h"
#include "model/base/Translations.h"
#include "model/exchange/SheetWriter.h"
#include "model/records/Import.h"
#include "model/records/Records.h"

#include <QClipboard>
#include <QFileDialog>
#include <QToolButton>

using namespace std::chrono_literals;

namespace forms {
namespace {

constexpr qsizetype mostGroups = 2000;

} // namespace

RecordsWorkspace::RecordsWorkspace(model::Archive& archive, Setup setup, QWidget* parent)
    : ArchiveWorkspace(archive, parent)
    , m_ui(std::make_unique<Ui::RecordsWorkspace>())
    , m_setup(std::move(setup))
{
    m_ui->setupUi(this);
    table().setRecords(archive, m_setup.exchange.kind);
    table().setEmptyText(tr("Nothing matches. Clear the search, or choose another view."));
    m_form = new RecordForm(table(), this);
    m_ui->splitter->setStretchFactor(1, 1);
    m_ui->splitter->setSizes({170, 600, 370});
    m_ui->emptyHeading->setText(m_setup.emptyHeading);
    m_ui->emptyAdvice->setText(m_setup.emptyAdvice);
    styleAsHeading(m_ui->emptyHeading);
    buildActions();
    buildFilters();

    m_totalling.setSingleShot(true);
    m_totalling.setInterval(60ms);
    connect(&m_totalling, &QTimer::timeout, this, &RecordsWorkspace::showTotals);
    const auto follow = [this] {
        const bool isEmpty = table().records().recordCount() == 0;
        m_ui->pages->setCurrentWidget(isEmpty ? m_ui->emptyPage : m_ui->fullPage);
        m_totalling.start();
    };
    connect(&table().records(), &model::RecordModel::updated, this, follow);
    connect(&archive, &model::Archive::changed, this, [this](const model::Changes& changes) {
        m_groupsAreStale = true;
        if (changes.everything)
            clearFilters();
    });
    follow();
}

RecordsWorkspace::~RecordsWorkspace() = default;

void RecordsWorkspace::buildActions()
{
    const auto action = [this](const QString& text, const QIcon& icon, const QKeySequence& shortcut,
                               const std::function<void()>& work) {
        QAction* made = makeAction(text, icon, shortcut);
        connect(made, &QAction::triggered, this, work);
        return made;
    };
    const model::RecordKind& kind = m_setup.exchange.kind;

    QAction* add = addTool(m_setup.addText, icon("add"), [this, &kind] {
        addRecord(QString(m_setup.addText).remove(u'&'), [&](model::Database& database) {
            return model::records::add(database, kind, {{kind.fields[0].column, m_setup.newName}});
        });
    });
    add->setShortcut(QKeySequence::New);
    QAction* import = action(tr("&Import…"), icon("import"), Qt::CTRL | Qt::Key_I, [this] {
        importFile(QFileDialog::getOpenFileName(
            this, tr("Import"), {},
            tr("Tables and lists (*.csv *.tsv *.txt *.xlsx *.ods);;All files (*)")));
    });
    m_fileActions = {import, action(tr("&Export the Rows Shown…"), icon("export"),
                                    Qt::CTRL | Qt::Key_E, [this] { exportShown(); })};
    m_ui->importTool->setDefaultAction(import);

    QAction* paste = action(tr("&Paste Rows…"), {}, QKeySequence::Paste, [this] {
        importTable({}, [this, text = QGuiApplication::clipboard()->text()] {
            return m_setup.exchange.readPasted(text);
        });
    });
    QAction* duplicate = action(tr("D&uplicate"), {}, Qt::CTRL | Qt::Key_D, [this, &kind] {
        addRecord(tr("Duplicate"), [&, id = table().chosen().value(0)](model::Database& database) {
            return model::records::duplicate(database, kind, id);
        });
    });
    duplicate->setEnabled(false);
    connect(&table(), &RecordTable::chosenChanged, this,
            [this, duplicate] { duplicate->setEnabled(table().chosen().size() == 1); });
    table().addActions({paste, duplicate});
    m_editActions = {table().copyAction(), paste, duplicate, table().deleteAction(),
                     action(tr("&Find"), {}, QKeySequence::Find,
                            [this] { m_ui->search->setFocus(Qt::ShortcutFocusReason); })};

    connect(this, &QWidget::windowTitleChanged, m_ui->table, &QWidget::setAccessibleName);
    m_ui->emptyAdd->setText(m_setup.addText);
    connect(m_ui->emptyAdd, &QPushButton::clicked, add, &QAction::trigger);
    connect(m_ui->emptyImport, &QPushButton::clicked, import, &QAction::trigger);
    connect(m_ui->emptyExample, &QPushButton::clicked, this, &RecordsWorkspace::exampleWanted);
}

void RecordsWorkspace::buildFilters()
{
    for (const model::View& view : m_setup.views)
        m_ui->view->addItem(view.name);
    m_ui->grouping->addItem(tr("Not grouped"));
    for (const QString& column : m_setup.groupings)
        m_ui->grouping->addItem(
            tr("By %1").arg(model::inSentence(m_setup.exchange.kind[column].heading)), column);
    m_ui->groups->hide();
    m_ui->groups->header()->setStretchLastSection(false);
    m_ui->groups->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_ui->groups->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

    connect(m_ui->search, &QLineEdit::textChanged, this, &RecordsWorkspace::narrow);
    connect(m_ui->view, &QComboBox::activated, this, &RecordsWorkspace::applyView);
    connect(m_ui->groups, &QTreeWidget::currentItemChanged, this, &RecordsWorkspace::narrow);
    connect(m_ui->grouping, &QComboBox::activated, this, [this] {
        m_ui->groups->setCurrentItem(nullptr);
        regroup();
    });
}

QList<QAction*> RecordsWorkspace::menuActions(Menu menu) const
{
    switch (menu) {
    case Menu::File:
        return m_fileActions;
    case Menu::Edit:
        return ArchiveWorkspace::menuActions(menu) + m_editActions;
    case Menu::Own:
        return m_ownActions;
    case Menu::View:
        return {table().columnsAction()};
    }
    return {};
}

bool RecordsWorkspace::mayClose()
{
    m_form->commit();
    return true;
}

RecordTable& RecordsWorkspace::table() const
{
    return *m_ui->table;
}

void RecordsWorkspace::addToPanel(QWidget* widget, int stretch)
{
    m_ui->panelLayout->addWidget(widget, stretch);
}

QAction* RecordsWorkspace::addTool(const QString& text, const QIcon& icon,
                                   const std::function<void()>& work)
{
    QAction* action = makeAction(text, icon);
    connect(action, &QAction::triggered, this, [this, work] {
        m_form->commit();
        work();
    });
    auto* button = new QToolButton(this);
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(true);
    m_ui->tools->addWidget(button);
    m_ownActions.append(action);
    table().addAction(action);
    return action;
}

void RecordsWorkspace::addRecord(const QString& name,
                                 const std::function<model::RowId(model::Database&)>& work)
{
    model::RowId id = 0;
    if (edit(name, [&](model::Database& database) { id = work(database); })) {
        reveal(id);
        m_form->focusOnName();
    }
}

void RecordsWorkspace::reveal(model::RowId id)
{
    if (!table().records().ids().contains(id))
        clearFilters();
    table().choose({id});
}

void RecordsWorkspace::importFile(const QString& path)
{
    if (!path.isEmpty())
        importTable(QFileInfo(path).fileName(), [&] { return m_setup.exchange.read(path); });
}

void RecordsWorkspace::importTable(const QString& fileName,
                                   const std::function<std::unique_ptr<model::SheetTable>()>& read)
{
    std::unique_ptr<model::SheetTable> sheet;
    if (!runInBackground(this, tr("Reading the table"),
                         [&](const std::stop_token&) { sheet = read(); }))
        return;

    // After a refusal the preview comes back, since a wrong match is the likeliest cause.
    ImportDialog dialog(*sheet, this);
    model::ImportReport report;
    for (bool isDone = false; !isDone;) {
        if (dialog.exec() != QDialog::Accepted)
            return;
        // A Cancel can come too late, so the report says whether anything was done.
        isDone = runInBackground(this, tr("Importing"),
                                 [&](const std::stop_token& stop) {
                                     report = model::importTable(archive(), m_setup.exchange,
                                                                 *sheet, fileName, stop);
                                 })
                 || report.added + report.updated > 0;
    }

    clearFilters();
    emit reported(report.summary());
    if (!report.warnings.isEmpty())
        showNotice(this, (QStringList{report.summary()} + report.warnings).join(u'\n'));
}

void RecordsWorkspace::exportShown()
{
    const QString path = askSavePath(this, tr("Export"), windowTitle(),
                                     {{tr("Excel workbooks"), "xlsx"}, {tr("CSV tables"), "csv"}});
    if (path.isEmpty())
        return;
    const QList<model::RowId> ids = table().records().ids();
    if (runInBackground(this, tr("Exporting"), [&](const std::stop_token& stop) {
            const auto rows =
                m_setup.exchange.rows(archive().database(), model::Filter::ofIds(ids));
            if (!stop.stop_requested())
                model::writeSheet(path, rows);
        }))
        emit reported(
            tr("Wrote %Ln row(s) to %1.", nullptr, static_cast<int>(ids.size())).arg(path));
}

void RecordsWorkspace::applyView()
{
    const model::View& view = m_setup.views[m_ui->view->currentIndex()];
    model::Filter filter;
    runInBackground(this, view.name,
                    [&](const std::stop_token&) { filter = view.filter(archive().database()); });
    m_view = filter;
    m_groupsAreStale = true;
    narrow();
}

void RecordsWorkspace::clearFilters()
{
    const QSignalBlocker search(m_ui->search);
    const QSignalBlocker groups(m_ui->groups);
    m_ui->search->clear();
    m_ui->groups->setCurrentItem(m_ui->groups->topLevelItem(0));
    m_ui->view->setCurrentIndex(0);
    m_view = {};
    m_groupsAreStale = true;
    narrow();
}

void RecordsWorkspace::narrow()
{
    table().records().narrow(m_view && m_groups.value(m_ui->groups->currentIndex().row()),
                             m_ui->search->text());
}

void RecordsWorkspace::regroup()
{
    m_groupsAreStale = false;
    const QString column = m_ui->grouping->currentData().toString();
    const model::RecordKind& kind = m_setup.exchange.kind;
    QList<model::records::Group> groups;
    if (!column.isEmpty()) {
        table().records().guarded([&] {
            groups = model::records::groups(archive().database(), kind, kind[column], m_view);
        });
    }
    model::records::Group all{tr("All")};
    for (const model::records::Group& group : std::as_const(groups)) {
        all.records += group.records;
        all.amount += group.amount;
    }
    groups = QList{all} + groups.mid(0, mostGroups);

    QTreeWidget& list = *m_ui->groups;
    const QString current = list.currentItem() ? list.currentItem()->text(0) : all.label;
    QSignalBlocker quiet(list);
    list.clear();
    m_groups.clear();
    for (const model::records::Group& group : std::as_const(groups)) {
        const qint64 figure = m_setup.groupsShowAmount ? qRound64(group.amount) : group.records;
        auto* item =
            new QTreeWidgetItem(&list, {group.label.isEmpty() ? tr("Not given") : group.label,
                                        QLocale().toString(figure)});
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        m_groups.append(group.filter);
        if (item->text(0) == current)
            list.setCurrentItem(item);
    }
    list.setVisible(!column.isEmpty());
    quiet.unblock();
    if (!list.currentItem())
        list.setCurrentItem(list.topLevelItem(0));
}

void RecordsWorkspace::showTotals()
{
    if (m_groupsAreStale)
        regroup();
    const model::RecordModel& records = table().records();
    records.guarded([&] {
        const qint64 amount =
            model::records::total(archive().database(), records.kind(), records.ids());
        m_ui->totals->setText(m_setup.totals(records.rowCount(), amount));
    });
}

} // namespace forms
