#include "forms/scoring/NewSheetPage.h"
#include "ui_NewSheetPage.h"

#include "forms/shell/Background.h"
#include "forms/shell/Messages.h"
#include "forms/shell/Theme.h"
#include "model/rules/lost-battles/LostBattlesFigures.h"
#include "model/rules/lost-battles/ScoreSheets.h"
#include "model/scoring/SheetBuilder.h"

#include <QFileDialog>

using namespace model::lost_battles;

namespace forms {

NewSheetPage::NewSheetPage(QWidget* parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::NewSheetPage>())
{
    m_ui->setupUi(this);
    styleAsHeading(m_ui->heading);
    m_ui->scenarios->startWith("lost-battles/cannae");
    m_ui->firstArmy->setPlaceholders(tr("First army"), tr("3 x VLE, 9 ALE, 2 AHC, BC (Scipio)"));
    m_ui->secondArmy->setPlaceholders(tr("Second army"),
                                      tr("8 APH, 2 veteran heavy cavalry, IEL, AL"));
    for (ArmyEntry* entry : {m_ui->firstArmy, m_ui->secondArmy})
        connect(entry, &ArmyEntry::changed, this, &NewSheetPage::sumArmies);
    m_ui->armiesButton->setEnabled(false);
    m_ui->armiesHouseRules->setRuleSet(model::ruleSet("lost-battles"));
    connect(m_ui->armiesHouseRules, &HouseRulesBox::houseRulesChanged, this,
            &NewSheetPage::sumArmies);
    connect(m_ui->scenarios, &ScenarioBox::scenarioChanged, this,
            [this](const model::Scenario& scenario) {
                m_ui->scenarioHouseRules->setRuleSet(*scenario.rules);
            });

    for (const auto& rules : model::ruleSets())
        m_ui->tableRules->addItem(rules->title(), rules->id());
    m_ui->tableRules->setCurrentIndex(m_ui->tableRules->findData("lost-battles"));
    const auto followRules = [this] { m_ui->tableHouseRules->setRuleSet(tableRules()); };
    connect(m_ui->tableRules, &QComboBox::currentIndexChanged, this, followRules);
    followRules();

    connect(m_ui->scenarioButton, &QPushButton::clicked, this, [this] {
        attempt(this, [this] {
            emit started(model::sheetFor(model::underHouseRules(
                m_ui->scenarios->scenario(), m_ui->scenarioHouseRules->houseRules())));
        });
    });
    connect(m_ui->armiesButton, &QPushButton::clicked, this, &NewSheetPage::scoreArmies);
    connect(m_ui->tableButton, &QPushButton::clicked, this, &NewSheetPage::openTable);
}

NewSheetPage::~NewSheetPage() = default;

void NewSheetPage::sumArmies()
{
    for (ArmyEntry* entry : {m_ui->firstArmy, m_ui->secondArmy})
        entry->setSummary(summaryOf(m_ui->armiesHouseRules->figures(), entry->army()));
    m_ui->armiesButton->setEnabled(!m_ui->firstArmy->army().isEmpty()
                                   && !m_ui->secondArmy->army().isEmpty());
}

void NewSheetPage::scoreArmies()
{
    attempt(this, [this] {
        emit started(sheetOfArmies(m_ui->armiesHouseRules->figures(),
                                   {m_ui->firstArmy->name(), m_ui->secondArmy->name()},
                                   {m_ui->firstArmy->army(), m_ui->secondArmy->army()}));
    });
}

const model::RuleSet& NewSheetPage::tableRules() const
{
    return model::ruleSet(m_ui->tableRules->currentData().toString());
}

void NewSheetPage::openTable()
{
    const QString path = QFileDialog::getOpenFileName(
        this, tr("Open a Table"), {}, tr("Tables (*.csv *.tsv *.txt *.xlsx *.ods);;All files (*)"));
    model::ScoreSheet sheet;
    const model::RuleSet& rules = tableRules();
    const model::Figures inForce = m_ui->tableHouseRules->figures();
    if (!path.isEmpty() && runInBackground(this, tr("Reading…"), [&](const std::stop_token&) {
            sheet = model::readScoreSheet(rules, inForce, model::readSheets(path));
        }))
        emit started(sheet);
}

} // namespace forms
