#include "forms/print/Pages.h"

#include "forms/shell/Background.h"
#include "model/base/InputError.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPdfWriter>
#include <QPrintDialog>
#include <QPrinter>

namespace forms {
namespace {

constexpr qreal millimetresToTheInch = 25.4;

bool paintPagesOn(QPagedPaintDevice& device, const QList<PrintedPage>& pages)
{
    QPainter painter;
    for (const PrintedPage& page : pages) {
        device.setPageOrientation(page.size.width() > page.size.height() ? QPageLayout::Landscape
                                                                         : QPageLayout::Portrait);
        if (!(painter.isActive() ? device.newPage() : painter.begin(&device)))
            return false;
        const qreal dot = onPaper(millimetresToTheInch);
        painter.setTransform(
            QTransform::fromScale(device.logicalDpiX() / dot, device.logicalDpiY() / dot));
        page.paint(painter);
    }
    return true;
}

} // namespace

void PrintedPage::paint(QPainter& painter) const
{
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    for (const auto& [at, drawing] : drawings) {
        painter.save();
        painter.translate(at);
        drawing(painter);
        painter.restore();
    }
}

QSizeF Pages::sizeOf(Qt::Orientation orientation) const
{
    const QSizeF upright = paper.size(QPageSize::Millimeter) * onPaper(1);
    return orientation == Qt::Vertical ? upright : upright.transposed();
}

QByteArray Pages::toPdf() const
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setCreator(QCoreApplication::applicationName());
    writer.setResolution(qRound(onPaper(millimetresToTheInch)));
    writer.setPageSize(paper);
    writer.setPageMargins({});
    paintPagesOn(writer, pages);
    return buffer.data();
}

void Pages::print(QWidget* parent) const
{
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(title);
    printer.setPageSize(paper);
    printer.setFullPage(true);
    QPrintDialog dialog(&printer, parent);
    dialog.setMinMax(1, static_cast<int>(pages.size()));
    if (dialog.exec() != QDialog::Accepted)
        return;

    QList<PrintedPage> wanted;
    for (int number = 1; number <= pages.size(); ++number) {
        if (printer.pageRanges().isEmpty() || printer.pageRanges().contains(number))
            wanted.append(pages[number - 1]);
    }
    runInBackground(parent, QCoreApplication::translate("Pages", "Printing…"),
                    [&](const std::stop_token&) {
                        if (!paintPagesOn(printer, wanted)) {
                            throw model::InputError(QCoreApplication::translate(
                                "Pages", "The pages could not be printed. Check the printer, or "
                                         "save them as a PDF."));
                        }
                    });
}

} // namespace forms
