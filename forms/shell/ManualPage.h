#pragma once

#include <QTextBrowser>

namespace forms {

/// Shows a Markdown page of the manual, with its pictures fitted and its headings as anchors.
class ManualPage : public QTextBrowser
{
    Q_OBJECT

public:
    explicit ManualPage(QWidget* parent = nullptr);

    /// What a link calls a heading: "victory-points".
    static QString anchorOf(const QString& heading);

protected:
    void doSetSource(const QUrl& url, QTextDocument::ResourceType type) override;
    QVariant loadResource(int type, const QUrl& url) override;

private:
    void typesetHeadings();
    void typesetTables();
};

} // namespace forms
