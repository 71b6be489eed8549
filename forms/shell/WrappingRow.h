#pragma once

#include <QLayout>
#include <QWidget>

namespace forms {

/// A row that carries on in a second line where a language's words are too long for one.
class WrappingRow : public QLayout
{
public:
    WrappingRow() { setContentsMargins({}); }
    ~WrappingRow() override { qDeleteAll(m_items); }

    void addItem(QLayoutItem* item) override { m_items.append(item); }
    int count() const override { return static_cast<int>(m_items.size()); }
    QLayoutItem* itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem* takeAt(int index) override;

    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return extentWithin(width).height(); }
    QSize sizeHint() const override { return extentWithin(QWIDGETSIZE_MAX); }
    QSize minimumSize() const override;
    void setGeometry(const QRect& rect) override;

private:
    /// For each item, from the row's top left corner.
    QList<QRect> placesWithin(int width) const;
    QSize extentWithin(int width) const;

    QList<QLayoutItem*> m_items;
};

} // namespace forms
