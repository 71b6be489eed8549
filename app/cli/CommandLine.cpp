#include "app/cli/CommandLine.h"

#include "app/cli/ManPage.h"
#include "model/base/Lengths.h"
#include "model/base/Spelling.h"

#include <QFileInfo>
#include <QTextStream>

namespace app {

CommandLine::CommandLine(std::span<char* const> arguments)
    : m_wantsJson(std::ranges::count(arguments, std::string_view("--json")) > 0)
{
    // The options that all commands share may stand before the command.
    for (; m_commandPosition < std::ssize(arguments); ++m_commandPosition) {
        const std::string_view word = arguments[m_commandPosition];
        if (word == "--archive")
            ++m_commandPosition;
        else if (word != "--json" && !word.starts_with("--archive="))
            break;
    }
    if (m_commandPosition >= std::ssize(arguments)) {
        m_opensWindow = !m_wantsJson && m_commandPosition == std::ssize(arguments);
        return;
    }

    const char* word = arguments[m_commandPosition];
    const auto found = std::ranges::find(commands(), std::string_view(word), &CommandEntry::name);
    if (found == commands().end()) {
        m_opensWindow = !m_wantsJson && QFileInfo(QString::fromLocal8Bit(word)).isFile();
        return;
    }
    m_command = &*found;
    m_draws =
        !found->drawsWith.empty() && std::ranges::any_of(arguments, [&](std::string_view given) {
            return given.starts_with(found->drawsWith);
        });
}

CommandLine::ExitCode CommandLine::run() const
{
    const auto complain = [](const model::InputError& error, ExitCode code) {
        QTextStream(stderr) << error.message() << '\n';
        return code;
    };
    try {
        const QStringList words = QCoreApplication::arguments();
        QTextStream(stdout) << (m_command ? runCommand(words)
                                          : runWithoutCommand(words.mid(m_commandPosition)));
        return Success;
    } catch (const UsageError& error) {
        return complain(error, BadUsage);
    } catch (const model::InputError& error) {
        return complain(error, BadInput);
    }
}

void CommandLine::parseForWindow(QCommandLineParser& parser)
{
    parser.addOption(archiveOption());
    parser.process(QCoreApplication::arguments());
}

QCommandLineOption CommandLine::archiveOption()
{
    return {"archive", tr("The archive to use, if the command needs one."), tr("FILE"),
            qEnvironmentVariable("MUSTER_ARCHIVE")};
}

QList<QCommandLineOption> CommandLine::sharedOptions()
{
    return {{"json", tr("Print one JSON document in place of text.")},
            archiveOption(),
            {"centimetres", tr("Give lengths in centimetres, and not in inches.")},
            {{"h", "help"}, tr("Show this help.")}};
}

QString CommandLine::runCommand(QStringList words) const
{
    const QString name = words.takeAt(m_commandPosition);
    const Command command = m_command->describe();

    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOptions(command.options);
    parser.addOptions(sharedOptions());
    for (const Operand& operand : command.operands)
        parser.addPositionalArgument(operand.name, operand.description);
    const auto misuse = [&](const QString& cause) {
        return UsageError(tr("%1 See: muster %2 --help").arg(cause, name));
    };

    if (!parser.parse(words))
        throw misuse(parser.errorText());
    if (parser.isSet("help")) {
        // Qt's first line is a usage that knows nothing of commands.
        return tr("Usage: %1 [options]").arg(command.usage(name)) + u'\n'
               + parser.helpText().section(u'\n', 1);
    }
    const QStringList given = parser.positionalArguments();
    if (given.size() > command.operands.size())
        throw misuse(tr("%1 is one argument too many.").arg(model::quoted(given.last())));
    if (given.size() < command.operands.size() && command.operands[given.size()].required)
        throw misuse(tr("%1 is missing.").arg(command.operands[given.size()].name));

    if (parser.isSet("centimetres"))
        model::setLengthUnit(model::LengthUnit::Centimetres);
    const Report report = command.run(Arguments(parser));
    return parser.isSet("json") ? QString::fromUtf8(report.json.toJson()) : report.text;
}

QString CommandLine::runWithoutCommand(const QStringList& words)
{
    const QString word = words.value(0);
    if (word == "--version")
        return "Muster " + QCoreApplication::applicationVersion() + u'\n';
    if (word == "--man-page")
        return manPage(sharedOptions());

    QStringList names;
    QList<QStringList> rows;
    for (const CommandEntry& entry : commands()) {
        names.append(entry.title());
        rows.append({"  " + entry.title(), entry.describe().summary});
    }
    if (word == "--help" || word == "-h" || word == "help") {
        return tr("Usage: muster [FILE]     opens the window\n"
                  "       muster COMMAND    needs no display; each takes --help and --json\n\n")
               + columns(rows);
    }
    throw UsageError(tr("%1 is neither a command nor a file. %2")
                         .arg(model::quoted(word), model::suggestion(word, names)));
}

} // namespace app
