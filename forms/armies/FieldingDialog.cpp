#include "forms/armies/FieldingDialog.h"
#include "ui_FieldingDialog.h"

#include "forms/shell/Background.h"
#include "forms/shell/Messages.h"
#include "forms/shell/SavePath.h"
#include "model/archive/Archive.h"
#include "model/armies/Reckoning.h"
#include "model/base/TroopClasses.h"
#include "model/exchange/SheetWriter.h"
#include "model/fielding/BestArmy.h"

#include <QLineEdit>

namespace forms {

FieldingDialog::FieldingDialog(model::Archive& archive, std::optional<model::Army> army,
                               QWidget* parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::FieldingDialog>())
    , m_archive(archive)
    , m_army(std::move(army))
    , m_standIns(readStandIns(archive.database()))
{
    m_ui->setupUi(this);
    resize(1040, 620);
    setWindowTitle(m_army ? tr("Can I Field It?") : tr("What Can I Put On Tonight?"));
    m_ui->scenarios->setVisible(!m_army);
    m_ui->builder->setVisible(m_army.has_value());
    m_ui->points->setValue(
        m_army ? qRound(m_army->pointsLimit.value_or(model::Reckoning(*m_army).points())) : 0);
    m_ui->scenarios->setHeadings(
        {tr("Scenario"), tr("Rules"), tr("Figures")},
        {{}, "Commands & Colors: A", "000 to buy, 000 to paint, 000 to rebase"});
    m_ui->standIns->setHeadings({QString()});

    m_ui->scale->addItem(tr("Whichever serves best"));
    for (const QString& scale : model::scalesOwned(archive.database()))
        m_ui->scale->addItem(scale);
    for (QComboBox* box : {m_ui->used, m_ui->needed}) {
        for (int index = 0; index < resolver::troopClassCount; ++index)
            box->addItem(model::troopClassName(static_cast<resolver::TroopClass>(index)));
        box->setCurrentIndex(-1);
        box->lineEdit()->setPlaceholderText(tr("Class or nation"));
    }
    showStandIns();

    connect(m_ui->scale, &QComboBox::activated, this, &FieldingDialog::survey);
    connect(m_ui->paintedOnly, &QCheckBox::clicked, this, &FieldingDialog::survey);
    connect(m_ui->scenarios, &OutlineView::currentRowChanged, this, &FieldingDialog::match);
    connect(m_ui->anyNation, &QCheckBox::clicked, this, [this](bool allowed) {
        changeStandIns([&] {
            m_standIns.removeIf(
                [](const model::StandIn& one) { return one.used == model::StandIn::anyNation; });
            if (allowed)
                m_standIns.append({model::StandIn::anyNation, {}});
        });
    });
    connect(m_ui->allow, &QPushButton::clicked, this, [this] {
        changeStandIns([&] {
            m_standIns.append(
                model::standInOf(m_ui->used->currentText(), m_ui->needed->currentText()));
        });
    });
    connect(m_ui->forbid, &QPushButton::clicked, this, [this] {
        if (const int row = m_ui->standIns->currentRow(); row >= 0)
            changeStandIns([&] { m_standIns.removeAt(row); });
    });
    connect(m_ui->build, &QPushButton::clicked, this, &FieldingDialog::buildBestArmy);
    connect(m_ui->exportList, &QPushButton::clicked, this, &FieldingDialog::exportPickList);
    connect(m_ui->closeButton, &QPushButton::clicked, this, &QDialog::reject);
    survey();
}

FieldingDialog::~FieldingDialog() = default;

model::FieldingChoices FieldingDialog::choices() const
{
    const bool hasScale = m_ui->scale->currentIndex() > 0;
    return {hasScale ? model::scaleOf(m_ui->scale->currentText()) : std::nullopt, m_standIns,
            m_ui->paintedOnly->isChecked()};
}

void FieldingDialog::survey()
{
    if (!m_army) {
        const QString before = m_scenarios.value(m_ui->scenarios->currentRow()).id;
        runInBackground(this, tr("Looking through your figures…"),
                        [&, wanted = choices()](const std::stop_token&) {
                            m_scenarios = scenariosByReadiness(m_archive.database(), wanted);
                        });
        QList<OutlineRow> rows;
        int current = 0;
        for (const model::ScenarioReadiness& scenario : std::as_const(m_scenarios)) {
            current = scenario.id == before ? static_cast<int>(rows.size()) : current;
            rows.append({{scenario.title, scenario.rulesTitle, scenario.totals.text()},
                         0,
                         scenario.totals.isReady() ? OutlineRow::Style::Heading
                                                   : OutlineRow::Style::Plain});
        }
        m_ui->scenarios->setRows(rows);
        const QSignalBlocker quiet(m_ui->scenarios);
        m_ui->scenarios->setCurrentRow(current);
    }
    match();
}

void FieldingDialog::match()
{
    if (!m_army) {
        m_fielding = m_scenarios.value(m_ui->scenarios->currentRow()).fielding;
    } else {
        runInBackground(
            this, tr("Looking through your figures…"),
            [&, wanted = choices()](const std::stop_token&) {
                const model::Needs needs = needsOf(model::Reckoning(*m_army));
                m_fielding =
                    model::Stock(m_archive.database(), needs.rulesTitle).field(needs, wanted);
            });
    }
    m_ui->summary->setText(fieldingSummary(m_fielding).join(u' '));
    m_ui->takes->setTable(pickList(m_fielding));
}

void FieldingDialog::showStandIns()
{
    QList<OutlineRow> rows;
    m_ui->anyNation->setChecked(false);
    for (const model::StandIn& standIn : std::as_const(m_standIns)) {
        rows.append({{standIn.text()}});
        if (standIn.used == model::StandIn::anyNation)
            m_ui->anyNation->setChecked(true);
    }
    m_ui->standIns->setRows(rows);
}

void FieldingDialog::changeStandIns(const std::function<void()>& change)
{
    attempt(this, [&] {
        change();
        m_archive.edit(tr("Change Stand-ins"),
                       [&](model::Database& database) { saveStandIns(database, m_standIns); });
    });
    attempt(this, [&] { m_standIns = readStandIns(m_archive.database()); });
    showStandIns();
    survey();
}

void FieldingDialog::buildBestArmy()
{
    model::Army start = *m_army;
    start.pointsLimit = m_ui->points->value();
    std::optional<model::Army> best;
    const bool searched = runInBackground(
        this, tr("Trying armies…"), [&, wanted = choices()](const std::stop_token& stop) {
            const model::Stock stock(m_archive.database(), m_fielding.needs.rulesTitle);
            best = bestArmyFrom(stock, start, wanted, stop);
        });
    if (searched && best) {
        m_army = best;
        accept();
    } else if (searched) {
        showError(this, tr("Muster found no legal army from this list that your figures can make. "
                           "Allow some stand-ins, or change the points or the year."));
    }
}

void FieldingDialog::exportPickList()
{
    const QString path =
        askSavePath(this, tr("Export the Pick List"), m_fielding.needs.sides.join(u' '),
                    {{tr("Excel workbook"), "xlsx"}, {tr("CSV table"), "csv"}});
    QList<QVariantList> rows;
    for (const QStringList& cells : pickList(m_fielding))
        rows.append(QVariant(cells).toList());
    if (!path.isEmpty())
        attempt(this, [&] { model::writeSheet(path, rows); });
}

} // namespace forms
