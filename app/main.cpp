#include "app/MainWindow.h"
#include "app/cli/CommandLine.h"
#include "model/base/Translations.h"

#include <QApplication>
#include <QOperatingSystemVersion>

#include <clocale>
#include <memory>

namespace {

std::unique_ptr<QCoreApplication> makeApplication(const app::CommandLine& commandLine, int& argc,
                                                  char** argv)
{
    // Windows and macOS need no display as it is, and there the offscreen platform has no fonts.
    constexpr auto system = QOperatingSystemVersion::currentType();
    if (commandLine.draws() && system != QOperatingSystemVersion::Windows
        && system != QOperatingSystemVersion::MacOS)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    if (commandLine.draws() || commandLine.opensWindow())
        return std::make_unique<QApplication>(argc, argv);
    return std::make_unique<QCoreApplication>(argc, argv);
}

} // namespace

int main(int argc, char** argv)
{
    const app::CommandLine commandLine({argv, argv + argc});
    const auto application = makeApplication(commandLine, argc, argv);
    // Qt has taken up the user's locale for C as well, but the C libraries here write only files.
    std::setlocale(LC_NUMERIC, "C");
    QCoreApplication::setOrganizationName("Muster");
    QCoreApplication::setApplicationName("Muster");
    QCoreApplication::setApplicationVersion(MUSTER_VERSION);
    // A script gets the same JSON whoever runs it.
    if (commandLine.wantsJson())
        QLocale::setDefault(QLocale::English);
    model::installTranslations(commandLine.wantsJson() ? QLocale::English
                                                       : model::chosenLanguage());

    if (!commandLine.opensWindow())
        return commandLine.run();

    QGuiApplication::setDesktopFileName("muster");
    QCommandLineParser parser;
    app::CommandLine::parseForWindow(parser);
    app::MainWindow window;
    window.show();
    window.archiveMenu().openAtStart(parser.value("archive"));
    if (!parser.positionalArguments().isEmpty())
        window.open(parser.positionalArguments().first());
    return QCoreApplication::exec();
}
