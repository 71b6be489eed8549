#include "forms/pack/Slices.h"

#include <numeric>

using namespace model;

namespace forms {
namespace {

class GridSetter
{
public:
    GridSetter(const page::Grid& grid, const Measure& measure)
        : m_grid(grid)
        , m_measure(measure)
        , m_padding(measure.space(1.4))
        , m_boxPitch(measure.space(4.4))
    {
        shareWidth();
    }

    QList<Slice> slices() const
    {
        QList<Slice> slices;
        std::shared_ptr<const Slice> heading;
        if (!m_grid.headings.isEmpty()) {
            slices.append(sliceOf(page::rowOf(m_grid.headings), true));
            heading = std::make_shared<const Slice>(slices.first());
        }
        for (qsizetype row = 0; row < m_grid.rows.size(); ++row) {
            if (m_grid.sections.contains(row)) {
                slices.append(sectionSlice(m_grid.sections[row]));
                slices.last().heading = heading;
            }
            slices.append(sliceOf(m_grid.rows[row], false));
            slices.last().heading = heading;
        }
        if (slices.size() > 1) {
            slices.first().staysWithNext = true;
            slices[slices.size() - 2].staysWithNext = true;
        }
        if (!slices.isEmpty())
            slices.first().spaceAbove = m_measure.space(2.4);
        return slices;
    }

private:
    using Widths = QList<qreal>;

    struct SetCell
    {
        QRectF room;
        Lettering text;
        QPointF textAt;
        QList<QPointF> boxes;
        qreal height = 0;
        bool stressed = false;
    };

    Face faceOf(bool isHeading, bool stressed) const
    {
        return m_measure.face(isHeading ? 8.2 : 8.8, isHeading || stressed);
    }

    /// Each column gets room for its longest word, then for its cells, and last for its heading.
    void shareWidth()
    {
        const qsizetype columns = std::max(m_grid.headings.size(), m_grid.rows.value(0).size());
        Widths words(columns), cells(columns), headings(columns);
        QSet<std::pair<qsizetype, QString>> measured;
        const auto measure = [&](const page::Cell& cell, qsizetype column, bool isHeading) {
            const Face face = faceOf(isHeading, cell.stressed);
            const qreal beside = 2 * m_padding + std::min(cell.boxes, boxesAbreast) * m_boxPitch;
            const qreal word = std::min(face.longestWordIn(cell.text), m_measure.width / 3);
            words[column] = std::max(words[column], word + beside);
            qreal& whole = (isHeading ? headings : cells)[column];
            whole = std::max(whole, face.widthOf(cell.text) + beside);
        };
        for (qsizetype column = 0; column < columns; ++column) {
            measure({m_grid.headings.value(column)}, column, true);
            for (const page::Row& row : m_grid.rows) {
                const page::Cell cell = row.value(column);
                if (cell.boxes > 0 || cell.stressed || !measured.contains({column, cell.text}))
                    measure(cell, column, false);
                measured.insert({column, cell.text});
            }
        }

        if (columns > 0)
            words.last() = std::max(words.last(), m_measure.space(m_grid.blankWidth));

        // Short words and cells are served before long ones, which lose least by wrapping.
        const auto upTo = [&](Widths widths, int share) {
            for (qreal& width : widths)
                width = std::min(width, m_measure.width / share);
            return widths;
        };
        Widths rest(columns, m_grid.wideColumn ? 0 : 2 * m_measure.width);
        if (m_grid.wideColumn)
            rest[*m_grid.wideColumn] = 2 * m_measure.width;
        m_widths = Widths(columns);
        for (const Widths& wanted : {upTo(words, 4), words, upTo(cells, 4), cells, headings, rest})
            growToward(wanted);
    }

    void growToward(const Widths& wanted)
    {
        Widths more;
        for (qsizetype column = 0; column < wanted.size(); ++column)
            more.append(std::max(wanted[column] - m_widths[column], 0.0));
        const qreal asked = std::reduce(more.begin(), more.end());
        const qreal spare = m_measure.width - std::reduce(m_widths.begin(), m_widths.end());
        for (qsizetype column = 0; asked > 0 && column < wanted.size(); ++column)
            m_widths[column] += more[column] * std::min(spare / asked, 1.0);
    }

