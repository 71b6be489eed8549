#include "forms/armies/ArmyWorkspace.h"

#include "forms/armies/ArmyBuilder.h"
#include "forms/armies/ArmyQuestions.h"
#include "forms/armies/ArmyShelf.h"
#include "forms/armies/FieldingDialog.h"
#include "forms/armies/ListEditor.h"
#include "forms/armies/RosterOutput.h"
#include "forms/shell/Background.h"
#include "forms/shell/Icons.h"
#include "forms/shell/Messages.h"
#include "forms/shell/SavePath.h"
#include "model/armies/ArmyBattle.h"
#include "model/armies/ArmyEdits.h"
#include "model/armies/ArmyJson.h"
#include "model/armies/ArmySheet.h"
#include "model/army-store/ArmyImports.h"
#include "model/base/Files.h"
#include "model/lists/ListEdits.h"
#include "model/lists/ListImport.h"
#include "model/lists/Rosters.h"

#include <QAction>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QStackedLayout>

namespace forms {
namespace {

QString patternsOf(const QStringList& endings)
{
    return "*." + endings.join(" *.");
}

/// Gives the summary, or nothing if the import failed or was cancelled.
QString runImport(QWidget* parent,
                  const std::function<model::ImportReport(const std::stop_token&)>& work)
{
    model::ImportReport report;
    const bool finished =
        runInBackground(parent, ArmyWorkspace::tr("Importing…"),
                        [&](const std::stop_token& stop) { report = work(stop); });
    if (!finished && report.added + report.updated == 0)
        return {};
    if (!report.warnings.isEmpty())
        showLines(parent, report.summary(), report.warnings);
    return report.summary();
}

} // namespace

ArmyWorkspace::ArmyWorkspace(model::Archive& archive, QWidget* parent)
    : ArchiveWorkspace(archive, parent)
    , m_army(archive)
    , m_pages(new QStackedLayout(this))
    , m_shelf(new ArmyShelf(archive))
    , m_builder(new ArmyBuilder(m_army))
{
    setWindowTitle(tr("Armies"));
    setWindowIcon(icon("armies"));
    m_pages->addWidget(m_shelf);
    m_pages->addWidget(m_builder);
    makeArmyActions();
    makeListActions();
    const auto& all = m_actions;
    m_shelf->addTools({all.open, all.duplicate, all.compare, all.field, all.fight, all.remove,
                       all.importArmy, all.tonight},
                      {all.newArmy, all.editList, all.newList, all.importList});
    m_builder->addTools(
        {all.close, all.field, all.fight, all.compare, all.print, all.copy, all.exportArmy});

    connect(m_shelf, &ArmyShelf::selectionChanged, this, &ArmyWorkspace::updateActions);
    connect(&m_army, &model::OpenArmy::changed, this, &ArmyWorkspace::updateActions);
    connect(&m_army, &model::OpenArmy::closed, this, &ArmyWorkspace::updateActions);
    updateActions();
}

QList<QAction*> ArmyWorkspace::menuActions(Menu menu) const
{
    const auto& all = m_actions;
    switch (menu) {
    case Menu::File:
        return {all.importArmy, all.importList, all.importFolder,
                all.exportArmy, all.exportList, all.print};
    case Menu::Edit:
        return ArchiveWorkspace::menuActions(menu) + QList{all.copy, all.duplicate, all.remove};
    case Menu::Own:
        return {all.newArmy, all.close,   all.compare,  all.field,     all.tonight,
                all.fight,   all.newList, all.editList, all.removeList};
    case Menu::View:
        break;
    }
    return {};
}

QAction* ArmyWorkspace::command(const QString& name, const QString& text,
                                const std::function<void()>& work, const QIcon& icon,
                                const QKeySequence& shortcut)
{
    QAction* action = makeAction(text, icon, shortcut);
    action->setObjectName(name);
    connect(action, &QAction::triggered, this, [this, work] {
        // What is being typed is saved as the focus leaves it.
        if (QWidget* focused = focusWidget(); focused && m_army.isOpen())
            focused->clearFocus();
        attempt(this, work);
    });
    return action;
}

void ArmyWorkspace::makeArmyActions()
{
    auto& all = m_actions;
    all.open = command("openArmy", tr("&Open"), [this] { m_army.open(chosenArmies().first()); });
    all.close = command(
        "allArmies", tr("&All Armies"), [this] { m_army.close(); }, icon("back"),
        QKeySequence::Back);
    all.duplicate = command("duplicateArmy", tr("D&uplicate Army"),
                            [this] { addAndOpen(tr("Duplicate Army"), chosenArmy()); });
    all.duplicate->setIconText(tr("Duplicate"));
    all.remove = command("deleteArmy", tr("&Delete Army"), [this] {
        archive().edit(tr("Delete Army"), [&, ids = chosenArmies()](model::Database& database) {
            for (const model::RowId id : ids)
                model::ArmyStore::removeArmy(database, id);
            model::ArmyStore::dropUnusedEditions(database);
        });
    });
    all.remove->setIconText(tr("Delete"));
    all.compare = command(
        "compare", tr("&Compare…"),
        [this] {
            if (const auto pair = chosenPair(tr("Compare it with which army?")))
                showTable(
                    this, tr("The two armies side by side"),
                    comparisonOf(model::Reckoning(pair->first), model::Reckoning(pair->second)));
        },
        icon("compare"));
    all.print = command(
        "printRoster", tr("&Print Roster…"),
        [this] { printRoster(this, model::Reckoning(chosenArmy())); }, icon("print"),
        QKeySequence::Print);
    all.copy = command(
        "copyRoster", tr("&Copy as Text"),
        [this] {
            QGuiApplication::clipboard()->setText(rosterText(model::Reckoning(chosenArmy())));
            emit reported(tr("The roster is on the clipboard."));
        },
        icon("copy"), Qt::CTRL | Qt::SHIFT | Qt::Key_C);
    all.exportArmy = command(
        "exportArmy", tr("&Export Army…"), [this] { exportArmy(); }, icon("export"));
    all.field = command(
        "field", tr("Can I &Field It?"), [this] { field(chosenArmy()); }, icon("collection"));
    all.tonight =
        command("tonight", tr("What Can I Put On &Tonight?"), [this] { field(std::nullopt); });
    all.tonight->setIconText(tr("Tonight?"));
    all.tonight->setToolTip(tr("Which scenarios can I put on with the figures that I own?"));
    all.fight = command(
        "fight", tr("Fi&ght Another Army…"), [this] { fight(); }, icon("battle"));
    all.fight->setIconText(tr("Fight"));
    all.importArmy = command(
        "importArmy", tr("Import &Roster…"),
        [this] {
            importArmies(QFileDialog::getOpenFileName(
                this, tr("Import a Roster"), {},
                tr("Rosters (%1);;All files (*)").arg(patternsOf(model::armyFileEndings()))));
        },
        icon("import"));
}

void ArmyWorkspace::makeListActions()
{
    auto& all = m_actions;
    all.newArmy = command(
        "newArmy", tr("&New Army"), [this] { addAndOpen(tr("New Army"), newArmy(chosenList())); },
        icon("new"), QKeySequence::New);
    all.newList = command("newList", tr("New &List…"), [this] { editList(model::newOwnList()); });
    all.editList = command("editList", tr("&Edit List…"), [this] {
        const model::SharedList list = chosenList();
        editList(isOwnList(*list) ? *list : ownCopyOf(*list));
    });
    all.removeList = command("deleteList", tr("&Delete List"), [this] {
        archive().edit(tr("Delete List"), [&](model::Database& database) {
            for (const model::ListSummary& list : m_shelf->selectedLists())
                model::ArmyStore::removeList(database, list.id);
            model::ArmyStore::dropUnusedEditions(database);
        });
    });
    all.exportList = command("exportList", tr("Export Lis&t…"), [this] { exportList(); });
    all.importList = command("importList", tr("Import &Lists…"), [this] {
        importLists(QFileDialog::getOpenFileName(
            this, tr("Import Army Lists"), {},
            tr("Army lists (%1);;All files (*)").arg(patternsOf(model::listFileEndings()))));
    });
    all.importFolder = command("importFolder", tr("Import a &Folder of Lists…"), [this] {
        importLists(QFileDialog::getExistingDirectory(this, tr("Import a Folder of Army Lists")));
    });
}

void ArmyWorkspace::updateActions()
{
    const auto& all = m_actions;
    m_pages->setCurrentIndex(m_army.isOpen() ? 1 : 0);
    all.close->setEnabled(m_army.isOpen());
    for (QAction* action : {all.open, all.duplicate, all.compare, all.remove, all.print, all.copy,
                            all.exportArmy, all.field, all.fight})
        action->setEnabled(!chosenArmies().isEmpty());
    const QList<model::ListSummary> lists =
        m_army.isOpen() ? QList<model::ListSummary>() : m_shelf->selectedLists();
    for (QAction* action : {all.newArmy, all.editList, all.exportList})
        action->setEnabled(lists.size() == 1);
    all.removeList->setEnabled(std::ranges::count(lists, false, &model::ListSummary::isBuiltIn)
                               > 0);
}

QList<model::RowId> ArmyWorkspace::chosenArmies() const
{
    return m_army.isOpen() ? QList{m_army.id()} : m_shelf->selectedArmies();
}

model::Army ArmyWorkspace::chosenArmy()
{
    return m_army.store().army(archive().database(), chosenArmies().first());
}

std::optional<std::pair<model::Army, model::Army>>
ArmyWorkspace::chosenPair(const QString& question)
{
    const QList<model::RowId> ids = chosenArmies();
    const auto other = ids.size() == 2
                           ? ids.last()
                           : askForArmy(this, archive().database(), question, ids.first());
    if (!other)
        return std::nullopt;
    return std::pair(chosenArmy(), m_army.store().army(archive().database(), *other));
}

model::SharedList ArmyWorkspace::chosenList()
{
    model::SharedList list =
        m_army.store().list(archive().database(), m_shelf->selectedLists().value(0).id);
    if (!list)
        throw model::InputError(tr("That list is no longer in the archive."));
    return list;
}

void ArmyWorkspace::addAndOpen(const QString& editName, const model::Army& army)
{
    model::RowId id = 0;
    m_army.close();
    archive().edit(editName,
                   [&](model::Database& database) { id = m_army.store().addArmy(database, army); });
    m_army.open(id);
}

void ArmyWorkspace::importLists(const QString& path)
{
    if (!path.isEmpty())
        emit reported(runImport(
            this, [&](const auto& stop) { return model::importLists(archive(), path, stop); }));
}

void ArmyWorkspace::importArmies(const QString& path)
{
    if (!path.isEmpty())
        emit reported(runImport(
            this, [&](const auto& stop) { return model::importArmies(archive(), path, stop); }));
}

void ArmyWorkspace::editList(const model::ArmyList& list)
{
    ListEditor editor(list, model::ruleBookTitles(archive().database()), this);
    // If it cannot be saved, the editor comes back with the work still in it.
    while (editor.exec() == QDialog::Accepted) {
        if (edit(tr("Edit List"), [&](model::Database& database) {
                model::ArmyStore::saveList(database, editor.list());
                model::ArmyStore::dropUnusedEditions(database);
            })) {
            m_shelf->selectList(list.id);
            return;
        }
    }
}

void ArmyWorkspace::field(std::optional<model::Army> army)
{
    FieldingDialog dialog(archive(), std::move(army), this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    model::Army built = dialog.builtArmy();
    built.name = tr("%1, from my figures").arg(built.name);
    addAndOpen(tr("Build Army"), built);
}

void ArmyWorkspace::fight()
{
    const auto pair = chosenPair(tr("Fight which army?"));
    if (!pair)
        return;
    const QList<const model::RuleSet*> suitable = ruleSetsFor(pair->first, pair->second);
    QStringList titles;
    for (const model::RuleSet* rules : suitable)
        titles.append(rules->title());
    const auto chosen = titles.size() == 1 ? 0 : askWhich(this, tr("Under which rules?"), titles);
    if (chosen)
        emit battleWanted(battleBetween(pair->first, pair->second, *suitable[*chosen]));
}

void ArmyWorkspace::exportArmy()
{
    const model::Reckoning reckoning(chosenArmy());
    const QString path = askSavePath(this, tr("Export the Army"), reckoning.army().name,
                                     {{tr("Excel workbook"), "xlsx"},
                                      {tr("CSV table"), "csv"},
                                      {tr("PDF"), "pdf"},
                                      {tr("Text"), "txt"},
                                      {tr("Muster army"), "json"}});
    if (!path.isEmpty())
        exportRoster(path, reckoning);
}

void ArmyWorkspace::exportList()
{
    const model::SharedList list = chosenList();
    const QString path =
        askSavePath(this, tr("Export the List"), list->name, {{tr("Muster list"), "json"}});
    if (!path.isEmpty())
        model::writeFile(path, QJsonDocument(listToJson(*list)).toJson());
}

} // namespace forms
