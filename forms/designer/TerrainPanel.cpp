#include "forms/designer/TerrainPanel.h"

#include "forms/designer/Lists.h"
#include "forms/designer/ShownUnit.h"
#include "forms/map/MapStyle.h"
#include "model/battles/Commanders.h"
#include "model/design/Arrangement.h"
#include "model/design/ForceEdits.h"
#include "model/scenarios/TerrainFile.h"
#include "ui_TerrainPanel.h"

using namespace model;
using namespace resolver;

namespace forms {
namespace {

QString kindName(Terrain kind)
{
    QString name = terrainName(kind);
    return name.replace(0, 1, name.left(1).toUpper());
}

MeasuredDesign::Shape usualShapeOf(Terrain kind)
{
    using enum Terrain;
    if (QList{Water, Wall, Hedge, Crest, Road}.contains(kind))
        return MeasuredDesign::Shape::Line;
    return QList{Field, Orchard, Camp, Building, Bunker, Entrenchment}.contains(kind)
               ? MeasuredDesign::Shape::Rectangle
               : MeasuredDesign::Shape::Ellipse;
}

} // namespace

TerrainPanel::TerrainPanel(DesignDesk& desk, QWidget* parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::TerrainPanel>())
    , m_desk(desk)
{
    m_ui->setupUi(this);
    m_ui->shapeBox->addItems({tr("Oval"), tr("Rectangle"), tr("Freehand"), tr("Line")});
    for (int kind = 0; kind < landscapeCount; ++kind)
        m_ui->landscapeBox->addItem(landscapeName(static_cast<Landscape>(kind)));
    m_ui->landscapeBox->setCurrentIndex(static_cast<int>(Landscape::Hills));

    connect(&desk.scenario(), &OpenScenario::opened, this, &TerrainPanel::offerKinds);
    connect(&desk, &DesignDesk::changed, this, &TerrainPanel::refresh);
    connect(m_ui->tableForm, &SettingsForm::changed, this, &TerrainPanel::resizeTable);
    connect(m_ui->kindBox, &QComboBox::currentIndexChanged, this, [this] {
        const auto kind = static_cast<Terrain>(m_ui->kindBox->currentData().toInt());
        m_ui->shapeBox->setCurrentIndex(static_cast<int>(usualShapeOf(kind)));
        emit penChanged();
    });
    for (QComboBox* box : {m_ui->kindBox, m_ui->shapeBox})
        connect(box, &QComboBox::activated, this, [this] { m_ui->drawButton->setChecked(true); });
    connect(m_ui->shapeBox, &QComboBox::currentIndexChanged, this, &TerrainPanel::penChanged);
    connect(m_ui->drawButton, &QPushButton::toggled, this, &TerrainPanel::penChanged);
    connect(m_ui->generateButton, &QPushButton::clicked, this, &TerrainPanel::generate);
    connect(m_ui->removeFeatureButton, &QPushButton::clicked, &desk, &DesignDesk::removeSelection);
    connect(m_ui->featureList, &QListWidget::itemSelectionChanged, this, [this] {
        dropPen();
        m_desk.select({.feature = selectedRow(m_ui->featureList)});
    });
    connect(m_ui->featureForm, &SettingsForm::changed, this,
            [this](const QString& key, const TomlValue& value, const QString& name) {
                m_desk.edit(name, [&](ScenarioDocument& document, const Design& design) {
                    document.editRoot().edit("terrain").editItems()[m_desk.selection().feature].set(
                        key, value);
                    resettle(document, design);
                });
            });
}

TerrainPanel::~TerrainPanel() = default;

std::optional<DesignMap::Pen> TerrainPanel::pen() const
{
    if (!m_ui->drawButton->isChecked())
        return std::nullopt;
    return DesignMap::Pen{static_cast<Terrain>(m_ui->kindBox->currentData().toInt()),
                          static_cast<MeasuredDesign::Shape>(m_ui->shapeBox->currentIndex())};
}

void TerrainPanel::dropPen()
{
    m_ui->drawButton->setChecked(false);
}

void TerrainPanel::offerKinds()
{
    dropPen();
    m_ui->kindBox->clear();
    if (!m_desk.scenario().isOpen())
        return;
    const bool isMeasured = m_desk.design().measured() != nullptr;
    QList<Terrain> kinds = m_desk.design().repertoire().terrain;
    m_ui->terrainTools->setVisible(!kinds.isEmpty());
    m_ui->features->setVisible(isMeasured && !kinds.isEmpty());
    m_ui->shapeBox->setVisible(isMeasured);
    m_ui->terrainHint->setText(
        kinds.isEmpty() ? tr("These rules are played on open ground.")
        : isMeasured
            ? tr("Press Draw and drag on the map. With Draw off, drag a feature to move it.")
            : tr("Press Draw, then click or drag across the map. Open ground rubs out."));
    if (!isMeasured)
        kinds.append(Terrain::Open);
    for (const Terrain kind : std::as_const(kinds)) {
        QPixmap swatch(32, 32);
        swatch.fill(groundStyle(kind).fill);
        m_ui->kindBox->addItem(swatch, kindName(kind), static_cast<int>(kind));
    }
}

void TerrainPanel::refresh()
{
    const MeasuredDesign* measured = m_desk.design().measured();
    if (!measured)
        return m_ui->tableForm->showValues({}, {});

    const ShownUnit unit(*measured);
    const auto sizeSetting = [&](const QString& key, const QString& label) {
        return Setting::number(key, label.arg(unit.name()), unit.count(inches(12)),
                               unit.count(longestTable))
            .required();
    };
    const Point size = m_desk.sketch().board.size;
    m_ui->tableForm->showValues(
        {sizeSetting("width", tr("Table width (%1)")),
         sizeSetting("depth", tr("Table depth (%1)"))},
        TomlValue::table({{"width", unit.count(size.x)}, {"depth", unit.count(size.y)}}));

    const TomlValue& terrain = m_desk.document().root()["terrain"];
    QStringList rows;
    for (const TomlValue& feature : terrain.items()) {
        const QString kind = kindName(m_desk.sketch().board.areas[rows.size()].terrain);
        rows.append(feature.has("name") ? feature["name"].text() + " · " + kind : kind);
    }
    const qsizetype selected = m_desk.selection().feature;
    showRows(m_ui->featureList, rows, {selected});
    m_ui->removeFeatureButton->setEnabled(selected >= 0);

    QList<Setting::Choice> kinds;
    for (const Terrain kind : measured->repertoire().terrain)
        kinds.append({terrainKey(kind), kindName(kind)});
    const QList<Setting> settings = QList{Setting::text("name", tr("Name")),
                                          Setting::choice("kind", tr("Kind"), kinds).required()}
                                    + measured->repertoire().featureSettings;
    m_ui->featureForm->showValues(selected < 0 ? QList<Setting>() : settings, terrain.at(selected));
}

void TerrainPanel::resizeTable(const QString& key, const TomlValue& value, const QString& name)
{
    m_desk.edit(name, [&](ScenarioDocument& document, const Design& design) {
        Point size = design.size(document);
        (key == u"width" ? size.x : size.y) = ShownUnit(*design.measured()).length(value.integer());
        model::resizeTable(document, *design.measured(), size);
    });
}

void TerrainPanel::generate()
{
    m_desk.select({});
    m_desk.edit(tr("Generate Terrain"), [&](ScenarioDocument& document, const Design& design) {
        replaceTerrain(document, design, static_cast<Landscape>(m_ui->landscapeBox->currentIndex()),
                       freshSeed());
    });
}

} // namespace forms
