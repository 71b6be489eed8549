#include "tests/support/Pdf.h"

#include <QProcess>
#include <QXmlStreamReader>

namespace tests {
namespace {

QByteArray outputOf(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished() || process.exitCode() != 0)
        qFatal("%s failed: %s", qPrintable(program), process.readAllStandardError().constData());
    return process.readAllStandardOutput();
}

} // namespace

QStringList pdfPages(const QString& path)
{
    QStringList pages = QString::fromUtf8(outputOf("pdftotext", {"-raw", path, "-"})).split(u'\f');
    pages.removeLast();
    for (QString& page : pages)
        page = page.simplified();
    return pages;
}

QImage pdfPicture(const QString& path, int page)
{
    const QString number = QString::number(page);
    return QImage::fromData(
        outputOf("pdftoppm", {"-gray", "-r", "254", "-f", number, "-l", number, path}));
}

QList<PdfWord> pdfWords(const QString& path)
{
    QXmlStreamReader xml(outputOf("pdftotext", {"-bbox", path, "-"}));
    const auto length = [&](const char* name) {
        return xml.attributes().value(QLatin1String(name)).toDouble() * 25.4 / 72;
    };
    QList<PdfWord> words;
    PdfWord word;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"page") {
            ++word.page;
            word.paper = {length("width"), length("height")};
        } else if (xml.name() == u"word") {
            word.box.setCoords(length("xMin"), length("yMin"), length("xMax"), length("yMax"));
            word.text = xml.readElementText();
            words.append(word);
        }
    }
    return words;
}

} // namespace tests
