#include "forms/shell/Shell.h"

#include "forms/shell/LanguageMenu.h"
#include "forms/shell/ManualWindow.h"
#include "forms/shell/Theme.h"
#include "model/base/Lengths.h"

#include <QApplication>
#include <QCloseEvent>
#include <QHBoxLayout>
#include <QListWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>

namespace forms {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto darkThemeKey = "window/dark";
constexpr auto centimetresKey = "window/centimetres";
constexpr int statusMilliseconds = 8000;

void refill(QMenu* menu, const QList<QList<QAction*>>& groups)
{
    menu->clear();
    for (const QList<QAction*>& group : groups) {
        if (!group.isEmpty() && !menu->actions().isEmpty())
            menu->addSeparator();
        menu->addActions(group);
    }
    menu->menuAction()->setVisible(!menu->actions().isEmpty());
}

/// Marks the first of the title's letters that no other menu has.
QString withFreeMnemonic(QString title, const QList<QAction*>& menus)
{
    for (qsizetype place = 0; place < title.size(); ++place) {
        const auto hasIt = [&](const QAction* menu) {
            return menu->text().contains(u'&' + title.mid(place, 1), Qt::CaseInsensitive);
        };
        if (title[place].isLetter() && title[place].unicode() < 0x80
            && std::ranges::none_of(menus, hasIt))
            return title.insert(place, u'&');
    }
    return title;
}

} // namespace

Shell::Shell(QWidget* parent)
    : QMainWindow(parent)
    , m_sidebar(new QListWidget)
    , m_pages(new QStackedWidget)
{
    setWindowIcon(QIcon(":/icons/muster.svg"));
    buildSidebar();
    buildMenus();
    offerCentimetres();
    statusBar();

    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray()))
        resize(1280, 720);
}

void Shell::buildSidebar()
{
    m_sidebar->setObjectName("sidebar");
    m_sidebar->setAccessibleName(tr("Workspaces"));
    m_sidebar->setFrameShape(QFrame::NoFrame);
    m_sidebar->setIconSize({20, 20});
    m_sidebar->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_sidebar, &QListWidget::currentRowChanged, m_pages, &QStackedWidget::setCurrentIndex);
    connect(m_pages, &QStackedWidget::currentChanged, this, &Shell::refillMenus);

    // Only the first nine have a number.
    const auto offerStep = [this](const QString& text, Qt::Key key, int step) {
        QAction* action = m_stepActions.emplace_back(new QAction(text, this));
        action->setShortcut(Qt::CTRL | key);
        connect(action, &QAction::triggered, this, [this, step] {
            const int count = m_sidebar->count();
            m_sidebar->setCurrentRow((m_sidebar->currentRow() + step + count) % count);
        });
    };
    offerStep(tr("&Next Workspace"), Qt::Key_PageDown, 1);
    offerStep(tr("&Previous Workspace"), Qt::Key_PageUp, -1);

    auto* central = new QWidget;
    auto* layout = new QHBoxLayout(central);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_sidebar);
    layout->addWidget(m_pages, 1);
    setCentralWidget(central);
}

void Shell::buildMenus()
{
    m_fileMenu = menuBar()->addMenu(tr("&File"));
    m_editMenu = menuBar()->addMenu(tr("&Edit"));
    m_viewMenu = menuBar()->addMenu(tr("&View"));
    m_ownMenu = menuBar()->addMenu(QString());
    m_languageMenu = new LanguageMenu(this);
    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&Manual"), Qt::Key_F1, this, &Shell::showManual);
    help->addAction(tr("&About Muster"), this, &Shell::showAbout);

    m_quit = new QAction(tr("&Quit"), this);
    m_quit->setShortcut(Qt::CTRL | Qt::Key_Q);
    connect(m_quit, &QAction::triggered, this, &QWidget::close);

    const bool desktopIsDark = themeOf(QApplication::palette()) == Theme::Dark;
    m_darkTheme = new QAction(tr("&Dark Theme"), this);
    m_darkTheme->setCheckable(true);
    m_darkTheme->setChecked(QSettings().value(darkThemeKey, desktopIsDark).toBool());
    const auto apply = [](bool dark) { applyTheme(dark ? Theme::Dark : Theme::Light); };
    apply(m_darkTheme->isChecked());
    connect(m_darkTheme, &QAction::toggled, this, [apply](bool dark) {
        apply(dark);
        QSettings().setValue(darkThemeKey, dark);
    });
}

