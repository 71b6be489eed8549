#pragma once

#include "forms/print/Pages.h"

#include <QAbstractScrollArea>

namespace forms {

/// Shows pages one below another, as wide as there is room. Only those in view are painted.
class PagePreview : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit PagePreview(QWidget* parent = nullptr);

    /// With no pages it shows the advice.
    void setPages(const QList<PrintedPage>& pages, const QString& advice = {});
    void showPage(qsizetype index);

signals:
    /// The page at the top of the view.
    void pageShown(qsizetype index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int across, int down) override;

private:
    void arrange();
    qsizetype currentPage() const;

    QList<PrintedPage> m_pages;
    QList<QRect> m_places;
    QString m_advice;
};

} // namespace forms
