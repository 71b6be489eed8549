#pragma once

#include "forms/archive/ArchiveWorkspace.h"
#include "model/army-store/OpenArmy.h"

class QStackedLayout;

namespace model {
struct Scenario;
}

namespace forms {

class ArmyBuilder;
class ArmyShelf;

/// The shelf of armies and lists, and behind it the page on which one army is built.
class ArmyWorkspace : public ArchiveWorkspace
{
    Q_OBJECT

public:
    explicit ArmyWorkspace(model::Archive& archive, QWidget* parent = nullptr);

    QList<QAction*> menuActions(Menu menu) const override;

    // Each takes a file or a folder, and tells the user how it went.
    void importLists(const QString& path);
    void importArmies(const QString& path);

signals:
    void battleWanted(const model::Scenario& scenario);

private:
    void makeArmyActions();
    void makeListActions();
    /// An InputError from the work is shown to the user.
    QAction* command(const QString& name, const QString& text, const std::function<void()>& work,
                     const QIcon& icon = {}, const QKeySequence& shortcut = {});
    void updateActions();

    /// The one that is open, or else those selected on the shelf.
    QList<model::RowId> chosenArmies() const;
    model::Army chosenArmy();
    /// Asks for the second unless two are selected.
    std::optional<std::pair<model::Army, model::Army>> chosenPair(const QString& question);
    model::SharedList chosenList();

    void addAndOpen(const QString& editName, const model::Army& army);
    void editList(const model::ArmyList& list);
    void field(std::optional<model::Army> army);
    void fight();
    void exportArmy();
    void exportList();

    model::OpenArmy m_army;
    QStackedLayout* m_pages;
    ArmyShelf* m_shelf;
    ArmyBuilder* m_builder;

    struct
    {
        QAction *open, *close, *duplicate, *compare, *remove, *print, *copy, *exportArmy;
        QAction *field, *tonight, *fight, *importArmy;
        QAction *newArmy, *newList, *editList, *removeList, *exportList, *importList, *importFolder;
    } m_actions{};
};

} // namespace forms
