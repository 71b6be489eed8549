#include "forms/campaigns/CampaignWorkspace.h"

#include "forms/campaigns/AtlasView.h"
#include "forms/campaigns/CampaignEditor.h"
#include "forms/campaigns/CampaignPage.h"
#include "forms/campaigns/CampaignShelf.h"
#include "forms/campaigns/EncounterPanel.h"
#include "forms/campaigns/NewCampaignDialog.h"
#include "forms/campaigns/TheatrePage.h"
#include "forms/ladders/LadderDialog.h"
#include "forms/ladders/LadderPage.h"
#include "forms/shell/Background.h"
#include "forms/shell/Icons.h"
#include "forms/shell/Messages.h"
#include "forms/shell/SavePath.h"
#include "model/base/Files.h"
#include "model/base/Translations.h"
#include "model/battles/Commanders.h"
#include "model/battles/Fight.h"
#include "model/campaigns/CampaignStore.h"
#include "model/campaigns/PlanEdits.h"
#include "model/campaigns/PlanFile.h"
#include "model/campaigns/Seasons.h"
#include "model/ladders/LadderFile.h"

#include <QBuffer>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QStackedLayout>

using namespace model::campaign;

namespace forms {

CampaignWorkspace::CampaignWorkspace(model::Archive& archive, QWidget* parent)
    : ArchiveWorkspace(archive, parent)
    , m_open(new OpenCampaign(archive, this))
    , m_pages(new QStackedLayout(this))
{
    setWindowTitle(tr("Campaigns"));
    setWindowIcon(icon("campaigns"));
    makeActions();
}

void CampaignWorkspace::showEvent(QShowEvent* /*event*/)
{
    makePages();
}

void CampaignWorkspace::makePages()
{
    if (m_shelf)
        return;
    m_pages->addWidget(m_shelf = new CampaignShelf(archive()));
    m_pages->addWidget(m_campaign = new CampaignPage(*m_open));
    m_pages->addWidget(m_editor = new CampaignEditor(*m_open));
    m_pages->addWidget(m_ladder = new LadderPage(archive()));
    m_shelf->show();
    updateActions();

    connect(m_pages, &QStackedLayout::currentChanged, this, &CampaignWorkspace::updateActions);
    connect(&m_campaign->desk(), &CampaignDesk::changed, this, &CampaignWorkspace::updateActions);
    connect(m_open, &OpenCampaign::closed, this, [this] {
        if (m_pages->currentWidget() != m_ladder)
            showShelf();
    });

    connect(m_shelf, &CampaignShelf::campaignWanted, this, [this](model::RowId id) {
        if (attempt(this, [&] { m_open->open(id); }))
            showOpenCampaign();
    });
    connect(m_shelf, &CampaignShelf::ladderWanted, this, &CampaignWorkspace::openLadder);
    connect(m_shelf, &CampaignShelf::newCampaignWanted, this, &CampaignWorkspace::startCampaign);
    connect(m_shelf, &CampaignShelf::newLadderWanted, this, [this](model::Ladder ladder) {
        ladder.seed = model::freshSeed();
        startLadder(ladder);
    });
    connect(m_shelf, &CampaignShelf::ownLadderWanted, this, [this] {
        if (LadderDialog dialog(archive(), this); dialog.exec() == QDialog::Accepted)
            startLadder(dialog.ladder());
    });
    connect(m_shelf, &CampaignShelf::importWanted, this, &CampaignWorkspace::importFile);

    connect(m_campaign, &CampaignPage::backWanted, this, &CampaignWorkspace::showShelf);
    connect(m_campaign->theatre().encounters(), &EncounterPanel::battleWanted, this,
            &CampaignWorkspace::battleWanted);
    connect(m_editor, &CampaignEditor::backWanted, this, &CampaignWorkspace::showShelf);
    connect(m_editor, &CampaignEditor::playWanted, this, &CampaignWorkspace::showOpenCampaign);
    connect(m_ladder, &LadderPage::backWanted, this, [this] {
        if (m_pages->currentWidget() == m_ladder)
            showShelf();
    });
    connect(m_ladder, &LadderPage::battleWanted, this, &CampaignWorkspace::battleWanted);
}

void CampaignWorkspace::makeActions()
{
    const auto make = [this](const char* name, const QString& text, const QString& picture,
                             const QKeySequence& shortcut, const std::function<void()>& slot) {
        QAction* action = makeAction(text, icon(picture), shortcut);
        action->setObjectName(name);
        connect(action, &QAction::triggered, this, slot);
        return action;
    };
    m_actions = {
        .shelf = make("allCampaigns", tr("&All Campaigns"), "back", QKeySequence::New,
                      [this] { showShelf(); }),
        .import = make("importCampaign", tr("I&mport a Campaign or Ladder…"), "import", {},
                       [this] { importFile(); }),
        .exportPlan = make("exportCampaign", tr("&Export the Campaign's Plan…"), "export", {},
                           [this] { exportPlan(); }),
        .saveMap = make("saveAtlas", tr("Save Map as &Picture…"), "picture", {},
                        [this] { saveMapPicture(); }),
        .zoomIn = make("zoomAtlasIn", tr("Zoom &In"), "zoom-in", QKeySequence::ZoomIn,
                       [this] { mapInFront()->zoomIn(); }),
        .zoomOut = make("zoomAtlasOut", tr("Zoom &Out"), "zoom-out", QKeySequence::ZoomOut,
                        [this] { mapInFront()->zoomOut(); }),
        .zoomToFit = make("wholeAtlas", tr("&Whole Map"), "zoom-fit", Qt::CTRL | Qt::Key_0,
                          [this] { mapInFront()->zoomToFit(); }),
        .endSeason = make("endSeason", tr("End the &Season"), "next-phase", Qt::Key_F7,
                          [this] { m_campaign->endSeason(); }),
        .suggest = make("suggestOrders", tr("Suggest &Orders"), "step", Qt::Key_F6,
                        [this] { m_campaign->suggestOrders(); }),
        .playOut = make("playToTheEnd", tr("Let the Computer &Play to the End"), "finish", {},
                        [this] { m_campaign->playToTheEnd(); }),
        .rewind = make("rewind", tr("&Rewind…"), "undo", {}, [this] { m_campaign->askRewind(); }),
        .correct = make("correct", tr("Umpire's &Correction…"), "rules", {},
                        [this] { m_campaign->askCorrection(); }),
        .edit =
            make("editCampaign", tr("&Edit the Campaign"), "rename", Qt::CTRL | Qt::Key_E, [this] {
                if (!m_open->campaign().hasBegun() || m_campaign->seatUmpire())
                    m_pages->setCurrentWidget(m_editor);
            })};
}

QList<QAction*> CampaignWorkspace::menuActions(Menu menu) const
{
    switch (menu) {
    case Menu::File:
        return {m_actions.shelf, m_actions.import, m_actions.exportPlan, m_actions.saveMap};
    case Menu::View:
        return {m_actions.zoomIn, m_actions.zoomOut, m_actions.zoomToFit};
    case Menu::Own:
        return {m_actions.endSeason, m_actions.suggest, m_actions.playOut,
                m_actions.rewind,    m_actions.correct, m_actions.edit};
    default:
        return ArchiveWorkspace::menuActions(menu);
    }
}

AtlasView* CampaignWorkspace::mapInFront() const
{
    if (!m_open->isOpen())
        return nullptr;
    if (m_pages->currentWidget() == m_editor)
        return m_editor->map();
    return m_pages->currentWidget() == m_campaign && m_campaign->desk().isSeated()
               ? m_campaign->theatre().map()
               : nullptr;
}

void CampaignWorkspace::updateActions()
{
    const CampaignDesk& desk = m_campaign->desk();
    const bool isPlaying = m_pages->currentWidget() == m_campaign && desk.isOpen();
    for (QAction* action : menuActions(Menu::View) + QList{m_actions.saveMap, m_actions.exportPlan})
        action->setEnabled(mapInFront() != nullptr);
    for (QAction* action : {m_actions.rewind, m_actions.correct, m_actions.edit})
        action->setEnabled(isPlaying);
    m_actions.endSeason->setEnabled(isPlaying && desk.isSeated()
                                    && desk.view().stage == Position::Stage::Orders);
    m_actions.suggest->setEnabled(isPlaying && desk.takesOrders());
    m_actions.playOut->setEnabled(isPlaying && !desk.whole().isOver());
}

void CampaignWorkspace::showShelf()
{
    m_pages->setCurrentWidget(m_shelf);
}

void CampaignWorkspace::showOpenCampaign()
{
    if (!m_open->campaign().hasBegun() && !problemsOf(m_open->plan()).isEmpty())
        return m_pages->setCurrentWidget(m_editor);
    m_campaign->begin();
    m_pages->setCurrentWidget(m_campaign);
}

void CampaignWorkspace::startCampaign(const Plan& plan)
{
    NewCampaignDialog dialog(archive(), plan, this);
    if (dialog.exec() == QDialog::Accepted
        && attempt(this, [&] { m_open->create(dialog.name(), dialog.plan(), dialog.seed()); }))
        showOpenCampaign();
}

void CampaignWorkspace::startLadder(const model::Ladder& ladder)
{
    model::RowId id = 0;
    if (edit(tr("New Ladder"),
             [&](model::Database& database) { id = model::LadderFile::add(database, ladder); }))
        openLadder(id);
}

void CampaignWorkspace::openLadder(model::RowId id)
{
    if (m_ladder->open(id))
        m_pages->setCurrentWidget(m_ladder);
}

/// A battle that was saved halfway may be finished on another day, with nothing open here.
void CampaignWorkspace::openWhatAwaits(const model::Fight& fight)
{
    if (m_open->isOpen() && battleFoughtIn(m_open->campaign(), fight))
        return;
    const model::Database database = archive().database();
    for (const CampaignSummary& each : campaignSummaries(database)) {
        // A battle's title gives its season, so most campaigns need not be read.
        const auto isInTitle = [&](const QString& season) {
            return fight.title().contains(season);
        };
        if (std::ranges::any_of(model::inEveryLanguage([&] { return each.state(); }), isInTitle)
            && battleFoughtIn(loadCampaign(database, each.id), fight)) {
            makePages();
            m_open->open(each.id);
            return showOpenCampaign();
        }
    }
    for (const model::LadderFile::Summary& each : model::LadderFile::all(database)) {
        if (model::LadderFile::open(database, each.id)->awaits(fight)) {
            makePages();
            return openLadder(each.id);
        }
    }
}

void CampaignWorkspace::take(const model::Fight& fight)
{
    try {
        openWhatAwaits(fight);
    } catch (const model::InputError&) {
        // One that cannot be read says why when it is opened, and not after every battle.
    }
    if (!m_shelf)
        return;
    QString outcome =
        m_open->isOpen() ? m_campaign->theatre().encounters()->take(fight) : QString();
    QWidget* page = m_campaign;
    if (outcome.isEmpty()) {
        outcome = m_ladder->take(fight);
        page = m_ladder;
    }
    if (outcome.isEmpty())
        return;
    m_pages->setCurrentWidget(page);
    QMessageBox box(QMessageBox::Information, tr("The Result Is Recorded"), outcome, {}, window());
    box.setTextFormat(Qt::PlainText);
    QPushButton* back = box.addButton(tr("&Back to the Campaign"), QMessageBox::AcceptRole);
    box.addButton(tr("&Look at the Field"), QMessageBox::RejectRole);
    box.setDefaultButton(back);
    box.exec();
    if (box.clickedButton() == back)
        emit wanted();
}

void CampaignWorkspace::importFile()
{
    const QString path = QFileDialog::getOpenFileName(
        this, tr("Import"), {}, tr("Campaigns and ladders (*.toml);;All files (*)"));
    std::variant<Plan, model::Ladder> read;
    if (path.isEmpty() || !runInBackground(this, tr("Opening…"), [&](const std::stop_token&) {
            const QString text = model::decodeText(model::readFile(path));
            const model::Place place(path);
            if (model::Toml::parse(text, place).find("rungs"))
                read = model::LadderFile::read(text, place);
            else
                read = loadPlan(path);
        }))
        return;
    if (const Plan* plan = std::get_if<Plan>(&read))
        startCampaign(*plan);
    else
        startLadder(std::get<model::Ladder>(read));
}

void CampaignWorkspace::exportPlan()
{
    const QString path = askSavePath(this, tr("Export the Plan"), m_open->campaign().name,
                                     {{tr("Campaigns"), "toml"}});
    if (!path.isEmpty()
        && attempt(this, [&] { model::writeFile(path, planText(m_open->plan()).toUtf8()); }))
        emit reported(tr("Saved as %1").arg(path));
}

void CampaignWorkspace::saveMapPicture()
{
    const QString path =
        askSavePath(this, tr("Save Map"), m_open->campaign().name, {{tr("PNG pictures"), "png"}});
    const auto save = [&path, atlas = mapInFront()->atlas()](const std::stop_token&) {
        QBuffer png;
        atlas.picture().save(&png, "PNG");
        model::writeFile(path, png.data());
    };
    if (!path.isEmpty() && runInBackground(this, tr("Saving…"), save))
        emit reported(tr("Saved as %1").arg(path));
}

} // namespace forms
