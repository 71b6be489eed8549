#pragma once

#include "forms/archive/ArchiveMenu.h"
#include "forms/shell/Shell.h"
#include "model/archive/Archive.h"

namespace forms {
class BattleWorkspace;
class HomeWorkspace;
class RulesWorkspace;
} // namespace forms

namespace app {

/// Puts the workspaces in the shell and joins them up.
class MainWindow : public forms::Shell
{
    Q_OBJECT

public:
    explicit MainWindow(QWidget* parent = nullptr);

    /// It is empty until it is opened.
    model::Archive& archive() { return m_archive; }
    forms::ArchiveMenu& archiveMenu() { return m_archiveMenu; }

    /// A saved battle, a scenario or an archive.
    void open(const QString& path);

private:
    void addShelves(forms::HomeWorkspace* home, forms::RulesWorkspace* rules);
    void addCampaigns();
    void addOpenAction();

    model::Archive m_archive;
    forms::ArchiveMenu m_archiveMenu{m_archive, *this};
    forms::BattleWorkspace* m_battle;
};

} // namespace app
