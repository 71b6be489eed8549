#pragma once

#include <QPageSize>
#include <QPainter>

#include <functional>

namespace forms {

/// Pages are drawn in tenths of a millimetre, from the corner of the paper.
constexpr qreal onPaper(qreal millimetres)
{
    return millimetres * 10;
}

/// It holds only values, so it may be made on one thread and painted on any other.
using Drawing = std::function<void(QPainter&)>;

struct PrintedPage
{
    /// What it is, for the preview.
    QString caption;
    QSizeF size;
    QList<std::pair<QPointF, Drawing>> drawings = {};

    void paint(QPainter& painter) const;
};

/// Pages that have been laid out, for a PDF, a printer and the preview alike.
struct Pages
{
    QString title;
    QPageSize paper;
    QList<PrintedPage> pages = {};

    /// The size of a page of this paper.
    QSizeF sizeOf(Qt::Orientation orientation) const;
    QByteArray toPdf() const;
    /// Asks which printer, and prints at true size.
    void print(QWidget* parent) const;
};

} // namespace forms