void Shell::offerCentimetres()
{
    // Wargames in English go by inches, whatever the country.
    const bool isUsual = !QList{QLocale::English, QLocale::C}.contains(QLocale().language());
    m_centimetres = new QAction(tr("Measure in &Centimetres"), this);
    m_centimetres->setObjectName("centimetres");
    m_centimetres->setCheckable(true);
    m_centimetres->setChecked(QSettings().value(centimetresKey, isUsual).toBool());
    const auto apply = [](bool metric) {
        model::setLengthUnit(metric ? model::LengthUnit::Centimetres : model::LengthUnit::Inches);
    };
    apply(m_centimetres->isChecked());
    connect(m_centimetres, &QAction::toggled, this, [this, apply](bool metric) {
        apply(metric);
        QSettings().setValue(centimetresKey, metric);
        const QList<QWidget*> children = findChildren<QWidget*>();
        for (QWidget* child : children) {
            QCoreApplication::postEvent(child, new QEvent(QEvent::LocaleChange));
            child->update();
        }
    });
}

void Shell::addWorkspace(Workspace* workspace, const QString& manualPage)
{
    auto* goTo = new QAction(workspace->windowIcon(), workspace->windowTitle(), this);
    if (m_pages->count() < 9)
        goTo->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + m_pages->count()));
    connect(goTo, &QAction::triggered, this, [this, workspace] { showWorkspace(workspace); });
    m_goToActions.append(goTo);
    m_manualPages.append(manualPage);

    auto* item = new QListWidgetItem(workspace->windowIcon(), workspace->windowTitle(), m_sidebar);
    item->setSizeHint(
        {fontMetrics().horizontalAdvance(item->text()) + 52, fontMetrics().height() + 22});
    m_sidebar->setFixedWidth(m_sidebar->sizeHintForColumn(0));

    connect(workspace, &Workspace::reported, this, [this](const QString& message) {
        statusBar()->showMessage(message, statusMilliseconds);
    });
    m_pages->addWidget(workspace);
    m_sidebar->setCurrentRow(m_pages->currentIndex());
    refillMenus();
}

void Shell::showWorkspace(Workspace* workspace)
{
    m_sidebar->setCurrentRow(m_pages->indexOf(workspace));
}

Workspace* Shell::currentWorkspace() const
{
    return qobject_cast<Workspace*>(m_pages->currentWidget());
}

void Shell::addFileAction(QAction* action)
{
    m_fileActions.append(action);
    refillMenus();
}

void Shell::refillMenus()
{
    const Workspace* workspace = currentWorkspace();
    if (!workspace)
        return;
    using enum Workspace::Menu;
    refill(m_fileMenu, {m_fileActions, workspace->menuActions(File), {m_quit}});
    refill(m_editMenu, {workspace->menuActions(Edit)});
    refill(m_viewMenu, {m_goToActions,
                        m_stepActions,
                        workspace->menuActions(View),
                        {m_darkTheme, m_centimetres, m_languageMenu->menuAction()}});
    refill(m_ownMenu, {workspace->menuActions(Own)});
    m_ownMenu->setTitle({});
    m_ownMenu->setTitle(withFreeMnemonic(workspace->windowTitle(), menuBar()->actions()));
}

void Shell::showManual()
{
    if (!m_manual)
        m_manual = new ManualWindow(this);
    m_manual->showPage(m_manualPages.value(m_pages->currentIndex()));
}

void Shell::showAbout()
{
    QMessageBox::about(this, tr("About Muster"),
                       tr("<h3>Muster %1</h3>"
                          "<p>Rule books, armies and battles for historical wargamers.</p>"
                          "<p>Free software under the GNU General Public License, version 3 or "
                          "later. It comes with no warranty.</p>"
                          "<p>The German and French texts are machine-translated.</p>")
                           .arg(QApplication::applicationVersion()));
}

void Shell::closeEvent(QCloseEvent* event)
{
    for (Workspace* workspace : m_pages->findChildren<Workspace*>(Qt::FindDirectChildrenOnly)) {
        if (!workspace->mayClose()) {
            event->ignore();
            return;
        }
    }
    QSettings().setValue(geometryKey, saveGeometry());
}

} // namespace forms
