#include "forms/playtest/BalancePage.h"
#include "ui_BalancePage.h"

#include "forms/shell/Theme.h"

namespace forms {

BalancePage::BalancePage(QWidget* parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::BalancePage>())
{
    m_ui->setupUi(this);
    styleAsHeading(m_ui->handicapHeading, 1.25);
    styleAsHeading(m_ui->forcesHeading, 1.25);
    connect(m_ui->applyHandicapButton, &QPushButton::clicked, this,
            [this] { emit amended(model::Scenario(m_balanced)); });
    clear();
}

BalancePage::~BalancePage() = default;

void BalancePage::clear()
{
    m_ui->handicapHeading->setText(tr("Even the game"));
    m_ui->handicapLabel->setText(
        tr("Press Find Balance, and Muster will find the victory points that give each side "
           "the same chance of the game, whoever holds the field."));
    m_ui->applyHandicapButton->hide();
    m_ui->forcesLabel->setText(tr("It will also look for small changes to the armies that give "
                                  "each the same chance of the field."));
    for (QWidget* offer : m_ui->offers->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        offer->hide();
        offer->deleteLater();
    }
}

void BalancePage::run(const model::Playtest& playtest, model::Job& job)
{
    clear();
    m_ui->handicapLabel->setText(tr("Trying handicaps…"));
    job.start([this, &job, playtest](const std::stop_token& stop) {
        const model::BalanceReport report(playtest, stop);
        if (stop.stop_requested())
            return job.post([this] { clear(); });
        job.post([this, report, balanced = report.balanced()] { showHandicap(report, balanced); });

        const QList<model::ForceChange> changes = model::findForceChanges(playtest, stop);
        if (stop.stop_requested())
            return job.post(
                [this] { m_ui->forcesLabel->setText(tr("The search was cancelled.")); });
        job.post([this, changes] { showChanges(changes); });
    });
}

void BalancePage::showHandicap(const model::BalanceReport& report, const model::Scenario& balanced)
{
    m_balanced = balanced;
    m_ui->handicapHeading->setText(report.headline());
    m_ui->handicapLabel->setText(report.confirmation());
    m_ui->applyHandicapButton->show();
    m_ui->forcesLabel->setText(tr("Trying changes to the armies…"));
}

void BalancePage::showChanges(const QList<model::ForceChange>& changes)
{
    m_ui->forcesLabel->setText(
        changes.isEmpty()
            ? tr("No small change to one kind of troops makes the field much more even than it is.")
            : tr("Any one of these comes near to it:"));
    for (const model::ForceChange& change : changes) {
        auto* apply = new QPushButton(tr("Apply"));
        apply->setObjectName("applyChangeButton");
        apply->setAccessibleDescription(change.description);
        auto* outcome = new QLabel(model::BalanceReport::outcomeOf(change));
        outcome->setTextFormat(Qt::PlainText);
        outcome->setWordWrap(true);

        auto* offer = new QWidget;
        auto* row = new QHBoxLayout(offer);
        row->setContentsMargins({});
        row->addWidget(apply);
        row->addWidget(outcome, 1);
        m_ui->offers->layout()->addWidget(offer);
        connect(apply, &QPushButton::clicked, this,
                [this, scenario = change.scenario] { emit amended(scenario); });
    }
}

} // namespace forms
