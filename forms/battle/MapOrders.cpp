#include "forms/battle/MapOrders.h"

#include "forms/map/MapStyle.h"
#include "forms/map/MapView.h"
#include "resolver/geometry/Polygon.h"

using namespace resolver;

namespace forms {

MapOrders::MapOrders(MapView* map)
    : QObject(map)
    , m_map(map)
{
    connect(map, &MapView::pressed, this, &MapOrders::press);
    connect(map, &MapView::dragged, this, &MapOrders::drag);
    connect(map, &MapView::released, this, &MapOrders::release);
    connect(map, &MapView::hovered, this, &MapOrders::hover);
    connect(map, &MapView::cancelled, this, &MapOrders::cancel);
    connect(map, &MapView::zoomed, this, [this] {
        if (!m_orders)
            return;
        placeHandle();
        m_map->setOverlay(m_overlay);
    });
}

void MapOrders::ask(const Battle& battle, const Question& question)
{
    m_orders.emplace(battle, question);
    m_map->setTakingOrders(true);
    const std::vector<PieceId> ready = m_orders->readyPieces();
    // Where nearly everything may move, marking it all would only be noise.
    m_overlay.ready = question.drag ? std::vector<PieceId>() : ready;

    // The selection outlasts an action, so that a unit can be moved and then turned.
    const auto isReady = [&](PieceId piece) { return std::ranges::binary_search(ready, piece); };
    if (question.anyPiece && !m_selection.empty() && std::ranges::all_of(m_selection, isReady))
        select(m_selection);
    else if (question.anyPiece && !question.drag && isReady(question.piece))
        select({question.piece});
    else
        select({});
}

void MapOrders::stopAsking()
{
    m_orders.reset();
    m_options.clear();
    m_previewed.reset();
    m_suggested.reset();
    m_gesture = Gesture::None;
    m_overlay = {};
    m_map->setTakingOrders(false);
    m_map->setOverlay({});
}

void MapOrders::selectNextPiece()
{
    const std::vector<PieceId> ready = m_orders ? m_orders->readyPieces() : std::vector<PieceId>();
    if (ready.empty())
        return;
    const auto next =
        m_selection.empty() ? ready.begin() : std::ranges::upper_bound(ready, m_selection[0]);
    select({next == ready.end() ? ready.front() : *next});
    m_map->bringIntoView(middleOfSelection());
    emit nextPieceSelected();
}

void MapOrders::select(const Group& pieces)
{
    m_selection = pieces;
    m_options = m_orders->optionsFor(pieces);
    m_suggested.reset();
    showSelection();
}

void MapOrders::suggest(const Action& action)
{
    m_gesture = Gesture::None;
    m_selection = m_orders->question().anyPiece ? action.pieces : Group();
    m_options = m_orders->optionsFor(m_selection);
    std::erase(m_options, action);
    m_options.insert(m_options.begin(), action);
    m_suggested = action;
    showSelection();
    if (const Piece* piece =
            m_orders->board().find(action.pieces.empty() ? action.target : action.piece()))
        m_map->bringIntoView(piece->footprint.centre());
}

void MapOrders::showSelection()
{
    const Group& pieces = m_selection;
    m_overlay.selected = membersOf(pieces);
    if (const Question& question = m_orders->question(); pieces.empty() && !question.anyPiece)
        m_overlay.selected = {question.piece};
    if (m_suggested && m_suggested->pieces.empty() && m_suggested->target != PieceId::None)
        m_overlay.selected = {m_suggested->target};
    m_overlay.targets.clear();
    m_overlay.cells.clear();
    for (const Action& option : m_options) {
        // An order may name any unit on the table, and marking them all would only be noise.
        if (option.target != PieceId::None && !m_orders->question().wholeUnits)
            m_overlay.targets.push_back(option.target);
        if (option.cell != CellId::None && !m_orders->question().drag)
            m_overlay.cells.push_back(option.cell);
    }
    m_overlay.sights = m_orders->sightsOf(pieces);
    placeHandle();
    shadeReach();
    preview(std::nullopt);
    emit selectionChanged();

    if (const Objection objection = m_options.empty() ? m_orders->whyNot(pieces) : std::nullopt)
        emit refused(*objection);
}

void MapOrders::selectWithin(const QRectF& band)
{
    const std::vector<PieceId> ready = m_orders->readyPieces();
    Group pieces;
    for (const PieceId id : ready) {
        const Piece& piece = *m_orders->board().find(id);
        if (!pieces.full() && piece.with == PieceId::None
            && band.contains(toMap(piece.footprint.centre())))
            pieces.push_back(id);
    }
    select(pieces);
}

void MapOrders::preview(const std::optional<Action>& action)
{
    if (!m_orders)
        return;
    const Board& board = m_orders->board();
    const Objection objection = action ? m_orders->check(*action) : std::nullopt;
    m_previewed = action;
    m_overlay.ghosts.clear();
    m_overlay.pointer.reset();
    m_overlay.ghostsRefused = objection.has_value();
    if (m_orders->question().drag)
        m_overlay.cells.assign(action && action->cell != CellId::None ? 1 : 0,
                               action.value_or(Action()).cell);

    if (const Piece* leader = action ? board.find(action->piece()) : nullptr) {
        if (const Piece* target = board.find(action->target)) {
            m_overlay.pointer =
                QLineF(toMap(leader->footprint.centre()), toMap(target->footprint.centre()));
        } else if (action->to != Pose()) {
            for (const PieceId id : membersOf(action->pieces)) {
                Piece ghost = *board.find(id);
                ghost.footprint = ghost.footprint.movedTo(
                    carried(ghost.footprint.pose(), leader->footprint.pose(), action->to));
                m_overlay.ghosts.push_back(ghost);
            }
        } else if (const auto area = std::ranges::find(board.areas, action->cell, &Area::cell);
                   action->cell != CellId::None && area != board.areas.end()) {
            m_overlay.pointer =
                QLineF(toMap(leader->footprint.centre()), toMap(Polygon(area->outline).middle()));
        }
    }
    m_map->setOverlay(m_overlay);
    if (objection)
        emit refused(*objection);
    else
        emit considered(action);
}

/// On a measured table the ground is for dragging over, so its features are picked from the list.
CellId MapOrders::cellAt(Point point) const
{
    return m_orders->question().drag ? CellId::None : m_map->cellAt(point);
}

std::optional<Action> MapOrders::optionAt(Point point) const
{
    const Piece* piece = m_map->pieceAt(point);
    const CellId cell = cellAt(point);
    const auto find = [&](const auto& test) {
        const auto found = std::ranges::find_if(m_options, test);
        return found == m_options.end() ? std::nullopt : std::optional(*found);
    };
    const auto isHere = [&](const Action& option) {
        return piece && option.target != PieceId::None
               && (option.target == m_orders->standIn(piece->id) || option.target == piece->with);
    };
    // Where a target can be both shot at and charged, a drop means the charge.
    const auto goesThere = [&](const Action& option) {
        return isHere(option) && option.to != Pose();
    };
    if (const auto charge = m_gesture == Gesture::Moving ? find(goesThere) : std::nullopt)
        return charge;
    // A general stands for his unit only if he is no target himself.
    const auto isAtIt = [&](const Action& option) { return piece && option.target == piece->id; };
    if (const auto aimed = find(isAtIt))
        return aimed;
    if (const auto aimed = find(isHere))
        return aimed;
    return find([&](const Action& option) { return cell != CellId::None && option.cell == cell; });
}

std::optional<Action> MapOrders::actionOfGesture(Point point) const
{
    if (const auto option = optionAt(point); option && m_gesture != Gesture::Turning)
        return option;
    if (!m_orders->question().drag || m_gesture == Gesture::Aiming)
        return std::nullopt;

    const Pose from = m_orders->board().find(m_selection[0])->footprint.pose();
    if (m_gesture == Gesture::Moving) {
        // A drag that is nearly straight ahead or back is meant to be, and keeps the line dressed.
        Point step = point - m_pressedAt;
        const Direction ahead = from.facing.ahead();
        if (abs(ahead.right().along(step)) < m_map->pixels(4))
            step = ahead * ahead.along(step);
        return m_orders->dragTo(m_selection, {from.at + step, from.facing});
    }

    constexpr int degreesPerNotch = 5;
    const Point pivot = middleOfSelection();
    const int turn = Facing::of(m_pressedAt - pivot).turnTo(Facing::of(point - pivot));
    const Facing turned(qRound(static_cast<double>(turn) / degreesPerNotch) * degreesPerNotch);
    return Action{.verb = *m_orders->question().drag,
                  .pieces = m_selection,
                  .to = carried(from, {pivot, Facing()}, {pivot, turned})};
}

void MapOrders::press(Point point, Qt::KeyboardModifiers modifiers)
{
    if (!m_orders)
        return;
    m_pressedAt = point;
    const Piece* piece = m_map->pieceAt(point);
    const PieceId picked = piece ? m_orders->standIn(piece->id) : PieceId::None;
    const bool own = piece && piece->side == m_orders->question().side;

    if (m_overlay.handle
        && distance(fromMap(m_overlay.handle->p2()), point)
               <= m_map->pixels(handleRadiusPixels + 2)) {
        m_gesture = Gesture::Turning;
    } else if (own && modifiers & (Qt::ShiftModifier | Qt::ControlModifier)) {
        Group pieces = m_selection;
        if (pieces.contains(picked))
            pieces.remove(picked);
        else if (!pieces.full())
            pieces.push_back(picked);
        select(pieces);
    } else if (own
               && (m_orders->question().anyPiece
                   || (!optionAt(point) && !m_orders->readyPieces().empty()))) {
        // So a friend is a target only for a drop: a click on it is taken as picking it up.
        if (!m_selection.contains(picked))
            select({picked});
        m_gesture = Gesture::Pressing;
    } else {
        m_gesture = piece || optionAt(point) ? Gesture::Aiming : Gesture::Boxing;
    }
}

void MapOrders::drag(Point point)
{
    if (m_gesture == Gesture::Pressing && distance(m_pressedAt, point) > m_map->pixels(3))
        m_gesture = Gesture::Moving;

    if (m_gesture == Gesture::Moving || m_gesture == Gesture::Turning) {
        preview(actionOfGesture(point));
    } else if (m_gesture == Gesture::Boxing) {
        m_overlay.band = QRectF(toMap(m_pressedAt), toMap(point)).normalized();
        m_map->setOverlay(m_overlay);
    }
}

void MapOrders::release(Point point)
{
    drag(point);
    if (m_gesture == Gesture::None || m_gesture == Gesture::Pressing) {
        m_gesture = Gesture::None;
        return;
    }
    if (m_gesture == Gesture::Boxing) {
        m_gesture = Gesture::None;
        selectWithin(*std::exchange(m_overlay.band, std::nullopt));
        return;
    }

    const std::optional<Action> action = actionOfGesture(point);
    m_gesture = Gesture::None;
    preview(std::nullopt);
    if (!action)
        explainAt(point);
    else if (const Objection objection = m_orders->check(*action))
        emit refused(*objection);
    else
        emit chosen(*action);
}

void MapOrders::hover(Point point)
{
    if (!m_orders)
        return;
    const Piece* piece = m_map->pieceAt(point);
    const bool enemy = piece && piece->side != m_orders->question().side;
    const std::optional<Action> option = piece && !enemy ? std::nullopt : optionAt(point);
    if (const std::optional<Action> shown = option ? option : m_suggested; shown != m_previewed)
        preview(shown);
    if (enemy && !option)
        explainAt(point);
}

void MapOrders::explainAt(Point point)
{
    const Piece* piece = m_map->pieceAt(point);
    Objection objection = piece ? m_orders->whyNot(m_selection, piece->id) : std::nullopt;
    if (const CellId cell = cellAt(point); !objection && cell != CellId::None)
        objection = m_orders->whyNot(m_selection, PieceId::None, cell);
    if (objection)
        emit refused(*objection);
}

void MapOrders::cancel()
{
    if (!m_orders)
        return;
    const bool midGesture = std::exchange(m_gesture, Gesture::None) != Gesture::None;
    m_overlay.band.reset();
    select(midGesture ? m_selection : Group());
}

Point MapOrders::middleOfSelection() const
{
    const std::vector<PieceId> members = membersOf(m_selection);
    QPointF sum;
    for (const PieceId id : members)
        sum += toMap(m_orders->board().find(id)->footprint.centre());
    return fromMap(sum / static_cast<qreal>(members.size()));
}

std::vector<PieceId> MapOrders::membersOf(const Group& pieces) const
{
    std::vector<PieceId> members;
    for (const PieceId id : pieces)
        std::ranges::copy(m_orders->membersOf(id), std::back_inserter(members));
    return members;
}

void MapOrders::placeHandle()
{
    m_overlay.handle.reset();
    const Piece* leader = m_selection.empty() ? nullptr : m_orders->board().find(m_selection[0]);
    if (!leader || !m_orders->question().drag || m_orders->whyNot(m_selection)
        || leader->troopClass == TroopClass::General || !m_orders->facingMatters(m_selection))
        return;
    const Box& box = leader->footprint;
    const Point front = middleOfSelection() + box.ahead() * box.halfDepth();
    m_overlay.handle = QLineF(toMap(front), toMap(front + box.ahead() * m_map->pixels(20)));
}

/// The map knows no allowances, so it finds the legal ground by asking the rules about it.
void MapOrders::shadeReach()
{
    m_overlay.reach = {};
    // An order to a whole unit is not bounded by one move.
    if (m_selection.empty() || !m_orders->question().drag || m_orders->question().wholeUnits)
        return;
    const Point leader = m_orders->board().find(m_selection[0])->footprint.centre();

    Length radius;
    const Length across = distance({}, m_orders->board().size);
    for (Length probe = inches(0.25); probe < across; probe += probe / 4) {
        for (int degrees = 0; degrees < 360 && radius < probe; degrees += 15) {
            if (m_orders->mayReach(m_selection, leader + Facing(degrees).ahead() * probe))
                radius = probe + probe / 3;
        }
    }

    const int side = qRound(140 / std::sqrt(m_selection.size()));
    m_overlay.reach = QImage(side, side, QImage::Format_ARGB32);
    m_overlay.reach.fill(qRgba(255, 255, 255, 0));
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const QPointF step = QPointF(2 * x + 1 - side, 2 * y + 1 - side) * toMap(radius) / side;
            if (m_orders->mayReach(m_selection, leader + fromMap(step)))
                m_overlay.reach.setPixel(x, y, qRgba(255, 255, 255, 150));
        }
    }
    const Bounds bounds = Bounds::around(middleOfSelection()).grown(radius);
    m_overlay.reachBounds = QRectF(toMap(bounds.least), toMap(bounds.most));
}

} // namespace forms
