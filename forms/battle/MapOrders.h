#pragma once

#include "forms/map/MapOverlay.h"
#include "model/battles/Orders.h"

#include <QObject>

namespace forms {

class MapView;

/// Turns clicks and drags on the map into actions, and shows on the map what is possible.
class MapOrders : public QObject
{
    Q_OBJECT

public:
    explicit MapOrders(MapView* map);

    void ask(const resolver::Battle& battle, const resolver::Question& question);
    /// Call it before the battle changes.
    void stopAsking();

    const model::Orders* orders() const { return m_orders ? &*m_orders : nullptr; }
    const resolver::Group& selection() const { return m_selection; }
    const std::vector<resolver::Action>& options() const { return m_options; }

    void selectNextPiece();
    /// Selects its pieces, puts it first among the options, and shows it whenever nothing else is
    /// pointed at.
    void suggest(const resolver::Action& action);
    /// Shows where an action would lead, as if it were being pointed at.
    void preview(const std::optional<resolver::Action>& action);

signals:
    void selectionChanged();
    /// By `selectNextPiece`, and so most likely from the keyboard.
    void nextPieceSelected();
    /// A legal action is being pointed at, or none is any longer.
    void considered(const std::optional<resolver::Action>& action);
    void refused(const resolver::Refusal& refusal);
    void chosen(const resolver::Action& action);

private:
    enum class Gesture { None, Pressing, Moving, Turning, Boxing, Aiming };

    void press(resolver::Point point, Qt::KeyboardModifiers modifiers);
    void drag(resolver::Point point);
    void release(resolver::Point point);
    void hover(resolver::Point point);
    void cancel();

    void select(const resolver::Group& pieces);
    void showSelection();
    void selectWithin(const QRectF& band);
    resolver::CellId cellAt(resolver::Point point) const;
    std::optional<resolver::Action> optionAt(resolver::Point point) const;
    std::optional<resolver::Action> actionOfGesture(resolver::Point point) const;
    void explainAt(resolver::Point point);
    resolver::Point middleOfSelection() const;
    std::vector<resolver::PieceId> membersOf(const resolver::Group& pieces) const;
    void placeHandle();
    void shadeReach();

    MapView* m_map;
    std::optional<model::Orders> m_orders;
    resolver::Group m_selection;
    std::vector<resolver::Action> m_options;
    MapOverlay m_overlay;
    std::optional<resolver::Action> m_previewed;
    std::optional<resolver::Action> m_suggested;

    Gesture m_gesture = Gesture::None;
    resolver::Point m_pressedAt;
};

} // namespace forms
