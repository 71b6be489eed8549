#pragma once

#include <QDate>
#include <QLocale>

namespace model {

/// For the screen and for print, with the locale's decimal sign. Thousands are not grouped, so that
/// what is shown can be typed back.
inline QString numberText(double number)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(number + 0.0, 'g', 12);
}

/// The locale's short form, but with the whole year.
inline QString dateText(QDate date)
{
    QString format = QLocale().dateFormat(QLocale::ShortFormat);
    return QLocale().toString(date,
                              format.contains(u"yyyy") ? format : format.replace("yy", "yyyy"));
}

/// The locale's short form for a time of day, without the seconds that some locales put in it.
inline QString clockFormat()
{
    return QLocale().timeFormat(QLocale::ShortFormat).remove(":ss");
}

/// "10:00".
inline QString clockText(QTime time)
{
    return QLocale().toString(time, clockFormat());
}

} // namespace model
