#include "forms/campaigns/FactionPanel.h"
#include "ui_FactionPanel.h"

#include "forms/armies/ArmyQuestions.h"
#include "forms/campaigns/Atlas.h"
#include "forms/campaigns/IdBoxes.h"
#include "forms/shell/Background.h"
#include "forms/shell/Messages.h"
#include "model/army-store/ArmyStore.h"
#include "model/campaigns/PlanEdits.h"

#include <QColorDialog>

using namespace model::campaign;

namespace forms {

FactionPanel::FactionPanel(OpenCampaign& open, QWidget* parent)
    : PlanPanel(open, parent)
    , m_ui(std::make_unique<Ui::FactionPanel>())
{
    m_ui->setupUi(this);
    m_ui->factions->setHeadings({tr("Faction"), tr("Run by")}, {{}, QString(14, u'n')});
    m_ui->treasury->setMaximum(mostMoney);
    m_ui->player->addItem(tr("A person"), static_cast<int>(Player::Person));
    m_ui->player->addItem(tr("The computer"), static_cast<int>(Player::Computer));

    const auto its = [this]<typename T>(T Faction::*member) -> Field<T> {
        return [this, member](Plan& plan) -> T& { return plan.factions[chosen()].*member; };
    };
    bindText(m_ui->factionName, its(&Faction::name));
    bindId(m_ui->player, its(&Faction::player));
    bindNumber(m_ui->treasury, its(&Faction::treasury));
    bindChoice(
        m_ui->capital,
        [this](Plan& plan) { return static_cast<int>(plan.factions[chosen()].capital); },
        [this](Plan& plan, int id) { setCapital(plan, chosen(), static_cast<ProvinceId>(id)); });

    connect(m_ui->factions, &OutlineView::currentRowChanged, this, &FactionPanel::refresh);
    connect(m_ui->colourButton, &QPushButton::clicked, this, &FactionPanel::chooseColour);
    connect(m_ui->listButton, &QPushButton::clicked, this, &FactionPanel::chooseList);
    connect(m_ui->addFactionButton, &QPushButton::clicked, this, [this] {
        if (change(tr("Add Faction"), [](Plan& plan) { addFaction(plan, tr("Faction")); }))
            m_ui->factions->setCurrentRow(static_cast<int>(plan().factions.size()) - 1);
    });
    connect(m_ui->removeFactionButton, &QPushButton::clicked, this, [this] {
        change(tr("Remove Faction"), [this](Plan& plan) { removeFaction(plan, chosen()); });
    });
}

FactionPanel::~FactionPanel() = default;

FactionId FactionPanel::chosen() const
{
    return static_cast<FactionId>(m_ui->factions->currentRow());
}

bool FactionPanel::showChoices()
{
    QList<OutlineRow> rows;
    for (const Faction& faction : plan().factions)
        rows.append({{faction.name, m_ui->player->itemText(static_cast<int>(faction.player))}});
    m_ui->factions->setRows(rows);
    if (!plan().factions.has(chosen()))
        m_ui->factions->setCurrentRow(0);
    listNames(m_ui->capital, plan().provinces);
    m_ui->addFactionButton->setEnabled(rows.size() < mostFactions);
    m_ui->removeFactionButton->setEnabled(rows.size() > leastFactions);

    QPixmap swatch(m_ui->colourButton->iconSize());
    swatch.fill(Atlas::colourOf(plan(), chosen()));
    m_ui->colourButton->setIcon(swatch);
    const Faction& faction = plan().factions[chosen()];
    m_ui->listName->setText(faction.recruits.isEmpty() ? tr("None yet") : faction.listName);
    return true;
}

void FactionPanel::chooseColour()
{
    const QColor colour = QColorDialog::getColor(Atlas::colourOf(plan(), chosen()), this);
    if (colour.isValid())
        change(tr("Change Colour"),
               [&](Plan& plan) { plan.factions[chosen()].colour = colour.rgb() & RGB_MASK; });
}

void FactionPanel::chooseList()
{
    model::SharedList list;
    attempt(this, [&] {
        const model::Database database = open().archive().database();
        const QList<model::ListSummary> lists = listSummaries(database);
        QStringList names;
        for (const model::ListSummary& summary : lists)
            names.append(tr("%1 (%2)").arg(summary.name, summary.book));
        if (const auto which = askWhich(this, tr("From which list does it recruit?"), names))
            list = model::ArmyStore().list(database, lists[*which].id);
    });
    Faction faction = plan().factions[chosen()];
    if (list && runInBackground(this, tr("Pricing the list…"), [&](const std::stop_token&) {
            setList(faction, list);
        }))
        change(tr("Change List"), [&](Plan& plan) { plan.factions[chosen()] = faction; });
}

} // namespace forms
