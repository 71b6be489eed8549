#pragma once

#include "model/battles/BattleLog.h"

#include <QWidget>

namespace forms {

class BattlePage;
namespace Ui {
class ProjectorView;
}

/// The battle for a room to watch: its map and log, with only what both sides may know. It is a
/// window of its own, which follows the page until it is closed.
class ProjectorView : public QWidget
{
    Q_OBJECT

public:
    /// Fills another screen if there is one. The controls' shortcuts work in it too.
    static void open(BattlePage* page, const QList<QAction*>& controls);

    explicit ProjectorView(BattlePage* page);
    ~ProjectorView() override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void follow();
    void begin();

    std::unique_ptr<Ui::ProjectorView> m_ui;
    const BattlePage* m_page;
    /// Only to tell when the page has taken up another battle.
    const model::Story* m_story = nullptr;
    model::BattleLog m_log;
};

} // namespace forms
