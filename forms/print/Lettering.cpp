#include "forms/print/Lettering.h"

#include "forms/print/Pages.h"

#include <QTextLayout>

namespace forms {
namespace {

constexpr qreal typePoint = onPaper(25.4 / 72);

} // namespace

QFont Face::font() const
{
    QFont font(serif ? QStringList{"Noto Serif", "Georgia", "DejaVu Serif"}
                     : QStringList{"Noto Sans", "Segoe UI", "Helvetica Neue", "DejaVu Sans"});
    font.setPixelSize(qRound(points * typePoint));
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Any spacing turns ligatures off, which a PDF's reader could not search for.
    font.setLetterSpacing(QFont::AbsoluteSpacing, 0.02);
    return font;
}

qreal Face::lineHeight() const
{
    return points * typePoint * (points > 16 ? 1.2 : 1.32);
}

qreal Face::widthOf(const QString& text) const
{
    const QFontMetricsF metrics(font());
    qreal widest = 0;
    for (const QString& line : text.split(u'\n', Qt::SkipEmptyParts))
        widest = std::max(widest, metrics.horizontalAdvance(line) + 1);
    return widest;
}

qreal Face::longestWordIn(const QString& text) const
{
    return widthOf(QString(text).replace(u' ', u'\n'));
}

Lettering::Lettering(const QString& text, const Face& face, qreal width, Qt::Alignment alignment)
    : m_face(face)
{
    if (text.isEmpty())
        return;
    const QString lines = QString(text).replace(u'\n', QChar::LineSeparator).replace(u'\t', u' ');
    QTextLayout layout(lines, face.font());
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    const qreal share = alignment & Qt::AlignHCenter ? 0.5 : alignment & Qt::AlignRight ? 1 : 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        m_lines.append({lines.mid(line.textStart(), line.textLength()).trimmed(),
                        (width - line.naturalTextWidth()) * share});
    }
    layout.endLayout();
}

Lettering Lettering::line(qsizetype index) const
{
    Lettering one;
    one.m_face = m_face;
    one.m_lines = {m_lines[index]};
    return one;
}

void Lettering::paint(QPainter& painter, QPointF topLeft) const
{
    if (m_lines.isEmpty())
        return;
    painter.setFont(m_face.font());
    painter.setPen(m_face.ink);
    // The capitals stand in the middle of the line.
    qreal baseline = topLeft.y() + m_face.lineHeight() / 2 + m_face.points * typePoint * 0.35;
    for (const Line& line : m_lines) {
        painter.drawText(QPointF(topLeft.x() + line.indent, baseline), line.text);
        baseline += m_face.lineHeight();
    }
}

} // namespace forms
