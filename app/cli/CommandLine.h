#pragma once

#include "app/cli/Commands.h"

#include <QCoreApplication>

namespace app {

/// Reads the arguments, runs a command and prints its report or its one error.
class CommandLine
{
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    enum ExitCode { Success = 0, BadInput = 1, BadUsage = 2 };

    /// What the first word asks for. It is read before there is an application object.
    explicit CommandLine(std::span<char* const> arguments);

    bool opensWindow() const { return m_opensWindow; }
    bool wantsJson() const { return m_wantsJson; }
    bool draws() const { return m_draws; }

    ExitCode run() const;

    /// The arguments of the window: a file to open, and the options that every command shares.
    static void parseForWindow(QCommandLineParser& parser);

private:
    static QCommandLineOption archiveOption();
    static QList<QCommandLineOption> sharedOptions();
    QString runCommand(QStringList words) const;
    static QString runWithoutCommand(const QStringList& words);

    const CommandEntry* m_command = nullptr;
    qsizetype m_commandPosition = 1;
    bool m_wantsJson;
    bool m_opensWindow = false;
    bool m_draws = false;
};

} // namespace app
