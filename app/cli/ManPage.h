#pragma once

#include <QCommandLineOption>

namespace app {

/// The manual page, in roff, from the commands' own help and the options that they all share.
QString manPage(const QList<QCommandLineOption>& sharedOptions);

} // namespace app
