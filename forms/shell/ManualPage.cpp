#include "forms/shell/ManualPage.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace forms {

ManualPage::ManualPage(QWidget* parent)
    : QTextBrowser(parent)
{
    setOpenExternalLinks(true);
    document()->setDocumentMargin(20);
}

QString ManualPage::anchorOf(const QString& heading)
{
    static const QRegularExpression punctuation(R"([^\w -])");
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

void ManualPage::doSetSource(const QUrl& url, QTextDocument::ResourceType type)
{
    QTextBrowser::doSetSource(source().resolved(url), type);
    typesetHeadings();
    typesetTables();
    scrollToAnchor(url.fragment());
}

QVariant ManualPage::loadResource(int type, const QUrl& url)
{
    QVariant resource = QTextBrowser::loadResource(type, url);
    if (type != QTextDocument::ImageResource)
        return resource;
    QImage picture = QImage::fromData(resource.toByteArray());
    const qreal room = (width() - 4 * document()->documentMargin()) * devicePixelRatio();
    picture =
        picture.scaledToWidth(std::min(qRound(room), picture.width()), Qt::SmoothTransformation);
    picture.setDevicePixelRatio(devicePixelRatio());
    return picture;
}

void ManualPage::typesetHeadings()
{
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat spacing = block.blockFormat();
        if (spacing.headingLevel() == 0)
            continue;
        QTextCursor cursor(block);
        spacing.setTopMargin(block.position() == 0 ? 0 : fontMetrics().height());
        spacing.setBottomMargin(fontMetrics().xHeight());
        cursor.setBlockFormat(spacing);

        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({anchorOf(block.text())});
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    }
}

void ManualPage::typesetTables()
{
    const QList<QTextFrame*> frames = document()->rootFrame()->childFrames();
    for (QTextFrame* frame : frames) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellSpacing(0);
            format.setBorder(0.5);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(palette().mid());
            format.setCellPadding(4);
            format.setTopMargin(fontMetrics().xHeight());
            format.setBottomMargin(fontMetrics().xHeight());
            table->setFormat(format);
        }
    }
}

} // namespace forms
