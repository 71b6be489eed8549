#include "forms/campaigns/RecruitDialog.h"
#include "ui_RecruitDialog.h"

#include "forms/shell/Theme.h"
#include "model/base/TroopClasses.h"
#include "model/campaigns/Orders.h"

#include <QHeaderView>
#include <QPushButton>
#include <QSpinBox>

using namespace model::campaign;

namespace forms {

RecruitDialog::RecruitDialog(CampaignDesk& desk, QWidget* parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::RecruitDialog>())
    , m_desk(desk)
    , m_orders(desk.view().orders)
    , m_grounds(recruitingGrounds(desk.view()))
{
    m_ui->setupUi(this);
    listRecruits();
    for (const ProvinceId id : std::as_const(m_grounds))
        m_ui->ground->addItem(desk.plan().provinces[id].name);
    const ProvinceId first = m_orders.levies.isEmpty()
                                 ? desk.plan().factions[desk.view().viewer].capital
                                 : m_orders.levies.first().at;
    m_ui->ground->setCurrentIndex(std::max(0, static_cast<int>(m_grounds.indexOf(first))));
    m_ui->recruits->setEnabled(!m_grounds.isEmpty());
    showLevies();

    connect(m_ui->ground, &QComboBox::currentIndexChanged, this, &RecruitDialog::showLevies);
    connect(m_ui->suggestButton, &QPushButton::clicked, this, [this] {
        m_orders.levies =
            computerOrders(m_desk.plan(), m_desk.view(), m_desk.whole().now.seed).levies;
        if (!m_orders.levies.isEmpty())
            m_ui->ground->setCurrentIndex(
                static_cast<int>(m_grounds.indexOf(m_orders.levies[0].at)));
        showLevies();
    });
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

RecruitDialog::~RecruitDialog() = default;

void RecruitDialog::listRecruits()
{
    QTableWidget* table = m_ui->recruits;
    table->verticalHeader()->hide();
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (const Recruit& recruit : m_desk.plan().factions[m_desk.view().viewer].recruits) {
        const int row = table->rowCount();
        table->insertRow(row);
        const QStringList cells{recruit.troop.name, model::troopClassName(recruit.troop.troopClass),
                                QLocale().toString(recruit.cost), QString(), QString()};
        for (int column = 0; column < cells.size(); ++column)
            table->setItem(row, column, new QTableWidgetItem(cells[column]));
        auto* box = new QSpinBox;
        box->setAccessibleName(recruit.troop.name);
        table->setCellWidget(row, RaiseColumn, box);
        connect(box, &QSpinBox::valueChanged, this,
                [this, row](int number) { setNumber(row, number); });
    }
}

Levy RecruitDialog::levyOf(int recruit) const
{
    return {recruit, m_grounds.value(m_ui->ground->currentIndex(), ProvinceId::None)};
}

void RecruitDialog::setNumber(int recruit, int number)
{
    m_orders.levies.removeAll(levyOf(recruit));
    m_orders.levies += QList<Levy>(number, levyOf(recruit));
    showLevies();
}

void RecruitDialog::showLevies()
{
    const View& view = m_desk.view();
    QTableWidget* table = m_ui->recruits;
    for (int row = 0; row < table->rowCount(); ++row) {
        auto* box = static_cast<QSpinBox*>(table->cellWidget(row, RaiseColumn));
        const QSignalBlocker quiet(box);
        box->setValue(static_cast<int>(m_orders.levies.count(levyOf(row))));
        table->item(row, InAllColumn)
            ->setText(QString::number(std::ranges::count(m_orders.levies, row, &Levy::recruit)));
    }
    m_ui->purse->setText(
        table->rowCount() == 0
            ? tr("This faction has no list to recruit from. Give it one in the editor.")
            : tr("They cost %1, of the %2 in your treasury.")
                  .arg(costOf(m_desk.plan(), view.viewer, m_orders.levies))
                  .arg(view.factions[view.viewer].treasury.value_or(0)));

    const QString refusal = refusalOf(m_desk.plan(), view, m_orders);
    showWarning(m_ui->refusal, refusal);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(refusal.isEmpty());
}

void RecruitDialog::accept()
{
    if (m_desk.order(m_orders).isEmpty())
        QDialog::accept();
}

} // namespace forms
