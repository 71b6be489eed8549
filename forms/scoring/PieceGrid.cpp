#include "forms/scoring/PieceGrid.h"

#include "forms/map/MapStyle.h"
#include "forms/shell/Messages.h"
#include "model/rules/ScoreWords.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QStyledItemDelegate>

using namespace resolver;
using model::ScoreWords;

namespace forms {
namespace {

enum TileRole { StateNameRole = Qt::UserRole, FillRole, GeneralRole, AllStateNamesRole };

class TileDelegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    /// Wide enough for any state, so that a click moves no tile.
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QFont bold = option.font;
        bold.setBold(true);
        int widest = QFontMetrics(bold).horizontalAdvance(index.data().toString());
        for (const QString& state : index.data(AllStateNamesRole).toStringList())
            widest = std::max(widest, option.fontMetrics.horizontalAdvance(state));
        const int line = option.fontMetrics.height();
        return {std::clamp(widest + line, line * 19 / 4, line * 20), line * 2 + 8};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const auto fill = index.data(FillRole).value<QColor>();
        const QRectF tile = QRectF(option.rect).adjusted(2.5, 2.5, -2.5, -2.5);
        const qreal rounding = index.data(GeneralRole).toBool() ? tile.height() / 2.5 : 3;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state & QStyle::State_HasFocus ? QPen(option.palette.text(), 2.5)
                                                              : QPen(option.palette.mid(), 1));
        painter->setBrush(fill);
        painter->drawRoundedRect(tile, rounding, rounding);

        painter->setPen(qGray(fill.rgb()) < 128 ? Qt::white : Qt::black);
        QFont font = option.font;
        const auto write = [&](const QString& text, Qt::Alignment where) {
            painter->setFont(font);
            const int room = qRound(tile.width()) - 6;
            painter->drawText(tile.adjusted(0, 1, 0, -1),
                              static_cast<int>(Qt::AlignHCenter | where),
                              painter->fontMetrics().elidedText(text, Qt::ElideMiddle, room));
        };
        write(index.data(StateNameRole).toString(), Qt::AlignBottom);
        font.setBold(true);
        write(index.data().toString(), Qt::AlignTop);
        painter->restore();
    }
};

} // namespace

PieceGrid::PieceGrid(QWidget* parent)
    : QListWidget(parent)
{
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setItemDelegate(new TileDelegate(this));
    connect(this, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { mark(index.row()); });
}

QColor PieceGrid::colourOf(PieceState state, Side side)
{
    const PerState<QColor> colours{
        {sideColours(side).fill, 0xf2d16b, 0xcfcfc8, 0xee9a4d, 0x3a3a3f, 0x3a3a3f}};
    return colours[state];
}

void PieceGrid::showArmy(const model::ScoreSheet& sheet, Side side)
{
    m_tiles.clear();
    for (std::size_t i = 0; i < sheet.pieces.size(); ++i) {
        if (sheet.scoring.stakes[i].side == side)
            m_tiles.append({pieceAt(i), sheet.pieces[i], sheet.states[i]});
    }
    // Items are kept, so that the focus and the scrolling outlast a click.
    if (count() != m_tiles.size()) {
        clear();
        addItems(QStringList(m_tiles.size()));
    }
    for (int row = 0; row < count(); ++row) {
        const Tile& tile = m_tiles[row];
        const QString state = ScoreWords::name(tile.state, tile.piece.isGeneral);
        const QString whole = tr("%1, %2: %n point(s) to the enemy", nullptr,
                                 sheet.scoring.pointsFor(tile.id, tile.state))
                                  .arg(tile.piece.name, state);
        QStringList states;
        for (const PieceState each : tile.piece.states())
            states.append(ScoreWords::name(each, tile.piece.isGeneral));
        item(row)->setData(AllStateNamesRole, states);
        item(row)->setText(tile.piece.label);
        item(row)->setToolTip(plainToolTip(whole));
        item(row)->setData(Qt::AccessibleTextRole, whole);
        item(row)->setData(StateNameRole, state);
        item(row)->setData(FillRole, colourOf(tile.state, side));
        item(row)->setData(GeneralRole, tile.piece.isGeneral);
    }
    setAccessibleName(sheet.sides[side]);
}

void PieceGrid::stepAmong(int row, const QList<PieceState>& states)
{
    if (!states.isEmpty())
        emit stateChosen(m_tiles[row].id,
                         states[(states.indexOf(m_tiles[row].state) + 1) % states.size()]);
}

void PieceGrid::mark(int row)
{
    QList<PieceState> states = m_tiles[row].piece.states();
    states.removeIf([this](PieceState state) { return m_brush && state != m_brush; });
    stepAmong(row, states);
}

void PieceGrid::keyPressEvent(QKeyEvent* event)
{
    const int row = currentRow();
    if (row >= 0 && event->key() == Qt::Key_Space)
        return mark(row);
    if (row < 0 || event->text().isEmpty() || !event->text().front().isLetter())
        return QListWidget::keyPressEvent(event);
    QList<PieceState> states = m_tiles[row].piece.states();
    states.removeIf([&](PieceState state) {
        return !ScoreWords::name(state).startsWith(event->text(), Qt::CaseInsensitive);
    });
    stepAmong(row, states);
}

/// Two quick clicks are two steps.
void PieceGrid::mouseDoubleClickEvent(QMouseEvent* event)
{
    mousePressEvent(event);
}

void PieceGrid::contextMenuEvent(QContextMenuEvent* event)
{
    const int row =
        event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()).row() : currentRow();
    if (row < 0)
        return;
    const Tile tile = m_tiles[row];
    QMenu menu;
    for (const PieceState state : tile.piece.states()) {
        QAction* action = menu.addAction(ScoreWords::name(state, tile.piece.isGeneral), this,
                                         [&, state] { emit stateChosen(tile.id, state); });
        action->setCheckable(true);
        action->setChecked(state == tile.state);
    }
    menu.addSeparator();
    menu.addAction(tr("&Value of This Piece…"), this, [&] { emit valueWanted(tile.id); });
    menu.exec(event->globalPos());
}

} // namespace forms
