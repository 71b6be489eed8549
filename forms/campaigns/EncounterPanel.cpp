#include "forms/campaigns/EncounterPanel.h"
#include "ui_EncounterPanel.h"

#include "forms/pack/PackDialog.h"
#include "forms/scenarios/ScenarioPreview.h"
#include "forms/shell/Messages.h"
#include "forms/shell/Theme.h"
#include "model/battles/Fight.h"
#include "model/campaigns/Reports.h"
#include "model/campaigns/Seasons.h"
#include "resolver/core/Battle.h"

using namespace model::campaign;

namespace forms {

EncounterPanel::EncounterPanel(CampaignDesk& desk, QWidget* parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::EncounterPanel>())
    , m_desk(desk)
{
    m_ui->setupUi(this);
    styleAsHeading(m_ui->encountersLabel, 1.1);
    m_ui->field->setMinimumSize(200, 140);
    connect(m_ui->encounters, &QComboBox::activated, this, &EncounterPanel::showChosen);
    connect(m_ui->choices, &BattleChoices::playWanted, this,
            [this](const model::Scenario& scenario, const resolver::Players& players) {
                emit battleWanted(scenario, battleSeed(m_desk.whole(), chosen().number), players);
            });
    connect(m_ui->choices, &BattleChoices::packWanted, this,
            [this](const model::Scenario& scenario) {
                PackDialog(m_desk.archive(), scenario, {}, this).exec();
            });
    connect(m_ui->choices, &BattleChoices::resolveWanted, this, [this] {
        const Encounter battle = chosen();
        announce(
            settle(battle, [&](Campaign& changing) { resolveBattle(changing, battle.number); }));
    });
    connect(m_ui->choices, &BattleChoices::resultEntered, this,
            [this](const model::ScoreSheet& sheet) {
                const Encounter battle = chosen();
                announce(settle(battle, [&](Campaign& changing) {
                    settleBattle(changing, battle.number, sheet);
                }));
            });
}

EncounterPanel::~EncounterPanel() = default;

Encounter EncounterPanel::chosen() const
{
    return m_desk.view().encounters[m_ui->encounters->currentIndex()];
}

void EncounterPanel::refresh()
{
    m_ui->encounters->clear();
    for (const Encounter& encounter : m_desk.view().encounters)
        m_ui->encounters->addItem(battleTitle(m_desk.whole(), encounter.number));
    m_ui->encountersLabel->setText(
        tr("%n battle(s) to settle", nullptr, m_ui->encounters->count()));
    showChosen();
}

void EncounterPanel::showChosen()
{
    using resolver::Side;
    const Encounter encounter = chosen();
    model::Scenario scenario;
    try {
        scenario = battleScenario(m_desk.whole(), encounter.number);
    } catch (const model::InputError& error) {
        m_ui->choices->setEnabled(false);
        m_ui->forces->setText(error.message());
        return;
    }
    const model::Roster& roster = scenario.roster;
    QString forces =
        tr("%1 attacks with %2 units against the %3 of %4.")
            .arg(roster.sideName(Side::First), QString::number(encounter.sides.first.units.size()),
                 QString::number(encounter.sides.second.units.size()),
                 roster.sideName(Side::Second));
    if (const resolver::Handicap handicap = scenario.start->scoring()->handicap();
        handicap.points > 0)
        forces += u' '
                  + tr("%1 has a handicap of %n point(s) in its favour.", nullptr, handicap.points)
                        .arg(roster.sideName(handicap.side));
    m_ui->forces->setText(forces);
    showDeployment(m_ui->field, scenario);

    const auto isPerson = [&](const Encounter::Host& host) {
        return std::ranges::any_of(host.armies, [&](ArmyId army) {
            return m_desk.people().contains(m_desk.whole().now.armies[army].faction);
        });
    };
    m_ui->choices->setEnabled(true);
    m_ui->choices->offer(scenario);
    m_ui->choices->setPeople({isPerson(encounter.sides.first), isPerson(encounter.sides.second)});
}

QString EncounterPanel::take(const model::Fight& fight)
{
    std::optional<int> number;
    attempt(this, [&] { number = battleFoughtIn(m_desk.whole(), fight); });
    if (!number)
        return {};
    const Encounter battle =
        *std::ranges::find(m_desk.whole().now.encounters, *number, &Encounter::number);
    return settle(battle, [&](Campaign& changing) { settleBattle(changing, *number, fight); });
}

QString EncounterPanel::settle(const Encounter& encounter,
                               const std::function<void(Campaign&)>& how)
{
    const int turn = m_desk.whole().now.turn;
    const qsizetype earlier = chronicleOf(m_desk.whole(), theUmpire, turn).size();
    if (!m_desk.change(tr("Settle Battle"), [&](Campaign& changing, const std::stop_token&) {
            how(changing);
            resolveComputerBattles(changing);
        }))
        return {};

    // Both sides may be looking, so this is only what both saw.
    using enum Entry::Kind;
    QStringList outcome;
    for (const ChronicleLine& line : chronicleOf(m_desk.whole(), theUmpire, turn).mid(earlier)) {
        if (line.province == encounter.at
            && QList{HeldField, DrawnField, WonGame, GeneralKilled, Surrendered}.contains(
                line.kind))
            outcome.append(line.text);
    }
    return outcome.isEmpty() ? tr("The battle is settled.") : outcome.join(u'\n');
}

void EncounterPanel::announce(const QString& outcome)
{
    if (!outcome.isEmpty())
        showNotice(this, outcome);
}

} // namespace forms
