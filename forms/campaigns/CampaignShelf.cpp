#include "forms/campaigns/CampaignShelf.h"
#include "ui_CampaignShelf.h"

#include "forms/campaigns/CampaignDesk.h"
#include "forms/scenarios/ScenarioPreview.h"
#include "forms/shell/Icons.h"
#include "forms/shell/Messages.h"
#include "forms/shell/Theme.h"
#include "model/campaigns/PlanEdits.h"
#include "model/campaigns/PlanFile.h"
#include "model/ladders/LadderFile.h"
#include "model/ladders/LadderReport.h"

#include <QMessageBox>

using namespace model::campaign;
using model::LadderFile;

namespace forms {
namespace {

const QList<Plan>& builtInPlans()
{
    static const QList<Plan> plans = [] {
        QList<Plan> loaded;
        for (const QString& id : builtInPlanIds())
            loaded.append(loadPlan(id));
        return loaded;
    }();
    return plans;
}

} // namespace

CampaignShelf::CampaignShelf(model::Archive& archive, QWidget* parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::CampaignShelf>())
    , m_archive(archive)
{
    m_ui->setupUi(this);
    styleAsHeading(m_ui->campaignsHeading);
    styleAsHeading(m_ui->chosenTitle, 1.15);
    m_ui->shelf->setHeadings({QString()});
    m_ui->shelf->setHeaderHidden(true);
    m_ui->blankCampaignButton->setIcon(icon("campaigns"));
    m_ui->ownLadderButton->setIcon(icon("ladder"));
    m_ui->importCampaignButton->setIcon(icon("import"));
    m_ui->openChosenButton->setIcon(icon("play"));

    connect(m_ui->blankCampaignButton, &QPushButton::clicked, this,
            [this] { emit newCampaignWanted(blankPlan(tr("My campaign"))); });
    connect(m_ui->ownLadderButton, &QPushButton::clicked, this, &CampaignShelf::ownLadderWanted);
    connect(m_ui->importCampaignButton, &QPushButton::clicked, this, &CampaignShelf::importWanted);
    connect(m_ui->openChosenButton, &QPushButton::clicked, this, &CampaignShelf::openChosen);
    connect(m_ui->deleteChosenButton, &QPushButton::clicked, this, &CampaignShelf::removeChosen);
    connect(m_ui->shelf, &OutlineView::activated, this, &CampaignShelf::openChosen);
    connect(m_ui->shelf, &OutlineView::currentRowChanged, this, &CampaignShelf::showChosen);
    connect(&archive, &model::Archive::changed, this, [this](const model::Changes& changes) {
        if (isVisible() && (changes.touches(campaignsTable) || changes.touches(LadderFile::table)))
            fill();
    });
}

CampaignShelf::~CampaignShelf() = default;

void CampaignShelf::showEvent(QShowEvent* /*event*/)
{
    fill();
}

void CampaignShelf::fill()
{
    QList<OutlineRow> rows;
    m_items.clear();
    QString heading;
    const auto add = [&](const QString& under, const QString& title, const Item& item) {
        if (std::exchange(heading, under) != under) {
            rows.append({{under}, 0, OutlineRow::Style::Heading});
            m_items.append(Item());
        }
        rows.append({{title}, 1});
        m_items.append(item);
    };
    attempt(this, [&] {
        for (const CampaignSummary& summary : campaignSummaries(m_archive.database())) {
            const model::RowId id = summary.id;
            const QString title = tr("%1 — %2").arg(summary.name, summary.state());
            add(tr("Your campaigns"), title,
                {[this, id, title] {
                     const Campaign whole = loadCampaign(m_archive.database(), id);
                     showCampaign(whole.plan, publicViewOf(whole), title);
                 },
                 [this, id] { emit campaignWanted(id); },
                 [id](model::Database& database) { removeCampaign(database, id); }});
        }
        for (const LadderFile::Summary& summary : LadderFile::all(m_archive.database())) {
            const model::RowId id = summary.id;
            add(tr("Your ladders"), summary.title,
                {[this, id] { showLadder(LadderFile::open(m_archive.database(), id).value()); },
                 [this, id] { emit ladderWanted(id); },
                 [id](model::Database& database) { LadderFile::remove(database, id); }});
        }
    });
    for (const Plan& plan : builtInPlans()) {
        add(tr("Start a campaign"), plan.title,
            {[this, &plan] {
                 showCampaign(plan, viewOf(startCampaign({}, plan, {}), theUmpire), plan.title);
             },
             [this, &plan] { emit newCampaignWanted(plan); }});
    }
    for (const model::Ladder& ladder : LadderFile::builtIn()) {
        add(tr("Start a ladder of linked scenarios"), ladder.title,
            {[this, &ladder] { showLadder(ladder); },
             [this, &ladder] { emit newLadderWanted(ladder); }});
    }
    QSignalBlocker quiet(m_ui->shelf);
    m_ui->shelf->setRows(rows);
    m_ui->shelf->setCurrentRow(1);
    quiet.unblock();
    showChosen();
}

void CampaignShelf::showChosen()
{
    const Item item = m_items.value(m_ui->shelf->currentRow());
    m_ui->openChosenButton->setEnabled(item.open != nullptr);
    m_ui->openChosenButton->setText(item.remove ? tr("Continue") : tr("Start"));
    m_ui->deleteChosenButton->setVisible(item.remove != nullptr);
    try {
        if (item.show)
            item.show();
    } catch (const model::InputError& error) {
        m_ui->chosenTitle->setText(error.message());
    }
}

void CampaignShelf::showCampaign(const Plan& plan, const View& view, const QString& title)
{
    m_ui->chosenTitle->setText(title);
    m_ui->chosenBriefing->setPlainText(plan.briefing);
    m_ui->shelfAtlas->showMap(plan, view);
    m_ui->previews->setCurrentWidget(m_ui->shelfAtlas);
}

void CampaignShelf::showLadder(const model::Ladder& ladder)
{
    m_ui->chosenTitle->setText(ladder.title);
    m_ui->chosenBriefing->setPlainText(model::LadderReport::state(ladder) + u'\n'
                                       + ladder.briefing);
    const qsizetype rung = ladder.isOver() ? 0 : ladder.rungOf(ladder.games.size());
    showDeployment(m_ui->shelfField, ladder.rungs[rung].scenario.scenario());
    m_ui->previews->setCurrentWidget(m_ui->shelfField);
}

void CampaignShelf::openChosen()
{
    if (const Item item = m_items.value(m_ui->shelf->currentRow()); item.open)
        item.open();
}

void CampaignShelf::removeChosen()
{
    const Item item = m_items.value(m_ui->shelf->currentRow());
    if (QMessageBox::question(this, tr("Delete"), tr("Delete it, with all that has been played?"))
        == QMessageBox::Yes)
        attempt(this, [&] { m_archive.edit(tr("Delete"), item.remove); });
}

} // namespace forms