    SetCell setCell(const page::Cell& cell, const QRectF& room, bool centred, bool isHeading) const
    {
        const Face face = faceOf(isHeading, cell.stressed);
        const qreal inside = room.width() - 2 * m_padding;
        const int abreast =
            std::min({cell.boxes, boxesAbreast, std::max(qFloor(inside / m_boxPitch + 0.01), 1)});
        const qreal boxes = abreast * m_boxPitch;
        const bool boxAlone = centred && cell.text.isEmpty();
        const qreal left = room.left() + m_padding + (boxAlone ? (inside - boxes) / 2 : 0);

        SetCell set{room,
                    {cell.text, face, inside - boxes,
                     centred && cell.boxes == 0 ? Qt::AlignHCenter : Qt::AlignLeft},
                    {left + boxes, 0},
                    {},
                    face.lineHeight(),
                    cell.stressed};
        for (int box = 0; box < cell.boxes; ++box) {
            const int rank = box / abreast;
            set.boxes.append({left + box % abreast * m_boxPitch,
                              rank * m_boxPitch + (face.lineHeight() - boxSide()) / 2});
            set.height = rank * m_boxPitch + face.lineHeight();
        }
        set.height = std::max(set.height, set.text.height());
        return set;
    }

    Slice sliceOf(const page::Row& row, bool isHeading) const
    {
        QList<SetCell> cells;
        qreal left = 0;
        qreal tallest = 0;
        for (qsizetype column = 0; column < m_widths.size(); ++column) {
            cells.append(setCell(row.value(column), {left, 0, m_widths[column], 0},
                                 column >= m_grid.textColumns, isHeading));
            left += m_widths[column];
            tallest = std::max(tallest, cells.last().height);
        }
        const bool isForm = m_grid.isForm;
        const qreal margin = m_measure.space(isForm && !isHeading ? 1.6 : 0.55);
        const qreal height = tallest + 2 * margin;
        return {height, [=, side = boxSide()](QPainter& painter) {
                    for (const SetCell& cell : cells) {
                        const QRectF room = cell.room.adjusted(0, 0, 0, height);
                        if (isHeading || cell.stressed)
                            painter.fillRect(room.adjusted(0, 1, 0, 0), QColor(inks::tint));
                        const QPointF down(0, isHeading ? height - margin - cell.height : margin);
                        cell.text.paint(painter, cell.textAt + down);
                        for (const QPointF box : cell.boxes)
                            paintTickBox(painter, box + down, side);
                    }
                    painter.setBrush(Qt::NoBrush);
                    painter.setPen(rulePen(inks::rule, 0.15));
                    for (qsizetype column = 0; isForm && column < cells.size(); ++column)
                        painter.drawRect(cells[column].room.adjusted(0, 0, 0, height));
                    if (isHeading)
                        painter.setPen(rulePen(Qt::black, 0.3));
                    painter.drawLine(QLineF(0, height, left, height));
                }};
    }

    Slice sectionSlice(const QString& heading) const
    {
        const Lettering text(heading, {10.5 * m_measure.scale, true, true},
                             m_measure.width - 2 * m_padding);
        const QPointF at(m_padding, m_measure.space(2.5));
        const QLineF rule(0, at.y() + text.height(), m_measure.width, at.y() + text.height());
        const auto paint = [=](QPainter& painter) {
            text.paint(painter, at);
            painter.setPen(rulePen());
            painter.drawLine(rule);
        };
        return {rule.y1(), paint, 0, true};
    }

    qreal boxSide() const { return m_boxPitch * 0.76; }

    static constexpr int boxesAbreast = 12;

    const page::Grid& m_grid;
    Measure m_measure;
    qreal m_padding;
    qreal m_boxPitch;
    Widths m_widths;
};

} // namespace

QList<Slice> slicesOf(const page::Grid& grid, const Measure& measure)
{
    return GridSetter(grid, measure).slices();
}

} // namespace forms
