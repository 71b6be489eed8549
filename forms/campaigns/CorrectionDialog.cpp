#include "forms/campaigns/CorrectionDialog.h"
#include "ui_CorrectionDialog.h"

#include "forms/campaigns/IdBoxes.h"
#include "model/campaigns/Umpire.h"

#include <QPushButton>

using namespace model::campaign;

namespace forms {

struct CorrectionDialog::Answers
{
    FactionId faction;
    FactionId other;
    FactionId owner;
    ProvinceId province;
    ArmyId army;
    UnitId unit;
    int number;
    bool worn;
    Troop troop;
};

CorrectionDialog::CorrectionDialog(CampaignDesk& desk, QWidget* parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::CorrectionDialog>())
    , m_desk(desk)
{
    m_ui->setupUi(this);
    m_ui->number->setMaximum(mostMoney);
    fillBoxes();
    listCorrections();
    for (const Correction& correction : std::as_const(m_corrections))
        m_ui->correction->addItem(correction.name);
    showCorrection();

    connect(m_ui->correction, &QComboBox::currentIndexChanged, this,
            &CorrectionDialog::showCorrection);
    for (const QComboBox* subject : {m_ui->faction, m_ui->province, m_ui->army, m_ui->unit})
        connect(subject, &QComboBox::currentIndexChanged, this,
                &CorrectionDialog::showPresentValues);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

CorrectionDialog::~CorrectionDialog() = default;

void CorrectionDialog::fillBoxes()
{
    const Plan& plan = m_desk.plan();
    const Position& now = m_desk.whole().now;
    listNames(m_ui->faction, plan.factions);
    listNames(m_ui->other, plan.factions);
    listNames(m_ui->owner, plan.factions, tr("No one"));
    listNames(m_ui->province, plan.provinces);
    for (const ArmyId id : now.armies.ids()) {
        if (const FieldArmy& army = now.armies[id]; army.exists())
            m_ui->army->addItem(tr("%1: %2").arg(plan.factions[army.faction].name, army.name),
                                static_cast<int>(id));
    }
    for (const UnitId id : now.units.ids()) {
        const Unit& unit = now.units[id];
        m_ui->unit->addItem((unit.status == Unit::Status::Lost ? tr("%1: %2 (lost)") : tr("%1: %2"))
                                .arg(plan.factions[unit.faction].name, unit.name),
                            static_cast<int>(id));
    }
    m_ui->grade->addItems({tr("Levy"), tr("Average"), tr("Veteran")});
    m_ui->grade->setCurrentIndex(static_cast<int>(model::TroopGrade::Average));
    m_ui->troopClass->setTroopClass(resolver::TroopClass::HeavyFoot);
}

void CorrectionDialog::listCorrections()
{
    const Ui::CorrectionDialog& ui = *m_ui;
    const Position& now = m_desk.whole().now;
    m_corrections = {
        {tr("Give a province to a faction"),
         {ui.province, ui.owner},
         [](Umpire& umpire, const Answers& given) { umpire.setOwner(given.province, given.owner); },
         [&](const Answers& given) { chooseId(ui.owner, now.provinces[given.province].owner); }},
        {tr("Set a treasury"),
         {ui.faction, ui.number},
         [](Umpire& umpire, const Answers& given) {
             umpire.setTreasury(given.faction, given.number);
         },
         [&](const Answers& given) { ui.number->setValue(now.factions[given.faction].treasury); }},
        {tr("Set a faction's prestige"),
         {ui.faction, ui.number},
         [](Umpire& umpire, const Answers& given) {
             umpire.setPrestige(given.faction, given.number);
         },
         [&](const Answers& given) { ui.number->setValue(now.factions[given.faction].prestige); }},
        {tr("Make an alliance"),
         {ui.faction, ui.other},
         [](Umpire& umpire, const Answers& given) {
             umpire.setAlliance(given.faction, given.other, true);
         }},
        {tr("End an alliance"),
         {ui.faction, ui.other},
         [](Umpire& umpire, const Answers& given) {
             umpire.setAlliance(given.faction, given.other, false);
         }},
        {tr("Move an army"),
         {ui.army, ui.province},
         [](Umpire& umpire, const Answers& given) { umpire.moveArmy(given.army, given.province); }},
        {tr("Rename an army"),
         {ui.army, ui.name},
         [](Umpire& umpire, const Answers& given) {
             umpire.renameArmy(given.army, given.troop.name);
         },
         [&](const Answers& given) { ui.name->setText(now.armies[given.army].name); }},
        {tr("Remove an army"),
         {ui.army},
         [](Umpire& umpire, const Answers& given) { umpire.removeArmy(given.army); }},
        {tr("Raise a new army of one unit"),
         {ui.faction, ui.province, ui.name, ui.troopClass, ui.grade},
         [](Umpire& umpire, const Answers& given) {
             umpire.addArmy({given.troop.name, given.faction, given.province, {}, {given.troop}});
         }},
        {tr("Add a unit or a general"),
         {ui.army, ui.name, ui.troopClass, ui.grade},
         [](Umpire& umpire, const Answers& given) { umpire.addUnit(given.army, given.troop); }},
        {tr("Change a unit"),
         {ui.unit, ui.name, ui.grade, ui.worn},
         [](Umpire& umpire, const Answers& given) {
             umpire.setUnit(given.unit, given.troop.name, given.troop.grade, given.worn);
         },
         [&](const Answers& given) {
             const Unit& unit = now.units[given.unit];
             ui.name->setText(unit.name);
             ui.grade->setCurrentIndex(static_cast<int>(unit.troop.grade));
             ui.worn->setChecked(unit.worn);
         }},
        {tr("Put a unit in an army, even a lost one"),
         {ui.unit, ui.army},
         [](Umpire& umpire, const Answers& given) { umpire.placeUnit(given.unit, given.army); }},
        {tr("Remove a unit or a general"), {ui.unit}, [](Umpire& umpire, const Answers& given) {
             umpire.removeUnit(given.unit);
         }}};

    // Some need an army or a province, and there may be none.
    m_corrections.removeIf([](const Correction& correction) {
        return std::ranges::any_of(correction.fields, [](const QWidget* field) {
            const auto* box = qobject_cast<const QComboBox*>(field);
            return box && box->count() == 0;
        });
    });
}

void CorrectionDialog::showCorrection()
{
    const Correction& chosen = m_corrections[m_ui->correction->currentIndex()];
    for (int row = 1; row < m_ui->fields->rowCount() - 1; ++row)
        m_ui->fields->setRowVisible(
            row,
            chosen.fields.contains(m_ui->fields->itemAt(row, QFormLayout::FieldRole)->widget()));
    showPresentValues();
}

void CorrectionDialog::showPresentValues()
{
    if (const auto& start = m_corrections[m_ui->correction->currentIndex()].start)
        start(answers());
}

CorrectionDialog::Answers CorrectionDialog::answers() const
{
    return {idIn<FactionId>(m_ui->faction),
            idIn<FactionId>(m_ui->other),
            idIn<FactionId>(m_ui->owner),
            idIn<ProvinceId>(m_ui->province),
            idIn<ArmyId>(m_ui->army),
            idIn<UnitId>(m_ui->unit),
            m_ui->number->value(),
            m_ui->worn->isChecked(),
            {m_ui->name->text(),
             m_ui->troopClass->troopClass().value_or(resolver::TroopClass::HeavyFoot),
             static_cast<model::TroopGrade>(m_ui->grade->currentIndex())}};
}

void CorrectionDialog::accept()
{
    const auto correct =
        [apply = m_corrections[m_ui->correction->currentIndex()].apply, given = answers(),
         reason = m_ui->reason->text()](Campaign& changing, const std::stop_token&) {
            Umpire umpire(changing, reason);
            apply(umpire, given);
        };
    if (m_desk.change(tr("Correction"), correct))
        QDialog::accept();
}

} // namespace forms
