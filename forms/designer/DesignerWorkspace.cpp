#include "forms/designer/DesignerWorkspace.h"

#include "forms/designer/ArmyChoice.h"
#include "forms/designer/NewScenarioDialog.h"
#include "forms/designer/ScenarioEditor.h"
#include "forms/designer/ScenarioShelf.h"
#include "forms/shell/Background.h"
#include "forms/shell/Icons.h"
#include "forms/shell/Messages.h"
#include "forms/shell/SavePath.h"
#include "model/base/Files.h"
#include "model/design/Arrangement.h"
#include "model/design/Conversion.h"
#include "model/scenarios/SavedScenarios.h"

#include <QFileDialog>
#include <QMenu>
#include <QStackedLayout>

using namespace model;

namespace forms {

DesignerWorkspace::DesignerWorkspace(Archive& archive, QWidget* parent)
    : ArchiveWorkspace(archive, parent)
    , m_desk(new DesignDesk(archive, this))
    , m_pages(new QStackedLayout(this))
    , m_shelf(new ScenarioShelf(archive))
    , m_editor(new ScenarioEditor(*m_desk))
    , m_conversions(new QMenu(this))
{
    setWindowTitle(tr("Scenarios"));
    setWindowIcon(icon("scenarios"));
    m_pages->addWidget(m_shelf);
    m_pages->addWidget(m_editor);
    makeActions();
    makePieceActions();
    fillToolBar();
    updateActions();

    OpenScenario* inHand = &m_desk->scenario();
    connect(inHand, &OpenScenario::opened, this, [this, inHand] {
        m_pages->setCurrentIndex(inHand->isOpen() ? 1 : 0);
        updateActions();
    });
    connect(m_desk, &DesignDesk::changed, this, &DesignerWorkspace::updateActions);
    connect(m_conversions, &QMenu::aboutToShow, this, &DesignerWorkspace::offerConversions);
    connect(m_editor, &ScenarioEditor::armyWanted, this, &DesignerWorkspace::bringArmy);
    connect(m_shelf, &ScenarioShelf::newWanted, this, &DesignerWorkspace::startNew);
    connect(m_shelf, &ScenarioShelf::importWanted, this, &DesignerWorkspace::importFile);
    connect(m_shelf, &ScenarioShelf::packWanted, this, &DesignerWorkspace::packWanted);
    connect(m_shelf, &ScenarioShelf::openWanted, this,
            [this, inHand](RowId id) { attempt(this, [&] { inHand->open(id); }); });
    connect(m_shelf, &ScenarioShelf::copyWanted, this, [this, inHand](ScenarioDocument copy) {
        copy.editRoot().set("title", tr("%1 (copy)").arg(copy.title()));
        attempt(this, [&] { inHand->add(tr("Copy Scenario"), copy); });
    });
    connect(m_shelf, &ScenarioShelf::deleteWanted, this, [this](RowId id) {
        if (edit(tr("Delete Scenario"),
                 [&](Database& database) { SavedScenarios::remove(database, id); }))
            emit reported(tr("Deleted. Undo brings it back."));
    });
}

void DesignerWorkspace::changeEvent(QEvent* event)
{
    ArchiveWorkspace::changeEvent(event);
    if (event->type() == QEvent::LocaleChange && m_desk->scenario().isOpen())
        emit m_desk->changed();
}

bool DesignerWorkspace::mayClose()
{
    finishTyping();
    return true;
}

void DesignerWorkspace::finishTyping()
{
    if (QWidget* field = focusWidget())
        field->clearFocus();
}

bool DesignerWorkspace::amend(const Scenario& scenario)
{
    return attempt(
        this, [&] { m_desk->scenario().adopt(tr("Amend Scenario"), ScenarioDocument(scenario)); });
}

void DesignerWorkspace::startNew()
{
    finishTyping();
    NewScenarioDialog dialog(this);
    if (dialog.exec() == QDialog::Accepted)
        attempt(this, [&] { m_desk->scenario().add(tr("New Scenario"), dialog.document()); });
}

void DesignerWorkspace::importFile()
{
    finishTyping();
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Import Scenario"), {}, tr("Scenarios (*.toml)"));
    std::optional<ScenarioDocument> read;
    if (!path.isEmpty() && runInBackground(this, tr("Opening…"), [&](const std::stop_token&) {
            read.emplace(decodeText(readFile(path)), Place(path));
        }))
        attempt(this, [&] { m_desk->scenario().add(tr("Import Scenario"), *read); });
}

void DesignerWorkspace::exportFile()
{
    finishTyping();
    const QString path = askSavePath(this, tr("Export Scenario"), m_desk->document().title(),
                                     {{tr("Scenarios"), "toml"}});
    if (!path.isEmpty()
        && attempt(this, [&] { writeFile(path, m_desk->document().text().toUtf8()); }))
        emit reported(tr("Exported to %1.").arg(QDir::toNativeSeparators(path)));
}

void DesignerWorkspace::offerConversions()
{
    m_conversions->clear();
    const ScenarioDocument& document = m_desk->document();
    QList<const RuleSet*> suitable;
    attempt(this, [&] { suitable = rulesThatSuit(document); });
    for (const auto& rules : ruleSets()) {
        if (rules.get() == &document.rules())
            continue;
        QAction* action = m_conversions->addAction(rules->title().replace(u'&', "&&"), this,
                                                   [this, &rules] { convertTo(*rules); });
        action->setObjectName("convert-" + rules->id());
        action->setEnabled(suitable.contains(rules.get()));
    }
}

void DesignerWorkspace::convertTo(const RuleSet& rules)
{
    finishTyping();
    QStringList notes;
    const bool converted = attempt(this, [&] {
        Conversion conversion = convert(m_desk->document(), rules);
        conversion.document.editRoot().set(
            "title", tr("%1 (%2)").arg(m_desk->document().title(), rules.title()));
        m_desk->scenario().add(tr("Convert Scenario"), conversion.document);
        notes = conversion.notes;
    });
    if (converted && !notes.isEmpty())
        showNotice(this, tr("This is a copy under %1, with these differences:").arg(rules.title())
                             + "\n\n" + notes.join(u'\n'));
}

void DesignerWorkspace::bringArmy()
{
    const auto army = askForLineUp(this, archive().database(), m_desk->document().rules());
    if (!army)
        return;
    m_desk->select({});
    m_desk->edit(tr("Bring In an Army"), [&](ScenarioDocument& document, const Design& design) {
        replaceArmy(document, design, m_desk->side(), *army);
    });
}

std::optional<Scenario> DesignerWorkspace::fightable()
{
    finishTyping();
    const Review& review = m_desk->scenario().review();
    if (!review.scenario)
        showError(this, tr("This scenario cannot be fought yet.") + "\n\n"
                            + review.problems.first().text);
    return review.scenario;
}

} // namespace forms
