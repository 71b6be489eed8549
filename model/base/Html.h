#pragma once

#include <QString>

namespace model {

/// Plain text as an HTML element. The tag may have attributes, as "td align=right" has.
inline QString tagged(const QString& tag, const QString& text)
{
    return QString("<%1>%2</%3>").arg(tag, text.toHtmlEscaped(), tag.section(u' ', 0, 0));
}

} // namespace model
