#include "forms/campaigns/WarPanel.h"
#include "ui_WarPanel.h"

#include "forms/rules/FigureDelegate.h"
#include "forms/shell/Background.h"
#include "forms/shell/Messages.h"
#include "model/campaigns/PlanEdits.h"

#include <QBuffer>
#include <QFileDialog>
#include <QHeaderView>
#include <QImageReader>

using namespace model::campaign;
using model::FiguresModel;

namespace forms {

WarPanel::WarPanel(OpenCampaign& open, QWidget* parent)
    : PlanPanel(open, parent)
    , m_ui(std::make_unique<Ui::WarPanel>())
{
    m_ui->setupUi(this);
    m_ui->years->setMaximum(mostYears);
    m_ui->firstYear->setRange(-furthestYear, furthestYear);
    m_ui->briefing->installEventFilter(this);
    m_ui->figures->setModel(&m_figures);
    m_ui->figures->setItemDelegate(new FigureDelegate(this));
    m_ui->figures->header()->setSectionResizeMode(QHeaderView::ResizeToContents);

    bindNumber(m_ui->firstYear, [](Plan& plan) -> int& { return plan.firstYear; });
    bindNumber(m_ui->years, [](Plan& plan) -> int& { return plan.years; });
    connect(m_ui->campaignName, &QLineEdit::editingFinished, this, [this, &open] {
        if (!m_ui->campaignName->isModified())
            return;
        m_ui->campaignName->setModified(false);
        attempt(this, [&] {
            open.edit(tr("Rename"), [this](Campaign& changing) {
                changing.name = changing.plan.title = m_ui->campaignName->text().simplified();
                requireSound(changing.plan);
            });
        });
        refresh();
    });
    connect(m_ui->battleRules, &QComboBox::activated, this, [this] {
        change(tr("Change Rules"), [this](Plan& plan) {
            const QString chosen = m_ui->battleRules->currentData().toString();
            if (std::exchange(plan.rules, chosen) != chosen)
                plan.houseRules.reset();
        });
    });
    m_ui->battleHouseRules->setArchive(open.archive());
    connect(m_ui->battleHouseRules, &QComboBox::activated, this, [this] {
        change(tr("Change Rules"),
               [this](Plan& plan) { plan.houseRules = m_ui->battleHouseRules->copyOfChosen(); });
    });
    connect(m_ui->pictureButton, &QPushButton::clicked, this, &WarPanel::choosePicture);
    connect(m_ui->noPictureButton, &QPushButton::clicked, this,
            [this] { change(tr("Remove Picture"), [](Plan& plan) { setPicture(plan, {}, {}); }); });
    connect(&m_figures, &FiguresModel::changeWanted, this, [this](const model::Figure& figure) {
        change(tr("Change Figure"), [&](Plan& plan) { plan.figures.set(figure); });
    });
    connect(
        &m_figures, &FiguresModel::refused, this,
        [this](const QString& message) { showError(this, message); }, Qt::QueuedConnection);
}

WarPanel::~WarPanel() = default;

bool WarPanel::showChoices()
{
    m_ui->campaignName->setText(open().campaign().name);
    if (m_ui->briefing->toPlainText() != plan().briefing)
        m_ui->briefing->setPlainText(plan().briefing);
    m_ui->battleRules->clear();
    for (const model::RuleSet* rules : rulesThatSuit(plan()))
        m_ui->battleRules->addItem(rules->title(), rules->id());
    m_ui->battleRules->setCurrentIndex(m_ui->battleRules->findData(plan().rules));
    m_ui->battleHouseRules->setRuleSet(model::ruleSet(plan().rules));
    m_ui->battleHouseRules->showCopy(plan().houseRules);
    m_ui->noPictureButton->setEnabled(!plan().chart.picture.isEmpty());
    m_figures.setFigures(publishedFigures(), plan().figures);
    m_ui->figures->hideColumn(FiguresModel::Published);
    m_ui->figures->hideColumn(FiguresModel::Key);
    return true;
}

bool WarPanel::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusOut && m_ui->briefing->document()->isModified())
        keepBriefing();
    return PlanPanel::eventFilter(watched, event);
}

void WarPanel::keepBriefing()
{
    m_ui->briefing->document()->setModified(false);
    change(tr("Edit Briefing"),
           [this](Plan& plan) { plan.briefing = m_ui->briefing->toPlainText(); });
}

/// A large picture is kept smaller, so that the map stays quick and the campaign can be mailed.
void WarPanel::choosePicture()
{
    constexpr int longestSide = 2400;
    const QString path = QFileDialog::getOpenFileName(
        this, tr("Picture Under the Map"), {},
        tr("Pictures (*.png *.jpg *.jpeg *.bmp *.gif *.svg);;All files (*)"));
    QBuffer kept;
    QImage picture;
    const auto read = [&](const std::stop_token&) {
        QImageReader reader(path);
        reader.setAutoTransform(true);
        reader.setDecideFormatFromContent(true);
        if (const QSize size = reader.size(); std::max(size.width(), size.height()) > longestSide)
            reader.setScaledSize(size.scaled(longestSide, longestSide, Qt::KeepAspectRatio));
        if (!reader.read(&picture)) {
            throw model::InputError(
                model::Place(path),
                tr("this cannot be read as a picture. Save it as PNG or JPEG."));
        }
        picture.save(&kept, picture.hasAlphaChannel() ? "PNG" : "JPEG");
    };
    if (!path.isEmpty() && runInBackground(this, tr("Reading the picture…"), read))
        change(tr("Set Picture"),
               [&](Plan& plan) { setPicture(plan, kept.data(), picture.size()); });
}

} // namespace forms
