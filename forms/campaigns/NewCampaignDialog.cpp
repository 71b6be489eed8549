#include "forms/campaigns/NewCampaignDialog.h"
#include "ui_NewCampaignDialog.h"

#include "forms/campaigns/IdBoxes.h"
#include "model/campaigns/PlanEdits.h"

using namespace model::campaign;

namespace forms {

NewCampaignDialog::NewCampaignDialog(const model::Archive& archive, Plan plan, QWidget* parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::NewCampaignDialog>())
    , m_plan(std::move(plan))
{
    m_ui->setupUi(this);
    m_ui->newName->setText(m_plan.title);
    for (const model::RuleSet* rules : rulesThatSuit(m_plan))
        m_ui->newRules->addItem(rules->title(), rules->id());
    m_ui->newRules->setCurrentIndex(m_ui->newRules->findData(m_plan.rules));
    m_ui->newHouseRules->setArchive(archive);
    m_ui->newHouseRules->setRuleSet(model::ruleSet(m_plan.rules));
    m_ui->newHouseRules->showCopy(m_plan.houseRules);
    connect(m_ui->newRules, &QComboBox::currentIndexChanged, this, [this] {
        m_plan.rules = m_ui->newRules->currentData().toString();
        m_ui->newHouseRules->setRuleSet(model::ruleSet(m_plan.rules));
    });
    connect(m_ui->newHouseRules, &HouseRulesBox::houseRulesChanged, this,
            [this] { m_plan.houseRules = m_ui->newHouseRules->copyOfChosen(); });

    if (std::ranges::count(m_plan.factions, Player::Person, &Faction::player) == 0)
        m_plan.factions.first().player = Player::Person;
    for (const FactionId id : m_plan.factions.ids()) {
        auto* box = new QComboBox;
        box->setObjectName(QString("player%1").arg(static_cast<int>(id)));
        box->addItem(tr("A person"), static_cast<int>(Player::Person));
        box->addItem(tr("The computer"), static_cast<int>(Player::Computer));
        chooseId(box, m_plan.factions[id].player);
        connect(box, &QComboBox::currentIndexChanged, this,
                [this, box, id] { m_plan.factions[id].player = idIn<Player>(box); });
        auto* label = new QLabel(tr("%1:").arg(m_plan.factions[id].name));
        label->setTextFormat(Qt::PlainText);
        box->setAccessibleName(m_plan.factions[id].name);
        m_ui->players->addRow(label, box);
    }
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

NewCampaignDialog::~NewCampaignDialog() = default;

QString NewCampaignDialog::name() const
{
    const QString typed = m_ui->newName->text().simplified();
    return typed.isEmpty() ? m_plan.title : typed;
}

resolver::Seed NewCampaignDialog::seed() const
{
    return m_ui->newSeed->seed();
}

} // namespace forms
