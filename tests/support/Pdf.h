#pragma once

#include <QImage>
#include <QStringList>

namespace tests {

// These read a PDF as a stranger's program would, with Poppler's tools.

/// The text of each page, with every run of white space as one space.
QStringList pdfPages(const QString& path);
/// In grey, at ten dots to the millimetre. Pages count from 1.
QImage pdfPicture(const QString& path, int page);

struct PdfWord
{
    int page = 0;
    QString text;
    /// In millimetres, as is the paper.
    QRectF box;
    QSizeF paper;
};

QList<PdfWord> pdfWords(const QString& path);

} // namespace tests
