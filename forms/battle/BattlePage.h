#pragma once

#include "forms/battle/Thinker.h"
#include "model/battles/Fight.h"

#include <QTimer>
#include <QWidget>

class QToolBar;

namespace forms {

class MapOrders;
class MapView;
class SideStrip;
namespace Ui {
class BattlePage;
}

/// A battle on screen: its map, log and timeline, and the means to play it on.
class BattlePage : public QWidget
{
    Q_OBJECT

public:
    explicit BattlePage(QWidget* parent = nullptr);
    ~BattlePage() override;

    void showStory(std::unique_ptr<model::Story> story);
    const model::Story* story() const { return m_story.get(); }
    /// Null for a battle that can only be looked through, and while another thread plays it.
    const model::Fight* fight() const { return m_fightIsLent ? nullptr : m_fight; }

    MapView* map() const;
    QToolBar* toolBar() const;
    MapOrders* orders() const { return m_orders; }

    /// Whether the computer could play a step now.
    bool canPlayOn() const;
    bool hasCards() const;
    bool isPlaying() const { return m_playing; }
    void setPlaying(bool playing);
    /// The strong commander is working out a move or a hint.
    bool isThinking() const { return m_thinker.isBusy(); }
    /// How long each move takes when playing.
    void setPace(std::chrono::milliseconds pace) { m_pace = pace; }
    void setRealDice(bool realDice);
    void setRealCards(bool realCards);

    void step();
    void finishPhase();
    void finishBattle();
    void undo();
    void redo();
    void showHint();
    void showHindsight();

signals:
    /// Anything that the actions depend on may have changed.
    void changed();
    /// The battle itself has.
    void edited();

protected:
    void changeEvent(QEvent* event) override;

private:
    void connectPanels();
    SideStrip* strip(resolver::Side side) const;

    /// Every change to the battle goes through one of these two.
    void edit(const std::function<void()>& change, std::chrono::milliseconds glide = {});
    void editInBackground(const std::function<void(const std::stop_token&)>& change);
    void answer(const std::function<void(resolver::Playthrough&)>& reply);
    void changePlayers(const resolver::Players& players);
    void playStep();

    void showPresent(std::chrono::milliseconds glide = {});
    void showFrame(std::size_t index, std::chrono::milliseconds glide = {});
    void showPanel(bool present);
    void showHand();
    void showLogLine(const model::LogLine& line);
    QString describe(const resolver::Piece& piece) const;
    QString idleText(bool present) const;

    std::unique_ptr<Ui::BattlePage> m_ui;
    MapOrders* m_orders = nullptr;
    std::unique_ptr<model::Story> m_story;
    model::Fight* m_fight = nullptr;

    Thinker m_thinker;
    QTimer m_ticker;
    /// To another thread. Events are still delivered meanwhile, and must not find it.
    bool m_fightIsLent = false;
    std::chrono::milliseconds m_pace{160};
    bool m_playing = false;
};

} // namespace forms
