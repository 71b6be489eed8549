#pragma once

#include "model/archive/Archive.h"
#include "model/ladders/Ladder.h"
#include "resolver/play/Playthrough.h"

#include <QWidget>

namespace model {
class Fight;
}

namespace forms {

namespace Ui {
class LadderPage;
}

/// One ladder of the archive: its standings, and its next game.
class LadderPage : public QWidget
{
    Q_OBJECT

public:
    explicit LadderPage(model::Archive& archive, QWidget* parent = nullptr);
    ~LadderPage() override;

    /// False if it has been deleted, or after saying why it cannot be read.
    bool open(model::RowId id);
    /// Records the game, if it is the ladder's next, and says how it went. Otherwise nothing.
    QString take(const model::Fight& fight);

signals:
    /// Also when the ladder is deleted.
    void backWanted();
    void battleWanted(const model::Scenario& scenario, resolver::Seed seed,
                      const resolver::Players& players);

private:
    void showLadder();
    /// Changes a copy off the window's thread, and saves it.
    bool change(const QString& name,
                const std::function<void(model::Ladder&, const std::stop_token&)>& work);
    QString printedPage() const;
    void exportLadder();

    std::unique_ptr<Ui::LadderPage> m_ui;
    model::Archive& m_archive;
    model::RowId m_id = 0;
    std::optional<model::Ladder> m_ladder;
};

} // namespace forms
