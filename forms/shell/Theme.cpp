#include "forms/shell/Theme.h"

#include <QApplication>
#include <QLabel>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>

namespace forms {
namespace {

struct Colours
{
    QColor window, base, alternateBase, button, text, faintText, accent, link;
};

QPalette paletteFrom(const Colours& colours)
{
    QPalette palette(colours.button, colours.window);
    palette.setColor(QPalette::Base, colours.base);
    palette.setColor(QPalette::AlternateBase, colours.alternateBase);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colours.link);
    palette.setColor(QPalette::PlaceholderText, colours.faintText);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.faintText);
    }
    return palette;
}

/// Fusion outlines a box to tick in a shade of the window's colour, which in the dark hides it.
class ClearBoxesStyle final : public QProxyStyle
{
public:
    ClearBoxesStyle()
        : QProxyStyle("Fusion")
    {
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        if (!button || themeOf(option->palette) != Theme::Dark
            || (element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton))
            return QProxyStyle::drawPrimitive(element, option, painter, widget);
        QStyleOptionButton outlined = *button;
        outlined.palette.setBrush(QPalette::Window, option->palette.text());
        QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
    }
};

} // namespace

Theme themeOf(const QPalette& palette)
{
    return palette.window().color().lightness() < 128 ? Theme::Dark : Theme::Light;
}

void applyTheme(Theme theme)
{
    const Colours light{0xf3f1ec, 0xffffff, 0xf7f5f0, 0xf3f1ec,
                        0x22252a, 0x86888c, 0x35608f, 0x24568c};
    const Colours dark{0x2b2e33, 0x1f2226, 0x272a2f, 0x383c42,
                       0xe6e4df, 0x8f9297, 0x3f72aa, 0x8dbbf0};
    QApplication::setStyle(new ClearBoxesStyle);
    QApplication::setPalette(paletteFrom(theme == Theme::Dark ? dark : light));
}

void styleAsHeading(QWidget* label, qreal scale)
{
    QFont font = label->font();
    font.setPointSizeF(QApplication::font().pointSizeF() * scale);
    font.setBold(true);
    label->setFont(font);
}

QColor warningColour(const QPalette& palette)
{
    return themeOf(palette) == Theme::Dark ? QColor(0xff9d8a) : QColor(0xb3261e);
}

void showWarning(QLabel* label, const QString& message)
{
    QPalette palette;
    palette.setColor(QPalette::WindowText, warningColour(palette));
    label->setPalette(palette);
    label->setText(message);
    label->show();
}

} // namespace forms
