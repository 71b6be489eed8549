#include "forms/campaigns/AlliancesDialog.h"
#include "ui_AlliancesDialog.h"

#include "forms/shell/Theme.h"

using namespace model::campaign;

namespace forms {

AlliancesDialog::AlliancesDialog(CampaignDesk& desk, QWidget* parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::AlliancesDialog>())
    , m_desk(desk)
    , m_orders(desk.view().orders)
    , m_others(desk.plan().factions.ids())
{
    m_ui->setupUi(this);
    m_ui->refusal->hide();
    m_others.removeIf(
        [&](FactionId id) { return id == desk.view().viewer || desk.view().factions[id].out; });
    m_ui->factions->setHeadings({tr("Faction"), tr("Now")}, {{}, QString(24, u'n')});
    showFactions();

    connect(m_ui->factions, &OutlineView::numberChosen, this, [this](int row, int ticked) {
        m_orders.friends.removeAll(m_others[row]);
        if (ticked != 0)
            m_orders.friends.append(m_others[row]);
        showFactions();
    });
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

AlliancesDialog::~AlliancesDialog() = default;

void AlliancesDialog::showFactions()
{
    const View& view = m_desk.view();
    QList<OutlineRow> rows;
    for (const FactionId id : std::as_const(m_others)) {
        const QString state = view.isFriend(id)                  ? tr("Your ally")
                              : view.factions[id].offersAlliance ? tr("Offers an alliance")
                                                                 : tr("At war with you");
        rows.append({.cells = {m_desk.plan().factions[id].name, state},
                     .checked = m_orders.friends.contains(id)});
    }
    m_ui->factions->setRows(rows);
}

void AlliancesDialog::accept()
{
    if (const QString refusal = m_desk.order(m_orders); refusal.isEmpty())
        QDialog::accept();
    else
        showWarning(m_ui->refusal, refusal);
}

} // namespace forms
