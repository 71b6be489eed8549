#pragma once

#include <QFont>
#include <QPainter>

namespace forms {

/// A style of type for paper. Its sizes do not depend on the device.
struct Face
{
    qreal points = 10;
    bool bold = false;
    bool serif = false;
    QColor ink = Qt::black;

    QFont font() const;
    qreal lineHeight() const;
    /// Of the widest line, if none is wrapped.
    qreal widthOf(const QString& text) const;
    /// The least width at which no word is broken.
    qreal longestWordIn(const QString& text) const;
};

/// Plain text, broken into lines of a given width.
class Lettering
{
public:
    Lettering() = default;
    Lettering(const QString& text, const Face& face, qreal width,
              Qt::Alignment alignment = Qt::AlignLeft);

    qsizetype lineCount() const { return m_lines.size(); }
    qreal height() const { return static_cast<qreal>(lineCount()) * m_face.lineHeight(); }
    /// One line by itself, so that a paragraph can run on to another page.
    Lettering line(qsizetype index) const;
    void paint(QPainter& painter, QPointF topLeft = {}) const;

private:
    struct Line
    {
        QString text;
        qreal indent = 0;
    };

    Face m_face;
    QList<Line> m_lines;
};

} // namespace forms
