#include "forms/designer/ScenarioShelf.h"

#include "forms/shell/Icons.h"
#include "forms/shell/Messages.h"
#include "forms/shell/Theme.h"
#include "model/design/ForceEdits.h"
#include "model/design/Sketch.h"
#include "model/scenarios/SavedScenarios.h"
#include "ui_ScenarioShelf.h"

using namespace model;

namespace forms {
namespace {

constexpr int savedRole = Qt::UserRole;
constexpr int builtInRole = Qt::UserRole + 1;

} // namespace

ScenarioShelf::ScenarioShelf(Archive& archive, QWidget* parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::ScenarioShelf>())
    , m_archive(archive)
{
    m_ui->setupUi(this);
    styleAsHeading(m_ui->shelfHeading);
    m_ui->newScenarioButton->setIcon(icon("new"));
    m_ui->importScenarioButton->setIcon(icon("import"));
    m_ui->shelfPackButton->setIcon(icon("print"));
    connect(m_ui->newScenarioButton, &QPushButton::clicked, this, &ScenarioShelf::newWanted);
    connect(m_ui->importScenarioButton, &QPushButton::clicked, this, &ScenarioShelf::importWanted);
    connect(m_ui->editButton, &QPushButton::clicked, this, &ScenarioShelf::openChosen);
    connect(m_ui->scenarioTree, &QTreeWidget::itemActivated, this, &ScenarioShelf::openChosen);
    connect(m_ui->copyButton, &QPushButton::clicked, this, [this] { emit copyWanted(*m_chosen); });
    connect(m_ui->shelfPackButton, &QPushButton::clicked, this, &ScenarioShelf::packChosen);
    connect(m_ui->deleteButton, &QPushButton::clicked, this,
            [this] { emit deleteWanted(chosenId()); });
    connect(m_ui->scenarioTree, &QTreeWidget::currentItemChanged, this, &ScenarioShelf::showChosen);
    connect(&archive, &Archive::changed, this, [this](const Changes& changes) {
        if (isVisible() && changes.touches(SavedScenarios::table))
            fill();
    });
}

ScenarioShelf::~ScenarioShelf() = default;

void ScenarioShelf::showEvent(QShowEvent* /*event*/)
{
    fill();
}

void ScenarioShelf::fill()
{
    QTreeWidget* tree = m_ui->scenarioTree;
    const QString wasChosen = m_chosen ? m_chosen->title() + m_chosen->rules().id() : QString();
    QTreeWidgetItem* chosen = nullptr;
    QTreeWidgetItem* group = nullptr;
    const auto addGroup = [&](const QString& title) {
        group = new QTreeWidgetItem(tree, {title});
        group->setFlags(Qt::ItemIsEnabled);
        QFont bold = font();
        bold.setBold(true);
        group->setFont(0, bold);
        group->setExpanded(true);
    };
    const auto add = [&](const QString& title, const QString& rules, int role, qint64 key) {
        auto* item = new QTreeWidgetItem(group, {title});
        item->setData(0, role, key);
        item->setToolTip(0, plainToolTip(title));
        if (!chosen || title + rules == wasChosen)
            chosen = item;
    };

    QSignalBlocker quiet(tree);
    tree->clear();
    addGroup(tr("Your scenarios"));
    attempt(this, [&] {
        for (const SavedScenarios::Summary& saved : SavedScenarios::all(m_archive.database()))
            add(saved.title, saved.rules, savedRole, saved.id);
    });
    if (group->childCount() == 0)
        (new QTreeWidgetItem(group, {tr("None yet. Start one, or copy one below.")}))->setFlags({});
    const QList<Scenario>& builtIn = builtInScenarios();
    for (qsizetype index = 0; index < builtIn.size(); ++index) {
        if (index == 0 || builtIn[index].rules != builtIn[index - 1].rules)
            addGroup(builtIn[index].rules->title());
        add(builtIn[index].title, builtIn[index].rules->id(), builtInRole, index);
    }
    quiet.unblock();
    tree->setCurrentItem(chosen);
}

RowId ScenarioShelf::chosenId() const
{
    const QTreeWidgetItem* item = m_ui->scenarioTree->currentItem();
    return item ? item->data(0, savedRole).toLongLong() : 0;
}

void ScenarioShelf::showChosen()
{
    const QTreeWidgetItem* item = m_ui->scenarioTree->currentItem();
    m_chosen.reset();
    if (chosenId() != 0)
        attempt(this, [&] { m_chosen = SavedScenarios::open(m_archive.database(), chosenId()); });
    else if (item && item->data(0, builtInRole).isValid())
        m_chosen.emplace(builtInScenarios()[item->data(0, builtInRole).toInt()]);

    m_ui->editButton->setVisible(chosenId() != 0);
    m_ui->deleteButton->setVisible(chosenId() != 0);
    m_ui->copyButton->setEnabled(m_chosen.has_value());
    m_ui->shelfPackButton->setEnabled(m_chosen.has_value());
    if (!m_chosen)
        return;
    ScenarioDocument shown = *m_chosen;
    const auto design = designOf(shown);
    itemise(shown, *design);
    const Sketch sketch(shown, *design);
    m_ui->shelfMap->begin(sketch.roster, {sketch.board, {}, {}});
    m_ui->shelfTitle->setText(tr("%1 — %2").arg(shown.title(), shown.rules().title()));
    m_ui->shelfBriefing->setPlainText(shown.root()["briefing"].text());
    m_ui->shelfBriefing->setVisible(shown.root().has("briefing"));
}

void ScenarioShelf::openChosen()
{
    if (chosenId() != 0)
        emit openWanted(chosenId());
    else if (m_chosen)
        emit copyWanted(*m_chosen);
}

void ScenarioShelf::packChosen()
{
    // A built-in scenario is in the user's language, and its file is not.
    const QVariant builtIn = m_ui->scenarioTree->currentItem()->data(0, builtInRole);
    attempt(this, [&] {
        emit packWanted(builtIn.isValid() ? builtInScenarios()[builtIn.toInt()]
                                          : m_chosen->scenario());
    });
}

} // namespace forms
