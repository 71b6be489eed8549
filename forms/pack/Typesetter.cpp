#include "forms/pack/Typesetter.h"

#include "forms/map/MapStyle.h"
#include "forms/pack/Slices.h"
#include "model/base/Files.h"

#include <QCoreApplication>

using namespace model;

namespace forms {
namespace {

constexpr qreal pageMargin = onPaper(14);
constexpr qreal columnGap = onPaper(6);

/// Slices in their places in one column.
struct Column
{
    QList<std::pair<qreal, Drawing>> drawings;
    qreal height = 0;
    /// The first slice that is left over.
    qsizetype end = 0;
};

/// On an empty page something is placed even if it does not fit, since no other would be better.
Column fillColumn(const QList<Slice>& slices, qsizetype first, qreal room, bool mustPlace)
{
    Column column{{}, 0, first};
    Column whole = column;
    qsizetype wholeDrawings = 0;
    const auto place = [&](const Slice& slice, qreal above) {
        column.drawings.append({column.height + above, slice.drawing});
        column.height += above + slice.height;
    };
    if (first < slices.size() && slices[first].heading)
        place(*slices[first].heading, 0);
    for (; column.end < slices.size(); ++column.end) {
        const Slice& slice = slices[column.end];
        const qreal above = column.end == first ? 0 : slice.spaceAbove;
        if (column.height + above + slice.height > room && !(mustPlace && column.end == first))
            break;
        place(slice, above);
        if (!slice.staysWithNext || column.end + 1 == slices.size()) {
            whole = {{}, column.height, column.end + 1};
            wholeDrawings = column.drawings.size();
        }
    }
    if (whole.end == first && mustPlace)
        return column;
    whole.drawings = column.drawings.first(wholeDrawings);
    return whole;
}

QList<Column> fillColumns(const QList<Slice>& slices, qsizetype first, int count, qreal room,
                          bool mustPlace)
{
    QList<Column> columns;
    for (int column = 0; column < count; ++column) {
        columns.append(fillColumn(slices, first, room, mustPlace));
        first = columns.last().end;
    }
    return columns;
}

struct Scales
{
    qreal type = 1;
    qreal map = 1;
};

/// Sets one handout at one scale.
class HandoutSetter
{
public:
    HandoutSetter(const Handout& handout, QSizeF size, Scales scales, qreal footer)
        : m_handout(handout)
        , m_size(size)
        , m_measure{size.width() - 2 * pageMargin, scales.type, scales.map}
        , m_foot(size.height() - pageMargin - footer)
    {
        startPage();
        for (const page::Band& band : handout.bands)
            flow(band);
    }

    const QList<PrintedPage>& pages() const { return m_pages; }

private:
    void startPage()
    {
        m_pages.append({m_handout.title, m_size});
        m_top = pageMargin;
        m_isEmpty = true;
        if (m_handout.format == Handout::Format::Sign)
            return;

        const qreal width = m_measure.width;
        const Face readersFace{9, true};
        const qreal aside = std::min(readersFace.widthOf(m_handout.readers), width * 0.36);
        const Lettering readers(m_handout.readers, readersFace, aside, Qt::AlignRight);
        const qreal points = m_pages.size() > 1 || m_handout.title.size() > 40 ? 14 : 20;
        const Lettering title(m_handout.title, {points, true, true}, width - aside - columnGap);
        const qreal height = std::max(title.height(), readers.height()) + onPaper(1);
        const qreal bar = onPaper(m_handout.side ? 1.8 : 0.5);
        const QColor colour = m_handout.side ? sideColours(*m_handout.side).fill : Qt::black;
        const auto paint = [=](QPainter& painter) {
            title.paint(painter);
            readers.paint(painter, {width - aside, height - readers.height() - onPaper(1)});
            painter.fillRect(QRectF(0, height, width, bar), colour);
        };
        m_pages.last().drawings.append({{pageMargin, m_top}, paint});
        m_top += height + bar + onPaper(3);
    }

    void flow(const page::Band& band)
    {
        const Measure measure{(m_measure.width + columnGap) / band.columns - columnGap,
                              m_measure.scale, m_measure.mapScale};
        QList<Slice> slices;
        for (const page::Block& block : band.blocks)
            slices += std::visit([&](const auto& held) { return slicesOf(held, measure); }, block);

        for (qsizetype first = 0; first < slices.size();) {
            if (first > 0 || m_isFull)
                startPage();
            m_top += m_isEmpty ? 0 : slices[first].spaceAbove;
            const QList<Column> columns = balanced(slices, first, band.columns);
            qreal left = pageMargin;
            for (const Column& column : columns) {
                for (const auto& [down, drawing] : column.drawings)
                    m_pages.last().drawings.append({{left, m_top + down}, drawing});
                left += measure.width + columnGap;
            }
            m_top += std::ranges::max(columns, {}, &Column::height).height;
            first = columns.last().end;
            m_isFull = first < slices.size();
            m_isEmpty = false;
        }
    }

