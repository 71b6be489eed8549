#pragma once

#include "model/army-store/ArmyStore.h"

#include <QWidget>

namespace model {
class Archive;
}

namespace forms {

namespace Ui {
class ArmyShelf;
}

/// The user's armies, beside the lists that he can build more from.
class ArmyShelf : public QWidget
{
    Q_OBJECT

public:
    explicit ArmyShelf(model::Archive& archive, QWidget* parent = nullptr);
    ~ArmyShelf() override;

    /// Puts buttons under each table. The first action also answers a double click.
    void addTools(const QList<QAction*>& forArmies, const QList<QAction*>& forLists);

    QList<model::RowId> selectedArmies() const;
    QList<model::ListSummary> selectedLists() const;
    void selectList(const QString& id);

signals:
    void selectionChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void reload();
    void showArmies();
    void showLists();

    std::unique_ptr<Ui::ArmyShelf> m_ui;
    model::Archive& m_archive;
    bool m_isStale = true;
    QList<model::ArmySummary> m_armies;
    QList<model::ListSummary> m_lists;
    // For each row of the tables. A heading has no list.
    QList<model::RowId> m_shownArmies;
    QList<model::ListSummary> m_shownLists;
};

} // namespace forms
