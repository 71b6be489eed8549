#include "forms/designer/ScenarioEditor.h"

#include "forms/designer/BattlePanel.h"
#include "forms/designer/Lists.h"
#include "forms/designer/SidesPanel.h"
#include "forms/designer/TerrainPanel.h"
#include "forms/designer/TroopsPanel.h"
#include "forms/shell/Theme.h"
#include "ui_ScenarioEditor.h"

#include <QScrollArea>

using namespace model;
using namespace resolver;

namespace forms {

ScenarioEditor::ScenarioEditor(DesignDesk& desk, QWidget* parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::ScenarioEditor>())
    , m_desk(desk)
{
    m_ui->setupUi(this);
    styleAsHeading(m_ui->titleLabel, 1.2);
    m_ui->splitter->setStretchFactor(0, 1);
    m_ui->splitter->setSizes({780, 340});
    m_ui->problemList->setIconSize({16, 16});
    m_ui->problemList->setFixedHeight(fontMetrics().lineSpacing() * 3 + 6);
    addPanels();
    connect(&desk.scenario(), &OpenScenario::changed, this, &ScenarioEditor::refresh);
    connect(m_ui->problemList, &QListWidget::itemSelectionChanged, this,
            [this] { goToProblem(selectedRow(m_ui->problemList)); });
}

ScenarioEditor::~ScenarioEditor() = default;

QToolBar* ScenarioEditor::toolBar() const
{
    return m_ui->toolBar;
}

MapView* ScenarioEditor::map() const
{
    return m_ui->designMap;
}

void ScenarioEditor::addPanels()
{
    auto* map = new DesignMap(m_ui->designMap, m_desk);
    auto* troops = new TroopsPanel(m_desk);
    auto* terrain = new TerrainPanel(m_desk);
    const QList<QWidget*> panels{troops, terrain, new SidesPanel(m_desk), new BattlePanel(m_desk)};
    for (QWidget* panel : panels) {
        auto* scroller = new QScrollArea;
        scroller->setFocusPolicy(Qt::NoFocus);
        scroller->setFrameShape(QFrame::NoFrame);
        scroller->setWidgetResizable(true);
        scroller->setWidget(panel);
        m_ui->panels->addTab(scroller, panel->windowTitle());
    }

    connect(troops, &TroopsPanel::armyWanted, this, &ScenarioEditor::armyWanted);
    connect(terrain, &TerrainPanel::penChanged, map,
            [map, terrain] { map->setPen(terrain->pen()); });
    connect(map, &DesignMap::penDropped, terrain, &TerrainPanel::dropPen);
    connect(m_ui->panels, &QTabWidget::currentChanged, terrain, [=](int tab) {
        terrain->dropPen();
        map->setTerrainSelectable(panels[tab] == terrain);
    });
    connect(&m_desk.scenario(), &OpenScenario::opened, this,
            [this] { m_ui->panels->setCurrentIndex(0); });
}

void ScenarioEditor::refresh()
{
    const ScenarioDocument& document = m_desk.document();
    m_ui->titleLabel->setText(tr("%1 — %2").arg(document.title(), document.rules().title()));

    const Review& review = m_desk.scenario().review();
    QStringList rows;
    for (const Review::Problem& problem : review.problems)
        rows.append(problem.text);
    if (review.scenario) {
        const auto army = [&](Side side) {
            return tr("%1 (%n unit(s))", nullptr, review.scenario->roster.unitCount(side))
                .arg(document.sideName(side));
        };
        rows.append(tr("Ready to fight: %1 against %2. Every change is saved in your archive.")
                        .arg(army(Side::First), army(Side::Second)));
    }
    showRows(m_ui->problemList, rows, {});
    for (int row = 0; row < rows.size(); ++row) {
        const QStyle::StandardPixmap mark =
            row == review.problems.size() ? QStyle::SP_DialogApplyButton
            : review.problems[row].blocks ? QStyle::SP_MessageBoxCritical
                                          : QStyle::SP_MessageBoxWarning;
        m_ui->problemList->item(row)->setIcon(style()->standardIcon(mark));
    }
}

void ScenarioEditor::goToProblem(int row)
{
    const EntryId entry = m_desk.scenario().review().problems.value(row).entry;
    if (const Piece* piece = m_desk.sketch().pieceOf(entry)) {
        m_ui->designMap->bringIntoView(piece->footprint.centre());
        m_ui->panels->setCurrentIndex(0);
        m_desk.select({{entry}});
    }
}

} // namespace forms