    /// Fills the rest of the page or, if the band ends on it, makes its columns as even as may be.
    QList<Column> balanced(const QList<Slice>& slices, qsizetype first, int count) const
    {
        qreal enough = m_foot - m_top;
        QList<Column> best = fillColumns(slices, first, count, enough, m_isEmpty);
        if (count == 1 || best.last().end < slices.size())
            return best;
        for (qreal tooLittle = 0; enough - tooLittle > onPaper(1);) {
            const qreal room = (enough + tooLittle) / 2;
            QList<Column> columns = fillColumns(slices, first, count, room, false);
            const bool fits = columns.last().end == slices.size();
            (fits ? enough : tooLittle) = room;
            if (fits)
                best = std::move(columns);
        }

        // Columns that are a little uneven read better than a topic that is split.
        qreal tallest = std::min(enough * 1.2, m_foot - m_top);
        for (qsizetype cut = first + 1; count == 2 && cut < slices.size(); ++cut) {
            if (!slices[cut].startsTopic)
                continue;
            const QList<Column> columns{fillColumn(slices.first(cut), first, tallest, false),
                                        fillColumn(slices, cut, tallest, false)};
            if (columns.first().end == cut && columns.last().end == slices.size()) {
                best = columns;
                tallest = std::max(columns.first().height, columns.last().height);
            }
        }
        return best;
    }

    const Handout& m_handout;
    QSizeF m_size;
    Measure m_measure;
    qreal m_foot;
    QList<PrintedPage> m_pages;
    qreal m_top = 0;
    bool m_isEmpty = true;
    bool m_isFull = false;
};

/// Smaller type is worth it to save a page from a short handout, and not from a long one.
QList<PrintedPage> setHandout(const Handout& handout, QSizeF size, qreal footer)
{
    constexpr qsizetype mostWorthShrinking = 3;
    for (const qreal scale : {1.2, 1.1}) {
        if (handout.format != Handout::Format::Enlarged)
            break;
        if (const HandoutSetter larger(handout, size, {scale}, footer); larger.pages().size() == 1)
            return larger.pages();
    }
    QList<PrintedPage> best = HandoutSetter(handout, size, {}, footer).pages();
    constexpr std::array<Scales, 8> steps{{{1, 0.92},
                                           {1, 0.85},
                                           {0.96, 0.85},
                                           {0.92, 0.85},
                                           {0.88, 0.85},
                                           {0.84, 0.8},
                                           {0.8, 0.7},
                                           {0.8, 0.45}}};
    for (const Scales& scales : steps) {
        if (best.size() == 1 || best.size() > mostWorthShrinking)
            break;
        const HandoutSetter smaller(handout, size, scales, footer);
        if (smaller.pages().size() < best.size())
            best = smaller.pages();
    }
    return best;
}

} // namespace

Pages typeset(const Pack& pack, const PackOptions& options, const std::stop_token& stop)
{
    Pages all{pack.battle().scenario().title,
              QPageSize(options.paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter)};
    const QString occasion = occasionText(options.occasion);
    const QString game =
        occasion.isEmpty() ? all.title : all.title + QStringLiteral(" · ") + occasion;
    const Face small{7.5, false, false, inks::quiet};
    const qreal numberRoom = onPaper(25);

    for (const Handout& handout : pack.handouts(options)) {
        if (stop.stop_requested())
            break;
        const QSizeF size =
            all.sizeOf(handout.format < Handout::Format::Wide ? Qt::Vertical : Qt::Horizontal);
        const qreal width = size.width() - 2 * pageMargin;
        const bool isSign = handout.format == Handout::Format::Sign;
        const Lettering footer(isSign ? QString() : game, small, width - numberRoom);
        for (PrintedPage page : setHandout(handout, size, footer.height())) {
            const Lettering number(isSign ? QString() : QLocale().toString(all.pages.size() + 1),
                                   small, width, Qt::AlignRight);
            const QPointF at(pageMargin, size.height() - pageMargin - footer.height() + onPaper(4));
            page.drawings.append({at, [=](QPainter& painter) {
                                      footer.paint(painter);
                                      number.paint(painter);
                                  }});
            all.pages.append(page);
        }
    }
    return all;
}

Pages writePack(const QString& path, const Scenario& scenario, const PackOptions& options,
                const Database& collection)
{
    if (options.parts.isEmpty())
        throw InputError(QCoreApplication::translate("Pack", "Choose at least one part to print."));
    Pages pages = typeset(Pack(scenario, collection, options.playtest), options);
    writeFile(path, pages.toPdf());
    return pages;
}

} // namespace forms
