#include "forms/campaigns/CampaignEditor.h"
#include "ui_CampaignEditor.h"

#include "forms/campaigns/FactionPanel.h"
#include "forms/campaigns/HostPanel.h"
#include "forms/campaigns/IdBoxes.h"
#include "forms/campaigns/ProvincePanel.h"
#include "forms/campaigns/WarPanel.h"
#include "forms/shell/Icons.h"
#include "forms/shell/Theme.h"
#include "model/campaigns/PlanEdits.h"

using namespace model::campaign;

namespace forms {

CampaignEditor::CampaignEditor(OpenCampaign& open, QWidget* parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::CampaignEditor>())
    , m_open(open)
    , m_provinces(new ProvincePanel(open))
{
    m_ui->setupUi(this);
    styleAsHeading(m_ui->editorTitle, 1.15);
    m_ui->editorTitle->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_ui->editorBackButton->setIcon(icon("back"));
    m_ui->playCampaignButton->setIcon(icon("play"));
    m_ui->editorMap->setEditing(true);
    m_ui->editorTabs->addTab(m_provinces, tr("Provinces"));
    m_ui->editorTabs->addTab(new FactionPanel(open), tr("Factions"));
    m_ui->editorTabs->addTab(new HostPanel(open), tr("Armies"));
    m_ui->editorTabs->addTab(new WarPanel(open), tr("The War"));
    m_ui->editorTabs->setFixedWidth(fontMetrics().averageCharWidth() * 56);
    for (const Route::Kind kind : {Route::Kind::Land, Route::Kind::Pass, Route::Kind::Sea})
        m_ui->linkKind->addItem(routeKindName(kind), static_cast<int>(kind));

    connect(&open, &OpenCampaign::changed, this, &CampaignEditor::refresh);
    connect(m_ui->editorBackButton, &QPushButton::clicked, this, &CampaignEditor::backWanted);
    connect(m_ui->playCampaignButton, &QPushButton::clicked, this, &CampaignEditor::playWanted);
    connect(m_provinces, &ProvincePanel::chosenChanged, this, [this](ProvinceId province) {
        if (map()->atlas().plan().provinces.has(province))
            map()->pointAt(province);
    });
    connect(map(), &AtlasView::provincePicked, this, [this](ProvinceId province) {
        m_provinces->choose(province);
        m_ui->editorTabs->setCurrentWidget(m_provinces);
    });
    connect(map(), &AtlasView::placeWanted, this, [this](QPointF place) {
        m_ui->editorTabs->setCurrentWidget(m_provinces);
        if (QRectF({}, m_open.plan().chart.size).contains(place))
            m_provinces->add(place);
    });
    connect(map(), &AtlasView::provinceDropped, this, &CampaignEditor::drop);
}

CampaignEditor::~CampaignEditor() = default;

AtlasView* CampaignEditor::map() const
{
    return m_ui->editorMap;
}

void CampaignEditor::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void CampaignEditor::refresh()
{
    if (!isVisible() || !m_open.isOpen())
        return;
    const Plan& plan = m_open.plan();
    m_ui->editorTitle->setText(tr("Editing %1").arg(m_open.campaign().name));
    map()->showMap(plan, viewOf(startCampaign({}, plan, {}), theUmpire));
    m_provinces->refresh();

    constexpr qsizetype problemsShown = 2;
    const QStringList problems = problemsOf(plan);
    m_ui->playCampaignButton->setEnabled(problems.isEmpty());
    showWarning(m_ui->problems,
                problems.isEmpty() && m_open.campaign().hasBegun()
                    ? tr("Play has begun, and this is how it stood at the start. To change how it "
                         "stands now, make a correction as the umpire.")
                    : problems.mid(0, problemsShown).join(u'\n'));
}

void CampaignEditor::drop(ProvinceId province, QPointF place, ProvinceId on)
{
    if (on == ProvinceId::None)
        m_provinces->place(province, place);
    else
        m_provinces->link(province, on, idIn<Route::Kind>(m_ui->linkKind));
    m_provinces->choose(province);
}

} // namespace forms
