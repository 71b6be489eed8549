#include "forms/campaigns/ProvincePanel.h"
#include "ui_ProvincePanel.h"

#include "forms/campaigns/IdBoxes.h"
#include "model/campaigns/PlanEdits.h"

using namespace model::campaign;

namespace forms {

ProvincePanel::ProvincePanel(OpenCampaign& open, QWidget* parent)
    : PlanPanel(open, parent)
    , m_ui(std::make_unique<Ui::ProvincePanel>())
{
    m_ui->setupUi(this);
    m_ui->worth->setMaximum(mostWorth);
    m_ui->walls->setMaximum(mostWalls);
    m_ui->routes->setHeadings({tr("Route to"), tr("By")}, {{}, QString(14, u'n')});
    for (int landscape = 0; landscape < model::landscapeCount; ++landscape)
        m_ui->landscape->addItem(landscapeName(static_cast<model::Landscape>(landscape)),
                                 landscape);
    for (const Route::Kind kind : {Route::Kind::Land, Route::Kind::Pass, Route::Kind::Sea})
        m_ui->routeKind->addItem(routeKindName(kind), static_cast<int>(kind));

    const auto its = [this]<typename T>(T Province::*member) -> Field<T> {
        return [this, member](Plan& plan) -> T& { return plan.provinces[m_chosen].*member; };
    };
    bindText(m_ui->provinceName, its(&Province::name));
    bindId(m_ui->landscape, its(&Province::landscape));
    bindNumber(m_ui->worth, its(&Province::worth));
    bindNumber(m_ui->walls, its(&Province::walls));
    bindId(m_ui->owner, its(&Province::owner));
    for (QSpinBox* box : {m_ui->across, m_ui->down}) {
        connect(box, &QSpinBox::valueChanged, this,
                [this] { place(m_chosen, QPoint(m_ui->across->value(), m_ui->down->value())); });
    }

    connect(m_ui->provinces, &QComboBox::activated, this,
            [this] { choose(idIn<ProvinceId>(m_ui->provinces)); });
    connect(m_ui->addProvinceButton, &QPushButton::clicked, this, [this] {
        const QRectF sheet({}, plan().chart.size);
        const QPointF beside = plan().provinces.has(m_chosen)
                                   ? plan().provinces[m_chosen].at + QPointF(sheet.width() / 15, 0)
                                   : sheet.center();
        add(sheet.contains(beside) ? beside : sheet.center());
    });
    connect(m_ui->removeProvinceButton, &QPushButton::clicked, this, [this] {
        change(tr("Remove Province"), [this](Plan& plan) { removeProvince(plan, m_chosen); });
    });
    connect(m_ui->addRouteButton, &QPushButton::clicked, this, [this] {
        link(m_chosen, idIn<ProvinceId>(m_ui->routeEnd), idIn<Route::Kind>(m_ui->routeKind));
    });
    connect(m_ui->removeRouteButton, &QPushButton::clicked, this, [this] {
        link(m_chosen, m_neighbours[std::max(m_ui->routes->currentRow(), 0)], std::nullopt);
    });
}

ProvincePanel::~ProvincePanel() = default;

void ProvincePanel::choose(ProvinceId province)
{
    m_chosen = province;
    refresh();
}

void ProvincePanel::add(QPointF at)
{
    ProvinceId added{};
    if (!change(tr("Add Province"),
                [&](Plan& plan) { added = addProvince(plan, tr("Province"), at); }))
        return;
    choose(added);
    m_ui->provinceName->setFocus();
    m_ui->provinceName->selectAll();
}

void ProvincePanel::place(ProvinceId province, QPointF to)
{
    change(tr("Move Province"), [&](Plan& plan) {
        plan.provinces[province].at = {std::clamp(to.x(), 0.0, plan.chart.size.width()),
                                       std::clamp(to.y(), 0.0, plan.chart.size.height())};
    });
}

void ProvincePanel::link(ProvinceId from, ProvinceId to, std::optional<Route::Kind> kind)
{
    change(kind ? tr("Add Route") : tr("Remove Route"),
           [&](Plan& plan) { setRoute(plan, from, to, kind); });
}

bool ProvincePanel::showChoices()
{
    if (!plan().provinces.has(m_chosen))
        m_chosen = plan().provinces.isEmpty() ? ProvinceId::None : ProvinceId{0};
    const bool hasOne = m_chosen != ProvinceId::None;
    listNames(m_ui->provinces, plan().provinces);
    chooseId(m_ui->provinces, m_chosen);
    listNames(m_ui->owner, plan().factions, tr("No one"));
    m_ui->removeProvinceButton->setEnabled(hasOne);
    const QPoint at = hasOne ? plan().provinces[m_chosen].at.toPoint() : QPoint();
    const QSize sheet = plan().chart.size.toSize();
    for (const auto& [box, most, value] : {std::tuple(m_ui->across, sheet.width(), at.x()),
                                           std::tuple(m_ui->down, sheet.height(), at.y())}) {
        box->setEnabled(hasOne);
        box->setMaximum(most);
        box->setValue(value);
    }
    showRoutes();
    emit chosenChanged(m_chosen);
    return hasOne;
}

void ProvincePanel::showRoutes()
{
    QList<OutlineRow> rows;
    m_neighbours.clear();
    for (const Route& route : plan().routes) {
        if (route.from != m_chosen && route.to != m_chosen)
            continue;
        m_neighbours.append(route.from == m_chosen ? route.to : route.from);
        rows.append({{plan().provinces[m_neighbours.last()].name, routeKindName(route.kind)}});
    }
    m_ui->routes->setRows(rows);
    listNames(m_ui->routeEnd, plan().provinces);
    m_ui->routeEnd->removeItem(m_ui->routeEnd->findData(static_cast<int>(m_chosen)));
    m_ui->addRouteButton->setEnabled(m_ui->routeEnd->count() > 0);
    m_ui->removeRouteButton->setEnabled(!rows.isEmpty());
}

} // namespace forms
