#pragma once

#include <QColor>
#include <QPen>

/// The atlas is a printed sheet, and looks the same under a dark palette.
namespace forms::ink {

constexpr QColor sea(0xc3, 0xdc, 0xe6);
constexpr QColor shallows(0xd6, 0xe9, 0xef);
constexpr QColor water(0x4f, 0x86, 0xa3);
constexpr QColor land(0xf4, 0xec, 0xd4);
constexpr QColor paper(0xfc, 0xf9, 0xf0);
constexpr QColor relief(0x93, 0x78, 0x55);
constexpr QColor road(0x7a, 0x62, 0x48);
constexpr QColor text(0x2b, 0x24, 0x1c);
constexpr QColor alarm(0xb3, 0x1b, 0x1b);
constexpr QColor choice(0xff, 0xb3, 0x00);

/// So many pixels wide, at any zoom.
inline QPen pen(const QColor& colour, qreal width, Qt::PenStyle style = Qt::SolidLine)
{
    QPen made(colour, width, style, Qt::RoundCap, Qt::RoundJoin);
    made.setCosmetic(true);
    return made;
}

inline QColor thinned(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

} // namespace forms::ink
