#pragma once

#include "forms/shell/Workspace.h"

#include <QMainWindow>

class QListWidget;
class QStackedWidget;

namespace forms {

class ManualWindow;

/// A window with a sidebar of workspaces, whose menus follow the one in front. It keeps its size,
/// theme and unit of length between runs. A change of unit reaches every widget as a LocaleChange.
class Shell : public QMainWindow
{
    Q_OBJECT

public:
    explicit Shell(QWidget* parent = nullptr);

    /// Takes ownership. F1 opens the manual at the page given, which is a file in docs.
    void addWorkspace(Workspace* workspace, const QString& manualPage = {});
    void showWorkspace(Workspace* workspace);
    Workspace* currentWorkspace() const;

    /// An entry of the File menu that is there whichever workspace is in front.
    void addFileAction(QAction* action);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void buildSidebar();
    void buildMenus();
    void offerCentimetres();
    void refillMenus();
    void showManual();
    void showAbout();

    QListWidget* m_sidebar;
    QStackedWidget* m_pages;
    QMenu* m_fileMenu = nullptr;
    QMenu* m_editMenu = nullptr;
    QMenu* m_viewMenu = nullptr;
    QMenu* m_ownMenu = nullptr;
    QMenu* m_languageMenu = nullptr;
    QAction* m_quit = nullptr;
    QAction* m_darkTheme = nullptr;
    QAction* m_centimetres = nullptr;
    QList<QAction*> m_fileActions;
    QList<QAction*> m_goToActions;
    QList<QAction*> m_stepActions;
    QStringList m_manualPages;
    ManualWindow* m_manual = nullptr;
};

} // namespace forms
