#include "forms/designer/BattlePanel.h"

#include "forms/designer/Lists.h"
#include "forms/designer/ShownUnit.h"
#include "model/base/Limits.h"
#include "model/design/MeasuredDesign.h"
#include "ui_BattlePanel.h"

using namespace model;
using namespace resolver;

namespace forms {

BattlePanel::BattlePanel(DesignDesk& desk, QWidget* parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::BattlePanel>())
    , m_desk(desk)
{
    m_ui->setupUi(this);
    connect(&desk, &DesignDesk::changed, this, &BattlePanel::refresh);
    connect(m_ui->battleForm, &SettingsForm::changed, this, &BattlePanel::change);
    connect(m_ui->storyForm, &SettingsForm::changed, this, &BattlePanel::change);
    connect(m_ui->addObjectiveButton, &QPushButton::clicked, this, &BattlePanel::addObjective);
    connect(m_ui->removeObjectiveButton, &QPushButton::clicked, &desk,
            &DesignDesk::removeSelection);
    connect(m_ui->objectiveList, &QListWidget::itemSelectionChanged, this,
            [this] { m_desk.select({.objective = selectedRow(m_ui->objectiveList)}); });
    connect(m_ui->objectiveForm, &SettingsForm::changed, this,
            [this](const QString& key, const TomlValue& value, const QString& name) {
                m_desk.edit(name, [&](ScenarioDocument& document, const Design& design) {
                    document.editRoot()
                        .edit("objectives")
                        .editItems()[m_desk.selection().objective]
                        .set(key, key == u"radius"
                                      ? ShownUnit(*design.measured()).toFile(value.integer())
                                      : value);
                });
            });
}

BattlePanel::~BattlePanel() = default;

void BattlePanel::refresh()
{
    const ScenarioDocument& document = m_desk.document();
    const Repertoire& repertoire = m_desk.design().repertoire();
    TomlValue values = document.root();
    QList settings{Setting::text("title", tr("Title")), Setting::side("first", tr("Moves first"))};
    if (!repertoire.turnLimit.isEmpty()) {
        constexpr int longest = 200;
        settings.append(Setting::number("turn-limit", tr("Turn limit"), 1, longest).required());
        values.set("turn-limit", m_desk.design().turns());
    }
    settings += repertoire.battleSettings;
    settings.append(
        Setting::side("handicap-side", tr("Handicap for")).orElse(tr("As the rules say")));
    values.set("handicap-side", document.root()["handicap"]["side"]);
    if (document.root().has("handicap")) {
        settings.append(
            Setting::number("handicap-points", tr("Handicap points"), 0, limits::handicap)
                .required());
        values.set("handicap-points", document.root()["handicap"]["points"]);
    }
    m_ui->battleForm->showValues(settings, values,
                                 {document.sideName(Side::First), document.sideName(Side::Second)});
    m_ui->storyForm->showValues({Setting::prose("briefing", tr("Briefing for everyone")),
                                 Setting::prose("secrets", tr("The game master's secrets")),
                                 Setting::prose("sources", tr("Sources"))},
                                values);
    showObjectives();
}

void BattlePanel::showObjectives()
{
    const TomlValue& objectives = m_desk.document().root()["objectives"];
    QStringList rows;
    for (const TomlValue& objective : objectives.items())
        rows.append(objective["name"].text() + " · "
                    + tr("%n point(s)", nullptr, objective["points"].integer()));
    const qsizetype selected = m_desk.selection().objective;
    showRows(m_ui->objectiveList, rows, {selected});
    m_ui->objectiveList->setVisible(!rows.isEmpty());
    m_ui->removeObjectiveButton->setEnabled(selected >= 0);

    QList settings{Setting::text("name", tr("Name")),
                   Setting::number("points", tr("Victory points"), 1, 1000).required()};
    TomlValue values = objectives.at(selected);
    if (const MeasuredDesign* measured = m_desk.design().measured(); measured && selected >= 0) {
        const ShownUnit unit(*measured);
        settings.append(
            Setting::number("radius", tr("Radius (%1)").arg(unit.name()), 1, 999).required());
        values.set("radius", unit.fromFile(values["radius"]));
    }
    m_ui->objectiveForm->showValues(selected < 0 ? QList<Setting>() : settings, values);
}

void BattlePanel::change(const QString& key, const TomlValue& value, const QString& name)
{
    m_desk.edit(name, [&](ScenarioDocument& document, const Design& design) {
        TomlValue& root = document.editRoot();
        if (key == u"turn-limit")
            document.setFigure(design.repertoire().turnLimit, value);
        else if (key == u"handicap-points")
            root.edit("handicap").set("points", value);
        else if (key != u"handicap-side")
            root.set(key, value);
        else if (value.isNull())
            document.clearHandicap();
        else
            root.set("handicap",
                     TomlValue::table(
                         {{"side", value}, {"points", root["handicap"]["points"].integer()}}));
    });
}

void BattlePanel::addObjective()
{
    const qsizetype added = m_desk.document().root()["objectives"].items().size();
    if (m_desk.edit(tr("Add Objective"), [&](ScenarioDocument& document, const Design& design) {
            const Point size = design.size(document);
            const int radius =
                std::max(1, static_cast<int>(size.x.ticks() / 16 / design.unitOfLength().ticks()));
            document.editRoot()
                .edit("objectives")
                .editItems()
                .append(TomlValue::table(
                    {{"name", tr("Objective %1").arg(added + 1)},
                     {"at", design.position(size / 2)},
                     {"radius", design.measured() ? TomlValue(radius) : TomlValue()},
                     {"points", 10}}));
        }))
        m_desk.select({.objective = added});
}

} // namespace forms
