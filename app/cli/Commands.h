#pragma once

#include "app/cli/Command.h"

#include <span>
#include <string_view>

namespace app {

/// Enough about a command to choose the application object, before any text can be translated.
struct CommandEntry
{
    std::string_view name;
    Command (*describe)();
    /// The option with which it paints, and so needs fonts and widgets, though no display.
    std::string_view drawsWith{};

    QString title() const { return QString::fromLatin1(name.data(), std::ssize(name)); }
};

/// Every command, in the order that --help lists them.
std::span<const CommandEntry> commands();

Command rulesCommand();
Command scenariosCommand();
Command fightCommand();
Command replayCommand();
Command simulateCommand();
Command balanceCommand();
Command oddsCommand();
Command scoreCommand();
Command convertCommand();
Command importCommand();
Command exportCommand();
Command listCommand();
Command armyCommand();
Command pickCommand();
Command packCommand();
Command campaignCommand();
Command eventCommand();
Command undoCommand();
Command redoCommand();

} // namespace app
