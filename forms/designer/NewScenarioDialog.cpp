#include "forms/designer/NewScenarioDialog.h"

#include "model/battles/Commanders.h"
#include "model/design/Arrangement.h"
#include "ui_NewScenarioDialog.h"

using namespace model;

namespace forms {

NewScenarioDialog::NewScenarioDialog(QWidget* parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::NewScenarioDialog>())
{
    m_ui->setupUi(this);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_ui->rulesBox, &QComboBox::currentIndexChanged, this, [this] {
        m_ui->summaryLabel->setText(rules().summary());
        m_ui->countryBox->setEnabled(
            !rules().design(rules().figures())->repertoire().terrain.isEmpty());
    });
    for (int kind = 0; kind < landscapeCount; ++kind)
        m_ui->countryBox->addItem(landscapeName(static_cast<Landscape>(kind)));
    // There is room for the longest summary, so that the dialog keeps its size.
    QLabel* summary = m_ui->summaryLabel;
    for (const auto& each : ruleSets()) {
        summary->setText(each->summary());
        summary->setMinimumHeight(summary->heightForWidth(summary->minimumWidth()));
    }
    for (const auto& each : ruleSets())
        m_ui->rulesBox->addItem(each->title(), each->id());
}

NewScenarioDialog::~NewScenarioDialog() = default;

const RuleSet& NewScenarioDialog::rules() const
{
    return ruleSet(m_ui->rulesBox->currentData().toString());
}

ScenarioDocument NewScenarioDialog::document() const
{
    const auto typed = [](const QLineEdit* field) {
        return field->text().trimmed().isEmpty() ? field->placeholderText() : field->text();
    };
    ScenarioDocument blank = blankScenario(rules(), typed(m_ui->titleEdit),
                                           {typed(m_ui->topEdit), typed(m_ui->bottomEdit)});
    replaceTerrain(blank, *designOf(blank),
                   static_cast<Landscape>(m_ui->countryBox->currentIndex()), freshSeed());
    return blank;
}

} // namespace forms
