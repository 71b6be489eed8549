#include "forms/battle/ProjectorView.h"
#include "ui_ProjectorView.h"

#include "forms/battle/BattlePage.h"

#include <QScreen>
#include <QShortcut>

using namespace resolver;
using namespace std::chrono_literals;

namespace forms {

void ProjectorView::open(BattlePage* page, const QList<QAction*>& controls)
{
    auto* view = page->findChild<ProjectorView*>();
    if (!view) {
        view = new ProjectorView(page);
        view->addActions(controls);
        QList<QScreen*> others = QGuiApplication::screens();
        others.removeOne(page->screen());
        view->setGeometry(others.value(0, page->screen())->geometry());
    }
    view->showFullScreen();
    view->activateWindow();
}

ProjectorView::ProjectorView(BattlePage* page)
    : QWidget(page, Qt::Window)
    , m_ui(std::make_unique<Ui::ProjectorView>())
    , m_page(page)
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    // Its size is the screen's, whatever it holds.
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
    m_ui->log->setTextInteractionFlags(Qt::NoTextInteraction);
    m_ui->log->setPlaceholderText(tr("Press Esc to close this view."));
    for (QWidget* part :
         {static_cast<QWidget*>(m_ui->titleLabel), static_cast<QWidget*>(m_ui->log)})
        part->setSizePolicy(QSizePolicy::Ignored, part->sizePolicy().verticalPolicy());
    for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_F11})
        connect(new QShortcut(key, this), &QShortcut::activated, this, &QWidget::close);
    connect(page, &BattlePage::changed, this, &ProjectorView::follow);
    follow();
}

ProjectorView::~ProjectorView() = default;

/// Text is sized for the back of the room.
void ProjectorView::resizeEvent(QResizeEvent* event)
{
    const auto enlarge = [this](QWidget* part, int linesToScreen) {
        QFont font = part->font();
        font.setPixelSize(std::max(12, height() / linesToScreen));
        part->setFont(font);
    };
    for (QLabel* label : findChildren<QLabel*>())
        enlarge(label, label->parentWidget() == this ? 26 : 40);
    enlarge(m_ui->log, 42);
    QWidget::resizeEvent(event);
}

void ProjectorView::begin()
{
    m_story = m_page->story();
    m_log = {};
    const model::Fight* fight = m_page->fight();
    m_ui->titleLabel->setText(m_story->title());
    m_ui->log->showLines({});
    m_ui->thrown->showThrows({}, nullptr);
    m_ui->map->setVisible(fight != nullptr);
    for (const Side side : bothSides) {
        SideStrip* strip = side == Side::First ? m_ui->firstSide : m_ui->secondSide;
        strip->showSide(side, m_story->roster().sideName(side));
        strip->showCounters({});
        strip->setCommanderShown(false);
    }
    if (fight)
        m_ui->map->begin(fight->roster(), {fight->frameFor(Viewer::Onlooker, 0).board, {}, {}});
    else // Its stored frames hold whatever its player could see.
        m_ui->captionLabel->setText(tr("A battle from another version cannot be shown here."));
}

void ProjectorView::follow()
{
    if (m_story != m_page->story())
        begin();
    const model::Fight* fight = m_page->fight();
    if (!fight)
        return;

    m_log.update(fight->play(), fight->scenario(), Viewer::Onlooker);
    m_ui->log->showLines(m_log.lines());
    model::Frame frame = fight->frameFor(Viewer::Onlooker, fight->frameCount() - 1);
    m_ui->captionLabel->setText(frame.caption);
    m_ui->firstSide->showCounters(fight->counters(frame.board, Side::First));
    m_ui->secondSide->showCounters(fight->counters(frame.board, Side::Second));
    m_ui->thrown->showThrows(frame.events, fight->scenario().rules);
    // The page also speaks up when nothing has moved, which must not cut a glide short.
    if (frame.board != m_ui->map->frame().board || frame.events != m_ui->map->frame().events)
        m_ui->map->showFrame(std::move(frame), 140ms);
}

} // namespace forms
